/* Writes the text of a commented case file, from what the driver says of kernel files. */
#pragma once

#include "tools/new/bench.h"
#include "tools/new/kernel_files.h"

/* Leaves out, and names, the files and kernels that it cannot handle. False after an error, which
 * it is when none is left. */
bool draft_write_cases(struct bench *bench, const kernel_file_list *files, const char *case_file);
