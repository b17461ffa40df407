/* Reports with no journal to make them again from: what an earlier clgate left in the spool. */
#include "output/upload/redact.h"

#include "base/text.h"
#include "base/yaml/read.h"
#include "os/files.h"
#include "output/report/page.h"
#include "output/report/report.h"

#include <errno.h>

/* Only the command that runs a shipped case again names no file. */
static bool is_shipped(struct pool *pool, const json_t *report, const json_t *result) {
    const char *program =
        text_shell_quote(pool, json_text_or(json_object_get(report, "run"), "program", "clgate"));
    const char *rerun = json_text_or(result, "rerun", "");
    return text_starts_with(rerun, pool_printf(pool, "%s run --filter ", program)) ||
           text_starts_with(rerun, pool_printf(pool, "%s gate --filter ", program));
}

/* What the judge most often adds to a message; or "". */
static const char *judges_ending(const char *message) {
    for (const char *const *ending =
             NAMES(" (the baseline does not know this failure)", " (passed on the old side)");
         *ending; ending++)
        if (text_ends_with(message, *ending))
            return *ending;
    return "";
}

static bool redact_entry(struct pool *pool, json_t *result) {
    const char *message = json_text_or(result, "message", ""), *ending = judges_ending(message);
    json_t *texts = json_owned(pool, json_object());
    for (const char *const *key = NAMES("evidence", "facts", "old_facts"); *key; key++)
        json_object_set(texts, *key, json_object_get(result, *key));
    if (!text_equal(json_text(result, "status"), "pass"))
        json_set_text(texts, "message",
                      pool_strndup(pool, message, strlen(message) - strlen(ending)));
    bool changed = redact_result(texts);
    if (changed && json_text(texts, "message"))
        json_set_text(result, "message",
                      pool_printf(pool, "%s%s", json_text(texts, "message"), ending));
    /* decision.html tells how it used to fail. */
    return changed ||
           (text_equal(json_text(result, "change"), "improved") && json_text(result, "old_status"));
}

static const char *stand_in(struct pool *pool, const char *name, bool passed) {
    const char *text = pool_printf(pool, "The run %s. Its results are in " RESULTS_FILE "; %s.",
                                   passed ? "passed" : "did not pass", REDACTED_NOTE);
    struct markup markup = {.text = &(struct text){.pool = pool},
                            .is_html = text_ends_with(name, ".html")};
    if (markup.is_html) {
        markup_verbatim(&markup, PAGE_DOCTYPE);
        markup_element(&markup, "title", NULL, "clgate");
        markup_text(&markup, text);
    } else if (text_ends_with(name, ".xml")) {
        markup_open(&markup, "testsuite", ATTRIBUTES("name", "clgate", "tests", "1"));
        markup_open(&markup, "testcase", ATTRIBUTES("classname", "clgate", "name", "verdict"));
        markup_element(&markup, passed ? "system-out" : "failure", NULL, text);
        markup_close_all(&markup);
    } else {
        text_add(markup.text, "%s\n", text);
    }
    return text_string(markup.text);
}

const char *redact_reports(struct pool *pool, const char *from, const char *to, bool *changed) {
    json_error_t error;
    json_t *report =
        json_owned(pool, json_load_file(path_join(pool, from, RESULTS_FILE), 0, &error));
    if (!report)
        return pool_printf(pool, RESULTS_FILE ": %s", error.text);
    const json_t *results = json_object_get(report, "results");
    for (size_t i = 0; i < json_array_size(results); i++)
        if (!is_shipped(pool, report, json_array_get(results, i)))
            *changed = redact_entry(pool, json_array_get(results, i)) || *changed;
    if (!*changed)
        return NULL;
    json_array_clear(json_object_get(report, "causes"));
    json_array_clear(json_object_get(report, "not_judged"));
    json_array_append_new(json_object_get(report, "notes"), json_string(REDACTED_NOTE));
    bool passed = text_equal(json_text(report, "verdict"), verdict_names[VERDICT_PASS]);
    for (const struct report_format *format = report_formats; format->file; format++) {
        const char *name = format->file, *path = path_join(pool, to, name);
        const char *text =
            text_equal(name, RESULTS_FILE) ? json_line(pool, report) : stand_in(pool, name, passed);
        if (path_is_file(path_join(pool, from, name)) && !file_replace(path, text, strlen(text)))
            return pool_printf(pool, "%s: %s", path, strerror(errno));
    }
    return NULL;
}
