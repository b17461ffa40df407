#include "checks/probes/memory/test_buffer.h"

#include <string.h>

bool buffer_refresh(struct test_buffer *buffer, bool other) {
    bytes_randomize(buffer->expected, buffer->size, &buffer->rng);
    memcpy(buffer->actual, buffer->expected, buffer->size);
    return !other || job_write_at(buffer->job, buffer->other, 0, buffer->size, buffer->actual);
}

bool buffer_expect(struct test_buffer *buffer, bool other, const char *what) {
    struct job *job = buffer->job;
    if (other && !job_read_at(job, buffer->other, 0, buffer->size, buffer->actual))
        return false;
    return job_expect_bytes(job, what, buffer->expected, buffer->actual, buffer->size);
}

void buffer_scramble(unsigned char *bytes, size_t size) {
    for (size_t i = 0; i < size; i++)
        bytes[i] = (unsigned char)((size_t)bytes[i] * 5 + i + 1);
}
