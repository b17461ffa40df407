/* Probe `query-sizes`: every core query of one clGet...Info function, on the object that a script
 * makes. Each must answer with the size of its type, and refuse a buffer that is too small. */
#include "checks/probes/probe.h"

#include "base/text.h"
#include "checks/probes/api/names.h"
#include "checks/probes/api/script/script.h"

struct query_sweep {
    enum query_getter getter;
    const struct term *object;
    /* The queries that this object need not answer. */
    string_list except;
};

static const void *read_sweep(struct reader *reader, const struct node *with) {
    struct query_sweep *sweep = POOL_NEW(reader->pool, struct query_sweep);
    definition_list definitions = script_read_definitions(reader, with);
    sweep->getter = (enum query_getter)read_choice(reader, read_required(reader, with, "call"),
                                                   query_getter_names, 0);
    sweep->object = script_read(reader, read_required(reader, with, "object"), &definitions);
    sweep->except = read_texts(reader, node_get(with, "except"));
    LIST_EACH (name, sweep->except)
        if (!query_find(*name))
            read_error(reader, node_get(with, "except"), "unknown query '%s'", *name);
    return sweep;
}

static void run_sweep(struct job *job, const void *parameters) {
    const struct query_sweep *sweep = parameters;
    struct script_run run = {.job = job};
    for (const struct query *query = query_table; query->name; query++) {
        if (query->getter != sweep->getter || text_list_has(&sweep->except, query->name) ||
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
