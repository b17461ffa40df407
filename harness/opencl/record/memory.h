/* Host memory in a recording: which of it has an id, and what the host does to it. All of these
 * need the recorder's lock, and a block that they give lasts until one is added. */
#pragma once

#include "opencl/record/recorder.h"

void host_add(struct ocl_recorder *recorder, struct host_memory block);
/* The newest block with this address, or NULL. */
struct host_memory *host_find(const struct ocl_recorder *recorder, const void *address);
/* The newest block that holds the whole range, or NULL. */
struct host_memory *host_holding(const struct ocl_recorder *recorder, const void *start,
                                 size_t bytes);
bool host_overlaps(const struct host_memory *block, const void *start, size_t bytes);
/* Opaque where `block` is NULL. */
struct ocl_operand host_address(const struct host_memory *block, const void *address);

/* What a call reads, and what it may write. */
struct ocl_operand host_input(struct ocl_recorder *recorder, const void *data, size_t bytes);
struct ocl_operand host_output(struct ocl_recorder *recorder, const void *data, size_t bytes,
                               bool shared);
/* See trace_copied. */
void host_copied(struct ocl_recorder *recorder, const void *to, const void *from, size_t bytes);
/* Records what the host wrote into the block, if it is a mapping, and forgets it. */
void host_drop(struct ocl_recorder *recorder, struct host_memory *block);
