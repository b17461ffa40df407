#include "tools/new/new.h"

#include "base/text.h"
#include "tools/new/draft.h"
#include "tools/new/record.h"

enum exit_code new_cases(struct bench *bench, const kernel_file_list *files,
                         const char *case_file) {
    struct pool *pool = bench->pool;
    const char *program = bench->plan->folder.program, *driver = bench->plan->drivers[SIDE_NEW];
    if (files->count && !draft_write_cases(bench, files, case_file))
        return bench->failure;
    const char *quoted = text_shell_quote(pool, case_file);
    const char *record = pool_printf(pool, "%s new %s --record --driver %s", program, quoted,
                                     driver ? text_shell_quote(pool, driver) : "DRIVER");
    if (!bench->options->record) {
        printf("It checks no values yet: write `expect`, or take them from a driver you trust:\n"
               "  %s\n",
               record);
    } else if (!record_cases(bench, case_file, files->count)) {
        diag_flush(bench->diag);
        if (files->count)
            fprintf(stderr, "The guessed sizes or inputs may not suit it. Edit them, then:\n  %s\n",
                    record);
        return bench->failure;
    }
    printf("To run it:\n  %s run %s\n", program, quoted);
    return EXIT_NOTHING_WORSE;
}
