/* A buffer, and a kernel that works on it for as long as asked, with a result that is cheap to
 * predict: each round steps every word through a linear congruential generator. */
#pragma once

#include "checks/job/objects.h"

struct scramble {
    struct job *job;
    cl_kernel kernel;
    cl_mem buffer;
    size_t words;
    cl_uint *host;
    cl_uint rounds_each;
    uint64_t rounds_done;
};

/* Skips the case when the device has no room for `bytes`. */
bool scramble_create(struct job *job, struct scramble *scramble, size_t bytes, cl_uint rounds);
/* Does not wait. `event` may be NULL. */
bool scramble_launch(struct scramble *scramble, cl_event *event);
/* Between the buffer and `host`; these wait. */
bool scramble_read(struct scramble *scramble, cl_event *event);
bool scramble_write(struct scramble *scramble);
/* Fails the job unless `host` holds the result of all launches so far. */
bool scramble_verify(const struct scramble *scramble);
