#include "engine/suite/case.h"

#include "base/hash.h"
#include "base/text.h"
#include "checks/kinds/requires.h"
#include "engine/suite/expand.h"
#include "model/budget.h"
#include "model/data/file.h"
#include "os/files.h"

/* Keys that do not decide what a case computes. */
#define UNHASHED_KEYS "name", "description", "spec", "tags", "tier", "timeout", "budgets"

/* Many cases may share one large file, and `check` loads them once for each tier. */
static bool hash_data_file(uint64_t *hash, const char *path) {
    enum { LARGE = 1 << 20 };
    static struct pool *pool;
    static struct map known;
    size_t size = 0;
    if (file_check_readable(path, &size) || size > MAX_DATA_BYTES + LARGE)
        return false;
    if (size < LARGE)
        return hash_file(hash, path);
    pool = pool ? pool : pool_new();
    const char *key =
        pool_printf(pool, "%s %zu %llu", path, size, (unsigned long long)file_changed_at(path));
    if (!map_get(&known, key) && hash_file(hash, path))
        map_put(pool, &known, key, pool_copy(pool, hash, sizeof *hash));
    const uint64_t *found = map_get(&known, key);
    *hash = found ? *found : *hash;
    return found;
}

/* The same bytes are other values when they are read as numbers. */
static uint64_t with_reading(uint64_t hash, const struct node *data) {
    const struct node *format = node_get(data, "format");
    const char *reading = data_file_reading(expand_data_path(data)->text,
                                            node_is(format, NODE_SCALAR) ? format->text : NULL);
    return reading ? hash_text(hash, reading) : hash;
}

/* The order of keys does not count, nor does the path of a data file: its bytes do. */
static uint64_t hash_node(const struct node *node, bool top) {
    uint64_t hash = node->kind;
    if (node->kind == NODE_SCALAR)
        return node_is_null(node) ? 0 : hash_text(hash, node->text);
    if (expand_data_path(node) && hash_data_file(&hash, expand_data_path(node)->text))
        return with_reading(hash, node);
    for (size_t i = 0; i < node->count; i++) {
        if (node->kind == NODE_LIST) {
            uint64_t item = hash_node(node->items[i], false);
            hash = hash_bytes(hash, &item, sizeof item);
        } else if (!top || text_index(NAMES(UNHASHED_KEYS, "recorded", "uses_opencl"),
                                      node_key(node, i)->text) < 0) {
            hash += hash_text(hash_node(node_value(node, i), false), node_key(node, i)->text);
        }
    }
    return hash;
}

static void check_keys(struct reader *reader, const struct node *body,
                       const struct case_kind *kind) {
    string_list keys = {0};
    for (const char *const *key =
             NAMES(UNHASHED_KEYS, "requires", "matrix", "source", "file", "options", "process");
         *key; key++)
        LIST_PUSH(reader->pool, keys, *key);
    for (const char *const *key = kind->keys; *key; key++)
        LIST_PUSH(reader->pool, keys, *key);
    /* Only as suggestions: a case that had one of these would be of that kind. */
    for (const char *const *key = NAMES("measure", "probe", "external", "piglit", "capture"); *key;
         key++)
        if (!kind->key)
            LIST_PUSH(reader->pool, keys, *key);
    LIST_PUSH(reader->pool, keys, NULL);
    read_map(reader, body, "a case", keys.items);
}

static const char *read_name(struct reader *reader, const struct node *body) {
    enum { LONGEST_NAME = 200 };
    const struct node *node = read_required(reader, body, "name");
    const char *name = read_text(reader, node, NULL);
    if (!name)
        return NULL;
    const char *fenced = pool_printf(reader->pool, "/%s/", name);
    if (strstr(fenced, "//") || strstr(fenced, "/./") || strstr(fenced, "/../"))
        read_error(reader, node, "no part of a name may be empty, '.' or '..'");
    else if (strpbrk(name, "\n\t") ||
             !text_equal(name, text_printable(reader->pool, name, node->count)))
        read_error(reader, node, "a name cannot hold control characters");
    else if (node->count > LONGEST_NAME)
        read_error(reader, node, "the name is past the limit of %d bytes", LONGEST_NAME);
    return name;
}

static const char *const *budget_metrics_of(const struct node *body) {
    static const char *const of_a_build[] = {"build_time", NULL};
    static const char *const of_a_launch[] = {"kernel_time", "device_time", "compile_time", NULL};
    if (kind_of(body)->key || node_get(body, "expect_build"))
        return NULL;
    return node_get(body, "build") ? of_a_build : of_a_launch;
}

/* `reader` keeps what it reads; `scratch` is for what is only validated. */
static void read_plan(struct reader *reader, struct reader *scratch, struct test_case *test) {
    const struct node *body = test->body, *budgets = node_get(body, "budgets");
    const struct case_kind *kind = kind_of(body);
    check_keys(scratch, body, kind);
    size_t errors = reader->diag->errors;
    bool timed = budgets || node_get(body, "measure") || node_get(body, "metrics") ||
                 node_get(body, "timing");
    struct case_plan plan = kind->read(timed ? reader : scratch, body);
    if (budgets && !plan.metrics && reader->diag->errors == errors)
        read_error(reader, budgets, "this kind of case is not timed, so it can have no budgets");
    test->notice = pool_strdup(reader->pool, plan.notice);
    if (!plan.metrics)
        return;
    test->metrics = plan.metrics;
    test->stages = plan.stages;
    test->stage_count = plan.stage_count;
    test->budgets = budgets_read(reader, budgets, plan.metrics);
}

/* Reports show a case's `spec`, so that is where they learn that it has none. */
static const struct node *with_recorded_spec(struct pool *pool, const struct node *body) {
    const struct node *recorded = node_get(body, "recorded"), *spec = node_get(body, "spec");
    if (!node_is(recorded, NODE_SCALAR) || (spec && !node_is(spec, NODE_SCALAR)) ||
        (spec && strstr(spec->text, "recorded, not specified")))
        return body;
    const char *text = pool_printf(pool, "%s%sexpected values are recorded, not specified: from %s",
                                   spec ? spec->text : "", spec ? "; " : "", recorded->text);
    return node_with(pool, body, "spec", node_new_scalar(pool, recorded, text));
}

/* The default tier is run on people's desktops. */
static void read_danger(struct reader *reader, const struct node *node, struct test_case *test) {
    test->endangers_device = read_bool(reader, node, false);
    if (!test->endangers_device)
        return;
    test->alone = true;
    if (test->tier == TIER_SMOKE)
        read_error(reader, node, "a case that endangers the device needs `tier: nightly` or later");
    else if (test->metrics)
        read_error(reader, node, "a case that endangers the device cannot be timed");
}

struct test_case *case_read(struct reader *reader, const struct node *body) {
    size_t errors = reader->diag->errors;
    struct reader scratch = {pool_new(), reader->diag, reader->file};
    struct test_case *test = POOL_NEW(reader->pool, struct test_case);
    *test = (struct test_case){
        .name = read_name(&scratch, body),
        .file = reader->file,
        .budget_metrics = budget_metrics_of(body),
        .body = with_recorded_spec(reader->pool, body),
        .tier = (enum tier)read_choice(&scratch, node_get(body, "tier"), tier_names, TIER_SMOKE),
        .timeout = read_quantity(&scratch, node_get(body, "timeout"), UNIT_SECONDS, -1),
    };
    if (test->timeout == 0)
        read_error(&scratch, node_get(body, "timeout"), "a timeout must be above zero");
    test->timeout = test->timeout > 0 ? test->timeout : 0;
    for (const char *const *key = NAMES("description", "spec", "options"); *key; key++)
        if (!node_is_null(node_get(body, *key)))
            read_text(&scratch, node_get(body, *key), NULL);
    read_text(&scratch, node_get(body, "source"), NULL);
    string_list tags = read_texts(&scratch, node_get(body, "tags"));
    test->large = text_list_has(&tags, "large");
    requires_read(&scratch, node_get(body, "requires"));
    const struct node *process = node_get(body, "process");
    read_map(&scratch, process, "process",
             NAMES("alone", "all_drivers", "preload", "endangers_device"));
    test->alone = read_bool(&scratch, node_get(process, "alone"), false);
    test->all_drivers = read_bool(&scratch, node_get(process, "all_drivers"), false);
    test->preload = read_text(&scratch, node_get(process, "preload"), NULL);
    read_plan(reader, &scratch, test);
    read_danger(&scratch, node_get(process, "endangers_device"), test);
    /* A refusal does not wait for gigabytes to be read. */
    test->hash = reader->diag->errors == errors ? hash_node(body, true) : 0;
    pool_free(scratch.pool);
    return test->name ? test : NULL;
}
