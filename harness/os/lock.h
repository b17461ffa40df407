/* Advisory locks on files and folders. One goes with its pool, or with the process. */
#pragma once

#include "base/pool.h"

struct lock;

enum lock_mode { LOCK_SHARED, LOCK_ALONE };
/* A file system may have no locks; the cause is then in errno. */
enum lock_answer { LOCK_TAKEN, LOCK_BUSY, LOCK_UNAVAILABLE };

/* Of a path that exists. NULL, with the cause in errno, when it cannot be opened. */
struct lock *lock_open(struct pool *pool, const char *path);
/* The same, but makes the file if need be, so that all users can lock it. */
struct lock *lock_open_for_all(struct pool *pool, const char *path);
/* A file of that name in the folder for locks that all users of the host share. */
const char *lock_usual_path(struct pool *pool, const char *name);

enum lock_answer lock_try(struct lock *lock, enum lock_mode mode);
void lock_wait(struct lock *lock, enum lock_mode mode);
void lock_release(struct lock *lock);
