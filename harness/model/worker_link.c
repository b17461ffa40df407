#include "model/worker_link.h"

#include <errno.h>

enum { MAX_RECORD_BYTES = 16 << 20 };

bool worker_link_start(struct worker_link *link, struct child_params params) {
    static const struct worker_page blank;
    *link = (struct worker_link){.page = &blank, .memory = shared_memory_new(sizeof blank)};
    if (link->memory.bytes) {
        link->page = link->memory.bytes;
        params.wires[WORKER_CHANNEL_FD] =
            (struct child_wire){WIRE_SOCKET, .limit = MAX_RECORD_BYTES};
        params.wires[WORKER_PAGE_FD] = (struct child_wire){WIRE_COPY, .of = link->memory.fd};
        link->running = child_start(&link->keeper, &params);
    } else {
        link->keeper = child_unstarted(errno);
    }
    shared_memory_seal(&link->memory);
    return link->running;
}

bool worker_link_stop(struct worker_link *link, double seconds) {
    bool gone = !link->running || keeper_stop(&link->keeper, &link->page->process, seconds);
    link->running = false;
    return gone;
}

void worker_link_close(struct worker_link *link) {
    child_close(&link->keeper);
    shared_memory_free(&link->memory);
}

void worker_link_send(struct worker_link *link, struct pool *pool, const struct request *request) {
    json_t *json = codec_encode(&request_layout, request);

    struct stream *channel = &link->keeper.streams[WORKER_CHANNEL_FD];
    stream_send(channel, pool_printf(pool, "%s%s\n", channel->unsent ? channel->unsent : "",
                                     json_line(pool, json)));
    json_decref(json);
}

void worker_link_cancel(struct worker_link *link) {
    stream_send(&link->keeper.streams[WORKER_CHANNEL_FD], NULL);
}

bool worker_link_receive(struct worker_link *link, struct pool *pool, json_t **record) {
    struct stream *channel = &link->keeper.streams[WORKER_CHANNEL_FD];
    size_t length = stream_line_length(channel);
    if (!length)
        return false;
    json_t *value = json_owned(pool, json_loadb(channel->bytes, length, 0, NULL));
    stream_consume(channel, length);
    *record = json_is_object(value) ? value : NULL;
    return true;
}

bool worker_link_is_broken(const struct worker_link *link) {
    return link->keeper.streams[WORKER_CHANNEL_FD].fd < 0;
}
