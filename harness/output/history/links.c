#include "output/history/links.h"

#include "base/text.h"
#include "os/files.h"

#include <ctype.h>

static void add_encoded(struct text *link, const char *text) {
    for (const unsigned char *byte = (const unsigned char *)text; *byte; byte++) {
        if ((*byte < 128 && isalnum(*byte)) || strchr("/-_.~", *byte))
            text_append(link, (const char *)byte, 1);
        else
            text_add(link, "%%%02X", *byte);
    }
}

static void add_pattern(struct text *link, const char *pattern, const char *id,
                        const char *machine) {
    for (const char *at = pattern; *at; at++) {
        bool is_id = text_starts_with(at, "{id}");
        if (is_id || text_starts_with(at, "{machine}")) {
            add_encoded(link, is_id ? id : machine);
            at += strcspn(at, "}");
        } else {
            text_append(link, at, 1);
        }
    }
}

/* A relative link works from a file, and from a server that holds both folders. */
static void add_way(struct text *link, const char *folder, const char *path) {
    for (; !text_equal(folder, "/") && !path_below(folder, path);
         folder = path_folder(link->pool, folder))
        text_add(link, "../");
    add_encoded(link, text_equal(folder, "/") ? path + 1 : path_below(folder, path));
}

const char *link_to_run(const struct track *track, const struct track_report *report,
                        const char *pattern, const char *folder) {
    struct text link = {.pool = track->pool};
    if (pattern)
        add_pattern(&link, pattern, report->run_id, track->device->machine);
    else if (*report->link == '/')
        add_way(&link, folder, report->link);
    else
        return report->link;
    return text_string(&link);
}
