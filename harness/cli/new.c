/* The command `new`: from a kernel file to a case, and from a trusted driver to its values. */
#include "cli/command.h"

#include "base/text.h"
#include "os/disk.h"
#include "os/files.h"
#include "os/interrupt.h"
#include "tools/new/new.h"

static bool is_case_file(const char *path) {
    return text_ends_with(path, ".yaml") || text_ends_with(path, ".yml");
}

static void check_usage(const struct invocation *call, const char *given, const char *case_file) {
    const struct new_options *options = &call->options.new_case;
    if (!path_is_file(given))
        diag_error(call->diag, given, 0, 0, "no such file");
    if (!options->record && (options->ulp || options->absolute || options->relative))
        diag_error(call->diag, NULL, 0, 0, "a tolerance needs --record");
    if (given != case_file) {
        if (!is_case_file(case_file))
            diag_error(call->diag, "--out", 0, 0, "a case file's name ends with .yaml or .yml");
        else if (path_exists(case_file))
            diag_error(call->diag, case_file, 0, 0,
                       "it exists; name another with --out, or record its cases with "
                       "`clgate new %s --record`",
                       text_shell_quote(call->pool, case_file));
        return;
    }
    if (!options->record)
        diag_error(call->diag, given, 0, 0, "give a kernel file, or this case file with --record");
    for (const char *const *name = NAMES("out", "options", "global", "local", "set", "budget");
         *name; name++)
        if (options_have(&call->options, *name))
            diag_error(call->diag, given, 0, 0, "--%s is for a kernel file; edit the case instead",
                       *name);
}

static enum exit_code command_new(struct invocation *call) {
    struct pool *pool = call->pool;
    const char *given = call->options.operands.items[0], *case_file = given;
    if (!is_case_file(given))
        case_file = call->options.plan.folder.out
                        ? call->options.plan.folder.out
                        : pool_printf(pool, "%s.yaml", path_stem(pool, given));
    check_usage(call, given, case_file);
    if (call->diag->errors)
        return EXIT_BAD_INPUT;
    interrupt_catch();
    struct bench bench = {pool, call->diag, &call->options.new_case, &call->options.plan,
                          .failure = EXIT_BAD_INPUT};
    return new_cases(&bench, given == case_file ? NULL : given, case_file);
}

const struct command new_command = {
    "new",
    COMMAND_NEW,
    command_new,
    "KERNEL.cl | CASES.yaml",
    1,
    1,
    "write a case for each kernel of a file, and record its outputs",
    "  clgate new blur.cl\n"
    "  clgate new blur.cl --record --driver /opt/pocl-6.0 --global 512,512 --budget 20ms\n"
    "  clgate new blur.yaml --record --driver /opt/pocl-6.0\n"};
