/* A fuzz target defines `fuzz_one`, and is linked with the entry point that libFuzzer calls. */
#pragma once

#include "base/yaml/read.h"

#include <stdlib.h>

struct fuzz_input {
    /* Followed by a NUL, and may hold others. */
    const char *text;
    size_t size;
    /* New for each input. */
    struct pool *pool;
    struct diag *diag;
    struct reader *reader;
};

void fuzz_one(const struct fuzz_input *input);

/* A scratch folder, the same for all inputs. */
const char *fuzz_folder(void);
/* Saves the input under `name` in that folder, and returns its path. */
const char *fuzz_save(const struct fuzz_input *input, const char *name);

/* For a promise that no sanitizer would see broken. */
static inline void fuzz_require(bool holds) {
    if (!holds)
        abort();
}
