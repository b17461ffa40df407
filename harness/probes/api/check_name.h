#pragma once

#include "base/pool.h"

#include <ctype.h>
#include <string.h>

/* An identifier in the style of a result's name: "__opencl_c_fp64" is "opencl-c-fp64". */
static inline const char *check_name_of(struct pool *pool, const char *identifier) {
    char *name = pool_printf(pool, "%s", identifier + strspn(identifier, "_"));
    for (char *at = name; *at; at++)
        *at = (char)(*at == '_' ? '-' : tolower((unsigned char)*at));
    return name;
}
