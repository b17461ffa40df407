/* The files that `#include MACRO` can name, under any of the macro's definitions. */
#pragma once

#include "base/map.h"

struct macros {
    struct pool *pool;
    /* For each name, the texts of all of its definitions. */
    struct map bodies;
};

/* As after #define or -D. */
void macros_define(struct macros *macros, const char *definition);

/* What an expansion can be made of. */
struct macro_names {
    string_list words, paths;
};

struct macro_names macro_names_of(const struct macros *macros, const char *operand);
/* The text files below `folder` whose paths can be spelt with those parts. */
string_list macro_names_find(struct pool *pool, const struct macro_names *names,
                             const char *folder);
