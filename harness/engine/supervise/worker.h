/* The supervisor's end of a worker process. Every wait is bounded. */
#pragma once

#include "base/json.h"
#include "engine/supervise/environment.h"
#include "model/message.h"
#include "model/signature.h"
#include "os/processes.h"

struct outcome {
    /* NULL for the request as a whole. */
    const char *check;
    enum status status;
    const char *message;
    /* Where the status is a failure. */
    struct failure failure;
    text_table evidence;
    /* May be NULL. */
    const struct facts *facts;
    double duration;
};

/* One request, and all that came of it. */
struct exchange {
    struct pool *pool;
    /* The named checks in order, then the request's own outcome, unless it ended in a check. */
    LIST(struct outcome) outcomes;
    LIST(struct sample) samples;
    /* NULL when the worker died or hung first. */
    const struct answer *answer;
    bool done;
    /* The caller may set it: a check that may have spoilt the process ends it, and the worker. */
    bool ends_if_spoilt;
    /* The process that had the driver, and how long the exchange took. */
    pid_t pid;
    double seconds;
};

struct worker_params {
    const struct driver *driver;
    struct launch_options options;
    /* The device to open before the first request, or NULL. */
    const struct device_info *device;
    double open_timeout;
};

struct worker;

/* A worker that cannot start answers its first request with an `error`. */
struct worker *worker_start(const struct worker_params *params);
/* Ends the worker and all that it started. Accepts NULL. */
void worker_stop(struct worker *worker);
/* The same without the wait, in which a GPU's driver takes its time to free the context. */
void worker_dismiss(struct worker *worker);
void workers_await_dismissed(void);
/* Whether it holds much memory, and has served long enough that a new one is cheap. */
bool worker_is_bloated(const struct worker *worker);
/* So far, of the process that has the driver; 0 for NULL. */
double worker_cpu_seconds(const struct worker *worker);
/* It runs no more, and keeps what it holds until it is stopped. */
void worker_freeze(const struct worker *worker);
/* How many workers so far were still there after SIGKILL. */
size_t worker_survivors(void);

/* The exchange belongs to `pool`, and fills as workers_wait is called.
 * `timeout` is in seconds without progress. */
struct exchange *worker_send(struct worker *worker, struct pool *pool,
                             const struct request *request, double timeout);
/* The same, for a new worker: it loads its driver, and leaves the device for its next request. */
struct exchange *worker_load_driver(struct worker *worker, struct pool *pool);
/* Waits briefly for any of the workers, which may be NULL, and reads what they sent. */
void workers_wait(struct worker *const *workers, size_t count);
/* Sends and waits. The exchange is not done only if the run was interrupted. */
struct exchange *worker_ask(struct worker *worker, struct pool *pool, const struct request *request,
                            double timeout);

/* The last outcome of an exchange that is done. */
const struct outcome *exchange_outcome(const struct exchange *exchange);
