/* The commands `run` and `gate`. */
#include "cli/command.h"

#include "engine/engine.h"
#include "engine/run_folder.h"
#include "os/interrupt.h"

/* `--resume` needs no other option: what is not given again comes from the journal. If that is
 * damaged, the engine says so. */
static void inherit_options(struct invocation *call, enum run_mode mode) {
    struct pool *pool = pool_new();
    const char *folder = run_folder_to_resume(pool, &call->options.plan.folder);
    const struct run *run =
        folder ? journal_read(pool, &(struct diag){.pool = pool}, folder) : NULL;
    if (run && run->info.mode == mode) {
        const struct run_info *info = codec_copy(call->pool, &run_info_layout, &run->info);
        options_inherit(call->pool, call->diag, &call->options, &info->options);
        if (!call->options.operands.count)
            call->options.operands = info->selection.origins;
    }
    pool_free(pool);
}

static enum exit_code run_in_mode(struct invocation *call, enum run_mode mode) {
    inherit_options(call, mode);
    struct run_plan plan =
        command_plan(call, &call->options.operands, mode == MODE_GATE ? TIER_NIGHTLY : TIER_SMOKE);
    plan.mode = mode;
    send_check_plan(call->pool, call->diag, &call->options.upload);
    if (mode == MODE_GATE && (!plan.drivers[SIDE_OLD] || !plan.drivers[SIDE_NEW]))
        diag_error(call->diag, NULL, 0, 0, "gate needs both drivers: --old D --new D");
    if (plan.judging.limits.block.value > MAYBE_OR(plan.judging.limits.pass, INFINITY))
        diag_error(call->diag, NULL, 0, 0, "--block-limit must not be above --pass-limit");
    interrupt_catch();
    return command_conclude(call, engine_run(call->pool, call->diag, &plan));
}

static enum exit_code command_run(struct invocation *call) {
    return run_in_mode(call, MODE_RUN);
}

static enum exit_code command_gate(struct invocation *call) {
    return run_in_mode(call, MODE_GATE);
}

const struct command run_command = {
    "run",
    COMMAND_RUN,
    command_run,
    "[CASES...]",
    0,
    SIZE_MAX,
    "run cases on every device, and judge them against the baseline",
    "  clgate run\n"
    "  clgate run --tier nightly --device gpu --upload https://reports.example.com/clgate\n"
    "  clgate run my-cases/ --filter 'fp64/*' --driver /opt/pocl-7.1\n"};

const struct command gate_command = {
    "gate",
    COMMAND_GATE,
    command_gate,
    "--old D --new D [CASES...]",
    0,
    SIZE_MAX,
    "run two drivers side by side, and block what the new one makes worse",
    "  clgate gate --old /opt/pocl-6.0 --new /opt/pocl-7.1\n"
    "  clgate gate --old pocl.icd --new pocl.icd --new-env POCL_WORK_GROUP_METHOD=cbs\n"};
