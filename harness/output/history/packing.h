/* How a device's results of one run, a report, are stored so that only what changes takes room.
 *
 * An outcome is a state, a message and the case's hash. A page lists the outcomes of 256 names
 * that follow each other in the table of names. A report lists its pages. The id of an outcome,
 * a page or a setup is a hash of what it holds, so each is stored once, whatever the order in
 * which runs arrive. Id 0 means absent, and numbers in blobs are little-endian. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { PAGE_NAMES = 256 };

/* These values are in the file. */
enum stored_state {
    STATE_PASS = 0,
    STATE_FAIL = 1,
    STATE_SKIP = 2,
    STATE_CRASH = 3,
    STATE_TIMEOUT = 4,
    STATE_FLAKY = 5,
    STATE_ERROR = 6,
    STATE_MISSING = 7,
    /* Of a case that has a result for each check, and none of its own. */
    STATE_CHECKS = 8,
    STATE_COUNT,
};
extern const char *const state_names[];

/* The low bits of an outcome's id, so that most questions need no look at the outcome. */
enum { OUTCOME_STATE = 15, OUTCOME_BLOCKS = 16, OUTCOME_MARKS = 31, OUTCOME_PRESENT = 32 };

static inline enum stored_state outcome_state(uint64_t outcome) {
    return (enum stored_state)(outcome & OUTCOME_STATE);
}
/* The driver failed, whether or not that blocked. */
bool outcome_failed(uint64_t outcome);
/* It failed, or it blocked for being slower, skipped or missing. */
bool outcome_is_bad(uint64_t outcome);
bool outcome_is_good(uint64_t outcome);
/* Its state's name, or "slower" for a pass that blocks. */
const char *outcome_label(uint64_t outcome);

/* A metric's id, with FIGURE_GATED, and the bits of its median as a float. */
struct packed_figure {
    uint32_t metric, median;
};
#define FIGURE_GATED UINT32_C(0x80000000)

/* Each turns the host's order into the file's, and back. */
static inline uint32_t little_endian_32(uint32_t value) {
    return __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? value : __builtin_bswap32(value);
}
static inline uint64_t little_endian_64(uint64_t value) {
    return __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? value : __builtin_bswap64(value);
}
