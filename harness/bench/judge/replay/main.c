/* Estimates how often the timing verdicts are wrong, from recordings of one unchanged driver.
 * docs/benchmarks.md says how to make them. */
#include "bench/judge/replay/night.h"

#include "base/stats.h"
#include "base/text.h"
#include "engine/journal.h"
#include "judge/baseline/baseline.h"

#include <stdlib.h>

static const char *const USAGE =
    "usage: clgate-replay BASELINES SLOWDOWN GATE            replay as gates\n"
    "       clgate-replay BASELINES SLOWDOWN EARLIER LATER   as runs against an accepted run\n"
    "SLOWDOWN, such as 1.25, is planted in each gated metric in turn. Runs are replayed twice: on\n"
    "nights when the driver's identity has changed, and on nights when it has not.\n";

/* Starting places on each tape. Planting is dear, so it uses only every few nights. */
enum { GATE_STARTS = 200, RUN_STARTS = 23, NIGHTS_PER_PLANTING = 7 };

struct score {
    const char *name;
    size_t hits, unclear, tries;
};

typedef LIST(struct score) score_list;

struct replay {
    struct pool *pool;
    struct night night;
    /* Where each side's tapes come from. */
    const struct device *sources[SIDE_COUNT];
    double slowdown;
    score_list blocked, undecided, caught;
    LIST(double) seconds;
};

static void score(struct pool *pool, score_list *scores, const char *name, bool hit, bool unclear) {
    size_t i = 0;
    while (i < scores->count && !text_equal(scores->items[i].name, name))
        i++;
    if (i == scores->count)
        LIST_PUSH(pool, *scores, (struct score){.name = name});
    scores->items[i].hits += hit;
    scores->items[i].unclear += unclear && !hit;
    scores->items[i].tries++;
}

static void plant_in(struct replay *replay, struct night_case *one) {
    const struct night_case clean = *one;
    const struct result *result = one->tapes[SIDE_NEW].result;
    struct pool *pool = pool_new();
    struct timing timing = timing_judge(
        pool, &(struct timing_inputs){replay->night.run, replay->night.device, result, NULL, true});
    LIST_EACH (metric, timing.metrics) {
        if (!metric->gated)
            continue;
        one->planted = metric->now->name;
        one->slowdown = replay->slowdown;
        night_decide(&replay->night, one);
        struct night_outcome outcome = night_judge(&replay->night, one);
        score(replay->pool, &replay->caught,
              pool_printf(replay->pool, "%s %s", result->name, one->planted), outcome.blocked,
              outcome.undecided);
    }
    pool_free(pool);
    *one = clean;
}

static struct tape tape_of(const struct device *device, const char *name, double place) {
    const struct result *result = map_get(&device->results, name);
    if (!result || !result->metrics.count)
        return (struct tape){0};
    struct tape tape = {.result = result};
    tape.start = (size_t)(place * (double)tape_length(&tape));
    return tape;
}

/* The places are shares of the tapes' lengths. */
static void replay_night(struct replay *replay, double old_place, double new_place) {
    struct night *night = &replay->night;
    night->cases.count = 0;
    night->seconds_between_samples = 0;
    LIST_EACH (planned, night->run->plan) {
        struct tape tape = tape_of(replay->sources[SIDE_NEW], (*planned)->name, 0);
        if (tape.result)
            night->seconds_between_samples += tape.result->duration / (double)tape_length(&tape);
    }
    LIST_EACH (planned, night->run->plan) {
        struct night_case one = {
            .tapes = {tape_of(replay->sources[SIDE_OLD], (*planned)->name, old_place),
                      tape_of(replay->sources[SIDE_NEW], (*planned)->name, new_place)}};
        if (!one.tapes[SIDE_OLD].result || !one.tapes[SIDE_NEW].result)
            continue;
        if (night->run->info.mode != MODE_GATE) {
            struct night_case accepted = {.tapes[SIDE_NEW] = one.tapes[SIDE_OLD]};
            night_decide(night, &accepted);
            one.accepted = accepted.rounds;
        }
        night_decide(night, &one);
        LIST_PUSH(replay->pool, night->cases, one);
    }
    struct night_outcome outcome = night_judge(night, NULL);
    if (outcome.blocked)
        score(replay->pool, &replay->blocked, outcome.blocked, true, false);
    else if (outcome.undecided)
        score(replay->pool, &replay->undecided, outcome.undecided, true, false);
    LIST_PUSH(replay->pool, replay->seconds, outcome.seconds);
    if (replay->seconds.count / 2 % NIGHTS_PER_PLANTING == 0)
        LIST_EACH (one, night->cases)
            plant_in(replay, one);
}

/* Either recording can as well be the old side. */
static void replay_both_ways(struct replay *replay, double first_place, double second_place) {
    for (int turn = 0; turn < 2; turn++) {
        replay_night(replay, turn ? second_place : first_place, turn ? first_place : second_place);
        const struct device *old = replay->sources[SIDE_OLD];
        replay->sources[SIDE_OLD] = replay->sources[SIDE_NEW];
        replay->sources[SIDE_NEW] = old;
    }
}

static void print_share(const char *what, const score_list *scores, size_t nights) {
    size_t hits = 0;
    LIST_EACH (entry, *scores)
        hits += entry->hits;
    printf("%s: %zu of %zu (%.2f%%)\n", what, hits, nights, 100 * (double)hits / (double)nights);
    LIST_EACH (entry, *scores)
        printf("  %6zu  %s\n", entry->hits, entry->name);
}

static void print_catches(const struct score *score) {
    double each = 100 / (double)score->tries;
    printf("  %5.1f%% %5.1f%% %5.1f%%  %s\n", each * (double)score->hits,
           each * (double)score->unclear,
           each * (double)(score->tries - score->hits - score->unclear), score->name);
}

static void print_results(const struct replay *replay) {
    print_share("unchanged, blocked", &replay->blocked, replay->seconds.count);
    print_share("unchanged, inconclusive", &replay->undecided, replay->seconds.count);
    printf("median time: %.0f s\n", stats_median(replay->seconds.items, replay->seconds.count));
    printf("with one metric at x%g: blocked, inconclusive, passed\n", replay->slowdown);
    struct score all = {.name = "all metrics"};
    LIST_EACH (entry, replay->caught) {
        print_catches(entry);
        all.hits += entry->hits;
        all.unclear += entry->unclear;
        all.tries += entry->tries;
    }
    print_catches(&all);
}

static struct device *first_device(const struct run *run, enum side_id side) {
    return run && run->sides[side].devices.count ? run->sides[side].devices.items[0] : NULL;
}

/* Most metrics are points of curves, which take time to judge and decide nothing by themselves. */
static void keep_gated_metrics(const struct device *device) {
    LIST_EACH (name, device->case_order) {
        LIST_EACH (result, device_case(device, *name)->results) {
            size_t kept = 0;
            LIST_EACH (metric, (*result)->metrics)
                if (metric->gated)
                    (*result)->metrics.items[kept++] = *metric;
            (*result)->metrics.count = kept;
        }
    }
}

static bool load(struct replay *replay, struct diag *diag, char **words, bool paired) {
    struct pool *pool = replay->pool;
    const string_list folders = {.items = (const char **)words, .count = 1};
    const struct baselines *baselines = baselines_load(pool, diag, &folders, NULL);
    replay->slowdown = strtod(words[1], NULL);
    struct run *run = journal_read(pool, diag, words[2]);
    struct device *device = first_device(run, SIDE_NEW);
    replay->sources[SIDE_NEW] = device;
    replay->sources[SIDE_OLD] = paired ? first_device(run, SIDE_OLD)
                                       : first_device(journal_read(pool, diag, words[3]), SIDE_NEW);
    if (diag->errors || !device || !replay->sources[SIDE_OLD] || replay->slowdown <= 1)
        return false;
    for (int side = 0; side < SIDE_COUNT; side++)
        keep_gated_metrics(replay->sources[side]);
    run->info.mode = paired ? MODE_GATE : MODE_RUN;
    run->sides[SIDE_OLD].info = run->sides[SIDE_NEW].info;
    device->rules = baselines_resolve(pool, baselines, device->info, run->info.selection.tier);
    replay->night = (struct night){.run = run,
                                   .device = device,
                                   .rules = sampling_rules_for(paired, run->info.selection.tier)};
    return true;
}

/* The judge asks the run's old side only for the driver's identity. */
static void replay_runs(struct replay replay, bool changed) {
    struct run *run = (struct run *)replay.night.run;
    struct device_info *info = codec_copy(replay.pool, &device_layout, replay.night.device->info);
    if (changed)
        info->identity = "another";
    struct device accepted = {.key = replay.night.device->key, .info = info};
    run->sides[SIDE_OLD].devices.count = 0;
    LIST_PUSH(replay.pool, run->sides[SIDE_OLD].devices,
              pool_copy(replay.pool, &accepted, sizeof accepted));
    for (int first = 0; first < RUN_STARTS; first++)
        for (int second = 0; second < RUN_STARTS; second++)
            replay_both_ways(&replay, (double)first / RUN_STARTS, (double)second / RUN_STARTS);
    printf("== nights when the driver's identity has %s\n", changed ? "changed" : "not changed");
    print_results(&replay);
}

int main(int count, char **words) {
    struct replay replay = {.pool = pool_new()};
    struct diag diag = {.pool = replay.pool};
    bool paired = count == 4;
    if (count < 4 || count > 5 || !load(&replay, &diag, words + 1, paired)) {
        LIST_EACH (message, diag.messages)
            fprintf(stderr, "%s\n", *message);
        fputs(USAGE, stderr);
        return 2;
    }
    if (paired) {
        for (int start = 0; start < GATE_STARTS; start++)
            replay_both_ways(&replay, (double)start / GATE_STARTS, (double)start / GATE_STARTS);
        print_results(&replay);
    } else {
        replay_runs(replay, true);
        replay_runs(replay, false);
    }
    pool_free(replay.pool);
    return 0;
}
