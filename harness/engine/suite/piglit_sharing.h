/* Lets several piglit files be built as one program, which spares a compiler's fixed cost. */
#pragma once

#include "engine/suite/suite.h"

/* Sets `shortcut` in those of the cases that can share a program. */
void piglit_share_programs(struct pool *pool, struct test_case *const *cases, size_t count);
