/* A generated sequence before it is written out. Any of its steps may be left out, and what
 * remains is still a valid program: a step chooses its objects among those that exist by then. */
#pragma once

#include "base/pool.h"

#include <stdint.h>

/* In the order of seq_feature_names. */
enum seq_feature {
    SEQ_SUB_BUFFERS = 1 << 0,
    SEQ_HOST_POINTERS = 1 << 1,
    SEQ_RECTANGLES = 1 << 2,
    SEQ_MAPS = 1 << 3,
    SEQ_MIGRATIONS = 1 << 4,
    SEQ_LAUNCHES = 1 << 5,
    SEQ_IMAGES = 1 << 6,
    SEQ_SVM = 1 << 7,
    SEQ_USM = 1 << 8,
    SEQ_COMMAND_BUFFERS = 1 << 9,
    SEQ_QUEUES = 1 << 10,
    SEQ_EVENTS = 1 << 11,
    SEQ_LIFETIMES = 1 << 12,
    SEQ_THREADS = 1 << 13,
    SEQ_DEVICES = 1 << 14,
};

extern const char *const seq_feature_names[];

/* From this `size` on, a sequence is built around one long command. */
enum { SEQ_LONG_BYTES = 4 << 20, SEQ_LANES = 3 };

struct seq_recipe {
    unsigned features, steps;
    uint64_t size;
};

/* What a sequence may use of its device. */
struct seq_traits {
    /* Of sub-buffers, in bytes. */
    uint64_t alignment, largest_buffer;
    bool out_of_order, fine_grain, migrates_svm, host_usm, shared_usm;
};

struct seq_step {
    /* Its objects are named after its number. `action` is a row of generate.c's table. */
    unsigned number, action;
    /* 0 for the main thread. Neighbours with rising lanes run at the same time. */
    unsigned lane;
    uint64_t seed;
    /* It makes, or covers, at least the recipe's `size`. */
    bool is_long;
    /* On the first queue, with no event, and blocking where it can. */
    bool plain;
};

typedef LIST(struct seq_step) seq_step_list;

struct seq_plan {
    struct seq_recipe recipe;
    struct seq_traits traits;
    seq_step_list steps;
};
