#include "judge/baseline/recording.h"

#include "base/text.h"
#include "base/yaml/read.h"
#include "os/yaml_file.h"

#include <stdlib.h>

/* YAML does not tell a number from text, so the layout does. */
static json_t *to_json(struct reader *reader, const struct node *node, const struct layout *layout);

static json_t *struct_to_json(struct reader *reader, const struct node *node,
                              const struct layout *layout) {
    json_t *json = json_object();
    for (size_t i = 0; i < layout->field_count; i++) {
        const struct node *value = node_get(node, layout->fields[i].key);
        if (value)
            json_object_set_new(json, layout->fields[i].key,
                                to_json(reader, value, layout->fields[i].layout));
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

static json_t *list_to_json(struct reader *reader, const struct node *node,
                            const struct layout *layout) {
    bool table = layout->kind == LAYOUT_TABLE;
    json_t *json = table ? json_object() : json_array();
    for (size_t i = 0; table && read_map(reader, node, "a table", NULL) && i < node->count; i++)
        json_object_set_new(json, node_key(node, i)->text,
                            to_json(reader, node_value(node, i), layout->inner));
    node_list items = read_list(reader, table ? NULL : node);
    LIST_EACH (item, items)
        json_array_append_new(json, to_json(reader, *item, layout->inner));
    return json;
}

static json_t *to_json(struct reader *reader, const struct node *node,
                       const struct layout *layout) {
    switch (layout->kind) {
    case LAYOUT_FLAG:
        return json_boolean(read_bool(reader, node, false));
    case LAYOUT_COUNT:
        return json_integer((json_int_t)read_uint(reader, node, 0, INT64_MAX, 0));
    case LAYOUT_NUMBER:
        return json_real(read_number(reader, node));
    case LAYOUT_STRUCT:
        return struct_to_json(reader, node, layout);
    case LAYOUT_MAYBE:
    case LAYOUT_POINTER:
        return to_json(reader, node, layout->inner);
    case LAYOUT_LIST:
    case LAYOUT_TABLE:
        return list_to_json(reader, node, layout);
    default:
        return node->kind == NODE_SCALAR ? json_from_text(node->text) : NULL;
    }
}

static void *read_struct(struct reader *reader, const struct node *node,
                         const struct layout *layout) {
    return codec_decode_new((struct decoder){.pool = reader->pool}, layout,
                            json_owned(reader->pool, to_json(reader, node, layout)));
}

static const struct conditions *read_conditions(struct reader *reader, const struct node *node) {
    const char **keys = POOL_ARRAY(reader->pool, const char *, conditions_layout.field_count + 1);
    for (size_t i = 0; i < conditions_layout.field_count; i++)
        keys[i] = conditions_layout.fields[i].key;
    return read_map(reader, node, "conditions", keys)
               ? read_struct(reader, node, &conditions_layout)
               : NULL;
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

static const struct facts *read_facts(struct reader *reader, const struct node *node) {
    return codec_decode_new((struct decoder){.pool = reader->pool}, &facts_layout,
                            read_json(reader, node));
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
                        const struct recording_visitor *visitor) {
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
            result.facts = read_facts(reader, map_get(&facts, *name));
            result.check = *name;
            if (node_is(outcome, NODE_MAP))
                read_map(reader, outcome, "a check", NAMES(OUTCOME_KEYS));
            if (outcome)
                read_outcome(reader, outcome, &result);
            unused -= outcome != NULL;
            if (visitor->result)
                visitor->result(visitor->context, &result);
        }
    }
    if (unused)
        read_error(reader, exceptions, "each of these must be named once under 'checks'");
    return rows.count;
}

static void read_size(struct reader *reader, const struct node *node, struct result base,
                      const struct recording_visitor *visitor) {
    if (!read_map(reader, node, "a recorded case",
                  NAMES(OUTCOME_KEYS, "hash", "tier", "sized_for", "conditions", "timings", "facts",
                        "checks", "not_passing", "check_facts", "other_sizes")))
        return;
    base.sized_for = read_text(reader, node_get(node, "sized_for"), NULL);
    base.hash = read_text(reader, read_required(reader, node, "hash"), "");
    base.tier = (enum tier)read_choice(reader, node_get(node, "tier"), tier_names, TIER_SMOKE);
    if (read_checks(reader, node, &base, visitor) && !node_get(node, "status"))
        return;
    read_outcome(reader, node, &base);
    base.facts = read_facts(reader, node_get(node, "facts"));
    base.conditions = read_conditions(reader, node_get(node, "conditions"));
    read_metrics(reader, node_get(node, "timings"), &base);
    if (visitor->result)
        visitor->result(visitor->context, &base);
}

/* 2 for the very form that the run has, 1 for an earlier one of its tier. */
static int fit_of(struct reader *reader, const struct node *size, const struct run *run,
                  const char *case_name) {
    const struct planned_case *planned = map_get(&run->planned, case_name);
    if (planned && text_equal(planned->hash, read_text(reader, node_get(size, "hash"), NULL)))
        return 2;
    return text_equal(tier_names[run->info.selection.tier],
                      read_text(reader, node_get(size, "sized_for"), NULL));
}

static void read_case(struct reader *reader, const struct node *node, struct result base,
                      const struct recording_visitor *visitor) {
    const struct run *run = visitor->run;
    node_list others = read_list(reader, node_get(node, "other_sizes"));
    LIST_EACH (other, others) {
        if (!run)
            read_size(reader, *other, base, visitor);
        else if (fit_of(reader, *other, run, base.case_name) >
                 fit_of(reader, node, run, base.case_name))
            node = *other;
    }
    read_size(reader, node, base, visitor);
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
        visitor->device(visitor->context, read_struct(reader, device, &device_layout));
    for (size_t f = 0; key && f < files->count; f++) {
        const struct node *cases = node_value(files, f);
        bool present = read_map(reader, cases, "the cases of a file", NULL);
        for (size_t i = 0; present && i < cases->count; i++)
            read_case(reader, node_value(cases, i),
                      (struct result){.case_name = node_key(cases, i)->text,
                                      .origin = node_key(files, f)->text},
                      visitor);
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
