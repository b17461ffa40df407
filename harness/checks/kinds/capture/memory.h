/* The objects of a replay, and their bytes. */
#pragma once

#include "checks/kinds/capture/replay.h"

/* NULL, with the replay stopped, for an id that is not live. */
struct replay_object *object_find(struct replay *replay, size_t id);
/* Takes a copy, with one reference. NULL, with the replay stopped, if its id is out of order. */
struct replay_object *object_add(struct replay *replay, struct replay_object object);
void object_release(struct replay *replay, struct replay_object *object);
void objects_release_all(struct replay *replay);

/* The block that holds this range of the recorded process, or NULL. */
struct replay_object *memory_shared_at(const struct replay *replay, uint64_t address, size_t bytes);
/* Turns the recorded process's pointers to shared memory into this one's. */
void memory_relocate(const struct replay *replay, void *bytes, size_t size);

/* These two take all of its bytes as the recorded process would have them. A failure is a failed
 * transfer. What is read is from malloc. */
struct snapshot memory_read(struct replay *replay, struct replay_object *memory);
void memory_write(struct replay *replay, struct replay_object *memory, const void *bytes);
/* Takes over what has been read, as `seen`. */
void memory_note(struct replay_object *memory, struct snapshot bytes);
/* Brings `seen` up to date. */
void memory_refresh(struct replay *replay, struct replay_object *memory);
void memory_transfer_ended(struct replay *replay, cl_int code);
