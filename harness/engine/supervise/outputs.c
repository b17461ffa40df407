#include "engine/supervise/outputs.h"

#include "base/text.h"
#include "engine/supervise/health.h"
#include "os/clock.h"
#include "os/files.h"

#include <errno.h>

/* Runs in which the old side must repeat itself: at first, and before the new side is blamed. */
enum { FIRST_CONFIRMATIONS = 2, LATER_CONFIRMATIONS = 20 };
static const double CONFIRMING_SECONDS = 30;

static enum outputs_use use_of(const struct test_case *test) {
    if (!test->metrics && !node_get(test->body, "recorded") && !node_get(test->body, "outputs") &&
        !node_get(test->body, "unchecked"))
        return OUTPUTS_UNUSED;
    struct pool *pool = pool_new();
    struct reader reader = {pool, &(struct diag){.pool = pool}, test->file};
    enum outputs_use use = kind_of(test->body)->read(&reader, test->body).outputs;
    pool_free(pool);
    return use;
}

static const struct result *result_of(const struct target *target, const struct test_case *test,
                                      const char *check) {
    const struct case_progress *progress = target_progress(target, test);
    for (size_t i = 0; progress && progress->done && i < progress->results.count; i++)
        if (text_equal(progress->results.items[i]->check, check))
            return progress->results.items[i];
    return NULL;
}

static bool gave_wrong_values(const struct result *result) {
    bool gave = false;
    for (size_t i = 0; result && i < result->signature.failures.count; i++)
        gave = gave || result->signature.failures.items[i].stage == STAGE_VALUES;
    return gave;
}

static bool ever_passed(const struct result *result) {
    return result && (result->status == STATUS_PASS || result->status == STATUS_FLAKY);
}

bool outputs_are_due(const struct target *new, const struct test_case *test) {
    const struct result *before = result_of(new->old, test, NULL),
                        *now = result_of(new, test, NULL);
    const struct result *compared = result_of(new, test, CHECK_OF_OUTPUTS);
    if (compared && compared->status != STATUS_ERROR)
        return false;
    bool both_wrong = gave_wrong_values(before) && gave_wrong_values(now);
    enum outputs_use use = use_of(test);
    if (use == OUTPUTS_WHERE_BOTH_FAIL)
        return both_wrong && !ever_passed(before) && !ever_passed(now);
    return use == OUTPUTS_ALWAYS && (both_wrong || (ever_passed(before) && ever_passed(now)));
}

struct output_comparison {
    struct pool *pool;
    const struct test_case *test;
    const char *folder;
};

/* NULL when the run or the target must stop. */
static const struct exchange *take_step(const struct output_comparison *comparing,
                                        struct target *target, enum outputs_step step) {
    const struct test_case *test = comparing->test;
    if (target->stopped || supervisor_must_stop(target->supervisor))
        return NULL;
    struct request request = target_case_request(target, comparing->pool, test);
    request.outputs = step;
    request.scratch = comparing->folder;
    struct checkup checkup = {test, .since = clock_now()};
    struct worker *worker = target_start_worker(target, test, NULL);
    const struct exchange *exchange =
        worker_ask(worker, comparing->pool, &request, target_case_timeout(target, test));
    worker_stop(worker);
    if (!exchange->done || target_check_driver(target))
        return NULL;
    checkup.fatal = !exchange->answer;
    if (status_is_failure(exchange_outcome(exchange)->status) &&
        !health_check_host(target, exchange) && checkup.fatal)
        worker_stop(health_check(target, &checkup));
    return target->stopped ? NULL : exchange;
}

/* The old side's failures are in its case's own result already, and are only tried past here. */
static const struct outcome *take_old_step(const struct output_comparison *comparing,
                                           struct target *old, enum outputs_step step) {
    enum { MOST_TRIES = 20, MOST_HANGS = 2 };
    const struct outcome *outcome = NULL;
    for (size_t tries = 0, hangs = 0; tries < MOST_TRIES && hangs < MOST_HANGS; tries++) {
        const struct exchange *exchange = take_step(comparing, old, step);
        outcome = exchange ? exchange_outcome(exchange) : NULL;
        if (!outcome || !status_is_failure(outcome->status))
            break;
        hangs += outcome->status == STATUS_TIMEOUT;
    }
    return outcome;
}

static const struct outcome *confirm(const struct output_comparison *comparing, struct target *old,
                                     const struct outcome *outcome, size_t times) {
    double deadline = clock_now() + CONFIRMING_SECONDS;
    for (size_t i = 0; outcome && outcome->status == STATUS_PASS && i < times; i++)
        if (i < FIRST_CONFIRMATIONS || clock_now() < deadline)
            outcome = take_old_step(comparing, old, OUTPUTS_CONFIRM);
    return outcome;
}

/* Its tries may have died, which the case's own result tells of. An error without them. */
static struct result check_new(const struct output_comparison *comparing, struct target *new) {
    struct tally *tally = tally_new(
        comparing->pool, (struct tally_rules){1, .retries = new->supervisor->rules.retries});
    const struct exchange *exchange;
    do
        exchange = take_step(comparing, new, OUTPUTS_CHECK);
    while (exchange && tally_add(tally, exchange, NULL));
    if (!exchange)
        return (struct result){.status = STATUS_ERROR, .message = new->stopped};
    struct result result = tally_results(tally).items[0];
    if (result.status == STATUS_FLAKY && !gave_wrong_values(&result) &&
        result_of(new, comparing->test, NULL)->status == STATUS_FLAKY)
        return (struct result){.status = STATUS_PASS};
    return result;
}

static struct result result_of_old(const struct target *old, const struct outcome *outcome) {
    if (!outcome || status_is_failure(outcome->status))
        return (struct result){.status = STATUS_ERROR,
                               .message = outcome ? outcome->message : old->stopped};
    return (struct result){.status = outcome->status, .message = outcome->message};
}

static void compare_sides(const struct output_comparison *comparing, struct target *new,
                          struct result *results) {
    const struct outcome *old = confirm(
        comparing, new->old, take_old_step(comparing, new->old, OUTPUTS_SAVE), FIRST_CONFIRMATIONS);
    if (old && old->status == STATUS_PASS)
        results[SIDE_NEW] = check_new(comparing, new);
    if (gave_wrong_values(&results[SIDE_NEW])) {
        const char *unsteady = old ? old->message : NULL;
        old = confirm(comparing, new->old, old, LATER_CONFIRMATIONS);
        if (old && old->status == STATUS_PASS && !text_equal(old->message, unsteady))
            results[SIDE_NEW] = check_new(comparing, new);
    }
    results[SIDE_OLD] = result_of_old(new->old, old);
    if (results[SIDE_OLD].status != STATUS_PASS)
        results[SIDE_NEW] = results[SIDE_OLD];
}

void outputs_compare(struct target *new, const struct test_case *test) {
    struct pool *pool = pool_new();
    const struct output_comparison comparing = {pool, test, folder_temporary(pool)};
    struct result results[SIDE_COUNT] = {0};
    if (comparing.folder)
        compare_sides(&comparing, new, results);
    else
        target_taint(new, "cannot make a temporary folder: %s", strerror(errno));
    for (int side = 0; side < SIDE_COUNT && comparing.folder; side++) {
        results[side].check = CHECK_OF_OUTPUTS;
        if (!supervisor_must_stop(new->supervisor))
            target_add_check(side == SIDE_OLD ? new->old : new, test, &results[side]);
    }
    pool_free(pool);
}
