/* The least that a kernel can do and still prove that it ran: one work-item adds one. */
#pragma once

#include "checks/job/objects.h"

struct counter {
    struct job *job;
    cl_kernel kernel;
    cl_mem buffer;
    cl_uint launches;
};

bool counter_create(struct job *job, struct counter *counter);
/* Does not wait. `event` may be NULL. */
bool counter_launch(struct counter *counter, cl_event *event);
/* Fails the job unless every launch has run. */
bool counter_verify(const struct counter *counter);
