#include "tools/why/shrink.h"

#include "base/yaml/read.h"
#include "os/clock.h"
#include "os/interrupt.h"
#include "tools/why/expectations.h"
#include "tools/why/lineup.h"
#include "tools/why/reducer.h"
#include "tools/why/variants.h"

enum { SHORT_LINES = 20, SHORT_BYTES = 1200 };

struct kernel_shrinker {
    const struct latitude_trial *trial;
    /* Of the case, without the words that describe it. */
    struct attempt attempt;
    /* For Oclgrind, since many a candidate loops for ever. */
    double simulation_limit;
};

static size_t count_lines(struct pool *pool, const char *text) {
    return text_split(pool, text, "\n").count;
}

/* Only what Oclgrind has cleared reaches a real device. */
static struct shrunk_case try_source(const struct kernel_shrinker *shrinker, struct pool *pool,
                                     const char *source) {
    const struct latitude_trial *trial = shrinker->trial;
    struct attempt attempt = shrinker->attempt;
    attempt.body = node_with_text(pool, attempt.body, "source", source);
    attempt.time_limit = shrinker->simulation_limit;
    attempt.body = *source ? expectations_simulated(trial->simulator, pool, &attempt) : NULL;
    if (!attempt.body)
        return (struct shrunk_case){0};
    struct simulation simulation = simulator_check_attempt(trial->simulator, pool, &attempt, NULL);
    if (simulation.verdict != SIMULATION_CLEAN || simulation.outcome->status != STATUS_PASS)
        return (struct shrunk_case){0};
    attempt.time_limit = shrinker->attempt.time_limit;
    const struct outcome *failure = attempt_on(pool, trial->suspect, &attempt);
    bool wrong_values = outcome_has_wrong_values(trial->failure);
    bool shows = wrong_values
                     ? outcome_has_wrong_values(failure) &&
                           attempt_on(pool, trial->witness, &attempt)->status == STATUS_PASS
                     : failure->status == trial->failure->status &&
                           failure->failure.stage == trial->failure->failure.stage;
    return (struct shrunk_case){shows ? attempt.body : NULL, .failure = failure};
}

static bool shows_fault(void *context, const char *source) {
    struct pool *pool = pool_new();
    bool shows = try_source(context, pool, source).body;
    pool_free(pool);
    return shows;
}

static const char *obstacle_to_shrinking(const struct latitude_trial *trial) {
    const char *source = variant_text(trial->attempt->body, "source");
    if (count_lines(trial->pool, source) <= SHORT_LINES && strlen(source) <= SHORT_BYTES)
        return "the kernel is short as it is";
    if (!reducer_is_present(trial->pool))
        return "C-Vise is absent; " REDUCER_HOW_TO_GET;
    if (trial->failure->status == STATUS_TIMEOUT)
        return "each try of a hang would take the whole timeout";
    if (outcome_has_wrong_values(trial->failure) && !trial->witness)
        return "that takes a second driver which passes, to confirm Oclgrind's values; name one "
               "with --driver";
    return NULL;
}

static struct shrunk_case not_shrunk(struct pool *pool, const char *why) {
    return (struct shrunk_case){.account = pool_printf(pool, "not shrunk: %s", why)};
}

static struct attempt attempt_without_wording(const struct latitude_trial *trial) {
    struct pool *pool = trial->pool;
    struct attempt attempt = *trial->attempt;
    for (const char *const *key = NAMES("description", "spec", "tags", "tier", "budgets"); *key;
         key++)
        attempt.body = node_with(pool, attempt.body, *key, NULL);
    attempt.body = node_with_text(pool, attempt.body, "name", "shrunk");
    attempt.body =
        node_with_text(pool, attempt.body, "recorded",
                       trial->witness ? pool_printf(pool, "Oclgrind and %s",
                                                    lineup_name(pool, trial->witness->info))
                                      : "Oclgrind");
    return attempt;
}

struct shrunk_case shrink_case(const struct latitude_trial *trial, double seconds) {
    struct pool *pool = trial->pool;
    const char *obstacle = obstacle_to_shrinking(trial);
    if (obstacle)
        return not_shrunk(pool, obstacle);
    const char *source = variant_text(trial->attempt->body, "source");
    struct kernel_shrinker shrinker = {trial, attempt_without_wording(trial),
                                       trial->attempt->time_limit};
    double started = clock_now();
    if (!shows_fault(&shrinker, source))
        return not_shrunk(pool, "the fault does not show against Oclgrind's own values");
    shrinker.simulation_limit = fmin(shrinker.simulation_limit, 1 + clock_now() - started);
    struct reduced reduced =
        reducer_run(pool, &(struct reduction){source, shows_fault, &shrinker, seconds});
    if (reduced.trouble)
        return not_shrunk(pool,
                          pool_printf(pool, "C-Vise failed: %s", text_trim(pool, reduced.trouble)));
    if (text_equal(reduced.text, source))
        return not_shrunk(pool, "no smaller kernel was found; --shrink-time gives it longer");
    shrinker.simulation_limit = trial->attempt->time_limit;
    struct shrunk_case shrunk = try_source(&shrinker, pool, reduced.text);
    if (!shrunk.body)
        return not_shrunk(pool, interrupt_signal() ? "interrupted"
                                                   : "the smaller kernel does not fail every time");
    struct latitude_trial smaller = *trial;
    smaller.attempt = attempt_of(pool, &shrinker.attempt, shrunk.body);
    smaller.failure = shrunk.failure;
    const char *clause = latitude_of_failure(&smaller);
    if (clause)
        return not_shrunk(
            pool, pool_printf(pool, "the smaller kernel shows no sure fault, as %s", clause));
    shrunk.account =
        pool_printf(pool, "shrunk from %zu lines to %zu, in %zu tries%s", count_lines(pool, source),
                    count_lines(pool, reduced.text), reduced.candidates,
                    reduced.out_of_time ? "; --shrink-time gives it longer" : "");
    return shrunk;
}
