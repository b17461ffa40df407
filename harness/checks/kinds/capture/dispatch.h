/* One launch of a replay. */
#pragma once

#include "checks/kinds/capture/builds.h"

struct reached_memory {
    struct replay_object *memory;
    /* The first argument that leads to it; SIZE_MAX for shared memory that none does. */
    size_t argument;
    /* What the last run left in it, from malloc. It has no bytes if the kernel cannot write it. */
    struct snapshot output;
};

struct dispatch {
    struct replay *replay;
    /* Lasts as long as this launch. */
    struct pool *pool;
    const struct captured_launch *launch;
    struct replay_kernel *kernel;
    LIST(struct reached_memory) memories;
    struct obstacle obstacle;
    /* Of the last run: by the host's clock; and by the device's, if the queue profiles. */
    double seconds;
    uint64_t nanoseconds;
};

/* Finds its kernel and its memory. False once the replay has stopped. */
bool dispatch_prepare(struct dispatch *dispatch, bool runs);
/* Launches it and waits. False where there is an obstacle. */
bool dispatch_run(struct dispatch *dispatch);
void dispatch_read_outputs(struct dispatch *dispatch);
/* Puts back what its memory was last seen to hold, to run it again. */
void dispatch_rewind(struct dispatch *dispatch);
/* In place of a run: writes those of the answer's outputs that are kept. */
void dispatch_take_answer(struct dispatch *dispatch);
/* Notes its outputs as seen, and frees what it holds. */
void dispatch_end(struct dispatch *dispatch);
/* See struct launch_answer. */
uint64_t dispatch_bag(const struct dispatch *dispatch);
