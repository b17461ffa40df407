/* An install prefix: where its driver lies, and how a worker comes to load its libraries. */
#pragma once

#include "base/pool.h"

/* The prefix that holds an .icd file, a vendors folder or a library. NULL for the system's own,
 * and for a path that no prefix would have. */
const char *prefix_around(struct pool *pool, const char *path);
/* The file that `library` would be if the prefix were the root, as in an unpacked package; or NULL.
 */
const char *prefix_unpacked_copy(struct pool *pool, const char *prefix, const char *library);
/* The prefix's library of that file name, or NULL. */
const char *prefix_namesake(struct pool *pool, const char *prefix, const char *library);
/* The vendors' drivers in it, for a prefix with no ICD file. */
string_list prefix_drivers(struct pool *pool, const char *prefix);

/* The dynamic linker of a prefix whose C library is newer than the system's, so that its libraries
 * load only with that; else NULL. */
const char *prefix_linker(struct pool *pool, const char *prefix);
/* A search path of folders made under `root`: "" when none is needed, NULL on failure. They offer
 * the prefix's libraries, less those that it never supplies; a linker needs `with_c_library`. */
const char *prefix_search_path(struct pool *pool, const char *prefix, const char *library,
                               const char *root, bool with_c_library);
/* The C library, the ICD loader and the worker's own libraries, which are no part of a driver. */
bool prefix_never_supplies(const char *library);
