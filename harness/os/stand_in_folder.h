/* A working folder for drivers, some of which drop files where they run. */
#pragma once

#include "base/pool.h"

/* Makes a folder below `root` from which every relative path leads where it does from the current
 * folder, but in which new files stay. Returns it, or NULL with errno set. */
const char *stand_in_folder_make(struct pool *pool, const char *root);
