/* The order of work on each device: proof, correctness, second looks, timings and outputs; and when
 * all that is done everywhere, the cases that endanger it. */
#include "engine/campaign.h"

#include "base/text.h"
#include "engine/supervise/execute.h"
#include "engine/supervise/health.h"
#include "engine/supervise/outputs.h"
#include "engine/supervise/sample.h"
#include "judge/judge.h"

/* Tries in a second look: that the old side must pass before a steady failure is the new side's
 * own, and before a flake is; and of a failure that may have got worse. */
enum { CONFIRMING_TRIES = 6, FLAKE_TRIES = 200, COMPARING_TRIES = 60 };
/* More new failures than this are no bad luck, and get fewer tries or none. */
enum { MOST_FAILURES_BY_LUCK = 5, TRIES_OF_MANY_FLAKES = 21 };

enum phase { PHASE_CORRECTNESS, PHASE_TIMINGS, PHASE_DANGERS };

static enum phase phase_of(const struct test_case *test) {
    if (test->endangers_device)
        return PHASE_DANGERS;
    return test->metrics ? PHASE_TIMINGS : PHASE_CORRECTNESS;
}

static void start_work(const struct campaign *campaign, const char *title, size_t cases,
                       double time_limit) {
    const struct run_observer *observer = campaign->plan.observer;
    if (observer)
        observer->start(observer->context, title, cases, time_limit);
}

static void end_work(const struct campaign *campaign) {
    const struct run_observer *observer = campaign->plan.observer;
    if (observer)
        observer->end(observer->context);
}

static const char *title_of(const struct campaign *campaign, const struct target *target,
                            const char *work) {
    bool gate = campaign->sides[SIDE_OLD].live;
    return pool_printf(campaign->pool, "%s%s%s%s", gate ? side_names[target->side] : "",
                       gate ? " " : "", target->key, work);
}

static bool is_pending(const struct target *target, const struct test_case *test) {
    const struct case_progress *progress = target_progress(target, test);
    if (!progress || !progress->done)
        return true;
    LIST_EACH (result, progress->results)
        if ((*result)->status == STATUS_ERROR && !text_equal((*result)->check, CHECK_OF_OUTPUTS))
            return true;
    return false;
}

/* Timings are taken in pairs, so a case that either side lacks is pending on both. */
static case_list pending_cases(const struct campaign *campaign, const struct target *target,
                               enum phase phase) {
    bool timed = phase == PHASE_TIMINGS;
    case_list pending = {0};
    LIST_EACH (test, campaign->cases)
        if (phase_of(*test) == phase &&
            (is_pending(target, *test) || (timed && target->old && is_pending(target->old, *test))))
            LIST_PUSH(campaign->pool, pending, *test);
    return pending;
}

static void execute(struct campaign *campaign, struct target *target, const case_list *cases,
                    struct tally_rules rules, const struct map *open, struct worker *first) {
    if (supervisor_must_stop(&campaign->supervisor)) {
        worker_stop(first);
        return;
    }
    start_work(campaign, title_of(campaign, target, open ? " again" : ""), cases->count, 0);
    execute_cases(target, cases, rules, open, first);
    end_work(campaign);
}

static const struct device *device_of(const struct campaign *campaign, enum side_id side,
                                      const char *key) {
    return side_device(&campaign->supervisor.journal->run->sides[side], key);
}

typedef bool suspicion(const struct finding *finding);

static bool is_new_failure(const struct finding *finding) {
    return finding->before->status == STATUS_PASS && status_is_failure(finding->now->status) &&
           finding->now->status != STATUS_FLAKY;
}

static bool has_lapsed(const struct finding *finding) {
    return finding->lapsed;
}

static bool is_new_flake(const struct finding *finding) {
    return finding->before->status == STATUS_PASS && finding->now->status == STATUS_FLAKY;
}

static bool varies(const struct finding *finding) {
    return status_is_failure(finding->before->status) && status_is_failure(finding->now->status) &&
           (signature_varies(&finding->before->signature) ||
            signature_varies(&finding->now->signature));
}

static bool looks_worse(const struct finding *finding) {
    return finding->looks_worse;
}

struct suspects {
    /* The names of the results, and their cases. */
    struct map results;
    case_list cases;
};

static struct suspects find_suspects(struct pool *pool, const struct campaign *campaign,
                                     const char *key, enum phase phase, suspicion *is_suspect) {
    struct suspects suspects = {0};
    struct map cases = {0};
    const struct judgement *judgement = judge_run(pool, campaign->supervisor.journal->run);
    LIST_EACH (finding, judgement->findings) {
        if (!finding->before || !finding->now || !text_equal(finding->device->key, key) ||
            text_equal(finding->now->check, CHECK_OF_OUTPUTS) || !is_suspect(finding))
            continue;
        map_put(pool, &suspects.results, finding->name, finding);
        map_put(pool, &cases, finding->case_name, finding);
    }
    LIST_EACH (test, campaign->cases)
        if (phase_of(*test) == phase && map_get(&cases, (*test)->name))
            LIST_PUSH(pool, suspects.cases, *test);
    return suspects;
}

/* Adds to the tries that the journal has. `target` may be NULL. */
static void look_again(struct campaign *campaign, struct target *target,
                       const struct suspects *suspects, size_t passing_tries,
                       size_t failing_tries) {
    if (!target || target->stopped)
        return;
    struct tally_rules rules = campaign->supervisor.rules;
    rules.passing_tries = passing_tries;
    rules.failing_tries = failing_tries;
    case_list open = {0};
    LIST_EACH (test, suspects->cases) {
        struct pool *pool = pool_new();
        if (tally_is_open(target_tally(target, pool, *test, rules, &suspects->results)))
            LIST_PUSH(campaign->pool, open, *test);
        pool_free(pool);
    }
    execute(campaign, target, &open, rules, &suspects->results, NULL);
}

/* A flake can pass by luck on the old side, or fail every try by luck on the new; and a failure
 * that varies, or a lapse, can look worse by luck. */
static void take_second_looks(struct campaign *campaign, struct target *new, enum phase phase) {
    struct pool *pool = pool_new();
    struct suspects suspects = find_suspects(pool, campaign, new->key, phase, is_new_failure);
    if (suspects.cases.count <= MOST_FAILURES_BY_LUCK)
        look_again(campaign, new->old, &suspects, CONFIRMING_TRIES, COMPARING_TRIES);
    suspects = find_suspects(pool, campaign, new->key, phase, is_new_flake);
    bool few = suspects.cases.count <= MOST_FAILURES_BY_LUCK;
    look_again(campaign, new->old, &suspects, few ? FLAKE_TRIES : TRIES_OF_MANY_FLAKES,
               COMPARING_TRIES);
    suspects = find_suspects(pool, campaign, new->key, phase, varies);
    if (new->old) {
        look_again(campaign, new->old, &suspects, VARIED_TRIES, VARIED_TRIES);
        look_again(campaign, new, &suspects, VARIED_TRIES, VARIED_TRIES);
    }
    suspects = find_suspects(pool, campaign, new->key, phase, looks_worse);
    size_t tries =
        suspects.cases.count <= MOST_FAILURES_BY_LUCK ? COMPARING_TRIES : TRIES_OF_MANY_FLAKES;
    look_again(campaign, new->old, &suspects, tries, tries);
    look_again(campaign, new, &suspects, tries, tries);
    suspects = find_suspects(pool, campaign, new->key, phase, has_lapsed);
    look_again(campaign, new->old, &suspects, CONFIRMING_TRIES, CONFIRMING_TRIES);
    look_again(campaign, new, &suspects, CONFIRMING_TRIES, CONFIRMING_TRIES);
    pool_free(pool);
}

static enum need timing_need(void *context, const char *device_key,
                             const struct result *const *results, size_t rounds) {
    const struct campaign *campaign = context;
    const struct result *before = results[SIDE_OLD];
    const struct device *accepted = device_of(campaign, SIDE_OLD, device_key);
    if (!campaign->sides[SIDE_OLD].live && accepted)
        before = map_get(&accepted->results, results[SIDE_NEW]->name);
    return need_of(&(struct timing_inputs){.run = campaign->supervisor.journal->run,
                                           .device = device_of(campaign, SIDE_NEW, device_key),
                                           .now = results[SIDE_NEW],
                                           .before = before},
                   rounds, !campaign->plan.samples);
}

static void take_timings(struct campaign *campaign, struct target *new) {
    struct target *old = new->old;
    const struct run_plan *plan = &campaign->plan;
    struct sampling_rules rules = sampling_rules_for(old, campaign->selection.tier);
    if (plan->samples)
        rules.min_rounds = rules.assured_rounds = plan->samples;
    rules.time_limit = plan->time_limit > 0 ? plan->time_limit : rules.time_limit;
    struct sampling sampling = {
        .targets = {old, new},
        .rules = rules,
        .need = timing_need,
        .context = campaign,
    };
    case_list cases = pending_cases(campaign, new, PHASE_TIMINGS);
    if (cases.count)
        host_lock_own(campaign->lock);
    if (supervisor_must_stop(&campaign->supervisor))
        return;
    start_work(campaign,
               pool_printf(campaign->pool, "%s%s timings", old ? "old and new " : "", new->key),
               cases.count * (old ? 2 : 1), rules.time_limit);
    sample_cases(&sampling, &cases);
    end_work(campaign);
}

static void compare_outputs(struct campaign *campaign, struct target *new, bool dangers) {
    LIST_EACH (test, campaign->cases)
        if (new->old && (*test)->endangers_device == dangers &&
            !supervisor_must_stop(&campaign->supervisor) && outputs_are_due(new, *test))
            outputs_compare(new, *test);
}

static bool has_work(const struct campaign *campaign, const struct target *target) {
    LIST_EACH (test, campaign->cases)
        if (is_pending(target, *test))
            return true;
    return false;
}

/* A hang is waited out beside the other cases, and not after them. */
static case_list hangs_first(struct pool *pool, const struct target *target, case_list cases) {
    case_list first = {0}, rest = {0};
    LIST_EACH (test, cases) {
        case_list *list = target_knows_hang(target, *test) ? &first : &rest;
        LIST_PUSH(pool, *list, *test);
    }
    LIST_EXTEND(pool, first, rest);
    return first;
}

static void run_correctness(struct campaign *campaign, struct target *target) {
    struct worker *proven = NULL;
    if (has_work(campaign, target) && !supervisor_must_stop(&campaign->supervisor))
        proven = health_prove(target);
    case_list cases =
        hangs_first(campaign->pool, target, pending_cases(campaign, target, PHASE_CORRECTNESS));
    execute(campaign, target, &cases, campaign->supervisor.rules, NULL, proven);
}

static void run_dangers(struct campaign *campaign) {
    bool any = false;
    LIST_EACH (test, campaign->cases)
        any = any || (*test)->endangers_device;
    if (!any || supervisor_must_stop(&campaign->supervisor))
        return;
    host_lock_own(campaign->lock);
    for (int side = 0; side < SIDE_COUNT; side++) {
        LIST_EACH (target, campaign->sides[side].targets) {
            case_list cases = pending_cases(campaign, target, PHASE_DANGERS);
            execute(campaign, target, &cases, campaign->supervisor.rules, NULL, NULL);
        }
    }
    LIST_EACH (new, campaign->sides[SIDE_NEW].targets) {
        take_second_looks(campaign, new, PHASE_DANGERS);
        compare_outputs(campaign, new, true);
    }
}

void campaign_execute(struct campaign *campaign) {
    LIST_EACH (new, campaign->sides[SIDE_NEW].targets)
        LIST_EACH (old, campaign->sides[SIDE_OLD].targets)
            if (text_equal(old->key, new->key))
                new->old = old;
    for (int side = 0; side < SIDE_COUNT; side++)
        LIST_EACH (target, campaign->sides[side].targets)
            run_correctness(campaign, target);
    LIST_EACH (new, campaign->sides[SIDE_NEW].targets) {
        take_second_looks(campaign, new, PHASE_CORRECTNESS);
        take_timings(campaign, new);
        compare_outputs(campaign, new, false);
    }
    run_dangers(campaign);
    for (int side = 0; side < SIDE_COUNT; side++)
        LIST_EACH (target, campaign->sides[side].targets)
            target_check_driver(target);
}
