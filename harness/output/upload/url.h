/* Taking URLs apart, and putting them together. */
#pragma once

#include "base/pool.h"

#include <curl/curl.h>

/* NULL when the URL lacks the part, or is malformed. */
const char *url_part(struct pool *pool, const char *url, CURLUPart which);
/* "scheme://host:port", which is all that is safe to show of a URL that a server chose. */
const char *url_origin(struct pool *pool, const char *url);
bool url_starts_with(const char *url, const char *prefix);
const char *url_escape(struct pool *pool, const char *text);
/* Appends each part of a path, escaped. The result ends with no slash. */
const char *url_below(struct pool *pool, const char *url, const char *path);
