/* What all parts of the recorder share: the real driver, the lock, and the file that it writes. */
#pragma once

#include "opencl/clcap/stream.h"
#include "opencl/record/recorder.h"

extern struct capture_session {
    /* For the recorder's own calls. None of them is made with the lock held, since a driver may
     * hold a lock of its own while a callback waits for ours. */
    struct ocl_api real;
    ocl_layer below;
    struct ocl_recorder *recorder;
    const char *driver, *folder;
    size_t most_bytes, last_launch;
    /* The one device to show, from 1; 0 for all. */
    size_t device;
    atomic_bool stopped;
} session;

/* Reads what `clgate capture` has put beside this library. */
bool spool_set_up(const char *library);
/* Returns a pool that lasts until spool_unlock. */
struct pool *spool_lock(void);
void spool_unlock(void);
/* Unlocks, and gives that pool to the caller. */
struct pool *spool_unlock_keeping(void);
/* Needs the lock. A launch is on disk when it returns, with all before it. */
void spool_write(const struct ocl_record *record);

/* Keeps the first text that any process gives for this name. */
void spool_mark(const char *name, const char *text);
/* Tells the user at once that the program does this, and stops recording. */
void spool_refuse(const char *format, ...) PRINTF_LIKE(1);

/* What the recorder knows of a handle: `size` zeroed bytes at first. Needs the lock. */
void *spool_state_of(struct map *states, const void *handle, size_t size);
