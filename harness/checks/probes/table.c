#include "checks/probes/probe.h"

extern const struct probe probe_calls, probe_event_graph, probe_host_threads, probe_macro_claims,
    probe_query_sizes, probe_work_items, probe_buffer_commands, probe_buffer_object, probe_pipe,
    probe_svm, probe_image_fill, probe_image_formats, probe_image_info, probe_image_sample,
    probe_image_texels, probe_image_transfer, probe_image_view, probe_builtin_functions,
    probe_builtin_conversions, probe_builtin_transfers, probe_generated_kernels, probe_accuracy;

const struct probe *const probes[] = {
    &probe_calls,
    &probe_event_graph,
    &probe_host_threads,
    &probe_macro_claims,
    &probe_query_sizes,
    &probe_work_items,
    &probe_buffer_commands,
    &probe_buffer_object,
    &probe_pipe,
    &probe_svm,
    &probe_image_fill,
    &probe_image_formats,
    &probe_image_info,
    &probe_image_sample,
    &probe_image_texels,
    &probe_image_transfer,
    &probe_image_view,
    &probe_builtin_functions,
    &probe_builtin_conversions,
    &probe_builtin_transfers,
    &probe_generated_kernels,
    &probe_accuracy,
    NULL,
};
