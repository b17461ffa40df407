/* Finds out whether a program is plain enough to be built in one piece with others. */
#pragma once

#include "base/text.h"

struct outline {
    /* The kernels and types that it declares by name, and the macros that it defines. */
    string_list names, macros;
    /* The directives that switch extensions on, which last past the program's end. */
    const char *prologue;
};

/* True only for a program of kernels, one-word typedefs, and macros, which cannot tell where in a
 * file it stands and can declare nothing else. */
bool outline_program(struct pool *pool, const char *source, struct outline *outline);
