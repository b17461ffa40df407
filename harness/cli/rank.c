/* The command `rank`. */
#include "cli/command.h"

#include "tools/rank/rank.h"

static enum exit_code command_rank(struct invocation *call) {
    const struct options *options = &call->options;
    struct rank_params params = {.plan = command_plan(call, NULL, TIER_NIGHTLY),
                                 .cases_are_named = options_have(options, "cases"),
                                 .tier_is_named = options_have(options, "tier"),
                                 .json = options->json};
    const struct run *model = NULL;
    LIST_EACH (operand, options->operands) {
        const struct run *run =
            journal_exists(*operand) ? journal_read(call->pool, call->diag, *operand) : NULL;
        LIST_PUSH(call->pool, params.operands, (struct rank_operand){*operand, run});
        model =
            run && (!model || run->info.selection.tier >= model->info.selection.tier) ? run : model;
    }
    if (call->diag->errors)
        return EXIT_BAD_INPUT;
    /* A driver can be held against a run only on the same cases. */
    if (model)
        command_follow_run(call, model, &params.plan, params.cases_are_named);
    return rank_operands(call->pool, call->diag, &params);
}

const struct command rank_command = {
    "rank",
    COMMAND_RANK,
    command_rank,
    "D_OR_RUN...",
    1,
    SIZE_MAX,
    "show cases against drivers, and name the newest that passes your own",
    "  clgate rank /opt/pocl-5.0 /opt/pocl-6.0 /opt/pocl-7.1 --cases my-cases/ --cases app.clcap\n"
    "  clgate rank runs/* --json\n"};
