/* Puts commands in an order in which they can run one after another. That is the order of their
 * calls, but for those that wait for a user event, which are held until it is set. */
#pragma once

#include "capture/spool.h"

/* Makes an enqueueing call, and records `records` in its place if it succeeds. Frees `pool`, which
 * may be NULL, and which must hold all that they point to but data that the command has yet to
 * read. `event` gets the command's event, to release; it may be NULL. */
uint64_t order_enqueue(struct ocl_invocation given, struct pool *pool, ocl_record_list records,
                       cl_event *event);
/* Records a release, behind the held commands, which may use the object. Frees `pool`. */
void order_release(struct pool *pool, ocl_record_list records);
/* Makes clCreateUserEvent or clSetUserEventStatus. */
uint64_t order_user_event(struct ocl_invocation given);
/* Whether the event's command is held. */
bool order_holds(cl_event event);
/* Whether the call gave success. A call with an error code must have been given room for it. */
bool order_succeeded(struct ocl_invocation given, uint64_t result);
