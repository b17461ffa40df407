/* Takes a trusted driver's outputs as the expected values of a file's cases. */
#pragma once

#include "tools/new/bench.h"

/* Changes nothing unless every case runs, and gives the same outputs twice. */
bool record_cases(struct bench *bench, const char *case_file);
