#include "os/disk.h"

#include "base/hash.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <signal.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

bool path_exists(const char *path) {
    return access(path, F_OK) == 0;
}

bool path_is_readable(const char *path) {
    return access(path, R_OK) == 0;
}

uint64_t file_stamp(const char *path) {
    struct stat status = {0};
    stat(path, &status);
    uint64_t parts[] = {status.st_ino, (uint64_t)status.st_size, (uint64_t)status.st_mtim.tv_sec,
                        (uint64_t)status.st_mtim.tv_nsec};
    return hash_bytes(0, parts, sizeof parts);
}

bool link_make(const char *target, const char *path) {
    return symlink(target, path) == 0 || errno == EEXIST;
}

double folder_free_bytes(const char *folder) {
    struct statvfs disk;
    return statvfs(folder, &disk) == 0 && disk.f_blocks
               ? (double)disk.f_bavail * (double)disk.f_frsize
               : INFINITY;
}

void folder_sync(const char *folder) {
    int fd = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (fd >= 0) {
        fsync(fd);
        close(fd);
    }
}

void disk_survive_size_limit(void) {
    signal(SIGXFSZ, SIG_IGN);
}
