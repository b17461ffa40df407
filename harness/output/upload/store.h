/* Reads back the runs that were uploaded to an HTTP or S3 store. */
#pragma once

#include "base/diag.h"
#include "output/upload/access.h"

struct store;

/* Whether an operand is a URL, and so no folder. */
bool store_is_url(const char *text);
/* Makes no request. NULL, with an error, for a URL or credentials that cannot work. */
struct store *store_open(struct pool *pool, struct diag *diag, const char *url,
                         const struct upload_access *access);

/* These return NULL, or why they failed. */

/* Adds the ids of the whole runs, sorted. Ids that are keys of `known` are left out, which saves
 * a request for each; it may be NULL. */
const char *store_list(struct store *store, const struct map *known, string_list *ids);
/* Writes a file of a run, such as "results.json", to `path`: whole or not at all. */
const char *store_fetch(struct store *store, const char *id, const char *name, const char *path);

/* The HTTP address of a file of a run. */
const char *store_link(const struct store *store, const char *id, const char *name);
