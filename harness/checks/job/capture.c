#include "checks/job/capture.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { MAX_CAPTURED_BYTES = 16 << 20 };

bool capture_begin(struct job *job, struct capture *capture) {
    fflush(stdout);
    capture->file = memfd_create("printf", MFD_CLOEXEC);
    capture->saved = dup(STDOUT_FILENO);
    /* Appending keeps the writes of a driver's threads from landing on each other. */
    if (capture->file >= 0 && capture->saved >= 0 && fcntl(capture->file, F_SETFL, O_APPEND) == 0 &&
        dup2(capture->file, STDOUT_FILENO) >= 0)
        return true;
    return job_error(job, "cannot capture standard output: %s", strerror(errno));
}

const char *capture_end(struct job *job, struct capture *capture) {
    fflush(stdout);
    dup2(capture->saved, STDOUT_FILENO);
    close(capture->saved);
    off_t written = lseek(capture->file, 0, SEEK_END);
    size_t size = written < 0                    ? 0
                  : written > MAX_CAPTURED_BYTES ? MAX_CAPTURED_BYTES
                                                 : (size_t)written;
    char *text = pool_alloc(job->pool, size + 1, 1);
    if (pread(capture->file, text, size, 0) < 0)
        job_error(job, "cannot read captured output: %s", strerror(errno));
    close(capture->file);
    return text;
}
