#include "cli/command.h"

#include "cli/progress.h"

/* A failure comes again only from the same files, at the same sizes and with the same inputs. */
static void follow_failed_run(const struct invocation *call, struct run_plan *plan,
                              bool cases_are_named) {
    struct pool *pool = pool_new();
    const struct run *run = journal_read(pool, call->diag, plan->failed_in);
    const struct selection *was =
        run ? codec_copy(call->pool, &selection_layout, &run->info.selection) : NULL;
    if (was && !cases_are_named)
        plan->cases = was->origins;
    if (was && !options_have(&call->options, "tier"))
        plan->selection.tier = was->tier;
    if (was && !options_have(&call->options, "seed"))
        plan->selection.seed = was->seed;
    pool_free(pool);
}

struct run_plan command_plan(const struct invocation *call, const string_list *cases,
                             enum tier usual_tier) {
    const struct options *options = &call->options;
    struct run_plan plan = options->plan;
    plan.cases = cases && cases->count ? *cases : plan.cases;
    plan.selection.tier = options->tier < 0 ? usual_tier : (enum tier)options->tier;
    if (plan.failed_in)
        follow_failed_run(call, &plan, (cases && cases->count) || options_have(options, "cases"));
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
