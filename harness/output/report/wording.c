#include "output/report/wording.h"

#include "base/text.h"
#include "model/device.h"

#include <stdint.h>

const char *const group_titles[] = {
    "Blocking", "No verdict",     "Waived or allowed", "Changed within bounds",
    "Improved", "Known failures", "Unchanged"};

const char *wording_label(const struct finding *finding) {
    if (finding->change == CHANGE_MISSING)
        return "missing";
    if (finding->loss)
        return "lost";
    if (finding->status != STATUS_PASS)
        return status_names[finding->status];
    if (finding->change == CHANGE_INCONCLUSIVE)
        return "unclear";
    if (finding->timing && finding->timing->slower)
        return "slower";
    if (finding->drift && finding->change != CHANGE_IMPROVED)
        return "changed";
    return finding->change == CHANGE_REGRESSED ? "worse" : "pass";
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
    size_t groups[GROUP_QUIET + 1] = {0};
    LIST_EACH (finding, judgement->findings) {
        groups[finding_group(finding)]++;
        quiet[finding->status] += finding_group(finding) == GROUP_QUIET;
        blocking[finding->change] += finding->blocks && !finding->suite_changed;
        suite += finding->blocks && finding->suite_changed;
    }
    struct text totals = {.pool = pool};
    add_count(&totals, blocking[CHANGE_REGRESSED], "regressed", NULL);
    add_count(&totals, blocking[CHANGE_MISSING], "missing", NULL);
    add_count(&totals, blocking[CHANGE_NEW], "new failure", "new failures");
    add_count(&totals, suite, "failure from a change of the suite",
              "failures from a change of the suite");
    add_count(&totals, blocking[CHANGE_SAME], "with an expired waiver", NULL);
    add_count(&totals, groups[GROUP_UNCLEAR], "inconclusive", NULL);
    add_count(&totals, groups[GROUP_EXEMPT], "waived or allowed", NULL);
    add_count(&totals, groups[GROUP_DRIFTED], "changed within bounds", NULL);
    add_count(&totals, groups[GROUP_IMPROVED], "improved", NULL);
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

const char *wording_event(const struct finding *finding) {
    return text_equal(wording_label(finding), "changed") ? finding->drift : finding->message;
}

const char *wording_message(struct pool *pool, const struct finding *finding) {
    const char *event = wording_event(finding);
    if (!finding->why)
        return event;
    if (finding->timing)
        return timed_message(pool, finding);
    return *event ? pool_printf(pool, "%s (%s)", event, finding->why) : finding->why;
}

const char *wording_device(struct pool *pool, const struct device_info *info) {
    return pool_printf(pool, "%s, driver %s", device_title(pool, info),
                       text_or(info->driver_version, "unknown"));
}

const char *wording_baseline(struct pool *pool, const struct run *run,
                             const struct device *device) {
    const struct device *old = side_device(&run->sides[SIDE_OLD], device->key);
    if (old)
        return pool_printf(pool, "against %s, driver %s",
                           run->info.mode == MODE_RUN ? "this machine's accepted run"
                                                      : "the old side",
                           text_or(old->info->driver_version, "unknown"));
    if (run->info.mode != MODE_RUN)
        return "the old side lacks this device: judged by the cases alone";
    if (!device->rules.files.count)
        return "no baseline: judged by the cases alone";
    return pool_printf(pool, "no accepted run on '%s': judged by the cases and the %s baseline",
                       text_or(run->sides[SIDE_NEW].info.machine, ""),
                       text_or(device->info->vendor, ""));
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

/* An accepted run may lack a whole field, which is no difference. */
static void add_list_changes(struct pool *pool, string_list *changes, const char *what,
                             const string_list *was, const string_list *is) {
    if (!LIST_IS_GIVEN(*was))
        return;
    add_difference(pool, changes, pool_printf(pool, "%s lost", what), was, is);
    add_difference(pool, changes, pool_printf(pool, "%s gained", what), is, was);
}

static void add_format_changes(struct pool *pool, string_list *changes, const text_table *was,
                               const text_table *is) {
    size_t differing = 0;
    LIST_EACH (format, *was)
        differing += !text_equal(format->text, text_table_get(is, format->name));
    LIST_EACH (format, *is)
        differing += !text_table_get(was, format->name);
    if (differing && LIST_IS_GIVEN(*was) && LIST_IS_GIVEN(*is))
        LIST_PUSH(
            pool, *changes,
            pool_printf(pool, "%zu image format%s changed", differing, text_plural(differing)));
}

static const char *limit_change(struct pool *pool, const char *name, size_t was, size_t is) {
    const char *how = is < was ? "shrank" : "grew";
    const char *from = quantity_format(pool, (double)was, UNIT_BYTES),
               *to = quantity_format(pool, (double)is, UNIT_BYTES);
    bool of_bytes =
        strstr(name, "mem_") || text_has_word("max_constant_buffer_size max_global_variable_size "
                                              "max_parameter_size printf_buffer_size",
                                              name);
    return of_bytes && !text_equal(from, to)
               ? pool_printf(pool, "%s %s: %s -> %s", name, how, from, to)
               : pool_printf(pool, "%s %s: %zu -> %zu", name, how, was, is);
}

string_list wording_capability_changes(struct pool *pool, const struct device_info *old,
                                       const struct device_info *now) {
    string_list changes = {0};
    add_list_changes(pool, &changes, "extensions", &old->extensions, &now->extensions);
    add_list_changes(pool, &changes, "features", &old->features, &now->features);
    add_list_changes(pool, &changes, "abilities", &old->abilities, &now->abilities);
    add_format_changes(pool, &changes, &old->image_formats, &now->image_formats);
    if (old->images.given && old->images.value != now->images.value)
        LIST_PUSH(pool, changes, now->images.value ? "image support gained" : "image support lost");
    LIST_EACH (was, old->limits) {
        size_t is = count_table_get(&now->limits, was->name).value;
        if (was->count != is)
            LIST_PUSH(pool, changes, limit_change(pool, was->name, was->count, is));
    }
    return changes;
}

static void add_change(struct pool *pool, string_list *changes, const char *what, const char *was,
                       const char *is) {
    if (!text_equal(was, is))
        LIST_PUSH(
            pool, *changes,
            pool_printf(pool, "%s: %s -> %s", what, text_or(was, "none"), text_or(is, "none")));
}

/* It is news only where nothing else is, and a stored run may lack it. */
static void add_build_change(struct pool *pool, string_list *changes, const char *what,
                             const char *was, const char *is) {
    if (was && is && !changes->count)
        add_change(pool, changes, what, was, is);
}

string_list wording_driver_changes(struct pool *pool, const struct run *run,
                                   const struct device *device) {
    string_list changes = {0};
    const struct device *old = side_device(&run->sides[SIDE_OLD], device->key);
    if (!old)
        return changes;
    const struct device_info *was = old->info, *is = device->info;
    add_change(pool, &changes, "driver_version", was->driver_version, is->driver_version);
    add_change(pool, &changes, "name", was->name, is->name);
    add_change(pool, &changes, "opencl_version", was->opencl_version, is->opencl_version);
    add_change(pool, &changes, "os_kernel", was->os_kernel, is->os_kernel);
    add_change(pool, &changes, "kernel_module", was->kernel_module, is->kernel_module);
    add_change(pool, &changes, "firmware", was->firmware, is->firmware);
    add_change(pool, &changes, "firmware", driver_own_firmware(pool, was, is),
               driver_own_firmware(pool, is, was));
    add_build_change(pool, &changes, "os_kernel_build", was->os_kernel_build, is->os_kernel_build);
    add_build_change(pool, &changes, "kernel_module_build", was->kernel_module_build,
                     is->kernel_module_build);
    add_list_changes(pool, &changes, "extensions", &was->extensions, &is->extensions);
    add_list_changes(pool, &changes, "features", &was->features, &is->features);
    add_list_changes(pool, &changes, "environment", &was->environment, &is->environment);
    struct text libraries = {.pool = pool};
    LIST_EACH (library, is->libraries)
        if (!text_equal(library->text, text_table_get(&was->libraries, library->name)))
            text_add_item(&libraries, " ", "%s", library->name);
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
