/* What a bisection found, for the terminal and as JSON. */
#pragma once

#include "tools/bisect/bisection.h"

void bisection_print(FILE *out, const struct bisection *bisection, const char *program);
/* A new object. */
json_t *bisection_to_json(const struct bisection *bisection);
