/* Writes the text of a commented case file, from what the driver says of a kernel file. */
#pragma once

#include "tools/new/bench.h"

/* False after an error. */
bool draft_write_cases(struct bench *bench, const char *kernel_file, const char *case_file);
