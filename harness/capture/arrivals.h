/* Host memory that a read or map has yet to fill. A program may upload it again with only events
 * between the two commands, and the recorder must then wait for it. */
#pragma once

#include "capture/spool.h"

/* Takes over the reference to `event`. */
void arrival_expect(const void *start, size_t bytes, cl_event event);
void arrival_await(const void *start, size_t bytes);
