/* Numbers written as text: a table, or JSON lists. */
#pragma once

#include "model/data/numbers.h"

enum { MAX_NUMBERS_MIB = 256, MAX_NUMBERS_BYTES = MAX_NUMBERS_MIB << 20 };

/* As numbers_add, for all that the text holds. */
const char *numbers_read(struct numbers *numbers, const char *text);
