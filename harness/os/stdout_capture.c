#include "os/stdout_capture.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

enum { MAX_CAPTURED_BYTES = 16 << 20 };

bool stdout_capture_begin(struct stdout_capture *capture) {
    fflush(stdout);
    capture->file = memfd_create("printf", MFD_CLOEXEC);
    capture->saved = dup(STDOUT_FILENO);
    /* Appending keeps the writes of a driver's threads from landing on each other. */
    return capture->file >= 0 && capture->saved >= 0 &&
           fcntl(capture->file, F_SETFL, O_APPEND) == 0 && dup2(capture->file, STDOUT_FILENO) >= 0;
}

const char *stdout_capture_end(struct stdout_capture *capture, struct pool *pool) {
    fflush(stdout);
    dup2(capture->saved, STDOUT_FILENO);
    close(capture->saved);
    off_t written = lseek(capture->file, 0, SEEK_END);
    size_t size = written < 0                    ? 0
                  : written > MAX_CAPTURED_BYTES ? MAX_CAPTURED_BYTES
                                                 : (size_t)written;
    char *text = pool_alloc(pool, size + 1, 1);
    bool whole = pread(capture->file, text, size, 0) >= 0;
    close(capture->file);
    return whole ? text : NULL;
}
