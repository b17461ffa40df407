/* The single words of a piglit configuration, and complaints about them. */
#pragma once

#include "checks/kinds/piglit/test.h"

/* Where in a configuration the reading is. */
struct piglit_reader {
    struct reader *reader;
    struct piglit_config *config;
    struct node place;
};

/* These return false, for `return piglit_malformed(...)`. */
bool piglit_malformed(struct piglit_reader *at, const char *format, ...) PRINTF_LIKE(2);
bool piglit_unsupported(struct piglit_reader *at, const char *format, ...) PRINTF_LIKE(2);

bool piglit_read_bool(struct piglit_reader *at, const char *word);
/* 0 when it is malformed. */
uint64_t piglit_read_uint(struct piglit_reader *at, const char *word, uint64_t min, uint64_t max);
/* The bits of a number. Integers wrap, and a half is cut rather than rounded, as in piglit. */
bool piglit_read_number(struct piglit_reader *at, const struct scalar_type *type, const char *word,
                        uint64_t *bits);
