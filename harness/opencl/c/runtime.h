/* The helpers in runtime/, from which each C file takes those that it needs.
 * A line "//@ NAME..." starts a helper that defines those names; it may use any before it. */
#pragma once

#include "base/pool.h"

const char *c_runtime_for(struct pool *pool, const char *code);
/* Whether a helper is known by this name. */
bool c_runtime_defines(struct pool *pool, const char *identifier);
