/* All options. */
#pragma once

#include "cli/option_types.h"

/* The rows of all tables, in the order of the help. */
const struct option *option_table_all(struct pool *pool);
