#include "tools/repro/repro.h"

#include "os/files.h"
#include "os/interrupt.h"

#include <errno.h>

enum { OTHERS_SHOWN = 5 };

static struct c_program make_program(struct pool *pool, struct diag *diag,
                                     const struct repro_params *params,
                                     const struct repro_subject *subject) {

    if (node_get(subject->test->body, "external"))
        return (struct c_program){.obstacle =
                                      "the case runs a program, which is its own reproducer"};
    if (program_is_script(subject))
        return program_from_script(pool, subject);
    interrupt_catch();
    return program_from_recording(pool, diag, subject, &params->recording);
}

static bool write_file(struct diag *diag, const char *path, const char *text) {
    if (!file_replace(path, text, strlen(text))) {
        diag_error(diag, path, 0, 0, "cannot write: %s", strerror(errno));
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

enum exit_code repro_write(struct pool *pool, struct diag *diag,
                           const struct repro_params *params) {

    const struct repro_subject *subject = subject_find(pool, diag, &params->subject);
    if (!subject)
        return EXIT_BAD_INPUT;
    struct c_program program = make_program(pool, diag, params, subject);
    if (diag->errors || interrupt_signal())
        return diag->errors ? EXIT_BAD_INPUT : EXIT_NO_VERDICT;
    const char *out = params->out ? params->out
                                  : pool_printf(pool, "%s/repro/%s", subject->folder,
                                                text_slug(pool, subject->result->name));
    const char *code = path_join(pool, out, "repro.c");
    printf("%s: %s\n", subject->result->name, subject_symptom(pool, subject));
    if ((!program.obstacle && !write_file(diag, code, program_text(pool, subject, &program))) ||
        !write_file(diag, path_join(pool, out, "report.md"),
                    program_report(pool, subject, &program)))
        return EXIT_NOT_DELIVERED;
    const char *yaml = path_join(pool, out, "case.yaml");
    if (subject->reduced && !suite_save_case(subject->test, yaml))
        diag_error(diag, yaml, 0, 0, "cannot write: %s", strerror(errno));
    else if (subject->reduced)
        printf("wrote %s\n", yaml);
    if (program.obstacle)
        diag_error(diag, NULL, 0, 0, "no C file for %s: %s", subject->result->name,
                   program.obstacle);
    else
        printf("%s\ntry it: cc %s -lOpenCL && ./a.out\n", program.origin,
               text_shell_quote(pool, code));
    print_others(subject);
    return program.obstacle ? EXIT_NO_VERDICT : EXIT_NOTHING_WORSE;
}
