/* The commands that work on a range of a buffer. */
#pragma once

#include "checks/probes/memory/test_buffer.h"

/* Each issues one command of random extent, and checks whatever that gives back. */
struct buffer_command {
    const char *name;
    bool (*run)(struct test_buffer *buffer);
    unsigned version;
};

/* Ends with a NULL name. */
extern const struct buffer_command buffer_commands[];
