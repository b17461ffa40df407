#include "supervise/execute.h"

#include "base/clock.h"
#include "base/text.h"

enum { NAMES_REMEMBERED = 5 };

/* A worker and the case that it is on. */
struct slot {
    struct worker *worker;
    /* The cases that the worker has run: how many, and a ring of the latest. */
    size_t ran;
    const char *latest[NAMES_REMEMBERED];

    const struct test_case *test;
    struct pool *pool;
    struct tally *tally;
    struct exchange *exchange;
    double started;
};

struct executor {
    struct target *target;
    struct tally_rules rules;
    struct slot *slots;
    size_t slot_count;
};

static void retire(struct slot *slot) {
    worker_stop(slot->worker);
    slot->worker = NULL;
    slot->ran = 0;
}

static bool needs_own_worker(const struct test_case *test) {
    return test->all_drivers || test->preload;
}

static void send_try(const struct executor *executor, struct slot *slot) {
    const struct target *target = executor->target;
    if (needs_own_worker(slot->test))
        retire(slot);
    if (!slot->worker)
        slot->worker = target_start_worker(target, slot->test, NULL);
    json_t *request = target_case_request(target, slot->pool, slot->test);
    tally_shape_request(slot->tally, request);
    slot->started = clock_now();
    slot->exchange =
        worker_send(slot->worker, slot->pool, request, target_case_timeout(target, slot->test));
}

static void start_case(const struct executor *executor, struct slot *slot,
                       const struct test_case *test) {
    if (!target_begin(executor->target, test))
        return;
    slot->test = test;
    slot->pool = pool_new();
    slot->tally = tally_new(slot->pool, executor->rules);
    send_try(executor, slot);
}

static void clear_case(struct slot *slot) {
    pool_free(slot->pool);
    slot->pool = NULL;
    slot->test = NULL;
}

static const char *ran_before(const struct slot *slot) {
    if (!slot->ran)
        return NULL;
    struct text names = {.pool = slot->pool};
    size_t first = slot->ran > NAMES_REMEMBERED ? slot->ran - NAMES_REMEMBERED : 0;
    if (first)
        text_add(&names, "%zu earlier case%s", first, text_plural(first));
    for (size_t i = first; i < slot->ran; i++)
        text_add_item(&names, ", ", "%s", slot->latest[i % NAMES_REMEMBERED]);
    return text_string(&names);
}

/* What the other workers were doing while the device was down says nothing of their cases. */
static void restart_others(const struct executor *executor, const struct slot *culprit) {
    for (struct slot *slot = executor->slots; slot < executor->slots + executor->slot_count;
         slot++) {
        if (slot == culprit)
            continue;
        retire(slot);
        const struct test_case *test = slot->test;
        if (test) {
            clear_case(slot);
            target_abandon(executor->target, test);
            start_case(executor, slot, test);
        }
    }
}

static void finish_try(const struct executor *executor, struct slot *slot) {
    struct target *target = executor->target;
    bool clean = slot->exchange->answer;
    LIST_EACH (outcome, slot->exchange->outcomes)
        clean = clean && (outcome->status == STATUS_PASS || outcome->status == STATUS_SKIP);
    bool again = tally_add(slot->tally, slot->exchange, clean ? NULL : ran_before(slot));
    if (!slot->ran || slot->latest[(slot->ran - 1) % NAMES_REMEMBERED] != slot->test->name)
        slot->latest[slot->ran++ % NAMES_REMEMBERED] = slot->test->name;
    if (!clean || needs_own_worker(slot->test))
        retire(slot);
    if (!slot->exchange->answer && exchange_outcome(slot->exchange)->status != STATUS_ERROR) {
        bool recovered;
        slot->worker = target_check_health(target, slot->test, slot->started, &recovered);
        if (recovered || target->wedged)
            restart_others(executor, slot);
    }
    if (again && !target->wedged) {
        send_try(executor, slot);
        return;
    }
    result_list results = tally_results(slot->tally);
    target_finish(target, slot->test, &results);
    clear_case(slot);
}

void execute_cases(struct target *target, const case_list *cases, struct tally_rules rules) {
    struct pool *pool = pool_new();
    size_t count = target->supervisor->jobs, next = 0;
    struct executor executor = {target, rules, POOL_ARRAY(pool, struct slot, count), count};
    struct worker **workers = POOL_ARRAY(pool, struct worker *, count);
    /* A case that was running when a run died gets the device to itself. */
    bool alone = false;
    while (!supervisor_must_stop(target->supervisor)) {
        size_t busy = 0;
        for (struct slot *slot = executor.slots; slot < executor.slots + count; slot++) {
            while (slot->test && slot->exchange->done && !supervisor_must_stop(target->supervisor))
                finish_try(&executor, slot);
        }
        for (size_t i = 0; i < count; i++)
            busy += executor.slots[i].test != NULL;
        for (struct slot *slot = executor.slots; slot < executor.slots + count; slot++) {
            while (!slot->test && next < cases->count) {
                bool suspect = target_deaths_in(target, cases->items[next]);
                if (busy && (suspect || alone))
                    break;
                alone = suspect;
                start_case(&executor, slot, cases->items[next++]);
                busy += slot->test != NULL;
            }
            workers[slot - executor.slots] = slot->worker;
        }
        if (!busy)
            break;
        workers_wait(workers, count);
    }
    for (struct slot *slot = executor.slots; slot < executor.slots + count; slot++) {
        retire(slot);
        if (slot->test)
            target_abandon(target, slot->test);
        clear_case(slot);
    }
    pool_free(pool);
}
