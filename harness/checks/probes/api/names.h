/* The names of checks and definitions. */
#pragma once

#include "base/yaml/read.h"

#include <ctype.h>
#include <string.h>

/* An identifier in the style of a result's name: "__opencl_c_fp64" is "opencl-c-fp64". */
static inline const char *check_name_of(struct pool *pool, const char *identifier) {
    char *name = pool_printf(pool, "%s", identifier + strspn(identifier, "_"));
    for (char *at = name; *at; at++)
        *at = (char)(*at == '_' ? '-' : tolower((unsigned char)*at));
    return name;
}

/* How many pairs a mapping from names to `what` has; 0 for an absent or a wrong node. */
static inline size_t read_named_count(struct reader *reader, const struct node *node,
                                      const char *what) {
    if (node && node->kind == NODE_MAP && node->count)
        return node->count;
    if (node)
        read_error(reader, node, "expected a mapping from names to %s", what);
    return 0;
}
