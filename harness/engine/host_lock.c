#include "engine/host_lock.h"

#include "os/clock.h"
#include "os/interrupt.h"
#include "os/lock.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

struct host_lock {
    const char *path;
    /* Whoever waits for `host` holds `queue`, so that a stream of new runs cannot keep a timing
     * waiting for ever. */
    struct lock *host, *queue;
    bool owned;
};

static void warn_unlocked(const char *path) {
    fprintf(stderr,
            "clgate: cannot lock %s: %s; other runs may disturb the timings, unless --lock names a "
            "file that they share\n",
            path, strerror(errno));
}

struct host_lock *host_lock_open(struct pool *pool, struct diag *diag, const char *path) {
    struct host_lock *lock = POOL_NEW(pool, struct host_lock);
    lock->path = path ? path : lock_usual_path(pool, "clgate.lock");
    const char *queue = pool_printf(pool, "%s.queue", lock->path);
    lock->host = lock_open_for_all(pool, lock->path);
    lock->queue = !lock->host ? NULL : lock_open_for_all(pool, queue);

    if (lock->queue)
        return lock;
    const char *culprit = !lock->host ? lock->path : queue;
    if (path)
        diag_error(diag, culprit, 0, 0, "cannot open the lock: %s", strerror(errno));
    else
        warn_unlocked(culprit);
    return NULL;
}

static void take(struct host_lock *lock, enum lock_mode mode, const char *awaited) {
    const struct {
        struct lock *lock;
        enum lock_mode mode;
    } steps[] = {{lock->queue, LOCK_ALONE}, {lock->host, mode}};
    size_t waits = 0;
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        enum lock_answer answer;
        while ((answer = lock_try(steps[i].lock, steps[i].mode)) != LOCK_TAKEN &&
               !interrupt_signal()) {
            if (answer == LOCK_UNAVAILABLE) {
                warn_unlocked(lock->path);
                break;
            }
            /* A run that only passes through the queue is not worth a line. */
            if (++waits == 2)
                fprintf(stderr, "waiting for %s (%s)\n", awaited, lock->path);
            clock_sleep(0.1);
        }
    }
    lock_release(lock->queue);
}

void host_lock_share(struct host_lock *lock) {
    if (lock)
        take(lock, LOCK_SHARED, "another run's timings");
}

void host_lock_own(struct host_lock *lock) {
    if (!lock || lock->owned)
        return;
    /* Two runs that each kept their share would wait for each other. */
    lock_release(lock->host);
    take(lock, LOCK_ALONE, "the other runs on this host, to take timings alone");
    lock->owned = true;
}
