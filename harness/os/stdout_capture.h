/* Collects what this process, and so a driver in it, prints to standard output. */
#pragma once

#include "base/pool.h"

struct stdout_capture {
    int file, saved;
};

/* A failure, false or NULL, leaves its cause in errno. */
bool stdout_capture_begin(struct stdout_capture *capture);
/* The first 16 MiB. */
const char *stdout_capture_end(struct stdout_capture *capture, struct pool *pool);
