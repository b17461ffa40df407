#include "output/report/report.h"

#include "os/files.h"

#include <errno.h>
#include <string.h>

extern const struct report_format format_decision, format_html, format_json, format_junit,
    format_markdown;

const struct report_format *const report_formats[] = {
    &format_junit, &format_markdown, &format_html, &format_decision, &format_json, NULL};

/* Only a run that weighs one driver against another leads to a decision. */
static bool is_due(const struct report_format *format, const struct run *run) {
    return format != &format_decision || run->info.mode != MODE_RUN;
}

bool reports_exist(const char *folder, const struct run *run) {
    struct pool *pool = pool_new();
    bool all = true;
    for (const struct report_format *const *format = report_formats; *format; format++)
        all = all &&
              (!is_due(*format, run) || path_is_file(path_join(pool, folder, (*format)->file)));
    pool_free(pool);
    return all;
}

bool reports_write(const char *folder, const struct judgement *judgement) {
    struct pool *pool = pool_new();
    bool all = true;
    for (const struct report_format *const *format = report_formats; *format; format++) {
        if (!is_due(*format, judgement->run))
            continue;
        const char *path = path_join(pool, folder, (*format)->file);
        struct file_draft draft;
        bool ok = file_draft_open(pool, &draft, path);
        if (ok && !(*format)->write(draft.stream, judgement)) {
            file_draft_discard(&draft);
            ok = false;
        }
        if (!ok || !file_draft_commit(&draft)) {
            fprintf(stderr, "clgate: cannot write %s: %s\n", path, strerror(errno));
            all = false;
        }
    }
    pool_free(pool);
    return all;
}
