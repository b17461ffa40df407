/* One result for each function and type. A function is left out for the types that lack it. */
#include "checks/probes/language/function.h"
#include "checks/probes/language/sweep.h"
#include "checks/probes/probe.h"

#include "base/text.h"

struct functions_plan {
    struct sweep sweep;
    string_list names;
};

static const void *read_parameters(struct reader *reader, const struct node *with) {
    struct functions_plan *parameters = POOL_NEW(reader->pool, struct functions_plan);
    parameters->sweep = sweep_read(reader, with);
    node_list items = sweep_read_items(reader, with, "functions");
    LIST_EACH (item, items) {
        const char *name = read_text(reader, *item, NULL);
        if (!name)
            continue;
        bool applies = !parameters->sweep.types.count;
        LIST_EACH (type, parameters->sweep.types)
            applies = applies || function_find(name, *type);
        if (!function_find(name, NULL))
            read_error(reader, *item, "unknown function '%s'%s", name,
                       text_suggestion(reader->pool, function_names(reader->pool), name));
        else if (!applies)
            read_error(reader, *item, "'%s' takes none of the case's types", name);
        LIST_PUSH(reader->pool, parameters->names, name);
    }
    return parameters;
}

static void run(struct job *job, const void *data) {
    const struct functions_plan *parameters = data;
    const struct sweep *sweep = &parameters->sweep;
    form_check_list checks = {0};
    LIST_EACH (type, sweep->types) {
        LIST_EACH (name, parameters->names) {
            const struct language_function *function = function_find(*name, *type);
            if (!function)
                continue;
            struct form_check check = sweep_check(job->pool, sweep, *name, *type);
            check.c_version = function->c_version;
            check.full_profile = function->full_profile;
            LIST_EACH (width, sweep->widths)
                function_add_forms(job->pool, function, *type, *width, &check);
            LIST_PUSH(job->pool, checks, check);
        }
    }
    sweep_run(job, sweep, &checks);
}

const struct probe probe_builtin_functions = {.name = "builtin-functions",
                                              .keys = NAMES(SWEEP_KEYS, "functions"),
                                              .read = read_parameters,
                                              .run = run};
