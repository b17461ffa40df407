#include "base/yaml/read.h"

#include "base/text.h"

#include <ctype.h>
#include <errno.h>
#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

void read_error(struct reader *reader, const struct node *at, const char *format, ...) {
    va_list args;
    va_start(args, format);
    const char *cause = pool_vprintf(reader->pool, format, args);
    va_end(args);
    diag_error(reader->diag, reader->file, at ? at->line : 0, at ? at->column : 0, "%s", cause);
}

static const char *describe(struct reader *reader, const struct node *node) {
    if (node->kind != NODE_SCALAR)
        return node->kind == NODE_LIST ? "a list" : "a mapping";
    return node_is_null(node) ? "nothing" : pool_printf(reader->pool, "'%.60s'", node->text);
}

static const char COMMA_ADVICE[] = "; a number has no comma: write 1.5 or 1500";

static bool has_comma_in_number(const struct node *node) {
    if (node->kind != NODE_SCALAR)
        return false;
    const char *rest = node->text + strspn(node->text, "+-0123456789.");
    return rest > node->text && *rest == ',' && isdigit((unsigned char)rest[1]);
}

static void expected(struct reader *reader, const struct node *node, const char *what) {
    read_error(reader, node, "expected %s, found %s%s", what, describe(reader, node),
               has_comma_in_number(node) ? COMMA_ADVICE : "");
}

static void report_unknown_key(struct reader *reader, const struct node *map, size_t pair,
                               const char *what, const char *const *keys) {
    const struct node *key = node_key(map, pair);
    /* Inside {}, the comma of "max: 1,5ms" ends the value and starts a key. */
    bool split_number =
        pair && isdigit((unsigned char)key->text[0]) && node_is_null(node_value(map, pair));
    struct pool *scratch = pool_new();
    read_error(reader, key, "unknown key '%s' in %s%s", key->text, what,
               split_number ? COMMA_ADVICE : text_suggestion(scratch, keys, key->text));
    pool_free(scratch);
}

bool read_map(struct reader *reader, const struct node *node, const char *what,
              const char *const *keys) {
    if (node && node->kind != NODE_MAP)
        expected(reader, node, pool_printf(reader->pool, "a mapping for %s", what));
    if (!node_is(node, NODE_MAP))
        return false;
    for (size_t i = 0; keys && i < node->count; i++)
        if (text_index(keys, node_key(node, i)->text) < 0)
            report_unknown_key(reader, node, i, what, keys);
    return true;
}

const struct node *read_required(struct reader *reader, const struct node *map, const char *key) {
    const struct node *value = node_get(map, key);
    if (!value && node_is(map, NODE_MAP))
        read_error(reader, map, "missing key '%s'", key);
    return value;
}

node_list read_list(struct reader *reader, const struct node *node) {
    if (node_is(node, NODE_LIST))
        return (node_list){.items = node->items, .count = node->count};
    node_list list = {0};
    if (node && !node_is_null(node))
        LIST_PUSH(reader->pool, list, node);
    return list;
}

const char *read_text(struct reader *reader, const struct node *node, const char *fallback) {
    if (!node)
        return fallback;
    if (node->kind == NODE_SCALAR && !node_is_null(node))
        return node->text;
    expected(reader, node, "text");
    return fallback;
}

string_list read_texts(struct reader *reader, const struct node *node) {
    string_list texts = {0};
    node_list items = read_list(reader, node);
    LIST_EACH (item, items) {
        const char *text = read_text(reader, *item, NULL);
        if (text)
            LIST_PUSH(reader->pool, texts, text);
    }
    return texts;
}

bool parse_bool(const char *text, bool *value) {
    static const char *const spellings[] = {"false", "true", "no", "yes", "off", "on"};
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        if (strcasecmp(text, spellings[i]) == 0) {
            *value = i % 2;
            return true;
        }
    }
    return false;
}

bool read_bool(struct reader *reader, const struct node *node, bool fallback) {
    bool value;
    if (node_is(node, NODE_SCALAR) && parse_bool(node->text, &value))
        return value;
    if (node)
        expected(reader, node, "true or false");
    return fallback;
}

int read_choice(struct reader *reader, const struct node *node, const char *const *names,
                int fallback) {
    if (node && (node->kind != NODE_SCALAR || node_is_null(node))) {
        read_error(reader, node, "found %s%s", describe(reader, node),
                   text_suggestion(reader->pool, names, ""));
        return fallback;
    }
    const char *text = read_text(reader, node, NULL);
    int index = text ? text_index(names, text) : fallback;
    if (text && index < 0)
        read_error(reader, node, "unknown value '%s'%s", text,
                   text_suggestion(reader->pool, names, text));
    return index < 0 ? fallback : index;
}

bool parse_uint(const char *text, uint64_t *value) {
    if (!isdigit((unsigned char)text[0]))
        return false;
    char *end;
    errno = 0;
    *value = strtoull(text, &end, tolower((unsigned char)text[1]) == 'x' ? 16 : 10);
    return !errno && !*end;
}

uint64_t read_uint(struct reader *reader, const struct node *node, uint64_t min, uint64_t max,
                   uint64_t fallback) {
    uint64_t value;
    if (!node)
        return fallback;
    if (node->kind == NODE_SCALAR && parse_uint(node->text, &value) && value >= min && value <= max)
        return value;
    expected(reader, node,
             pool_printf(reader->pool, "a whole number from %" PRIu64 " to %" PRIu64, min, max));
    return fallback;
}

double read_quantity(struct reader *reader, const struct node *node, enum unit unit,
                     double fallback) {
    struct quantity quantity;
    if (!node)
        return fallback;
    if (node->kind == NODE_SCALAR && quantity_parse(node->text, &quantity) &&
        (quantity.unit == unit || (unit == UNIT_BYTES && quantity.unit == UNIT_NONE)))
        return quantity.value;
    expected(reader, node, unit_example(unit));
    return fallback;
}

size_t read_bytes(struct reader *reader, const struct node *node, size_t fallback) {
    double bytes = read_quantity(reader, node, UNIT_BYTES, (double)fallback);
    /* 8.2MB is whole, though 8.2 times a million is not quite. */
    if (bytes < 0x1p53 && fabs(bytes - round(bytes)) <= bytes * DBL_EPSILON)
        return (size_t)round(bytes);
    if (node)
        expected(reader, node, "a whole number of bytes");
    return fallback;
}

void read_schema(struct reader *reader, const struct node *map) {
    const struct node *schema = node_get(map, "schema");
    if (read_uint(reader, schema, 1, UINT32_MAX, 1) > 1)
        read_error(reader, schema, "this file needs a newer clgate: this one reads schema 1");
}
