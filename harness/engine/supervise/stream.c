#include "engine/supervise/stream.h"

#include "base/text.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

enum { READ_BYTES = 64 * 1024, MAX_READS_AT_ONCE = 64 };

void stream_consume(struct stream *stream, size_t length) {
    stream->length -= length;
    if (length)
        memmove(stream->bytes, stream->bytes + length, stream->length);
}

bool stream_read(struct stream *stream) {
    if (stream->fd < 0)
        return false;
    if (stream->length + READ_BYTES > stream->capacity) {
        char *larger = realloc(stream->bytes, stream->length * 2 + READ_BYTES);
        if (!larger)
            return false;
        stream->bytes = larger;
        stream->capacity = stream->length * 2 + READ_BYTES;
    }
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

void stream_close(struct stream *stream) {
    if (stream->fd >= 0)
        close(stream->fd);
    free(stream->bytes);
    *stream = (struct stream){.fd = -1};
}
