/* Finds the names of a struct's members in a source. Their types and places are the driver's to
 * say, since macros and conditions decide them. */
#pragma once

#include "base/pool.h"

struct struct_member {
    /* `type` is the last word of it. */
    const char *name, *type;
    size_t dimensions;
    /* The lines of #if, #else and #endif since the member before. */
    const char *conditions;
};

typedef LIST(struct struct_member) member_list;

/* `code` has no comments. Empty where `type` names no struct that can be found. An entry with an
 * empty type is no member, and only carries its conditions. */
member_list members_find(struct pool *pool, const char *code, const char *type);
