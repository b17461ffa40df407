#include "os/stream.h"

#include "base/text.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

enum { READ_BYTES = 64 * 1024, MAX_READS_AT_ONCE = 64 };

size_t stream_line_length(const struct stream *stream) {
    const char *end = stream->length ? memchr(stream->bytes, '\n', stream->length) : NULL;
    return end ? (size_t)(end - stream->bytes) + 1 : 0;
}

void stream_consume(struct stream *stream, size_t length) {
    stream->length -= length;
    if (length)
        stream->bytes += length;
}

static bool make_room(struct stream *stream) {
    if (stream->bytes != stream->buffer)
        stream->bytes = memmove(stream->buffer, stream->bytes, stream->length);
    if (stream->length + READ_BYTES <= stream->capacity)
        return true;
    char *larger = realloc(stream->buffer, stream->length * 2 + READ_BYTES);
    if (!larger)
        return false;
    stream->bytes = stream->buffer = larger;
    stream->capacity = stream->length * 2 + READ_BYTES;
    return true;
}

bool stream_read(struct stream *stream) {
    if (stream->fd < 0 || !make_room(stream))
        return false;
    ssize_t got = read(stream->fd, stream->bytes + stream->length, READ_BYTES);
    if (got == 0 || (got < 0 && errno != EAGAIN && errno != EINTR)) {
        close(stream->fd);
        stream->fd = -1;
    }
    if (got <= 0)
        return false;
    stream->length += (size_t)got;
    if (stream->length > stream->limit) {
        stream->dropped += stream->length - stream->limit;
        stream_consume(stream, stream->length - stream->limit);
    }
    return true;
}

const char *stream_take(struct stream *stream, struct pool *pool) {
    for (int reads = 0; reads < MAX_READS_AT_ONCE && stream_read(stream);)
        reads++;
    if (!stream->length)
        return NULL;
    const char *text = text_printable(pool, stream->bytes, stream->length);
    if (stream->dropped)
        text = pool_printf(pool, "[%zu earlier bytes are past the limit of %zu KiB]\n%s",
                           stream->dropped, stream->limit / 1024, text);
    stream->length = stream->dropped = 0;
    return text;
}

void stream_send(struct stream *stream, const char *text) {
    stream->unsent = NULL;
    if (!text)
        return;
    ssize_t sent = send(stream->fd, text, strlen(text), MSG_NOSIGNAL);
    if (sent > 0 && text[sent])
        stream->unsent = text + sent;
    else if (sent < 0 && (errno == EAGAIN || errno == EINTR))
        stream->unsent = text;
}

void stream_close(struct stream *stream) {
    if (stream->fd >= 0)
        close(stream->fd);
    free(stream->buffer);
    *stream = (struct stream){.fd = -1};
}
