/* Finds a program as a shell would. */
#pragma once

#include "base/pool.h"

/* With links resolved; NULL when no folder of $PATH has it. */
const char *command_path(struct pool *pool, const char *name);
