#include "output/upload/redact.h"

#include "base/text.h"
#include "base/yaml/read.h"
#include "os/files.h"
#include "output/upload/own_words.h"

#include <ctype.h>
#include <stdint.h>

/* A name, a hash or a choice. */
static bool is_one_word(const char *text) {
    while (isalnum((unsigned char)*text) || (*text && strchr("_./+@-", *text)))
        text++;
    return !*text;
}

/* Every text is foreign unless it is shown not to be, so a new field leaks nothing. Messages
 * and evidence get no benefit of the doubt for a single word. */
static bool redact_value(struct pool *pool, const char *key, json_t *value, bool keeps_words) {
    const char *const *fields = NAMES("case", "check", "device", "origin", "reason", "metrics",
                                      "conditions", "worst_input", "plot");
    const char *const *evidence = NAMES("saved_as", "ran_before", "subtest");
    if (text_index(keeps_words ? fields : evidence, key) >= 0)
        return false;
    keeps_words = keeps_words && text_index(NAMES("message", "evidence"), key) < 0;
    bool changed = false;
    const char *text = json_string_value(value), *inner;
    if (text && !(keeps_words && is_one_word(text))) {
        const char *own = own_words(pool, text);
        changed = own != text;
        if (changed)
            json_string_set(value, own);
    }
    json_t *member;
    json_object_foreach (value, inner, member)
        changed = redact_value(pool, inner, member, keeps_words) || changed;
    for (size_t i = 0; i < json_array_size(value); i++)
        changed = redact_value(pool, "", json_array_get(value, i), keeps_words) || changed;
    return changed;
}

bool redact_result(json_t *result) {
    struct pool *pool = pool_new();
    bool changed = redact_value(pool, "", result, true);
    pool_free(pool);
    return changed;
}

/* A worker runs many cases, and what a driver printed for one may come out with a later one. */
static bool redact_streams(json_t *evidence) {
    bool changed = false;
    for (const char *const *key = NAMES("stdout", "stderr"); *key; key++)
        changed = json_string_set(json_object_get(evidence, *key), LEFT_OUT) == 0 || changed;
    return changed;
}

static bool redact_record(const struct run *run, bool has_own_cases, json_t *record) {
    const char *name = json_text(record, "case");
    if (!name || text_index(NAMES("problem", "note"), json_text(record, "type")) >= 0)
        return false;
    const struct planned_case *planned = map_get(&run->planned, name);
    if (!case_is_shipped(json_text_or(record, "origin", planned ? planned->origin : NULL)))
        return redact_result(record);
    return has_own_cases && redact_streams(json_object_get(record, "evidence"));
}

const char *redact_journal(struct pool *pool, const struct run *run, const char *folder,
                           bool *changed) {
    const char *text = file_read(pool, path_join(pool, folder, JOURNAL_FILE), SIZE_MAX / 4, NULL);
    if (!text)
        return NULL;
    bool has_own_cases = false;
    LIST_EACH (planned, run->plan)
        has_own_cases = has_own_cases || !case_is_shipped((*planned)->origin);
    struct text redacted = {.pool = pool};
    for (const char *end; (end = strchr(text, '\n')); text = end + 1) {
        struct pool *scratch = pool_new();
        json_t *record = json_owned(scratch, json_loadb(text, (size_t)(end - text), 0, NULL));
        if (redact_record(run, has_own_cases, record)) {
            text_add(&redacted, "%s\n", json_line(scratch, record));
            *changed = true;
        } else if (record) {
            text_append(&redacted, text, (size_t)(end - text) + 1);
        }
        pool_free(scratch);
    }
    return text_string(&redacted);
}
