#include "output/fleet/survey_report.h"

#include "os/files.h"

#include <errno.h>
#include <string.h>

static bool write_file(const struct survey *survey, const char *name, survey_writer *write) {
    struct pool *pool = pool_new();
    const char *path = path_join(pool, survey->folder, name);
    struct file_draft draft;
    bool opened = file_draft_open(pool, &draft, path);
    bool whole = opened && write(draft.stream, pool, survey);
    if (opened && !whole)
        file_draft_discard(&draft);
    whole = whole && file_draft_commit(&draft);
    if (!whole)
        fprintf(stderr, "clgate: cannot write %s: %s\n", path, strerror(errno));
    pool_free(pool);
    return whole;
}

bool survey_write_reports(const struct survey *survey) {
    bool all = write_file(survey, "junit.xml", survey_write_junit);
    all = write_file(survey, "summary.md", survey_write_markdown) && all;
    all = write_file(survey, "report.html", survey_write_html) && all;
    /* Last, since it marks a whole set. */
    return write_file(survey, "results.json", survey_write_json) && all;
}
