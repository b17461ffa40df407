/* Takes a trusted driver's outputs as the expected values of a file's cases. */
#pragma once

#include "tools/new/bench.h"

/* Records each case that runs cleanly, and gives the same outputs twice. Any other is an error,
 * and stays as it is; but where the file is `just_drafted` and some case is recorded, it becomes a
 * comment, so that the guesses are not held against a driver. */
bool record_cases(struct bench *bench, const char *case_file, bool just_drafted);
