/* The command `new`: from kernel files to cases, and from a trusted driver to their values. */
#include "cli/command.h"

#include "base/text.h"
#include "os/disk.h"
#include "os/files.h"
#include "os/interrupt.h"
#include "tools/new/new.h"

static void check_recording_usage(const struct invocation *call, const char *case_file) {
    if (!path_is_file(case_file))
        diag_error(call->diag, case_file, 0, 0, "no such file");
    if (!call->options.new_case.record)
        diag_error(call->diag, case_file, 0, 0,
                   "give a kernel file, or this case file with --record");
    for (const char *const *name = NAMES("out", "options", "global", "local", "set", "budget");
         *name; name++)
        if (options_have(&call->options, *name))
            diag_error(call->diag, case_file, 0, 0,
                       "--%s is for a kernel file; edit the case instead", *name);
}

static const char *choose_case_file(const struct invocation *call) {
    struct pool *pool = call->pool;
    const string_list *given = &call->options.operands;
    const char *out = call->options.plan.folder.out, *first = given->items[0];
    const char *name = given->count > 1        ? "kernels"
                       : path_is_folder(first) ? path_name(path_absolute(pool, first))
                                               : path_stem(pool, first);
    const char *path = pool_printf(pool, "%s.yaml", name);
    if (out)
        path = path_is_folder(out) || text_ends_with(out, "/") ? path_join(pool, out, path) : out;
    if (!path_is_yaml(path))
        diag_error(call->diag, "--out", 0, 0,
                   "a case file's name ends with .yaml or .yml, and a new folder's with /");
    else if (!out && text_equal(name, "clgate"))
        diag_error(call->diag, path, 0, 0, "that is the settings' name; give another with --out");
    else if (path_exists(path))
        diag_error(call->diag, path, 0, 0,
                   "it exists; name another with --out, or record its cases with "
                   "`clgate new %s --record`",
                   text_shell_quote(pool, path));
    return path;
}

static enum exit_code command_new(struct invocation *call) {
    const struct new_options *options = &call->options.new_case;
    const string_list *given = &call->options.operands;
    const char *case_file = given->items[0];
    kernel_file_list files = {0};
    if (given->count == 1 && path_is_yaml(case_file)) {
        check_recording_usage(call, case_file);
    } else {
        files = kernel_files_find(call->pool, call->diag, given);
        case_file = choose_case_file(call);
    }
    if (!options->record && (options->ulp || options->absolute || options->relative))
        diag_error(call->diag, NULL, 0, 0, "a tolerance needs --record");
    if (call->diag->errors)
        return EXIT_BAD_INPUT;
    interrupt_catch();
    struct bench bench = {call->pool, call->diag, options, &call->options.plan,
                          .failure = EXIT_BAD_INPUT};
    return new_cases(&bench, &files, case_file);
}

const struct command new_command = {
    "new",
    COMMAND_NEW,
    command_new,
    "KERNEL.cl... | FOLDER... | CASES.yaml",
    1,
    SIZE_MAX,
    "write a case for each kernel of files or folders, and record its outputs",
    "  clgate new blur.cl\n"
    "  clgate new blur.cl --record --driver /opt/pocl-6.0 --global 512,512 --budget 20ms\n"
    "  clgate new src/kernels --record --driver /opt/pocl-6.0\n"
    "  clgate new blur.yaml --record --driver /opt/pocl-6.0\n"};
