/* What the supervisor and a worker share.
 *
 * Each sends the other one JSON object a line, over WORKER_CHANNEL_FD.
 *   Requests, by "op":  "devices" lists them; "open" takes a device; "identify" builds a kernel
 *                       and lists the libraries that loaded; "abilities" lists what the device
 *                       offers; "proof" builds a kernel and runs it; "case" runs a case.
 *   Records, by "type": "progress", "begin" (a named check), "check" (its outcome), "sample", and
 *                       "end", which closes every request and carries its own outcome. */
#pragma once

#include "os/keeper.h"

/* With its process id, the name of a worker's process. */
#define WORKER_NAME_PREFIX "clgate-"

enum { WORKER_CHANNEL_FD = 3, WORKER_PAGE_FD = 4 };

/* Shared memory, readable after the worker has died. */
struct worker_page {
    /* An enum ocl_call. */
    atomic_int last_call;
    /* The process that has the driver loaded. */
    struct keeper_report process;
};
