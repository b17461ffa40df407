/* Values as C source. */
#pragma once

#include "model/data/scalar.h"

/* A string literal; with `by_line`, one for each line of the text. */
const char *c_string(struct pool *pool, const char *text, bool by_line);
/* Safe inside a block comment, on one line. */
const char *c_comment(struct pool *pool, const char *text);
/* Letters, digits and underscores only, and never a digit first. */
const char *c_identifier(struct pool *pool, const char *text);
/* Exact for the type, but for the payload of a NaN. */
const char *c_number(struct pool *pool, const struct scalar_type *type, long double value);
/* "CL_INVALID_VALUE", or the number where it has no name. */
const char *c_error_code(struct pool *pool, int code);
/* Whether `code` has this identifier outside its comments, strings and member names. */
bool c_mentions(const char *code, const char *identifier);
