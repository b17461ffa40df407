#include "report/wording.h"

#include "base/text.h"

#include <stdint.h>

const char *const group_titles[] = {"Blocking", "No verdict", "Improved", "Known failures",
                                    "Unchanged"};

enum group wording_group(const struct finding *finding) {
    if (finding->blocks)
        return GROUP_BLOCKING;
    if (finding->change == CHANGE_INCONCLUSIVE)
        return GROUP_UNCLEAR;
    if (finding->known)
        return GROUP_KNOWN;
    return finding->change == CHANGE_IMPROVED ? GROUP_IMPROVED : GROUP_QUIET;
}

const char *wording_label(const struct finding *finding) {
    if (finding->change == CHANGE_MISSING)
        return "missing";
    if (finding->status == STATUS_PASS && finding->blocks)
        return "slower";
    bool unclear = finding->status == STATUS_PASS && finding->change == CHANGE_INCONCLUSIVE;
    return unclear ? "unclear" : status_names[finding->status];
}

const char *wording_place(struct pool *pool, const struct run *run, const struct finding *finding) {
    const char *name = wording_line(pool, finding->name, SIZE_MAX);
    bool doubt = run->sides[SIDE_NEW].devices.count != 1 || finding->change == CHANGE_MISSING;
    return doubt ? pool_printf(pool, "%s  on %s", name, finding->device->key) : name;
}

static void add_count(struct text *text, size_t count, const char *one, const char *many) {
    if (count)
        text_add_item(text, ", ", "%zu %s", count, count == 1 || !many ? one : many);
}

const char *wording_totals(struct pool *pool, const struct judgement *judgement) {
    size_t blocking[CHANGE_COUNT] = {0}, quiet[STATUS_COUNT] = {0}, suite = 0;
    LIST_EACH (finding, judgement->findings) {
        quiet[finding->status] += wording_group(finding) == GROUP_QUIET;
        blocking[finding->change] += finding->blocks && !finding->suite_changed;
        suite += finding->blocks && finding->suite_changed;
    }
    struct text totals = {.pool = pool};
    add_count(&totals, blocking[CHANGE_REGRESSED], "regressed", NULL);
    add_count(&totals, blocking[CHANGE_MISSING], "missing", NULL);
    add_count(&totals, blocking[CHANGE_NEW], "new failure", "new failures");
    add_count(&totals, suite, "failure from a change of the suite",
              "failures from a change of the suite");
    add_count(&totals, judgement->changes[CHANGE_INCONCLUSIVE], "inconclusive", NULL);
    add_count(&totals, judgement->changes[CHANGE_IMPROVED], "improved", NULL);
    add_count(&totals, judgement->known, "known failure", "known failures");
    if (judgement->unreviewed)
        text_add(&totals, " (%zu unreviewed)", judgement->unreviewed);
    text_add_item(&totals, ", ", "%zu passed", quiet[STATUS_PASS]);
    add_count(&totals, quiet[STATUS_SKIP], "skipped", NULL);
    add_count(&totals, judgement->timings_not_compared, "timed case not compared",
              "timed cases not compared");
    return text_string(&totals);
}

/* A new cliff is both the cause and one of the remarks, and is told once. */
static const char *timed_message(struct pool *pool, const struct finding *finding) {
    struct text message = {.pool = pool};
    text_add(&message, "%s", finding->why);
    string_list items = text_split(pool, finding->message, ";");
    LIST_EACH (item, items) {
        const char *remark = text_trim(pool, *item);
        if (!strstr(finding->why, remark))
            text_add(&message, "; %s", remark);
    }
    return text_string(&message);
}

const char *wording_message(struct pool *pool, const struct finding *finding) {
    if (!finding->why)
        return finding->message;
    if (finding->timing)
        return timed_message(pool, finding);
    return *finding->message ? pool_printf(pool, "%s (%s)", finding->message, finding->why)
                             : finding->why;
}

const char *wording_device(struct pool *pool, const json_t *info) {
    return pool_printf(pool, "%s, driver %s", json_text_or(info, "name", "unnamed"),
                       json_text_or(info, "driver_version", "unknown"));
}

const char *wording_baseline(struct pool *pool, const struct run *run,
                             const struct device *device) {
    const struct device *old = side_device(&run->sides[SIDE_OLD], device->key);
    if (old)
        return pool_printf(pool, "against %s, driver %s",
                           run_mode_is(run, "run") ? "this machine's accepted run" : "the old side",
                           json_text_or(old->info, "driver_version", "unknown"));
    if (!run_mode_is(run, "run"))
        return "the old side lacks this device: judged by the cases alone";
    if (!json_array_size(json_object_get(device->rules, "files")))
        return "no baseline: judged by the cases alone";
    return pool_printf(pool, "no accepted run on '%s': judged by the cases and the %s baseline",
                       json_text_or(run->sides[SIDE_NEW].info, "machine", ""),
                       json_text_or(device->info, "vendor", ""));
}

/* The names in `list` that `other` lacks. */
static void add_difference(struct pool *pool, string_list *changes, const char *label,
                           const string_list *list, const string_list *other) {
    struct text names = {.pool = pool};
    LIST_EACH (name, *list)
        if (!text_list_has(other, *name) && !text_has_word(text_string(&names), *name))
            text_add_item(&names, " ", "%s", *name);
    if (names.length)
        LIST_PUSH(pool, *changes, pool_printf(pool, "%s: %s", label, names.data));
}

string_list wording_driver_changes(struct pool *pool, const struct run *run,
                                   const struct device *device) {
    string_list changes = {0};
    const struct device *old = side_device(&run->sides[SIDE_OLD], device->key);
    if (!old)
        return changes;
    static const char *const texts[] = {"driver_version", "name",          "opencl_version",
                                        "os_kernel",      "kernel_module", "firmware"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        const char *was = json_text_or(old->info, texts[i], "none");
        const char *is = json_text_or(device->info, texts[i], "none");
        if (!text_equal(was, is))
            LIST_PUSH(pool, changes, pool_printf(pool, "%s: %s -> %s", texts[i], was, is));
    }
    static const char *const lists[] = {"extensions", "features", "environment"};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        if (!json_object_get(old->info, lists[i]))
            continue;
        string_list was = json_list(pool, old->info, lists[i]),
                    is = json_list(pool, device->info, lists[i]);
        add_difference(pool, &changes, pool_printf(pool, "%s lost", lists[i]), &was, &is);
        add_difference(pool, &changes, pool_printf(pool, "%s gained", lists[i]), &is, &was);
    }
    struct text libraries = {.pool = pool};
    const char *name;
    json_t *hash;
    json_object_foreach (json_object_get(device->info, "libraries"), name, hash)
        if (!json_equal(hash, json_object_get(json_object_get(old->info, "libraries"), name)))
            text_add_item(&libraries, " ", "%s", name);
    if (libraries.length)
        LIST_PUSH(pool, changes, pool_printf(pool, "libraries changed: %s", libraries.data));
    return changes;
}

const char *wording_line(struct pool *pool, const char *text, size_t longest) {
    size_t length = strnlen(text, longest);
    const char *space = text[length] ? memrchr(text, ' ', length) : NULL;
    if (space && (size_t)(space - text) > longest / 2)
        length = (size_t)(space - text);
    while (length && ((unsigned char)text[length] & 0xc0) == 0x80)
        length--;
    char *line = pool_printf(pool, "%.*s%s", (int)length, text, text[length] ? " ..." : "");
    for (char *end; (end = strchr(line, '\n'));)
        *end = ' ';
    return line;
}
