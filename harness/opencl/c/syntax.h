/* Pieces of C source. */
#pragma once

#include "base/text.h"
#include "model/data/scalar.h"
#include "opencl/constants.h"

/* A string literal; with `by_line`, one for each line of the text. */
const char *c_string(struct pool *pool, const char *text, bool by_line);
/* Safe inside a block comment, on one line. */
const char *c_comment(struct pool *pool, const char *text);
/* Letters, digits and underscores only, and never a digit first. */
const char *c_identifier(struct pool *pool, const char *text);
/* Exact for the type, but for the payload of a NaN. */
const char *c_number(struct pool *pool, const struct scalar_type *type, long double value);
/* By its name, or those of its bits, where it has any. */
const char *c_constant(struct pool *pool, enum ocl_family family, uint64_t value);
/* Breaks a line of code or of prose; its pieces start with `first` and then `later`. */
void c_add_wrapped(struct text *text, const char *first, const char *later, const char *line,
                   bool in_code);
/* Indents the statements, which are a line each. */
const char *c_function(struct pool *pool, const char *head, const string_list *statements);
/* Whether `code` has this identifier outside its comments, strings and member names. */
bool c_mentions(const char *code, const char *identifier);
