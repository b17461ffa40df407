/* Writing Markdown. */
#pragma once

#include "base/pool.h"

/* Text on one line, in which nothing can start a link, a tag, a table cell or emphasis. */
const char *markdown_plain(struct pool *pool, const char *text);
