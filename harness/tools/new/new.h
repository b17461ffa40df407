/* From a kernel file to cases, and from a trusted driver to their values. */
#pragma once

#include "tools/new/bench.h"

/* `kernel_file` is NULL where the cases are written already. */
enum exit_code new_cases(struct bench *bench, const char *kernel_file, const char *case_file);
