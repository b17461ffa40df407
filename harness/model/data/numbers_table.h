/* Rows of numbers, as numpy.savetxt, pandas and spreadsheets save them. */
#pragma once

#include "model/data/numbers.h"

/* As numbers_add, for every row. */
const char *table_read(struct numbers *numbers, const char *text);
