/* The command `bisect`. */
#include "cli/command.h"

#include "tools/bisect/bisect.h"

static enum exit_code command_bisect(struct invocation *call) {
    enum { USUAL_REPEAT = 5 };
    const struct options *options = &call->options;
    struct bisect_params params = {.drivers = options->operands,
                                   .plan = command_plan(call, NULL, TIER_NIGHTLY),
                                   .git = options->git,
                                   .build = options->build,
                                   .all = options->all,
                                   .quiet = options->quiet,
                                   .json = options->json};
    params.plan.repeat = options_have(options, "repeat") ? params.plan.repeat : USUAL_REPEAT;
    return (enum exit_code)bisect_drivers(call->pool, call->diag, &params);
}

const struct command bisect_command = {
    "bisect",
    COMMAND_BISECT,
    command_bisect,
    "D1 D2 ... --filter GLOB",
    1,
    SIZE_MAX,
    "find the first bad driver for each failing case or slowed metric",
    "  clgate bisect /opt/pocl-5.0 /opt/pocl-6.0 /opt/pocl-7.1 --filter 'language/barrier/*'\n"
    "  git bisect run clgate bisect --git build/pocl.icd --build 'make -C build' --filter CASE\n"};
