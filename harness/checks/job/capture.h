/* Collects what kernels print to standard output. */
#pragma once

#include "checks/job/job.h"

struct capture {
    int file, saved;
};

bool capture_begin(struct job *job, struct capture *capture);
/* Call after the queue has finished. */
const char *capture_end(struct job *job, struct capture *capture);
