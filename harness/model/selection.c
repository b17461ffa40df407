#include "model/selection.h"

#include "base/text.h"
#include "base/yaml/read.h"
#include "os/files.h"

static const struct layout_field fields[] = {
    FIELD_AS(selection, origins, "cases", true),
    FIELD_ALWAYS(selection, filters),
    FIELD_ALWAYS(selection, devices),
    FIELD(selection, tags),
    FIELD(selection, waived),
    FIELD(selection, failed_in),
    FIELD(selection, correctness_only),
    FIELD_OF(selection, tier, CHOICE_OF(tier_names)),
    FIELD_ALWAYS(selection, seed),
    FIELD(selection, shard),
    FIELD(selection, shards),
    FIELD_AS(selection, explore, "explore_s", false),
};
const struct layout selection_layout = STRUCT_LAYOUT(selection, fields);

bool selection_is_by_trait(const struct selection *selection) {
    return selection->tags.count || selection->waived || selection->failed_in;
}

bool selection_is_narrowed(const struct selection *selection) {
    return selection->filters.count || selection_is_by_trait(selection) ||
           selection->correctness_only;
}

string_list selection_narrowings(struct pool *pool, const struct selection *selection) {
    string_list phrases = {0};
    if (selection->tags.count)
        LIST_PUSH(
            pool, phrases,
            pool_printf(pool, "only those tagged %s", text_join(pool, &selection->tags, " or ")));
    if (selection->waived)
        LIST_PUSH(pool, phrases, "only those that are waived");
    if (selection->failed_in)
        LIST_PUSH(pool, phrases,
                  pool_printf(pool, "only those that failed in run %s", selection->failed_in));
    if (selection->correctness_only)
        LIST_PUSH(pool, phrases, "without timings");
    return phrases;
}

bool name_matches(const char *pattern, const char *name) {
    return pattern && (text_equal(pattern, name) || text_matches(pattern, name));
}

bool selection_matches_name(const string_list *filters, const char *name) {
    LIST_EACH (filter, *filters)
        if (name_matches(*filter, name))
            return true;
    return !filters->count;
}

/* "./cases" of "/src/ours/./cases". */
static const char *within_project(const char *root) {
    const char *mark = strstr(root, "/./");
    return mark ? mark + 1 : text_ends_with(root, "/.") ? "." : root;
}

/* Its length in `root`; 0 where the project's top is the working folder, or there is none. */
static size_t project_length(const char *root) {
    return strlen(root) - strlen(within_project(root));
}

bool selection_holds_origin(const struct selection *selection, const char *origin) {
    LIST_EACH (root, selection->origins) {
        const char *within = within_project(*root);
        size_t top = project_length(*root);
        /* Release 0.1.0 recorded the whole path of a file outside the working folder. */
        bool by_whole_path = top && strncmp(*root, origin, top) == 0 &&
                             (!within[1] || path_below(within + 2, origin + top));
        if (by_whole_path || path_below(within, origin))
            return true;
    }
    return false;
}

const char *selection_path_of(struct pool *pool, const struct selection *selection,
                              const char *origin) {
    LIST_EACH (root, selection->origins)
        if (project_length(*root) && path_below(within_project(*root), origin))
            return pool_printf(pool, "%.*s%s", (int)project_length(*root), *root,
                               path_below(".", origin));
    return origin;
}

void selection_follow_move(struct pool *pool, const struct selection *selection, const char *was,
                           const char *now, string_list *earlier) {
    if (text_equal(was, now) || *was == '@' || *now == '@')
        return;
    size_t shared = 0;
    for (; strchr(was + (*was != 0), '/') && strchr(now + (*now != 0), '/') &&
           text_equal(path_name(was), path_name(now));
         shared++) {
        was = path_folder(pool, was);
        now = path_folder(pool, now);
    }
    /* A file that went from one folder of the project to another says nothing of its neighbours. */
    bool within = text_starts_with(was, "./") && text_starts_with(now, "./");
    if (shared < (within ? 2 : 1))
        return;
    LIST_EACH (root, selection->origins) {
        const char *place = within_project(*root);
        const char *rest = path_below(place, now) ? "" : path_below(now, place);
        if (!rest)
            continue;
        const char *origin = *rest ? pool_printf(pool, "%s/%s", was, rest) : was;
        if (!text_list_has(earlier, origin))
            LIST_PUSH(pool, *earlier, origin);
    }
}

static bool term_matches(const char *term, const struct device_info *device) {
    /* These never match a name: "amd" must not pick PoCL on an AMD CPU. */
    const char *const *reserved =
        NAMES("cpu", "gpu", "accelerator", "custom", "intel", "amd", "nvidia", "pocl", "mesa");
    uint64_t index;
    if (parse_uint(term, &index) && strlen(term) <= 2)
        return device->index.given && device->index.value == index;
    const char *words[] = {device->type, device->vendor,     device->family,
                           device->key,  device->former_key, device->pci};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (strcasecmp(term, text_or(words[i], "")) == 0)
            return true;
    for (; *reserved; reserved++)
        if (strcasecmp(term, *reserved) == 0)
            return false;
    const char *names[] = {device->name, device->board_name};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (names[i] && (strcasestr(names[i], term) || text_matches(term, names[i])))
            return true;
    return false;
}

bool selection_matches_device(const char *selector, const struct device_info *device) {
    struct pool *pool = pool_new();
    string_list terms = text_split(pool, selector, ",");
    bool matches = terms.count;
    LIST_EACH (term, terms)
        matches = matches && term_matches(text_trim(pool, *term), device);
    pool_free(pool);
    return matches;
}

bool selection_has_device(const string_list *selectors, const struct device_info *device) {
    LIST_EACH (selector, *selectors)
        if (selection_matches_device(*selector, device))
            return true;
    return !selectors->count;
}
