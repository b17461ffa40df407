/* Starts a clgate-worker and talks to it, as model/protocol.h lays down. Nothing here blocks but
 * stopping; children_poll on `keeper` moves the bytes. */
#pragma once

#include "model/message.h"
#include "model/protocol.h"
#include "os/shared_memory.h"

struct worker_link {
    struct child keeper;
    /* Never NULL. */
    const struct worker_page *page;
    /* It has started, and has not been stopped. */
    bool running;
    /* Private. */
    struct shared_memory memory;
};

/* Adds the protocol's descriptors to `params`. On failure, `keeper.error` says why. Either way,
 * call worker_link_close afterwards. */
bool worker_link_start(struct worker_link *link, struct child_params params);
/* Ends the worker and all that it started. False when some of that had to be left behind. */
bool worker_link_stop(struct worker_link *link, double seconds);
void worker_link_close(struct worker_link *link);

/* The request goes behind any that is not yet sent. `pool` must last until it is
 * answered, or until worker_link_cancel. */
void worker_link_send(struct worker_link *link, struct pool *pool, const struct request *request);
/* Drops what is not yet sent. */
void worker_link_cancel(struct worker_link *link);
/* False until a whole line has come. The record is NULL when that line is no JSON object. */
bool worker_link_receive(struct worker_link *link, struct pool *pool, json_t **record);
/* The worker has closed its end, which it does only by dying. */
bool worker_link_is_broken(const struct worker_link *link);
