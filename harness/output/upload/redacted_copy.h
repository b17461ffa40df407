/* The reports that leave the machine by default: they quote none of the user's kernels. */
#pragma once

#include "base/diag.h"

/* The folder to send reports from: `folder`, of a run or a fleet, if nothing has to be left out,
 * and else a temporary one. NULL after an error. */
const char *upload_copy(struct pool *pool, struct diag *diag, const char *folder);
