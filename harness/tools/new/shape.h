/* What a type of the program's own is made of, as the driver's compiler lays it out. */
#pragma once

#include "tools/new/bench.h"

struct shape {
    /* Of a member; its length is 0 where a condition leaves it out. */
    const char *name;
    size_t offset, length;
    /* "float4" and the like; NULL for a struct, and for what can only be passed as bytes. */
    const char *type;
    size_t size;
    LIST(struct shape *) members;
};

/* `program` is a case with `source` and `options`. NULL, with a `fault`, where the driver does not
 * tell. */
const struct shape *shape_of_type(struct bench *bench, const struct node *program, const char *type,
                                  const char **fault);
