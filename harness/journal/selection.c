#include "journal/selection.h"

#include "base/files.h"
#include "base/text.h"
#include "yaml/read.h"

json_t *selection_to_json(const struct selection *selection) {
    json_t *json = json_pack("{sososo}", "cases", json_from_list(&selection->origins), "filters",
                             json_from_list(&selection->filters), "devices",
                             json_from_list(&selection->devices));
    json_set_text(json, "tier", tier_names[selection->tier]);
    json_set_count(json, "seed", selection->seed);
    if (selection->shards) {
        json_set_count(json, "shard", selection->shard);
        json_set_count(json, "shards", selection->shards);
    }
    if (selection->explore > 0)
        json_set_number(json, "explore_s", selection->explore);
    return json;
}

struct selection selection_from_json(struct pool *pool, const json_t *json) {
    int tier = text_index(tier_names, json_text(json, "tier"));
    return (struct selection){
        .origins = json_list(pool, json, "cases"),
        .filters = json_list(pool, json, "filters"),
        .devices = json_list(pool, json, "devices"),
        .tier = tier < 0 ? TIER_SMOKE : (enum tier)tier,
        .shard = json_count(json, "shard"),
        .shards = json_count(json, "shards"),
        .seed = json_count(json, "seed"),
        .explore = json_number_or(json, "explore_s", 0),
    };
}

bool selection_matches_name(const string_list *filters, const char *name) {
    LIST_EACH (filter, *filters)
        if (text_equal(*filter, name) || text_matches(*filter, name))
            return true;
    return !filters->count;
}

bool selection_holds_origin(const struct selection *selection, const char *origin) {
    LIST_EACH (root, selection->origins)
        if (path_below(*root, origin))
            return true;
    return false;
}

static bool term_matches(const char *term, const json_t *device) {
    /* These never match a name: "amd" must not pick PoCL on an AMD CPU. */
    const char *const *reserved =
        NAMES("cpu", "gpu", "accelerator", "custom", "intel", "amd", "nvidia", "pocl", "mesa");
    uint64_t index;
    if (parse_uint(term, &index) && strlen(term) <= 2)
        return json_object_get(device, "index") && json_count(device, "index") == index;
    for (const char *const *key = NAMES("type", "vendor", "family", "key", "pci"); *key; key++)
        if (strcasecmp(term, json_text_or(device, *key, "")) == 0)
            return true;
    for (; *reserved; reserved++)
        if (strcasecmp(term, *reserved) == 0)
            return false;
    const char *name = json_text_or(device, "name", "");
    return strcasestr(name, term) || text_matches(term, name);
}

bool selection_matches_device(const char *selector, const json_t *device) {
    struct pool *pool = pool_new();
    string_list terms = text_split(pool, selector, ",");
    bool matches = terms.count;
    LIST_EACH (term, terms)
        matches = matches && term_matches(text_trim(pool, *term), device);
    pool_free(pool);
    return matches;
}

bool selection_has_device(const string_list *selectors, const json_t *device) {
    LIST_EACH (selector, *selectors)
        if (selection_matches_device(*selector, device))
            return true;
    return !selectors->count;
}
