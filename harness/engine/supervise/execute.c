#include "engine/supervise/execute.h"

#include "base/text.h"
#include "engine/supervise/health.h"
#include "engine/supervise/jobs.h"
#include "engine/supervise/replays.h"
#include "os/clock.h"

enum { NAMES_REMEMBERED = 5 };
/* Some flakes need a fresh process, and some a used one. */
enum { TRIES_OF_A_LOOKING_WORKER = 4 };

enum slot_state {
    SLOT_FREE,
    /* Its case needs a try. */
    SLOT_READY,
    SLOT_RUNNING,
    /* The try is over, and has yet to be counted. */
    SLOT_ANSWERED,
    /* Its tries are over, and it waits for those of the cases that died beside it. */
    SLOT_WAITING,
};

/* A worker and the case that it is on. */
struct slot {
    struct worker *worker;
    /* The cases that the worker has run: how many, and a ring of the latest. */
    size_t ran, tries;
    const char *latest[NAMES_REMEMBERED];

    const struct test_case *test;
    struct pool *pool;
    struct tally *tally;
    struct exchange *exchange;
    double started;
    /* No other case may run during its tries. */
    bool alone;
    /* Its first try has been sent; and the current one took the case's shortcut. */
    bool tried, took_shortcut;
    /* Of its tries so far: one failed, one gave no values, and one lost its worker. */
    bool failed, no_values, died;
    /* Of the current try: a known crash or hang came beside it; the proof failed after its own. */
    bool exposed, left_doubt;
    /* A try that died together with others, and is not counted yet; or NULL. */
    const struct exchange *shared_death;
    bool waiting;
};

struct executor {
    struct target *target;
    struct tally_rules rules;
    const case_list *cases;
    const struct map *open;
    size_t next_case;
    LIST(struct slot) slots;
    /* One process can take the device down for all: a GPU's hang or reset hits its neighbours. */
    bool shared_fate;
};

static enum slot_state state_of(const struct slot *slot) {
    if (slot->waiting)
        return SLOT_WAITING;
    if (!slot->exchange)
        return slot->test ? SLOT_READY : SLOT_FREE;
    return slot->exchange->done ? SLOT_ANSWERED : SLOT_RUNNING;
}

static size_t count_slots(const struct executor *executor, enum slot_state state) {
    size_t count = 0;
    LIST_EACH (slot, executor->slots)
        count += state_of(slot) == state;
    return count;
}

static bool went_well(const struct exchange *exchange) {
    bool well = exchange->answer;
    LIST_EACH (outcome, exchange->outcomes)
        well = well && (outcome->status == STATUS_PASS || outcome->status == STATUS_SKIP);
    return well;
}

/* A piglit file may fail of another's code in the shared build. */
static enum expectation expectation_of(const struct executor *executor, const struct slot *slot,
                                       const struct outcome *outcome) {
    return slot->took_shortcut ? NOT_EXPECTED
                               : target_expects(executor->target, slot->test, outcome);
}

static bool has_no_surprise(const struct executor *executor, const struct slot *slot) {
    bool expected = true;
    LIST_EACH (outcome, slot->exchange->outcomes)
        expected = expected && (outcome->status == STATUS_PASS || outcome->status == STATUS_SKIP ||
                                expectation_of(executor, slot, outcome));
    return expected;
}

/* Its worker lives, and whatever failed is known to, so it casts no doubt on the device. */
static bool went_as_expected(const struct executor *executor, const struct slot *slot) {
    return slot->exchange->answer && has_no_surprise(executor, slot);
}

static bool lost_its_worker(const struct slot *slot) {
    return state_of(slot) == SLOT_ANSWERED && !slot->exchange->answer &&
           exchange_outcome(slot->exchange)->status != STATUS_ERROR;
}

static void retire(struct slot *slot) {
    worker_dismiss(slot->worker);
    slot->worker = NULL;
    slot->ran = slot->tries = 0;
}

static void free_slot(struct slot *slot) {
    pool_free(slot->pool);
    struct slot freed = {.worker = slot->worker, .ran = slot->ran, .tries = slot->tries};
    memcpy(freed.latest, slot->latest, sizeof freed.latest);
    *slot = freed;
}

static bool needs_own_worker(const struct test_case *test) {
    return test->alone || test->all_drivers || test->preload;
}

static void send_try(struct target *target, struct slot *slot) {
    if (needs_own_worker(slot->test))
        retire(slot);
    if (slot->alone || slot->test->large)
        workers_await_dismissed();
    if (!slot->worker)
        slot->worker = target_start_worker(target, slot->test, NULL);
    struct request request = target_case_request(target, slot->pool, slot->test);
    slot->took_shortcut = slot->test->shortcut && !slot->tried;
    slot->tried = true;
    slot->exposed = slot->left_doubt = false;
    if (slot->took_shortcut)
        request.text = node_emit(slot->pool, slot->test->shortcut);
    tally_shape_request(slot->tally, &request);
    replays_shape_request(target, slot->pool, slot->test, &request);
    slot->started = clock_now();
    slot->exchange =
        worker_send(slot->worker, slot->pool, &request, target_case_timeout(target, slot->test));
    slot->exchange->ends_if_spoilt = true;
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

static void hand_over(struct slot *slot, struct worker *worker) {
    retire(slot);
    slot->worker = worker;
}

static void finish_case(struct target *target, struct slot *slot, bool cut_short) {
    result_list results = tally_results(slot->tally);
    /* The checks that it never got to must not pass for tested. */
    if (cut_short && (!results.count || results.items[results.count - 1].check))
        LIST_PUSH(slot->pool, results,
                  (struct result){.status = STATUS_ERROR, .message = target->stopped});
    target_finish(target, slot->test, &results);
    free_slot(slot);
}

/* Cases that died together are victims if one of them dies alone too. If none does, the deaths are
 * the driver's, and count. */
static void settle_shared_deaths(const struct executor *executor) {
    bool explained = false;
    LIST_EACH (slot, executor->slots) {
        if (slot->shared_death && !slot->waiting)
            return;
        explained = explained || (slot->shared_death && slot->died);
    }
    LIST_EACH (slot, executor->slots) {
        if (!slot->waiting)
            continue;
        if (!explained)
            tally_add_outcome(slot->tally, exchange_outcome(slot->shared_death),
                              "starting beside other workers");
        finish_case(executor->target, slot, executor->target->stopped);
    }
}

static void end_tries(const struct executor *executor, struct slot *slot, bool cut_short) {
    if (!slot->shared_death) {
        finish_case(executor->target, slot, cut_short);
        return;
    }
    slot->waiting = true;
    slot->alone = false;
    settle_shared_deaths(executor);
}

/* What a case did while another had the device down says nothing of it. */
static void start_over(const struct executor *executor, struct slot *slot) {
    retire(slot);
    slot->exchange = NULL;
    slot->alone = slot->alone || executor->shared_fate;
}

/* Where failures do not wait for their neighbours, some may have been counted already. */
static void start_after_outage(const struct executor *executor, struct slot *slot) {
    if (slot->failed && !executor->shared_fate && !slot->waiting) {
        slot->tally =
            target_tally(executor->target, slot->pool, slot->test, executor->rules, executor->open);
        slot->failed = false;
    }
    if (slot->exchange)
        start_over(executor, slot);
    else
        retire(slot);
}

/* Failures that leave the worker alive may still be those of a device that has stopped working. */
static void confirm_device(const struct executor *executor, struct slot *slot) {
    struct checkup checkup = {slot->test, slot->started, .no_values = slot->no_values};
    hand_over(slot, health_check(executor->target, &checkup));
    if (!checkup.was_down)
        return;
    LIST_EACH (other, executor->slots)
        if (other != slot && other->exchange)
            start_after_outage(executor, other);
}

static void note_failures(const struct executor *executor, struct slot *slot) {
    const struct target *target = executor->target;
    LIST_EACH (outcome, slot->exchange->outcomes) {
        if (!status_is_failure(outcome->status))
            continue;
        enum expectation expected = expectation_of(executor, slot, outcome);
        if (expected == EXPECTED_IN_FULL)
            tally_expect_failure(slot->tally, outcome->check);
        else if (target_knows_flake(target, slot->test, outcome->check))
            tally_expect_flake(slot->tally, outcome->check);
        /* Had it taken the device down, a recovery would come too late for the next case. */
        if (expected && !target->supervisor->recovery.count)
            continue;
        slot->failed = true;
        slot->no_values = slot->no_values || outcome->failure.stage != STAGE_VALUES;
    }
    slot->died = slot->died || lost_its_worker(slot);
}

/* The shared build may have died of another case's code. */
static bool died_of_shortcut(const struct slot *slot) {
    const struct outcome *last = exchange_outcome(slot->exchange);
    return slot->took_shortcut && lost_its_worker(slot) && !last->check &&
           last->failure.stage == STAGE_BUILD;
}

static void count_try(const struct executor *executor, struct slot *slot) {
    struct target *target = executor->target;
    if (died_of_shortcut(slot) ||
        (!slot->failed && replays_learn_unsteadiness(target, slot->test, slot->exchange))) {
        start_over(executor, slot);
        return;
    }
    bool well = went_well(slot->exchange), expected = has_no_surprise(executor, slot),
         checked = lost_its_worker(slot);
    note_failures(executor, slot);
    bool again = tally_add(slot->tally, slot->exchange, well ? NULL : ran_before(slot));
    if (!slot->ran || slot->latest[(slot->ran - 1) % NAMES_REMEMBERED] != slot->test->name)
        slot->latest[slot->ran++ % NAMES_REMEMBERED] = slot->test->name;
    bool worn = executor->open && ++slot->tries >= TRIES_OF_A_LOOKING_WORKER;
    /* Some drivers never give back what their compiler took. */
    if (!well || worn || needs_own_worker(slot->test) || worker_is_bloated(slot->worker))
        retire(slot);
    slot->exchange = NULL;
    slot->alone = slot->alone || (!expected && executor->shared_fate);
    if (again) {
        result_list news = tally_take_news(slot->tally);
        if (!target->tainted)
            target_note_attempts(target, slot->test, &news);
        return;
    }
    if (slot->failed && !checked && !target->stopped)
        confirm_device(executor, slot);
    end_tries(executor, slot, false);
}

static void keep_shared_death(const struct executor *executor, struct slot *slot) {
    slot->alone = true;
    if (died_of_shortcut(slot) || slot->shared_death)
        return;
    slot->shared_death = slot->exchange;
    struct tally *apart = tally_new(slot->pool, executor->rules);
    tally_add_outcome(apart, exchange_outcome(slot->exchange), NULL);
    result_list attempts = tally_results(apart);
    target_note_attempts(executor->target, slot->test, &attempts);
}

static void handle_lost_workers(const struct executor *executor, struct slot *first, size_t lost) {
    struct target *target = executor->target;
    struct checkup checkup = {first->test, first->started, .fatal = true,
                              .no_values = !first->died};
    struct worker *proven = health_check(target, &checkup);
    /* Of several that died together, tries alone will show which did it, while tries can be had. */
    bool ambiguous = lost > 1 && !target->stopped && (checkup.was_down || executor->shared_fate);
    LIST_EACH (slot, executor->slots) {
        if (lost_its_worker(slot) && checkup.was_down)
            health_blame(slot->exchange, checkup.since);
        else if (checkup.was_down)
            start_after_outage(executor, slot);
        else if (slot->exchange && executor->shared_fate &&
                 (!lost_its_worker(slot) || slot->exposed))
            start_over(executor, slot);
    }
    LIST_EACH (slot, executor->slots) {
        if (lost_its_worker(slot) && ambiguous) {
            keep_shared_death(executor, slot);
            start_over(executor, slot);
        } else if (lost_its_worker(slot)) {
            count_try(executor, slot);
        }
    }
    hand_over(first, proven);
}

/* The baseline explains it, so it need not wait for its neighbours if the device still works. */
static void count_known_death(const struct executor *executor, struct slot *slot) {
    struct worker *proven = health_try(executor->target);
    slot->left_doubt = !proven;
    if (!proven)
        return;
    LIST_EACH (other, executor->slots)
        other->exposed = other->exposed || (other != slot && other->exchange);
    count_try(executor, slot);
    hand_over(slot, proven);
}

static void collect_answers(const struct executor *executor) {
    struct target *target = executor->target;
    LIST_EACH (slot, executor->slots)
        if (state_of(slot) == SLOT_ANSWERED && went_as_expected(executor, slot))
            count_try(executor, slot);
    LIST_EACH (slot, executor->slots)
        if (state_of(slot) == SLOT_ANSWERED)
            health_check_host(target, slot->exchange);
    LIST_EACH (slot, executor->slots)
        if (executor->shared_fate && lost_its_worker(slot) && !slot->left_doubt &&
            has_no_surprise(executor, slot))
            count_known_death(executor, slot);
    /* A failure may be the first sign of a neighbour's hang, so it waits for their answers. */
    if (executor->shared_fate && count_slots(executor, SLOT_RUNNING))
        return;
    struct slot *first = NULL;
    size_t lost = 0;
    LIST_EACH (slot, executor->slots) {
        lost += lost_its_worker(slot);
        if (lost_its_worker(slot) && (!first || slot->started < first->started))
            first = slot;
    }
    if (first)
        handle_lost_workers(executor, first, lost);
    LIST_EACH (slot, executor->slots)
        if (state_of(slot) == SLOT_ANSWERED && slot->exposed)
            start_over(executor, slot);
        else if (state_of(slot) == SLOT_ANSWERED)
            count_try(executor, slot);
    LIST_EACH (slot, executor->slots)
        if (state_of(slot) == SLOT_READY && target->stopped)
            end_tries(executor, slot, true);
}

/* The slot that has the device to itself, or is next to; NULL when there is none. */
static struct slot *lone_slot(const struct executor *executor) {
    LIST_EACH (slot, executor->slots)
        if (slot->alone)
            return slot;
    return NULL;
}

/* Each may need a good part of the memory. */
static bool runs_large_case(const struct executor *executor) {
    LIST_EACH (slot, executor->slots)
        if (slot->test && slot->test->large)
            return true;
    return false;
}

static void begin_cases(struct executor *executor) {
    LIST_EACH (slot, executor->slots) {
        while (!slot->test && executor->next_case < executor->cases->count) {
            const struct test_case *test = executor->cases->items[executor->next_case];
            /* It was running when a run died, and so may be what froze the host. */
            bool suspect = target_deaths_in(executor->target, test);
            bool alone = suspect || test->endangers_device;
            if (lone_slot(executor) || (test->large && runs_large_case(executor)) ||
                (alone && count_slots(executor, SLOT_FREE) < executor->slots.count))
                return;
            executor->next_case++;
            if (!target_begin(executor->target, test))
                continue;
            slot->test = test;
            slot->pool = pool_new();
            slot->tally =
                target_tally(executor->target, slot->pool, test, executor->rules, executor->open);
            target_recall_attempts(executor->target, test, slot->tally);
            slot->alone = alone;
            slot->tried = executor->open;
        }
    }
}

static void send_tries(struct executor *executor) {
    if (count_slots(executor, SLOT_ANSWERED))
        return;
    begin_cases(executor);
    struct slot *lone = lone_slot(executor);
    LIST_EACH (slot, executor->slots)
        if (state_of(slot) == SLOT_READY &&
            (!lone || (slot == lone && !count_slots(executor, SLOT_RUNNING))))
            send_try(executor->target, slot);
}

void execute_cases(struct target *target, const case_list *cases, struct tally_rules rules,
                   const struct map *open, struct worker *first) {
    struct pool *pool = pool_new();
    size_t jobs =
        target->supervisor->jobs ? target->supervisor->jobs : jobs_for_device(target->device.info);
    struct executor executor = {
        .target = target,
        .rules = rules,
        .cases = cases,
        .open = open,
        .slots = {.items = POOL_ARRAY(pool, struct slot, jobs), .count = jobs},
        .shared_fate = !target_is_cpu(target),
    };
    executor.slots.items[0].worker = first;
    struct worker **workers = POOL_ARRAY(pool, struct worker *, jobs);
    while (!supervisor_must_stop(target->supervisor)) {
        send_tries(&executor);
        if (count_slots(&executor, SLOT_FREE) == jobs)
            break;
        for (size_t i = 0; i < jobs; i++)
            workers[i] = executor.slots.items[i].worker;
        workers_wait(workers, jobs);
        if (!supervisor_must_stop(target->supervisor))
            collect_answers(&executor);
    }
    LIST_EACH (slot, executor.slots) {
        retire(slot);
        if (slot->test)
            target_abandon(target, slot->test);
        free_slot(slot);
    }
    workers_await_dismissed();
    pool_free(pool);
}
