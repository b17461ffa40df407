/* The command `repro`. */
#include "cli/command.h"

#include "os/files.h"
#include "os/interrupt.h"
#include "tools/repro/program.h"

#include <errno.h>

enum { OTHERS_SHOWN = 5 };

static struct c_program make_program(struct invocation *call, const struct repro_subject *subject) {
    const struct options *options = &call->options;
    if (node_get(subject->test->body, "external"))
        return (struct c_program){.obstacle =
                                      "the case runs a program, which is its own reproducer"};
    if (program_is_script(subject))
        return program_from_script(call->pool, subject);
    interrupt_catch();
    return program_from_recording(call->pool, call->diag, subject,
                                  &(struct recording_params){options->plan.drivers[SIDE_NEW],
                                                             options->plan.environment,
                                                             options->plan.timeout});
}

static bool write_file(struct invocation *call, const char *path, const char *text) {
    if (!file_replace(path, text, strlen(text))) {
        diag_error(call->diag, path, 0, 0, "cannot write: %s", strerror(errno));
        return false;
    }
    printf("wrote %s\n", path);
    return true;
}

static void print_others(const struct repro_subject *subject) {
    size_t count = subject->others.count;
    if (count)
        printf("%zu other result%s of that name can be reproduced:\n", count, text_plural(count));
    for (size_t i = 0; i < count && i < OTHERS_SHOWN; i++)
        printf("  %s\n", subject->others.items[i]);
    if (count > OTHERS_SHOWN)
        puts("  ...");
}

static enum exit_code command_repro(struct invocation *call) {
    struct pool *pool = call->pool;
    const struct options *options = &call->options;
    const struct repro_subject *subject = subject_find(
        pool, call->diag,
        &(struct subject_params){options->operands.items[0], options->operands.items[1],
                                 options->metric, options->plan.selection.devices});
    if (!subject)
        return EXIT_BAD_INPUT;
    struct c_program program = make_program(call, subject);
    if (call->diag->errors || interrupt_signal())
        return call->diag->errors ? EXIT_BAD_INPUT : EXIT_NO_VERDICT;
    const char *out = options->plan.folder.out
                          ? options->plan.folder.out
                          : pool_printf(pool, "%s/repro/%s", subject->folder,
                                        text_slug(pool, subject->result->name));
    const char *code = path_join(pool, out, "repro.c");
    printf("%s: %s\n", subject->result->name, subject_symptom(pool, subject));
    if ((!program.obstacle && !write_file(call, code, program_text(pool, subject, &program))) ||
        !write_file(call, path_join(pool, out, "report.md"),
                    program_report(pool, subject, &program)))
        return EXIT_NOT_DELIVERED;
    if (program.obstacle)
        diag_error(call->diag, NULL, 0, 0, "no C file for %s: %s", subject->result->name,
                   program.obstacle);
    else
        printf("%s\ntry it: cc %s -lOpenCL && ./a.out\n", program.origin,
               text_shell_quote(pool, code));
    print_others(subject);
    return program.obstacle ? EXIT_NO_VERDICT : EXIT_NOTHING_WORSE;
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
