/* A pipe or socket that never blocks, and what has come from it, kept up to a limit. */
#pragma once

#include "base/pool.h"

struct stream {
    /* -1 once it has ended. */
    int fd;
    /* Past the limit the oldest bytes go, since a driver's last words explain its crash. */
    size_t limit;
    /* Come, and not yet consumed. */
    char *bytes;
    size_t length;
    /* What is left to send, or NULL. */
    const char *unsent;
    /* Private. */
    char *buffer;
    size_t capacity, dropped;
};

/* Reads some of what is waiting. False when nothing was. */
bool stream_read(struct stream *stream);
/* Of the first whole line, with its newline; or 0. */
size_t stream_line_length(const struct stream *stream);
void stream_consume(struct stream *stream, size_t length);
/* Everything that has come so far, as printable text; NULL when nothing has. */
const char *stream_take(struct stream *stream, struct pool *pool);
/* Sends what a socket takes now, and borrows the rest as `unsent`. Accepts NULL. */
void stream_send(struct stream *stream, const char *text);
void stream_close(struct stream *stream);
