#include "engine/supervise/tally.h"

#include "base/text.h"

/* A known flake may fail many times in a row. */
enum { FLAKE_RETRIES = 20 };
/* What a case may spend on tries that only sharpen its signature, at first and in a second look. */
static const double VARIED_SECONDS = 10, LOOK_SECONDS = 30;

struct check_count {
    /* The first of the worst outcomes. */
    struct outcome shown;
    const char *ran_before;
    struct signature signature;
    /* An earlier result that no try has changed, or NULL. */
    const struct result *recalled;
    size_t hangs;
    bool settled, seen_this_try, known_flake, known_failure, has_news;
    double duration;
};

struct tally {
    struct pool *pool;
    struct tally_rules rules;
    struct check_count whole;
    LIST(struct check_count *) checks;
    struct map by_name;
    bool split;
    /* Of the tries after the first. */
    double seconds;
    size_t exchanges;
};

struct tally *tally_new(struct pool *pool, struct tally_rules rules) {
    struct tally *tally = POOL_NEW(pool, struct tally);
    tally->pool = pool;
    tally->rules = rules;
    return tally;
}

static struct check_count *count_for(struct tally *tally, const char *check) {
    if (!check)
        return &tally->whole;
    struct check_count *count = map_get(&tally->by_name, check);
    if (!count) {
        count = POOL_NEW(tally->pool, struct check_count);
        map_put(tally->pool, &tally->by_name, check, count);
        LIST_PUSH(tally->pool, tally->checks, count);
    }
    return count;
}

void tally_expect_flake(struct tally *tally, const char *check) {
    count_for(tally, check)->known_flake = true;
}

void tally_expect_failure(struct tally *tally, const char *check) {
    count_for(tally, check)->known_failure = true;
}

static bool is_settled(const struct tally *tally, const struct check_count *count) {
    const struct tally_rules *rules = &tally->rules;
    const struct signature *signature = &count->signature;
    size_t tries = signature->tries, failures = signature_failing_tries(signature);
    bool has_time = tally->seconds < (rules->failing_tries ? LOOK_SECONDS : VARIED_SECONDS);
    if (!failures)
        return count->shown.status == STATUS_SKIP ||
               (tries >= rules->repeat && (tries >= rules->passing_tries || !has_time));
    /* Hangs are dear, so one is tried only once more. */
    if (count->hangs && failures > 1 && (failures == tries || !has_time))
        return true;
    size_t retries =
        count->known_failure ? 0 : rules->retries + (count->known_flake ? FLAKE_RETRIES : 0);
    if (failures == tries && tries <= retries)
        return false;
    bool wanted = tries < rules->failing_tries ||
                  (signature_varies(signature) && tries < rules->varied_tries);
    return !wanted || !has_time;
}

void tally_add_outcome(struct tally *tally, const struct outcome *outcome, const char *ran_before) {
    struct check_count *count = count_for(tally, outcome->check);
    struct signature *signature = &count->signature;
    count->duration += outcome->duration;
    count->seen_this_try = true;
    count->recalled = NULL;
    if (outcome->status == STATUS_ERROR) {
        /* A failure that could not be tried again is not known to be the driver's. */
        count->shown = signature_failing_tries(signature) > 1 ? count->shown : *outcome;
        count->settled = true;
        return;
    }
    if (!status_is_failure(outcome->status)) {
        if (!signature->tries++)
            count->shown = *outcome;
        else
            count->shown.facts = facts_add_try(tally->pool, count->shown.facts, outcome->facts);
    } else {
        if (status_severity(outcome->status) > status_severity(count->shown.status)) {
            count->shown = *outcome;
            count->ran_before = ran_before;
        } else if (outcome->status == count->shown.status) {
            /* Last words can be read with the check before; in a retry, this check comes first. */
            LIST_EACH (entry, outcome->evidence)
                if (!text_table_get(&count->shown.evidence, entry->name))
                    text_table_set(tally->pool, &count->shown.evidence, entry->name, entry->text);
        }
        count->hangs += outcome->status == STATUS_TIMEOUT;
        count->has_news =
            signature_add(tally->pool, signature, &outcome->failure) || count->has_news;
    }
    count->settled = is_settled(tally, count);
}

static const char *flake_words(struct pool *pool, const struct signature *signature,
                               const char *ran_before) {
    return pool_printf(pool, "failed %zu of %zu tries, %s%s: ", signature_failing_tries(signature),
                       signature->tries, ran_before ? "after " : "in a fresh worker",
                       ran_before ? ran_before : "");
}

void tally_recall(struct tally *tally, const struct result *result, bool open) {
    struct pool *pool = tally->pool;
    struct check_count *count = count_for(tally, result->check);
    *count =
        (struct check_count){.shown = {.check = result->check,
                                       .status = result->status,
                                       .message = result->message,
                                       .evidence = result->evidence,
                                       .facts = result->facts},
                             .ran_before = text_table_get(&result->evidence, EVIDENCE_RAN_BEFORE),
                             .recalled = pool_copy(pool, result, sizeof *result),
                             .duration = result->duration};

    LIST_EACH (failure, result->signature.failures) {
        signature_add(pool, &count->signature, failure);
        count->hangs += failure->status == STATUS_TIMEOUT;
        if (status_severity(failure->status) > status_severity(count->shown.status))
            count->shown.status = failure->status;
    }
    count->signature.tries = result->signature.tries ? result->signature.tries : 1;
    const char *words = flake_words(pool, &count->signature, count->ran_before);
    if (text_starts_with(result->message, words))
        count->shown.message += strlen(words);
    count->settled = !open || is_settled(tally, count);
}

bool tally_is_open(const struct tally *tally) {
    bool open = tally->whole.shown.message && !tally->whole.settled;
    LIST_EACH (count, tally->checks)
        open = open || !(*count)->settled;
    return open;
}

bool tally_add(struct tally *tally, const struct exchange *exchange, const char *ran_before) {
    tally->seconds += tally->exchanges++ ? exchange->seconds : 0;
    LIST_EACH (count, tally->checks)
        (*count)->seen_this_try = false;
    LIST_EACH (outcome, exchange->outcomes)
        tally_add_outcome(tally, outcome, ran_before);
    const struct outcome *last = exchange_outcome(exchange);
    if (last->check) {
        /* It ended in a check, so the checks after that one have yet to run. If it had died
         * outside any before, splitting the work has now found the one to blame. */
        if (status_is_fatal(tally->whole.shown.status) && !tally->whole.recalled)
            tally->whole = (struct check_count){0};
        return last->status != STATUS_ERROR;
    }
    if (last->status != STATUS_PASS) {
        tally->split = tally->split || !exchange->answer;
        if (!tally->whole.settled || last->status != STATUS_SKIP)
            return !tally->whole.settled;
    }
    LIST_EACH (count, tally->checks)
        if (!(*count)->settled && (*count)->seen_this_try)
            return true;
    return !tally->whole.settled && (!tally->checks.count || tally->whole.signature.failures.count);
}

void tally_shape_request(const struct tally *tally, struct request *request) {
    LIST_EACH (count, tally->checks) {
        if ((*count)->settled)
            LIST_PUSH(tally->pool, request->settled, (*count)->shown.check);
        string_list *died = (*count)->settled ? &request->fatal : &request->suspects;
        if (status_is_fatal((*count)->shown.status))
            LIST_PUSH(tally->pool, *died, (*count)->shown.check);
    }
    request->split = tally->split;
}

static size_t steady_wrong(const struct signature *signature) {
    size_t wrong = signature->failures.items[0].wrong;
    LIST_EACH (failure, signature->failures)
        wrong = failure->wrong == wrong ? wrong : 0;
    return wrong;
}

static struct result result_of(struct pool *pool, const struct check_count *count) {
    if (count->recalled)
        return *count->recalled;
    const struct signature *signature = &count->signature;
    struct result result = {.check = count->shown.check,
                            .status = count->shown.status,
                            .message = count->shown.message,
                            .evidence = count->shown.evidence,
                            .facts = count->shown.facts,
                            .duration = count->duration};
    if (result.status == STATUS_ERROR)
        return result;
    result.signature = *signature;
    size_t failures = signature_failing_tries(signature);
    if (!failures)
        return result;
    text_table_set(pool, &result.evidence, EVIDENCE_TRIES,
                   pool_printf(pool, "failed %zu of %zu", failures, signature->tries));
    if (failures == signature->tries) {
        result.wrong = steady_wrong(signature);
        return result;
    }
    result.status = STATUS_FLAKY;
    result.message =
        pool_printf(pool, "%s%s", flake_words(pool, signature, count->ran_before), result.message);
    text_table_set(pool, &result.evidence, EVIDENCE_RAN_BEFORE, count->ran_before);
    return result;
}

static void take_news(struct pool *pool, struct check_count *count, result_list *news) {
    if (count->has_news)
        LIST_PUSH(pool, *news, result_of(pool, count));
    count->has_news = false;
}

result_list tally_take_news(struct tally *tally) {
    result_list news = {0};
    LIST_EACH (count, tally->checks)
        take_news(tally->pool, *count, &news);
    take_news(tally->pool, &tally->whole, &news);
    return news;
}

result_list tally_results(const struct tally *tally) {
    result_list results = {0};
    LIST_EACH (count, tally->checks)
        LIST_PUSH(tally->pool, results, result_of(tally->pool, *count));
    const struct outcome *whole = &tally->whole.shown;
    if (whole->message && (!results.count || whole->status != STATUS_PASS))
        LIST_PUSH(tally->pool, results, result_of(tally->pool, &tally->whole));
    return results;
}
