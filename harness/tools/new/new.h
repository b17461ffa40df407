/* From kernel files to cases, and from a trusted driver to their values. */
#pragma once

#include "tools/new/bench.h"
#include "tools/new/kernel_files.h"

/* `files` is empty where the cases are written already. */
enum exit_code new_cases(struct bench *bench, const kernel_file_list *files, const char *case_file);
