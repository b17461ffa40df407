/* A buffer under test, with a copy on the host that follows every command. */
#pragma once

#include "checks/probes/region.h"
#include "checks/probes/steps.h"

struct test_buffer {
    struct job *job;
    struct rng rng;
    /* `model` is the `size` bytes of `root` from `root_start` on. */
    cl_mem root;
    unsigned char *model;
    size_t size, root_start;

    /* What commands are given: `root` or a sub-buffer. They keep to the `length` bytes from `start`
     * on, whose copy is `window`, a part of `model`. */
    cl_mem memory;
    unsigned char *window;
    size_t length, start;
    /* With CL_MEM_USE_HOST_PTR, where the window is in the host's memory. */
    unsigned char *host_window;

    /* The other side of a copy, and two blocks of the host's; each has `size` bytes. */
    cl_mem other;
    unsigned char *expected, *actual;
    cl_kernel kernel;
};

/* Fills `expected` and `actual` with the same random bytes, and `other` too if asked. */
bool buffer_refresh(struct test_buffer *buffer, bool other);
/* Whether `actual`, read from `other` first if asked, is `expected`. */
bool buffer_expect(struct test_buffer *buffer, bool other, const char *what);

/* The host's version of the kernel `scramble`. */
void buffer_scramble(unsigned char *bytes, size_t size);
