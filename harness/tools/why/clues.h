/* The evidence for whose bug a failure is. */
#pragma once

#include "base/codec.h"
#include "base/text.h"

struct source_line {
    /* NULL for the case's own source. */
    const char *file;
    size_t line;
    const char *source;
};

struct clue {
    /* What gave it: "oclgrind", "driver", "other-driver" and so on. */
    const char *check, *text;
    LIST(struct source_line) lines;
};

typedef LIST(struct clue) clue_list;

extern const struct layout clue_layout;

void clues_add(struct pool *pool, clue_list *clues, const char *check, const char *format, ...)
    PRINTF_LIKE(4);
/* One a line, after `indent`, with its source lines below it. */
const char *clues_in_words(struct pool *pool, const clue_list *clues, const char *indent);

/* The line that a compiler calls by that file and number, after any #line; or NULL. `file` is NULL
 * for lines that none has named. */
const char *source_line_text(struct pool *pool, const char *source, const char *file, size_t line);
