/* Records the calls of clcap_holds_call, by the table. */
#pragma once

#include "capture/spool.h"

uint64_t transfer_call(struct ocl_invocation given);
/* Makes a call that frees shared memory, as a command. */
uint64_t transfer_free_shared(struct ocl_invocation given);
/* These need the lock. The record points into the call's host data. */
struct ocl_record transfer_record(struct ocl_invocation given);
bool transfer_is_shared(const void *address);
