#include "engine/suite/expand.h"

#include "base/text.h"
#include "engine/suite/matrix_cost.h"

struct combination {
    struct reader *reader;
    const struct node *matrix;
    /* For each axis; `names` ends with NULL. */
    const char **names;
    const struct node **values;
    bool *used;
    /* Reused, so that the cases keep only their finished texts. */
    struct text draft;
};

static const struct node *finish_draft(struct combination *combination, const struct node *place) {
    struct pool *pool = combination->reader->pool;
    struct text *draft = &combination->draft;
    const char *text = pool_strndup(pool, text_string(draft), draft->length);
    draft->length = 0;
    return node_new_scalar(pool, place, text);
}

/* Reads $name, ${name} or ${name.field} at `at`, and moves past it. */
static const struct node *look_up(struct combination *combination, const struct node *place,
                                  const char **at) {
    struct reader *reader = combination->reader;
    bool braced = (*at)[1] == '{';
    const char *start = *at + 1 + braced, *end = start + expand_name_length(start);
    while (braced && *end == '.')
        end += 1 + expand_name_length(end + 1);
    *at = end + (braced && *end == '}');
    char *name = pool_strndup(combination->draft.pool, start, (size_t)(end - start));
    char *field = strchr(name, '.');
    if (field)
        *field++ = '\0';
    if (!*name || (braced && *end != '}')) {
        read_error(reader, place, "a '$' starts ${name} in a case with a matrix; write $$ for '$'");
        return NULL;
    }
    int axis = text_index(combination->names, name);
    if (axis < 0) {
        read_error(reader, place, "the matrix has no '%s'%s", name,
                   text_suggestion(combination->draft.pool, combination->names, name));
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
    struct text *text = &combination->draft;
    for (const char *at = node->text; *at;) {
        size_t plain = strcspn(at, "$");
        if (plain || at[1] == '$') {
            text_append(text, at, plain ? plain : 1);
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
            text_append(text, value->text, value->count);
    }
    return finish_draft(combination, node);
}

/* A name that uses no axis gets them all appended; a mapping is known by its first value. */
static const struct node *name_after_values(struct combination *combination,
                                            const struct node *name) {
    struct text *text = &combination->draft;
    text_add(text, "%s", name->text);
    for (size_t i = 0; i < combination->matrix->count; i++) {
        const struct node *value = combination->values[i];
        while (value->kind != NODE_SCALAR && value->count)
            value = value->kind == NODE_MAP ? node_value(value, 0) : value->items[0];
        const char *label = value->kind == NODE_SCALAR && value->count ? value->text : "none";
        text_add(text, "/%s", text_slug(text->pool, label));
    }
    return finish_draft(combination, name);
}

node_list expand_matrix(struct reader *reader, const struct node *body) {
    node_list bodies = {0};
    const struct node *matrix = node_get(body, "matrix"), *name = node_get(body, "name");
    if (!matrix) {
        LIST_PUSH(reader->pool, bodies, body);
        return bodies;
    }
    size_t total = expand_count(reader, matrix);
    if (!total)
        return bodies;
    struct combination combination = {
        .reader = reader,
        .matrix = matrix,
        .names = POOL_ARRAY(reader->pool, const char *, matrix->count + 1),
        .values = POOL_ARRAY(reader->pool, const struct node *, matrix->count),
        .used = POOL_ARRAY(reader->pool, bool, matrix->count),
        .draft = {.pool = pool_new()}};
    for (size_t i = 0; i < matrix->count; i++)
        combination.names[i] = node_key(matrix, i)->text;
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
    pool_free(combination.draft.pool);
    return bodies;
}
