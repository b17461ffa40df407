#include "os/lock.h"

#include "os/files.h"
#include "os/host.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

struct lock {
    int fd;
};

static void close_lock(void *lock) {
    close(((struct lock *)lock)->fd);
}

static struct lock *lock_on(struct pool *pool, int fd) {
    struct lock *lock = fd < 0 ? NULL : pool_copy(pool, &(struct lock){fd}, sizeof *lock);
    if (lock)
        pool_defer(pool, close_lock, lock);
    return lock;
}

struct lock *lock_open(struct pool *pool, const char *path) {
    return lock_on(pool, open(path, O_RDONLY | O_CLOEXEC));
}

/* Reading is enough for a lock. */
struct lock *lock_open_for_all(struct pool *pool, const char *path) {
    int fd = open(path, O_RDONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0644);
    if (fd >= 0)
        fchmod(fd, 0644);
    return fd < 0 && errno == EEXIST ? lock_open(pool, path) : lock_on(pool, fd);
}

/* Not every distribution lets users write to /run/lock. The choice must not depend on the user. */
const char *lock_usual_path(struct pool *pool, const char *name) {
    const char *folder = host_path(pool, "/run/lock");
    struct stat status;
    if (stat(folder, &status) != 0 || !(status.st_mode & S_IWOTH)) {
        folder = host_path(pool, "/tmp");
        folder_make(folder);
    }
    return path_join(pool, folder, name);
}

static int operation(enum lock_mode mode) {
    return mode == LOCK_SHARED ? LOCK_SH : LOCK_EX;
}

enum lock_answer lock_try(struct lock *lock, enum lock_mode mode) {
    if (flock(lock->fd, operation(mode) | LOCK_NB) == 0)
        return LOCK_TAKEN;
    return errno == EWOULDBLOCK ? LOCK_BUSY : LOCK_UNAVAILABLE;
}

void lock_wait(struct lock *lock, enum lock_mode mode) {
    flock(lock->fd, operation(mode));
}

void lock_release(struct lock *lock) {
    flock(lock->fd, LOCK_UN);
}
