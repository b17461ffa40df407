/* The command `why`. */
#include "cli/command.h"

#include "tools/why/why.h"

static enum exit_code command_why(struct invocation *call) {
    const struct options *options = &call->options;
    struct run_plan plan = options->plan;
    plan.folder.program = call->program;
    return why_answer(
        call->pool, call->diag,
        &(struct why_question){{options->operands.items[0], options->operands.items[1],
                                options->metric, plan.selection.devices, .any_result = true},
                               options->why,
                               &plan,
                               options->json});
}

const struct command why_command = {
    "why",
    COMMAND_WHY,
    command_why,
    "RUN CASE",
    2,
    2,
    "say whether a failure is the kernel's or the driver's, and shrink the kernel for its vendor",
    "  clgate why tonight mine/blur\n"
    "  clgate why tonight export/nlmeans --driver /opt/pocl-6.0 --json\n"};
