#include "os/append_file.h"

#include "os/files.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

struct append_file {
    int fd;
};

static void close_file(void *file) {
    close(((struct append_file *)file)->fd);
}

struct append_file *append_file_open(struct pool *pool, const char *path) {
    int fd = open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    struct append_file *file =
        fd < 0 ? NULL : pool_copy(pool, &(struct append_file){fd}, sizeof *file);
    if (file)
        pool_defer(pool, close_file, file);
    return file;
}

bool append_file_claim(struct append_file *file) {
    return flock(file->fd, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

size_t append_file_size(const struct append_file *file) {
    off_t size = lseek(file->fd, 0, SEEK_END);
    return size > 0 ? (size_t)size : 0;
}

bool append_file_cut(struct append_file *file, size_t size) {
    return ftruncate(file->fd, (off_t)size) == 0;
}

bool append_file_write(struct append_file *file, const void *bytes, size_t size) {
    return file_write_all(file->fd, bytes, size);
}

bool append_file_sync(struct append_file *file) {
    return fdatasync(file->fd) == 0 || errno == EINVAL;
}
