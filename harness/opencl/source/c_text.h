/* Just enough of OpenCL C's syntax to find things in a source without a compiler. */
#pragma once

#include "base/pool.h"

/* A copy of equal length in which comments and line splices are spaces, their newlines too. */
char *c_without_comments(struct pool *pool, const char *source);
const char *c_skip_blanks(const char *at);
/* Of the identifier or number at `at`; 0 when there is none. */
size_t c_word_length(const char *at);
/* The next place from `from` where `word` stands whole in `text`, or NULL. */
const char *c_find_word(const char *text, const char *from, const char *word);
/* The bracket that closes the one at `open`, or the end of the text. */
const char *c_closing(const char *open);
