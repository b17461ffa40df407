/* What a data file holds, by its first bytes and its name. */
#pragma once

#include "base/pool.h"

enum file_content {
    CONTENT_BYTES,
    CONTENT_NPY,
    /* It stands for a file that was not fetched. */
    CONTENT_POINTER,
    /* Text that is, or is meant to be, numbers. */
    CONTENT_NUMBERS,
    /* Any other text. */
    CONTENT_WORDS,
    /* Digits with no separator or line end, which raw values can spell by chance. */
    CONTENT_DIGITS,
    /* Named as text, but it is not. */
    CONTENT_MISNAMED,
};

/* CONTENT_BYTES for a file that cannot be read. */
enum file_content sniff_file(const char *path);
/* The extension, in lower case, if it is one of text; else NULL. */
const char *sniff_text_extension(const char *path);

bool sniff_is_pointer(const char *text);
#define POINTER_FAULT "it is a Git LFS pointer, not the file itself; run 'git lfs pull'"
