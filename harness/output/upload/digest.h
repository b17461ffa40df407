/* The digests and encodings that services ask for. */
#pragma once

#include "base/pool.h"

/* In hex, as are the next two. */
const char *digest_md5(struct pool *pool, const char *text);
const char *digest_sha256(struct pool *pool, const char *text);
/* NULL when the file cannot be read. */
const char *digest_sha256_of_file(struct pool *pool, const char *path);
/* With the alphabet that is safe in a URL. */
const char *digest_base64(struct pool *pool, const char *text);
