#include "cli/command.h"

#include "cli/progress.h"

void command_follow_run(const struct invocation *call, const struct run *run, struct run_plan *plan,
                        bool cases_are_named) {
    const struct selection *was = &run->info.selection;
    if (!cases_are_named)
        plan->cases = was->origins;
    if (!options_have(&call->options, "tier"))
        plan->selection.tier = was->tier;
    if (!options_have(&call->options, "seed"))
        plan->selection.seed = was->seed;
}

struct run_plan command_plan(const struct invocation *call, const string_list *cases,
                             enum tier usual_tier) {
    const struct options *options = &call->options;
    struct run_plan plan = options->plan;
    plan.cases = cases && cases->count ? *cases : plan.cases;
    plan.selection.tier = options->tier < 0 ? usual_tier : (enum tier)options->tier;
    const struct run *red =
        plan.failed_in ? journal_read(call->pool, call->diag, plan.failed_in) : NULL;
    if (red)
        command_follow_run(call, red, &plan, cases && cases->count);
    plan.driver_is_chosen = options_have(options, "driver");
    plan.environment_is_chosen = options_have(options, "env");
    plan.options = options_to_inherit(call->pool, options);
    plan.observer = options->quiet ? NULL : progress_new(call->pool);
    return plan;
}

enum exit_code command_conclude(const struct invocation *call, const struct journal *journal) {
    return journal
               ? conclude(call->diag, journal->run, journal->folder, stdout, &call->options.upload)
               : EXIT_BAD_INPUT;
}
