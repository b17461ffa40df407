/* The command `repro`. */
#include "cli/command.h"

#include "tools/repro/repro.h"

static enum exit_code command_repro(struct invocation *call) {
    const struct options *options = &call->options;
    const struct run_plan *plan = &options->plan;
    return repro_write(call->pool, call->diag,
                       &(struct repro_params){
                           .subject = {options->operands.items[0], options->operands.items[1],
                                       options->metric, .devices = plan->selection.devices},
                           .recording = {plan->drivers[SIDE_NEW], plan->environment, plan->timeout},
                           .out = plan->folder.out});
}

const struct command repro_command = {
    "repro",
    COMMAND_REPRO,
    command_repro,
    "RUN CASE",
    2,
    2,
    "write one C file and a short report that show a failure to the driver's maker",
    "  clgate repro tonight language/barrier/barrier-stale-load --out bug\n"
    "  clgate repro tonight perf/launch/empty-kernel --metric round_trip\n"};
