/* Validates one expanded case. */
#pragma once

#include "engine/suite/suite.h"

/* NULL when the case has no usable name. */
struct test_case *case_read(struct reader *reader, const struct node *body);
