/* What the supervisor and a worker share. Each sends the other one JSON object a line, over
 * WORKER_CHANNEL_FD; model/message.h has their forms. */
#pragma once

#include "os/keeper.h"

enum { WORKER_CHANNEL_FD = 3, WORKER_PAGE_FD = 4 };

/* Shared memory, readable after the worker has died. */
struct worker_page {
    /* An enum ocl_call. */
    atomic_int last_call;
    /* The process that has the driver loaded. */
    struct keeper_report process;
};
