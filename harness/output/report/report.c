#include "output/report/report.h"

#include "os/files.h"

#include <errno.h>
#include <string.h>

const struct report_format report_formats[] = {
    {"junit.xml", "application/xml", report_junit, .write_fleet = fleet_junit},
    {"summary.md", "text/markdown; charset=utf-8", report_markdown, .write_fleet = fleet_markdown},
    {"report.html", "text/html; charset=utf-8", report_html, .write_fleet = fleet_html},
    {"decision.html", "text/html; charset=utf-8", report_decision, .needs_two_sides = true},
    {RESULTS_FILE, "application/json", report_json, .write_fleet = fleet_json},
    {0},
};

static bool is_due(const struct report_format *format, const struct run *run) {
    return !format->needs_two_sides || run->info.mode != MODE_RUN;
}

bool reports_exist(const char *folder, const struct run *run) {
    struct pool *pool = pool_new();
    bool all = true;
    for (const struct report_format *format = report_formats; format->file; format++)
        all = all && (!is_due(format, run) || path_is_file(path_join(pool, folder, format->file)));
    pool_free(pool);
    return all;
}

/* Of the judgement, or else of the survey. */
static bool write_set(const char *folder, const struct judgement *judgement,
                      const struct fleet_survey *survey) {
    bool all = true;
    for (const struct report_format *format = report_formats; format->file; format++) {
        if (judgement ? !is_due(format, judgement->run) : !format->write_fleet)
            continue;
        struct pool *pool = pool_new();
        const char *path = path_join(pool, folder, format->file);
        struct file_draft draft;
        bool opened = file_draft_open(pool, &draft, path);
        bool whole = opened && (judgement ? format->write(draft.stream, pool, judgement)
                                          : format->write_fleet(draft.stream, pool, survey));
        if (opened && !whole)
            file_draft_discard(&draft);
        if (!whole || !file_draft_commit(&draft)) {
            fprintf(stderr, "clgate: cannot write %s: %s\n", path, strerror(errno));
            all = false;
        }
        pool_free(pool);
    }
    return all;
}

bool reports_write(const char *folder, const struct judgement *judgement) {
    return write_set(folder, judgement, NULL);
}

bool reports_write_fleet(const struct fleet_survey *survey) {
    return write_set(survey->folder, NULL, survey);
}
