#include "suite/expand.h"

#include "base/text.h"

#include <ctype.h>

enum { MAX_COMBINATIONS = 100000 };

struct combination {
    struct reader *reader;
    const struct node *matrix;
    /* For each axis. */
    const struct node **values;
    bool *used;
};

/* Reads $name, ${name} or ${name.field} at `at`, and moves past it. */
static const struct node *look_up(struct combination *combination, const struct node *place,
                                  const char **at) {
    struct reader *reader = combination->reader;
    bool braced = (*at)[1] == '{';
    const char *start = *at + 1 + braced, *end = start;
    while (isalnum((unsigned char)*end) || *end == '_' || (braced && *end == '.'))
        end++;
    *at = end + (braced && *end == '}');
    char *name = pool_strndup(reader->pool, start, (size_t)(end - start));
    char *field = strchr(name, '.');
    if (field)
        *field++ = '\0';
    if (!*name || (braced && *end != '}')) {
        read_error(reader, place, "a '$' starts ${name} in a case with a matrix; write $$ for '$'");
        return NULL;
    }
    const struct node *matrix = combination->matrix;
    const char **axes = POOL_ARRAY(reader->pool, const char *, matrix->count + 1);
    for (size_t i = 0; i < matrix->count; i++)
        axes[i] = node_key(matrix, i)->text;
    int axis = text_index(axes, name);
    if (axis < 0) {
        read_error(reader, place, "the matrix has no '%s'%s", name,
                   text_suggestion(reader->pool, axes, name));
        return NULL;
    }
    combination->used[axis] = true;
    const struct node *value = combination->values[axis];
    if (field && !node_get(value, field))
        read_error(reader, value, "this value of '%s' has no field '%s'", name, field);
    return field ? node_get(value, field) : value;
}

static const struct node *substitute(void *context, const struct node *node) {
    struct combination *combination = context;
    if (node->kind != NODE_SCALAR || !strchr(node->text, '$'))
        return NULL;
    struct text text = {.pool = combination->reader->pool};
    for (const char *at = node->text; *at;) {
        size_t plain = strcspn(at, "$");
        if (plain || at[1] == '$') {
            text_append(&text, at, plain ? plain : 1);
            at += plain ? plain : 2;
            continue;
        }
        bool first = at == node->text;
        const struct node *value = look_up(combination, node, &at);
        if (value && first && !*at)
            return value;
        if (value && value->kind != NODE_SCALAR)
            read_error(combination->reader, node, "a list or mapping cannot stand inside text");
        else if (value)
            text_append(&text, value->text, value->count);
    }
    return node_new_scalar(text.pool, node, text_string(&text));
}

/* A name that uses no axis gets them all appended; a mapping is known by its first value. */
static const struct node *name_after_values(const struct combination *combination,
                                            const struct node *name) {
    struct text text = {.pool = combination->reader->pool};
    text_add(&text, "%s", name->text);
    for (size_t i = 0; i < combination->matrix->count; i++) {
        const struct node *value = combination->values[i];
        while (value->kind != NODE_SCALAR && value->count)
            value = value->kind == NODE_MAP ? node_value(value, 0) : value->items[0];
        const char *label = value->kind == NODE_SCALAR && value->count ? value->text : "none";
        text_add(&text, "/%s", text_slug(text.pool, label));
    }
    return node_new_scalar(text.pool, name, text_string(&text));
}

static size_t count_combinations(struct reader *reader, const struct node *matrix) {
    if (!read_map(reader, matrix, "a matrix", NULL))
        return 0;
    size_t total = 1;
    for (size_t i = 0; i < matrix->count && total; i++) {
        const struct node *axis = node_value(matrix, i);
        total *= axis->kind == NODE_LIST ? axis->count : 0;
        if (!total)
            read_error(reader, axis, "a matrix axis is a list of one or more values");
        if (total > MAX_COMBINATIONS) {
            read_error(reader, matrix, "the matrix is past the limit of 100,000 cases");
            total = 0;
        }
    }
    return total;
}

node_list expand_matrix(struct reader *reader, const struct node *body) {
    node_list bodies = {0};
    const struct node *matrix = node_get(body, "matrix"), *name = node_get(body, "name");
    if (!matrix) {
        LIST_PUSH(reader->pool, bodies, body);
        return bodies;
    }
    size_t total = count_combinations(reader, matrix);
    if (!total)
        return bodies;
    struct combination combination = {
        .reader = reader,
        .matrix = matrix,
        .values = POOL_ARRAY(reader->pool, const struct node *, matrix->count),
        .used = POOL_ARRAY(reader->pool, bool, matrix->count)};
    body = node_with(reader->pool, body, "matrix", NULL);
    for (size_t number = 0; number < total; number++) {
        for (size_t i = matrix->count, rest = number; i--; rest /= node_value(matrix, i)->count)
            combination.values[i] =
                node_value(matrix, i)->items[rest % node_value(matrix, i)->count];
        const struct node *expanded = node_rewrite(reader->pool, body, substitute, &combination);
        if (node_is(name, NODE_SCALAR) && !strchr(name->text, '$'))
            expanded =
                node_with(reader->pool, expanded, "name", name_after_values(&combination, name));
        LIST_PUSH(reader->pool, bodies, expanded);
    }
    for (size_t i = 0; i < matrix->count; i++)
        if (!combination.used[i])
            read_error(reader, node_key(matrix, i), "the case never uses ${%s}",
                       node_key(matrix, i)->text);
    return bodies;
}
