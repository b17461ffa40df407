#include "checks/probes/memory/test_buffer.h"

#include <string.h>

bool buffer_refresh(struct test_buffer *buffer, bool other) {
    bytes_randomize(buffer->expected, buffer->size, &buffer->rng);
    memcpy(buffer->actual, buffer->expected, buffer->size);
    return !other || job_ok(buffer->job,
                            OCL(clEnqueueWriteBuffer)(buffer->job->queue, buffer->other, CL_TRUE, 0,
                                                      buffer->size, buffer->actual, 0, NULL, NULL));
}

bool buffer_expect(struct test_buffer *buffer, bool other, const char *what) {
    struct job *job = buffer->job;
    if (other &&
        !job_ok(job, OCL(clEnqueueReadBuffer)(job->queue, buffer->other, CL_TRUE, 0, buffer->size,
                                              buffer->actual, 0, NULL, NULL)))
        return false;
    return bytes_expect(job, what, buffer->expected, buffer->actual, buffer->size);
}

void buffer_scramble(unsigned char *bytes, size_t size) {
    for (size_t i = 0; i < size; i++)
        bytes[i] = (unsigned char)((size_t)bytes[i] * 5 + i + 1);
}
