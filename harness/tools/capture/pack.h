/* Joins what the recorders of all processes wrote into one capture, with no answers yet. */
#pragma once

#include "base/diag.h"

/* The bytes that they have written so far. */
size_t spool_size(const char *spool);
/* Returns how many launches it has. */
size_t spool_pack(struct pool *pool, struct diag *diag, const char *spool, const char *path);
