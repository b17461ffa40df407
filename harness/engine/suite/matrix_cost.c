#include "engine/suite/matrix_cost.h"

#include "base/yaml/limits.h"

#include <ctype.h>
#include <string.h>

enum { MAX_AXES = 64, MAX_MATRIX_CASES = 100000, MAX_FILE_CASES = 1000000 };

struct axes {
    const struct node *matrix;
    /* Of each axis, the mean weight of its values. */
    double weights[MAX_AXES];
};

size_t expand_name_length(const char *text) {
    size_t length = 0;
    while (isalnum((unsigned char)text[length]) || text[length] == '_')
        length++;
    return length;
}

static double weigh_references(const struct axes *axes, const char *text) {
    double weight = 0;
    for (const char *at = text; (at = strchr(at, '$'));) {
        at += 1 + (at[1] == '{');
        size_t length = expand_name_length(at);
        for (size_t i = 0; i < axes->matrix->count; i++) {
            const struct node *name = node_key(axes->matrix, i);
            if (name->count == length && memcmp(name->text, at, length) == 0)
                weight += axes->weights[i];
        }
    }
    return weight;
}

/* With `axes`, after substitution. */
static double weigh(const struct axes *axes, const struct node *node) {
    if (node->kind == NODE_SCALAR)
        return (double)limits_weigh_text(node->count) +
               (axes ? weigh_references(axes, node->text) : 0);
    double weight = 1;
    for (size_t i = 0; i < node->count * (node->kind == NODE_MAP ? 2 : 1); i++)
        if (!axes || node->items[i] != axes->matrix)
            weight += weigh(axes, node->items[i]);
    return weight;
}

static double weigh_one_case(const struct node *body, const struct node *matrix) {
    struct axes axes = {.matrix = matrix};
    for (size_t i = 0; i < matrix->count; i++) {
        const struct node *values = node_value(matrix, i);
        axes.weights[i] = (weigh(NULL, values) - 1) / (double)values->count;
    }
    /* A name that uses no axis gets them all appended. */
    const struct node *name = node_get(body, "name");
    double weight = weigh(&axes, body);
    for (size_t i = 0; i < matrix->count; i++)
        weight += node_is(name, NODE_SCALAR) && !strchr(name->text, '$') ? axes.weights[i] : 0;
    return weight;
}

size_t expand_count(struct reader *reader, const struct node *matrix) {
    if (!read_map(reader, matrix, "a matrix", NULL))
        return 0;
    if (matrix->count > MAX_AXES) {
        read_error(reader, matrix, "the matrix is past the limit of %d axes", MAX_AXES);
        return 0;
    }
    size_t total = 1;
    for (size_t i = 0; i < matrix->count && total; i++) {
        const struct node *axis = node_value(matrix, i);
        total *= axis->kind == NODE_LIST ? axis->count : 0;
        if (!total)
            read_error(reader, axis, "a matrix axis is a list of one or more values");
        if (total > MAX_MATRIX_CASES) {
            read_error(reader, matrix, "the matrix is past the limit of 100,000 cases");
            total = 0;
        }
    }
    return total;
}

bool expand_is_within_limits(struct reader *reader, const node_list *documents) {
    size_t cases = 0;
    double weight = 0;
    LIST_EACH (document, *documents) {
        node_list written = read_list(reader, node_get(*document, "cases"));
        LIST_EACH (body, written) {
            const struct node *matrix = node_get(*body, "matrix");
            size_t count = matrix ? expand_count(reader, matrix) : 1;
            cases += count;
            weight += matrix && count ? (double)count * weigh_one_case(*body, matrix) : 0;
            if (cases <= MAX_FILE_CASES && weight <= MAX_EXPANDED_VALUES)
                continue;
            read_error(reader, *body, "here the file expands past the limit of %s; split it",
                       cases > MAX_FILE_CASES ? "1,000,000 cases"
                                              : "20 million values through matrices");
            return false;
        }
    }
    return true;
}
