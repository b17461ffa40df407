#include "checks/probes/probe.h"

extern const struct probe probe_calls, probe_event_graph, probe_host_threads, probe_macro_claims,
    probe_query_sizes, probe_work_items;

const struct probe *const api_probes[] = {
    &probe_calls,
    &probe_event_graph,
    &probe_host_threads,
    &probe_macro_claims,
    &probe_query_sizes,
    &probe_work_items,
    NULL,
};
