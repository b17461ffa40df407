/* Bounds on what a file may ask for, so that none can exhaust the machine. See docs/formats.md. */
#pragma once

#include <stddef.h>

enum {
    MAX_FILE_BYTES = 256 << 20,
    MAX_DEPTH = 64,
    /* For the aliases of one file, and again for its matrices. */
    MAX_EXPANDED_VALUES = 20 * 1000 * 1000,
};

#define PAST_MAX_FILE_BYTES "larger than the limit of 256 MiB for a YAML file"

/* How many values a text counts as: long ones cost as much to copy and hash as many short ones. */
static inline size_t limits_weigh_text(size_t bytes) {
    return 1 + bytes / 64;
}
