/* Collects what is wrong with the input, so that every error is shown at once. */
#pragma once

#include "base/map.h"

struct diag {
    struct pool *pool;
    string_list messages;
    struct map seen;
    /* Counts repeats too, so a caller can tell whether its own step failed. */
    size_t errors;
};

/* `file` may be NULL, and `line` 0, where the error has no place. Repeats are shown once. */
void diag_error(struct diag *diag, const char *file, unsigned line, unsigned column,
                const char *format, ...) PRINTF_LIKE(5);
/* Prints and forgets the messages. Returns whether there were any. */
bool diag_flush(struct diag *diag);
