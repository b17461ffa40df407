/* What belongs to this process as a whole or to its calling thread, and any library can change. */
#pragma once

#include "base/pool.h"

enum aspect {
    ASPECT_SIGNAL_HANDLERS,
    ASPECT_SIGNAL_MASKS,
    ASPECT_FLOATING_POINT,
    ASPECT_LOCALE,
    ASPECT_ENVIRONMENT,
    ASPECT_FOLDER,
    ASPECT_LIMITS,
    ASPECT_SCHEDULING,
    ASPECT_RANDOM_NUMBERS,
    ASPECT_DESCRIPTORS,
    ASPECT_THREADS,
    ASPECT_OUTPUT,
    ASPECT_COUNT,
};

struct process_setting {
    enum aspect aspect;
    const char *name;
    /* Only to compare: it may be an address, or a secret. */
    const char *value;
    /* How it is now, in words that hold for every run; NULL where there are none. */
    const char *words;
};

struct process_state {
    LIST(struct process_setting) settings;
    /* `inheritable` descriptors stay open in the programs that it starts. */
    size_t descriptors, inheritable, threads, children;
    /* Threads that take a signal which the calling one blocks. */
    size_t unmasked_threads;
};

struct process_state process_state_read(struct pool *pool);
