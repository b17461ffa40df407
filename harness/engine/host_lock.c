#include "engine/host_lock.h"

#include "os/clock.h"
#include "os/files.h"
#include "os/host.h"
#include "os/interrupt.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

struct host_lock {
    const char *path;
    /* Whoever waits for `host` holds `queue`, so that a stream of new runs cannot keep a timing
     * waiting for ever. */
    int host, queue;
    bool owned;
};

/* Reading is enough for a lock, so runs of all users can share the file. */
static int open_for_all(const char *path) {
    int fd = open(path, O_RDONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0644);
    if (fd >= 0)
        fchmod(fd, 0644);
    return fd < 0 && errno == EEXIST ? open(path, O_RDONLY | O_CLOEXEC) : fd;
}

static void close_files(void *context) {
    struct host_lock *lock = context;
    if (lock->host >= 0)
        close(lock->host);
    if (lock->queue >= 0)
        close(lock->queue);
}

/* Not every distribution lets users write to /run/lock. The choice must not depend on the user. */
static const char *usual_path(struct pool *pool) {
    const char *folder = host_path(pool, "/run/lock");
    struct stat status;
    if (stat(folder, &status) != 0 || !(status.st_mode & S_IWOTH)) {
        folder = host_path(pool, "/tmp");
        folder_make(folder);
    }
    return path_join(pool, folder, "clgate.lock");
}

static void warn_unlocked(const char *path) {
    fprintf(stderr,
            "clgate: cannot lock %s: %s; other runs may disturb the timings, unless --lock names a "
            "file that they share\n",
            path, strerror(errno));
}

struct host_lock *host_lock_open(struct pool *pool, struct diag *diag, const char *path) {
    struct host_lock *lock = POOL_NEW(pool, struct host_lock);
    lock->path = path ? path : usual_path(pool);
    const char *queue = pool_printf(pool, "%s.queue", lock->path);
    lock->host = open_for_all(lock->path);
    lock->queue = lock->host < 0 ? -1 : open_for_all(queue);
    pool_defer(pool, close_files, lock);
    if (lock->queue >= 0)
        return lock;
    const char *culprit = lock->host < 0 ? lock->path : queue;
    if (path)
        diag_error(diag, culprit, 0, 0, "cannot open the lock: %s", strerror(errno));
    else
        warn_unlocked(culprit);
    return NULL;
}

static void take(struct host_lock *lock, int mode, const char *awaited) {
    const struct { int fd, mode; } steps[] = {{lock->queue, LOCK_EX}, {lock->host, mode}};
    size_t waits = 0;
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        while (flock(steps[i].fd, steps[i].mode | LOCK_NB) != 0 && !interrupt_signal()) {
            if (errno != EWOULDBLOCK) {
                warn_unlocked(lock->path);
                break;
            }
            /* A run that only passes through the queue is not worth a line. */
            if (++waits == 2)
                fprintf(stderr, "waiting for %s (%s)\n", awaited, lock->path);
            clock_sleep(0.1);
        }
    }
    flock(lock->queue, LOCK_UN);
}

void host_lock_share(struct host_lock *lock) {
    if (lock)
        take(lock, LOCK_SH, "another run's timings");
}

void host_lock_own(struct host_lock *lock) {
    if (!lock || lock->owned)
        return;
    /* Two runs that each kept their share would wait for each other. */
    flock(lock->host, LOCK_UN);
    take(lock, LOCK_EX, "the other runs on this host, to take timings alone");
    lock->owned = true;
}
