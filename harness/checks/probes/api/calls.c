/* Probe `calls`: runs the scripts of a case (see script/script.h), each as a check of its own. */
#include "checks/probes/probe.h"

#include "checks/probes/api/names.h"
#include "checks/probes/api/script/rounds.h"

struct scripted_check {
    /* NULL for the case's only script. */
    const char *name;
    const struct term *script;
};

struct scripted_checks {
    LIST(struct scripted_check) list;
    struct leak_rule leaks;
};

static const void *read_checks(struct reader *reader, const struct node *with) {
    struct scripted_checks *checks = POOL_NEW(reader->pool, struct scripted_checks);
    checks->leaks = leak_rule_read(reader, with);
    definition_list definitions = script_read_definitions(reader, with);
    const struct node *only = node_get(with, "script"), *named = node_get(with, "checks");
    if (!only == !named)
        read_error(reader, with, "give either 'script' or 'checks'");
    else if (only)
        LIST_PUSH(reader->pool, checks->list,
                  (struct scripted_check){NULL, script_read(reader, only, &definitions)});
    size_t count = read_named_count(reader, named, "scripts");
    for (size_t i = 0; i < count; i++)
        LIST_PUSH(reader->pool, checks->list,
                  (struct scripted_check){read_text(reader, node_key(named, i), ""),
                                          script_read(reader, node_value(named, i), &definitions)});
    return checks;
}

static void run_checks(struct job *job, const void *parameters) {
    const struct scripted_checks *checks = parameters;
    struct script_run run = {.job = job, .lasting = job->pool};
    LIST_EACH (check, checks->list) {
        if (check->name && !job_check(job, "%s", check->name))
            continue;
        script_run_check(&run, check->script, checks->leaks);
    }
    job_check_end(job);
    script_end_scope(&run, &run.of_case);
}

const struct probe probe_calls = {
    .name = "calls",
    .keys = NAMES("shared", "let", "script", "checks", "leak_rounds", "max_leak"),
    .read = read_checks,
    .run = run_checks};
