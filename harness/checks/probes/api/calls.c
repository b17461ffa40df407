/* Probe `calls`: runs the scripts of a case (see script/script.h), each as a check of its own. */
#include "checks/probes/probe.h"

#include "checks/probes/api/names.h"
#include "checks/probes/api/script/script.h"

struct scripted_check {
    /* NULL for the case's only script. */
    const char *name;
    const struct term *script;
};

typedef LIST(struct scripted_check) scripted_check_list;

static const void *read_checks(struct reader *reader, const struct node *with) {
    scripted_check_list *checks = POOL_NEW(reader->pool, scripted_check_list);
    definition_list definitions = script_read_definitions(reader, with);
    const struct node *only = node_get(with, "script"), *named = node_get(with, "checks");
    if (!only == !named)
        read_error(reader, with, "give either 'script' or 'checks'");
    else if (only)
        LIST_PUSH(reader->pool, *checks,
                  (struct scripted_check){NULL, script_read(reader, only, &definitions)});
    size_t count = read_named_count(reader, named, "scripts");
    for (size_t i = 0; i < count; i++)
        LIST_PUSH(reader->pool, *checks,
                  (struct scripted_check){read_text(reader, node_key(named, i), ""),
                                          script_read(reader, node_value(named, i), &definitions)});
    return checks;
}

static void run_checks(struct job *job, const void *parameters) {
    const scripted_check_list *checks = parameters;
    struct script_run run = {.job = job};
    LIST_EACH (check, *checks) {
        if (check->name && !job_check(job, "%s", check->name))
            continue;
        script_evaluate(&run, check->script);
        script_end_scope(&run, &run.of_check);
    }
    job_check_end(job);
    script_end_scope(&run, &run.of_case);
}

const struct probe probe_calls = {.name = "calls",
                                  .keys = NAMES("shared", "let", "script", "checks"),
                                  .read = read_checks,
                                  .run = run_checks};
