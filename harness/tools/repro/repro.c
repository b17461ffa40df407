#include "tools/repro/repro.h"

#include "os/files.h"
#include "os/interrupt.h"

#include <errno.h>

static struct c_program make_program(struct pool *pool, struct diag *diag,
                                     const struct repro_params *params,
                                     const struct repro_subject *subject) {

    if (node_get(subject->test->body, "external"))
        return (struct c_program){.obstacle =
                                      "the case runs a program, which is its own reproducer"};
    if (program_is_script(subject))
        return program_from_script(pool, subject);
    return program_from_recording(pool, diag, subject, &params->recording);
}

static bool note_written(struct diag *diag, string_list *paths, const char *path, bool written) {
    if (written)
        LIST_PUSH(diag->pool, *paths, path);
    else
        diag_error(diag, path, 0, 0, "cannot write: %s", strerror(errno));
    return written;
}

static bool write_file(struct diag *diag, string_list *paths, const char *path, const char *text) {
    return note_written(diag, paths, path, file_replace(path, text, strlen(text)));
}

string_list repro_save(struct pool *pool, struct diag *diag, const struct repro_files *files) {
    const struct repro_subject *subject = files->subject;
    const char *yaml = path_join(pool, files->folder, "case.yaml");
    string_list paths = {0};
    bool saved = (files->program->obstacle ||
                  write_file(diag, &paths, path_join(pool, files->folder, "repro.c"),
                             program_text(pool, subject, files->program))) &&
                 write_file(diag, &paths, path_join(pool, files->folder, "report.md"),
                            program_report(pool, subject, files->program, files->blame)) &&
                 (!subject->reduced ||
                  note_written(diag, &paths, yaml, suite_save_case(subject->test, yaml)));
    return saved ? paths : (string_list){0};
}

static const struct blame *check_blame(struct pool *pool, const struct repro_subject *subject,
                                       const struct recording_params *params) {
    struct lineup_params lineup = {.environment = params->environment, .timeout = params->timeout};
    if (params->driver)
        LIST_PUSH(pool, lineup.drivers, params->driver);
    return blame_before_vendor(pool, subject, &lineup);
}

enum exit_code repro_write(struct pool *pool, struct diag *diag,
                           const struct repro_params *params) {
    const struct repro_subject *subject = subject_find(pool, diag, &params->subject);
    if (!subject)
        return EXIT_BAD_INPUT;
    interrupt_catch();
    struct c_program program = make_program(pool, diag, params, subject);
    const struct blame *blame =
        diag->errors ? NULL : check_blame(pool, subject, &params->recording);
    if (diag->errors || interrupt_signal())
        return diag->errors ? EXIT_BAD_INPUT : EXIT_NO_VERDICT;
    const char *out = params->out ? params->out
                                  : pool_printf(pool, "%s/repro/%s", subject->folder,
                                                text_slug(pool, subject->result->name));
    printf("%s: %s\n", subject->result->name, subject_symptom(pool, subject));
    if (blame)
        printf("%s\n%s", blame_in_words(pool, blame), clues_in_words(pool, &blame->evidence, "  "));
    string_list paths =
        repro_save(pool, diag, &(struct repro_files){subject, &program, blame, out});
    if (!paths.count)
        return EXIT_NOT_DELIVERED;
    LIST_EACH (path, paths)
        printf("wrote %s\n", *path);
    if (program.obstacle)
        diag_error(diag, NULL, 0, 0, "no C file for %s: %s", subject->result->name,
                   program.obstacle);
    else
        printf("%s\ntry it: cc %s -lOpenCL && ./a.out\n", program.origin,
               text_shell_quote(pool, paths.items[0]));
    subject_print_others(subject);
    return program.obstacle ? EXIT_NO_VERDICT : EXIT_NOTHING_WORSE;
}
