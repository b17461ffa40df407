#include "judge/baseline/recording.h"

#include "base/text.h"
#include "base/yaml/read.h"

#include <stdlib.h>

/* Text, even where it reads "null". */
static const struct node *text_node(struct pool *pool, const char *text) {
    struct node *node = node_new_scalar(pool, NULL, text);
    node->quoted = true;
    return node;
}

static void put(struct pool *pool, node_list *pairs, const char *key, const struct node *value) {
    LIST_PUSH(pool, *pairs, text_node(pool, key));
    LIST_PUSH(pool, *pairs, value);
}

static void put_text(struct pool *pool, node_list *pairs, const char *key, const char *text) {
    if (text)
        put(pool, pairs, key, text_node(pool, text));
}

/* `tall` gives each entry a line of its own, so that a change to one is a one-line diff. */
static const struct node *map_of(struct pool *pool, const node_list *pairs, bool tall) {
    struct node *map = node_new_collection(pool, NULL, NODE_MAP, pairs);
    map->quoted = tall;
    return map;
}

static const struct node *number_node(struct pool *pool, double number) {
    return node_new_scalar(pool, NULL, pool_printf(pool, "%.4g", number));
}

static const struct node *from_json(struct pool *pool, json_t *json) {
    if (json_is_string(json))
        return text_node(pool, json_string_value(json));
    if (json_is_integer(json) || json_is_boolean(json))
        return node_new_scalar(pool, NULL, json_line(pool, json));
    if (json_is_real(json))
        return number_node(pool, json_real_value(json));
    node_list items = {0};
    const char *key;
    json_t *value;
    json_object_foreach (json, key, value)
        put(pool, &items, key, from_json(pool, value));
    for (size_t i = 0; i < json_array_size(json); i++)
        LIST_PUSH(pool, items, from_json(pool, json_array_get(json, i)));
    struct node *node =
        node_new_collection(pool, NULL, json_is_array(json) ? NODE_LIST : NODE_MAP, &items);
    node->quoted = !json_is_real(json_array_get(json, 0));
    return node;
}

/* Paths, indices and the environment stay out: they belong to the host, not to the result. */
static const struct node *device_node(struct pool *pool, const struct device_info *device) {
    node_list pairs = {0};
    const json_t *json = json_owned(pool, codec_encode(&device_layout, device));
    for (const char *const *key =
             NAMES("key", "former_key", "vendor", "family", "type", "pci", "name", "board_name",
                   "opencl_version", "driver_version", "identity", "runtime_identity", "os_kernel",
                   "kernel_module", "kernel_module_build", "firmware", "firmware_versions",
                   "libraries", "extensions", "features", "abilities", "images", "image_formats",
                   "limits", "host_memory", "host_cores");
         *key; key++)
        if (json_object_get(json, *key))
            put(pool, &pairs, *key, from_json(pool, json_object_get(json, *key)));
    return map_of(pool, &pairs, true);
}

static void put_outcome(struct pool *pool, node_list *pairs, const struct result *result) {
    put_text(pool, pairs, "status", status_names[result->status]);
    put_text(pool, pairs, "wrong", result->wrong ? pool_printf(pool, "%zu", result->wrong) : NULL);
    put_text(pool, pairs, "reason", result->reason);
    put_text(pool, pairs, "waived_until", result->waived_until);
    const json_t *signature = json_owned(pool, signature_to_json(&result->signature));
    if (signature && status_is_failure(result->status))
        put_text(pool, pairs, "signature", json_line(pool, signature));
    if (!result->metrics.count)
        return;
    if (result->conditions)
        put(pool, pairs, "conditions",
            from_json(pool,
                      json_owned(pool, codec_encode(&conditions_layout, result->conditions))));
    node_list timings = {0};
    LIST_EACH (metric, result->metrics) {
        node_list samples = {0};
        LIST_EACH (sample, metric->samples)
            LIST_PUSH(pool, samples, number_node(pool, *sample));
        put(pool, &timings, metric->name, node_new_collection(pool, NULL, NODE_LIST, &samples));
    }
    put(pool, pairs, "timings", map_of(pool, &timings, true));
}

/* Without what is bulky, or differs in every run. NULL when there are none. */
static const char *facts_text(struct pool *pool, const struct result *result) {
    struct facts facts = *result_facts(result);
    facts.plot = (number_list){0};
    facts.build_s.given = false;
    const json_t *kept = json_owned(pool, codec_encode(&facts_layout, &facts));
    return json_object_size(kept) ? json_line(pool, kept) : NULL;
}

/* Rows of about a line each; just the row when there is one. */
static const struct node *rows_of(struct pool *pool, const node_list *names) {
    enum { ROW_WIDTH = 90 };
    node_list rows = {0}, row = {0};
    size_t width = 0;
    for (size_t i = 0; i < names->count; i++) {
        LIST_PUSH(pool, row, names->items[i]);
        width += names->items[i]->count + strlen(", ");
        if (i + 1 < names->count && width + names->items[i + 1]->count <= ROW_WIDTH)
            continue;
        LIST_PUSH(pool, rows, node_new_collection(pool, NULL, NODE_LIST, &row));
        row = (node_list){0};
        width = 0;
    }
    return rows.count == 1 ? rows.items[0] : node_new_collection(pool, NULL, NODE_LIST, &rows);
}

/* All checks are named, and those that did not pass again: a new failure adds a line, no more. */
static node_list size_pairs(struct pool *pool, const struct result *const *results, size_t count) {
    node_list pairs = {0}, names = {0}, exceptions = {0}, facts = {0};
    put_text(pool, &pairs, "hash", results[0]->hash);
    put_text(pool, &pairs, "tier", results[0]->tier ? tier_names[results[0]->tier] : NULL);
    put_text(pool, &pairs, "sized_for", results[0]->sized_for);
    for (size_t i = 0; i < count; i++) {
        node_list outcome = {0};
        put_outcome(pool, results[i]->check ? &outcome : &pairs, results[i]);
        put_text(pool, results[i]->check ? &facts : &pairs,
                 results[i]->check ? results[i]->check : "facts", facts_text(pool, results[i]));
        if (!results[i]->check)
            continue;
        LIST_PUSH(pool, names, text_node(pool, results[i]->check));
        if (results[i]->status != STATUS_PASS)
            put(pool, &exceptions, results[i]->check,
                outcome.count == 2 ? outcome.items[1] : map_of(pool, &outcome, false));
    }
    if (exceptions.count)
        put(pool, &pairs, "not_passing", map_of(pool, &exceptions, true));
    if (names.count)
        put(pool, &pairs, "checks", rows_of(pool, &names));
    if (facts.count)
        put(pool, &pairs, "check_facts", map_of(pool, &facts, true));
    return pairs;
}

static const struct node *case_node(struct pool *pool, const struct result *const *results,
                                    size_t count) {
    node_list pairs = {0}, others = {0};
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && text_equal(results[end]->hash, results[first]->hash))
            end++;
        node_list size = size_pairs(pool, &results[first], end - first);
        if (first)
            LIST_PUSH(pool, others, map_of(pool, &size, false));
        else
            pairs = size;
    }
    if (others.count)
        put(pool, &pairs, "other_sizes", node_new_collection(pool, NULL, NODE_LIST, &others));
    return map_of(pool, &pairs, false);
}

static int compare_results(const void *a, const void *b) {
    const struct result *left = *(const struct result *const *)a;
    const struct result *right = *(const struct result *const *)b;
    int order = strcmp(left->origin, right->origin);
    order = order ? order : strcmp(left->case_name, right->case_name);
    order = order ? order : strcmp(left->hash, right->hash);
    return order ? order : strcmp(left->check ? left->check : "", right->check ? right->check : "");
}

const char *recording_text(struct pool *pool, const char *machine, const struct device_info *device,
                           recorded_results results) {
    if (results.count)
        qsort(results.items, results.count, sizeof *results.items, compare_results);
    node_list files = {0}, cases = {0}, root = {0};
    for (size_t first = 0, end = 0; first < results.count; first = end) {
        const struct result *result = results.items[first];
        while (end < results.count && text_equal(results.items[end]->case_name, result->case_name))
            end++;
        put(pool, &cases, result->case_name, case_node(pool, &results.items[first], end - first));
        if (end == results.count || !text_equal(results.items[end]->origin, result->origin)) {
            put(pool, &files, result->origin, map_of(pool, &cases, true));
            cases = (node_list){0};
        }
    }
    put_text(pool, &root, "schema", "1");
    put_text(pool, &root, "machine", machine);
    put(pool, &root, "device", device_node(pool, device));
    put(pool, &root, "files", map_of(pool, &files, true));
    put_text(pool, &root, "end", "true");
    return pool_printf(pool,
                       "# Written by `clgate accept`, which replaces this file. Do not edit.\n%s",
                       node_emit(pool, map_of(pool, &root, true)));
}
