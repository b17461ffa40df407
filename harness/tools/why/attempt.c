#include "tools/why/attempt.h"

#include "base/text.h"
#include "checks/kinds/kind.h"
#include "os/clock.h"
#include "os/files.h"
#include "os/interrupt.h"

/* Without budgets a case may check nothing, which only one that is asked for its outputs may. */
static const struct node *untimed(struct pool *pool, const struct node *body) {
    if (kind_of(body)->key)
        return body;
    return node_with_text(pool, node_with(pool, body, "budgets", NULL), "ask", "outputs");
}

static const struct outcome *outcome_of_check(const struct exchange *exchange, const char *check) {
    LIST_EACH (outcome, exchange->outcomes)
        if (check && text_equal(outcome->check, check))
            return outcome;
    static const struct outcome absent = {.status = STATUS_SKIP, .message = "it has no such check"};
    const struct outcome *last = exchange_outcome(exchange);
    return check && last->status == STATUS_PASS ? &absent : last;
}

const struct outcome *attempt_on(struct pool *pool, const struct found_device *device,
                                 const struct attempt *attempt) {
    static const struct outcome interrupted = {.status = STATUS_ERROR, .message = "interrupted"};
    struct pool *scratch = pool_new();
    struct request request = {REQUEST_CASE,
                              .text = node_emit(scratch, untimed(scratch, attempt->body)),
                              .scratch = text_or(attempt->save_in, folder_temporary(scratch)),
                              .tier = attempt->tier,
                              .seed = attempt->seed,
                              .outputs = attempt->save_in ? OUTPUTS_SAVE : OUTPUTS_NOT_ASKED,
                              .settled = attempt->settled};
    struct worker *worker = worker_start(&(struct worker_params){
        .driver = device->driver, .device = device->info, .open_timeout = attempt->time_limit});
    const struct exchange *exchange = worker_send(worker, pool, &request, attempt->time_limit);
    /* The worker's own clock starts again at each sign of progress. */
    double deadline = clock_now() + 2 * attempt->time_limit;
    while (!exchange->done && !interrupt_signal() && clock_now() < deadline)
        workers_wait(&worker, 1);
    worker_stop(worker);
    pool_free(scratch);
    if (exchange->done)
        return outcome_of_check(exchange, attempt->check);
    static const struct outcome unfinished = {.status = STATUS_ERROR,
                                              .message = "it did not finish in time"};
    return interrupt_signal() ? &interrupted : &unfinished;
}

const struct attempt *attempt_of(struct pool *pool, const struct attempt *attempt,
                                 const struct node *body) {
    struct attempt *other = pool_copy(pool, attempt, sizeof *attempt);
    other->body = body;
    return other;
}

bool failure_is_of_values(const struct failure *failure) {
    LIST_EACH (symptom, failure->symptoms)
        if (text_index(NAMES("values", "nothing-written", "overrun", "printf"), *symptom) < 0)
            return false;
    return failure->status == STATUS_FAIL;
}

bool outcome_has_wrong_values(const struct outcome *outcome) {
    return outcome->status == STATUS_FAIL && failure_is_of_values(&outcome->failure);
}

bool outcomes_are_equally_wrong(const struct outcome *one, const struct outcome *other) {
    for (const char *const *key = NAMES(EVIDENCE_MISMATCHES, "actual_stdout"); *key; key++)
        if (!text_equal(text_table_get(&one->evidence, *key),
                        text_table_get(&other->evidence, *key)))
            return false;
    return outcome_has_wrong_values(one) && outcome_has_wrong_values(other) &&
           failure_is_alike(&one->failure, &other->failure);
}

const char *outcome_build_error(struct pool *pool, const struct outcome *outcome) {
    const char *log = text_table_get(&outcome->evidence, EVIDENCE_BUILD_LOG);
    const char *error = log ? strstr(log, "error: ") : NULL;
    if (!error)
        return NULL;
    error += strlen("error: ");
    /* PoCL puts the place after the word. */
    size_t length = strcspn(error, "\n"), first_word = strcspn(error, " \n");
    size_t place = first_word < length && error[first_word - 1] == ':' ? first_word + 1 : 0;
    return pool_strndup(pool, error + place, length - place);
}

const char *outcome_in_words(struct pool *pool, const struct outcome *outcome) {
    static const char *const verbs[STATUS_COUNT] = {[STATUS_FAIL] = "fails",
                                                    [STATUS_SKIP] = "skips it",
                                                    [STATUS_CRASH] = "crashes",
                                                    [STATUS_TIMEOUT] = "does not finish",
                                                    [STATUS_ERROR] = "cannot run it"};
    if (outcome->status == STATUS_PASS)
        return "passes";
    const char *error = outcome_build_error(pool, outcome);
    return error ? pool_printf(pool, "does not build it: %s", error)
                 : pool_printf(pool, "%s: %s", verbs[outcome->status], outcome->message);
}
