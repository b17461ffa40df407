/* Probe `query-sizes`: every core query of one clGet...Info function, on the object that a script
 * makes. Each must answer with the size of its type, and refuse a buffer that is too small. */
#include "checks/probes/probe.h"

#include "base/text.h"
#include "checks/probes/api/names.h"
#include "checks/probes/api/script/script.h"

struct query_sweep {
    enum ocl_call call;
    const struct term *object;
    /* The queries that this object need not answer. */
    string_list except;
};

static enum ocl_call read_getter(struct reader *reader, const struct node *node) {
    string_list names = {0};
    for (const struct ocl_query *query = ocl_queries; query->name; query++)
        if (query == ocl_queries || query->call != query[-1].call)
            LIST_PUSH(reader->pool, names, ocl_entries[query->call].name);
    LIST_PUSH(reader->pool, names, NULL);
    return ocl_call_find(names.items[read_choice(reader, node, names.items, 0)]);
}

static const void *read_sweep(struct reader *reader, const struct node *with) {
    struct query_sweep *sweep = POOL_NEW(reader->pool, struct query_sweep);
    definition_list definitions = script_read_definitions(reader, with);
    sweep->call = read_getter(reader, read_required(reader, with, "call"));
    sweep->object = script_read(reader, read_required(reader, with, "object"), &definitions);
    sweep->except = read_texts(reader, node_get(with, "except"));
    LIST_EACH (name, sweep->except)
        if (!ocl_query_find(*name))
            read_error(reader, node_get(with, "except"), "unknown query '%s'", *name);
    return sweep;
}

static void run_sweep(struct job *job, const void *parameters) {
    const struct query_sweep *sweep = parameters;
    struct script_run run = {.job = job};
    for (const struct ocl_query *query = ocl_queries; query->name; query++) {
        if (query->call != sweep->call || text_list_has(&sweep->except, query->name) ||
            !job_check(job, "%s", check_name_of(job->pool, query->name + strlen("CL_"))))
            continue;
        struct query_subject subject = {value_pointer(script_evaluate(&run, sweep->object)), 0};
        if (job_passing(job))
            query_ask(job, query, subject);
        if (job_passing(job))
            query_check_buffers(job, query, subject);
        script_end_scope(&run, &run.of_check);
    }
    job_check_end(job);
    script_end_scope(&run, &run.of_case);
}

const struct probe probe_query_sizes = {.name = "query-sizes",
                                        .keys = NAMES("call", "object", "except"),
                                        .read = read_sweep,
                                        .run = run_sweep};
