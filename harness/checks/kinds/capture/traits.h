/* What a kernel's source says of the ways in which right drivers may differ on it. Conditions are
 * not evaluated, so it errs towards finding too much. */
#pragma once

#include "base/pool.h"

struct kernel_traits {
    /* It, or something that it uses, mentions such a type. */
    bool floats, doubles, shorts;
    /* It calls convert_int or the like, for 32 bits or more. */
    bool converts;
    bool atomics;
    /* It uses what an atomic returns, so the order of work-items shows in its output. */
    bool ordered;
};

/* `code` is all of the program's text and options, without comments. */
struct kernel_traits traits_of_source(const char *code, const char *kernel);
struct kernel_traits traits_of_spirv(const void *module, size_t bytes);
/* The type that a typedef stands for, as far as that is one word; else `name`. */
const char *traits_resolve_type(struct pool *pool, const char *code, const char *name);
