#include "judge/baseline/recording.h"

#include "base/text.h"
#include "base/yaml/read.h"
#include "os/yaml_file.h"

#include <stdlib.h>

/* Every scalar becomes text. */
static json_t *to_json(const struct node *node) {
    if (node->kind == NODE_SCALAR)
        return json_from_text(node->text);
    json_t *json = node->kind == NODE_LIST ? json_array() : json_object();
    for (size_t i = 0; i < node->count; i++) {
        if (node->kind == NODE_LIST)
            json_array_append_new(json, to_json(node->items[i]));
        else
            json_object_set_new(json, node_key(node, i)->text, to_json(node_value(node, i)));
    }
    return json;
}

static double read_number(struct reader *reader, const struct node *node) {
    const char *text = read_text(reader, node, "0");
    char *end;
    double value = strtod(text, &end);
    if (*end || end == text || value - value != 0)
        read_error(reader, node, "expected a number, found '%s'", text);
    return value;
}

static json_t *read_device(struct reader *reader, const struct node *node) {
    json_t *device = json_owned(reader->pool, to_json(node));
    const struct node *limits = node_get(node, "limits");
    bool limited = read_map(reader, limits, "limits", NULL);
    for (size_t i = 0; limited && i < limits->count; i++)
        json_set_count(json_object_get(device, "limits"), node_key(limits, i)->text,
                       read_uint(reader, node_value(limits, i), 0, INT64_MAX, 0));
    if (node_get(node, "host_cores"))
        json_set_count(device, "host_cores",
                       read_uint(reader, node_get(node, "host_cores"), 0, UINT32_MAX, 0));
    for (const char *const *key = NAMES("images", "host_memory"); *key; key++)
        if (node_get(node, *key))
            json_object_set_new(device, *key,
                                json_boolean(read_bool(reader, node_get(node, *key), false)));
    return device;
}

static json_t *read_conditions(struct reader *reader, const struct node *node) {
#define NUMBER_KEYS "load", "load_drift", "calibration_s", "calibration_drift"
    if (!read_map(reader, node, "conditions",
                  NAMES("settings", NUMBER_KEYS, CONDITION_LOOPS, CONDITION_HANDOFFS)))
        return NULL;
    json_t *conditions = json_owned(reader->pool, to_json(node));
    for (const char *const *key = NAMES(NUMBER_KEYS); *key; key++)
        if (node_get(node, *key))
            json_set_number(conditions, *key, read_number(reader, node_get(node, *key)));
    for (const char *const *key = NAMES(CONDITION_LOOPS, CONDITION_HANDOFFS); *key; key++) {
        node_list items = read_list(reader, node_get(node, *key));
        for (size_t i = 0; i < items.count; i++)
            json_array_set_new(json_object_get(conditions, *key), i,
                               json_real(read_number(reader, items.items[i])));
    }
    return conditions;
}

static void read_metrics(struct reader *reader, const struct node *node, struct result *result) {
    bool present = read_map(reader, node, "timings", NULL);
    for (size_t i = 0; present && i < node->count; i++) {
        struct metric metric = {.name = node_key(node, i)->text};
        node_list samples = read_list(reader, node_value(node, i));
        LIST_EACH (sample, samples)
            LIST_PUSH(reader->pool, metric.samples, read_number(reader, *sample));
        LIST_PUSH(reader->pool, result->metrics, metric);
    }
}

/* One line of JSON. */
static json_t *read_json(struct reader *reader, const struct node *node) {
    const char *text = read_text(reader, node, NULL);
    json_t *json = text ? json_owned(reader->pool, json_loads(text, 0, NULL)) : NULL;
    if (text && !json_is_object(json))
        read_error(reader, node, "expected a JSON object");
    return json;
}

static struct map by_check(struct reader *reader, const struct node *node, const char *what) {
    struct map map = {0};
    bool present = read_map(reader, node, what, NULL);
    for (size_t i = 0; present && i < node->count; i++)
        map_put(reader->pool, &map, node_key(node, i)->text, (void *)node_value(node, i));
    return map;
}

#define OUTCOME_KEYS "status", "wrong", "reason", "waived_until", "signature"

/* A bare status, or a mapping. */
static void read_outcome(struct reader *reader, const struct node *node, struct result *result) {
    const struct node *status =
        node->kind == NODE_MAP ? read_required(reader, node, "status") : node;
    result->status = (enum status)read_choice(reader, status, status_names, STATUS_ERROR);
    result->wrong = read_uint(reader, node_get(node, "wrong"), 0, UINT64_MAX >> 1, 0);
    result->reason = read_text(reader, node_get(node, "reason"), NULL);
    result->waived_until = read_text(reader, node_get(node, "waived_until"), NULL);
    result->signature =
        signature_from_json(reader->pool, read_json(reader, node_get(node, "signature")));
}

/* Returns whether the case has any. */
static bool read_checks(struct reader *reader, const struct node *node, const struct result *base,
                        const char *device_key, const struct recording_visitor *visitor) {
    const struct node *exceptions = node_get(node, "not_passing");
    struct map outcomes = by_check(reader, exceptions, "outcomes by check");
    struct map facts = by_check(reader, node_get(node, "check_facts"), "facts by check");
    size_t unused = node_is(exceptions, NODE_MAP) ? exceptions->count : 0;
    node_list rows = read_list(reader, node_get(node, "checks"));
    LIST_EACH (row, rows) {
        string_list names = read_texts(reader, *row);
        LIST_EACH (name, names) {
            struct result result = *base;
            const struct node *outcome = map_get(&outcomes, *name);
            result.facts = read_json(reader, map_get(&facts, *name));
            result.check = *name;
            if (node_is(outcome, NODE_MAP))
                read_map(reader, outcome, "a check", NAMES(OUTCOME_KEYS));
            if (outcome)
                read_outcome(reader, outcome, &result);
            unused -= outcome != NULL;
            if (visitor->result)
                visitor->result(visitor->context, device_key, &result);
        }
    }
    if (unused)
        read_error(reader, exceptions, "each of these must be named once under 'checks'");
    return rows.count;
}

static void read_size(struct reader *reader, const struct node *node, struct result base,
                      const char *device_key, const struct recording_visitor *visitor) {
    if (!read_map(reader, node, "a recorded case",
                  NAMES(OUTCOME_KEYS, "hash", "tier", "sized_for", "conditions", "timings", "facts",
                        "checks", "not_passing", "check_facts", "other_sizes")))
        return;
    base.sized_for = read_text(reader, node_get(node, "sized_for"), NULL);
    base.hash = read_text(reader, read_required(reader, node, "hash"), "");
    base.tier = (enum tier)read_choice(reader, node_get(node, "tier"), tier_names, TIER_SMOKE);
    if (read_checks(reader, node, &base, device_key, visitor) && !node_get(node, "status"))
        return;
    read_outcome(reader, node, &base);
    base.facts = read_json(reader, node_get(node, "facts"));
    base.conditions = read_conditions(reader, node_get(node, "conditions"));
    read_metrics(reader, node_get(node, "timings"), &base);
    if (visitor->result)
        visitor->result(visitor->context, device_key, &base);
}

/* 2 for the very form that the run has, 1 for an earlier one of its tier. */
static int fit_of(struct reader *reader, const struct node *size, const struct run *run,
                  const char *case_name) {
    const struct planned_case *planned = map_get(&run->planned, case_name);
    if (planned && text_equal(planned->hash, read_text(reader, node_get(size, "hash"), NULL)))
        return 2;
    return text_equal(tier_names[run->selection.tier],
                      read_text(reader, node_get(size, "sized_for"), NULL));
}

static void read_case(struct reader *reader, const struct node *node, struct result base,
                      const char *device_key, const struct recording_visitor *visitor) {
    const struct run *run = visitor->run;
    node_list others = read_list(reader, node_get(node, "other_sizes"));
    LIST_EACH (other, others) {
        if (!run)
            read_size(reader, *other, base, device_key, visitor);
        else if (fit_of(reader, *other, run, base.case_name) >
                 fit_of(reader, node, run, base.case_name))
            node = *other;
    }
    read_size(reader, node, base, device_key, visitor);
}

static void read_document(struct reader *reader, const struct node *root,
                          const struct recording_visitor *visitor) {
    if (!read_map(reader, root, "a recording",
                  NAMES("schema", "machine", "device", "files", "end")))
        return;
    read_schema(reader, root);
    if (!node_get(root, "end"))
        read_error(reader, root,
                   "the recording is cut short: its last line, 'end: true', is missing");
    const struct node *device = read_required(reader, root, "device");
    const struct node *files = read_required(reader, root, "files");
    if (!read_map(reader, device, "the device", NULL) || !read_map(reader, files, "files", NULL))
        return;
    const char *key = read_text(reader, read_required(reader, device, "key"), NULL);
    if (key && visitor->device)
        visitor->device(visitor->context, read_device(reader, device));
    for (size_t f = 0; key && f < files->count; f++) {
        const struct node *cases = node_value(files, f);
        bool present = read_map(reader, cases, "the cases of a file", NULL);
        for (size_t i = 0; present && i < cases->count; i++)
            read_case(reader, node_value(cases, i),
                      (struct result){.case_name = node_key(cases, i)->text,
                                      .origin = node_key(files, f)->text},
                      key, visitor);
    }
}

bool recording_read(struct diag *diag, const char *path, const struct recording_visitor *visitor) {
    if (!text_ends_with(path, ".yaml")) {
        diag_error(diag, path, 1, 1,
                   "a recording must keep the name that `accept` gave it, which ends in .yaml");
        return false;
    }
    struct reader reader = {pool_new(), diag, path};
    size_t errors = diag->errors;
    node_list documents = node_parse_file(reader.pool, diag, path);
    if (documents.count == 1)
        read_document(&reader, documents.items[0], visitor);
    else if (diag->errors == errors)
        diag_error(diag, path, 1, 1,
                   "a recording is one YAML document; restore or delete the file");
    pool_free(reader.pool);
    return diag->errors == errors;
}
