/* Bytes from a worker, read without blocking and kept up to a limit. */
#pragma once

#include "base/pool.h"

struct stream {
    /* -1 once it has ended. */
    int fd;
    /* Past the limit the oldest bytes go, since a driver's last words explain its crash. */
    size_t limit;
    char *bytes;
    size_t length, capacity, dropped;
};

/* Reads some of what is waiting. False when nothing was. */
bool stream_read(struct stream *stream);
void stream_consume(struct stream *stream, size_t length);
/* Everything that has come so far, as printable text; NULL when nothing has. */
const char *stream_take(struct stream *stream, struct pool *pool);
void stream_close(struct stream *stream);
