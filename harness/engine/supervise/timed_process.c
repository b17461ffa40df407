#include "engine/supervise/timed_process.h"

#include "base/text.h"
#include "os/clock.h"
#include "os/interrupt.h"

static struct worker *frozen;

void timed_process_end_last(void) {
    worker_stop(frozen);
    frozen = NULL;
}

static bool has_passed(const struct exchange *exchange) {
    return exchange->done && exchange_outcome(exchange)->status == STATUS_PASS;
}

/* `startup` times the very set-up, and a user's own program may. */
static bool can_overlap(const struct timed_process *process) {
    const struct node *measure = node_get(process->test->body, "measure");
    return !target_is_cpu(process->target) && measure && !text_equal(measure->text, "startup");
}

static const struct exchange *load_driver(struct worker *worker, struct pool *pool) {
    /* The frozen one may hold a lock that this one needs. */
    const double deadline = clock_now() + 1;
    const struct exchange *exchange = worker_load_driver(worker, pool);
    while (!exchange->done && !interrupt_signal()) {
        if (clock_now() > deadline)
            timed_process_end_last();
        workers_wait(&worker, 1);
    }
    return exchange;
}

const struct exchange *timed_process_run(struct pool *pool, const struct timed_process *process) {
    const struct target *target = process->target;
    struct worker *worker = NULL;
    const struct exchange *exchange = NULL;
    if (frozen && can_overlap(process)) {
        worker = target_start_worker(target, process->test, process->cache);
        exchange = load_driver(worker, pool);
    }
    timed_process_end_last();
    watch_before(process->watch, worker_cpu_seconds(worker));
    if (!worker)
        worker = target_start_worker(target, process->test, process->cache);
    if (!exchange || has_passed(exchange))
        exchange =
            worker_ask(worker, pool, process->request, target_case_timeout(target, process->test));
    if (has_passed(exchange) && can_overlap(process)) {
        worker_freeze(worker);
        frozen = worker;
    } else {
        worker_stop(worker);
    }
    watch_after(process->watch, worker_cpu_seconds(frozen));
    return exchange;
}
