/* The command `capture`. */
#include "cli/command.h"

#include "engine/suite/captures.h"
#include "os/interrupt.h"
#include "tools/capture/capture.h"

static enum exit_code command_capture(struct invocation *call) {
    const struct options *options = &call->options;
    if (!options->capture.out || !capture_is_file(options->capture.out)) {
        diag_error(call->diag, NULL, 0, 0, "name the file to write with --out NAME.clcap");
        return EXIT_BAD_INPUT;
    }
    interrupt_catch();
    return capture_command_line(call->pool, call->diag, &options->plan, options->capture,
                                &options->operands);
}

const struct command capture_command = {
    "capture",
    COMMAND_CAPTURE,
    command_capture,
    "--out NAME.clcap -- COMMAND...",
    1,
    SIZE_MAX,
    "record a program's OpenCL calls, as a case to run and gate",
    "  clgate capture --out export.clcap -- darktable-cli in.raw out.jpg\n"
    "  clgate capture --driver /opt/pocl-6.0 --every 100 --out train.clcap -- ./train\n"};
