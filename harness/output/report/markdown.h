/* Writing Markdown. */
#pragma once

#include "base/pool.h"

#include <stdio.h>

/* Text on one line, in which nothing can start a link, a tag, a table cell or emphasis. */
const char *markdown_plain(struct pool *pool, const char *text);
/* Ends a table that has left out rows. */
void markdown_more(FILE *out, size_t left_out);
