#include "bench/judge/replay/night.h"

#include "base/stats.h"
#include "base/text.h"
#include "judge/result.h"

size_t tape_length(const struct tape *tape) {
    size_t length = 0;
    LIST_EACH (metric, tape->result->metrics)
        length = metric->samples.count > length ? metric->samples.count : length;
    return length;
}

static size_t place_of(const struct tape *tape, size_t sample) {
    size_t place = tape->start + sample;
    for (size_t i = 0; i < COUNT_OF(tape->skipped) && i * SLOWDOWN_STRETCH <= sample; i++)
        place += tape->skipped[i];
    return place;
}

static number_list play_rounds(struct pool *pool, const struct tape *tape,
                               const number_list *recorded, size_t count) {
    number_list played = {0};
    for (size_t i = 0; i < count; i++)
        LIST_PUSH(pool, played, recorded->items[place_of(tape, i) % recorded->count]);
    return played;
}

/* The host's pace is recorded for each round; other conditions are those of the whole series. */
static const struct conditions *play_conditions(struct pool *pool, const struct tape *tape,
                                                size_t count) {
    struct conditions played = *result_conditions(tape->result);
    if (played.handoffs_s.count && played.loops_s.count) {
        played.handoffs_s = play_rounds(pool, tape, &played.handoffs_s, count);
        played.loops_s = play_rounds(pool, tape, &played.loops_s, count);
        played.calibration_s = number_if_finite(stats_median(played.loops_s.items, count));
    }
    return pool_copy(pool, &played, sizeof played);
}

static const struct result *play(struct pool *pool, const struct tape *tape, size_t count,
                                 const char *planted, double slowdown) {
    if (!tape->result)
        return NULL;
    size_t length = tape_length(tape);
    struct result *result = pool_copy(pool, tape->result, sizeof *result);
    result->conditions = play_conditions(pool, tape, count);
    result->metrics.items = POOL_ARRAY(pool, struct metric, result->metrics.count);
    for (size_t m = 0; m < result->metrics.count; m++) {
        const struct metric *recorded = &tape->result->metrics.items[m];
        struct metric *metric = &result->metrics.items[m];
        *metric = *recorded;
        if (!length || recorded->samples.count != length)
            continue;
        double cost = text_equal(metric->name, planted) ? slowdown : 1;
        metric->samples.items = POOL_ARRAY(pool, double, count);
        metric->samples.count = count;
        metric->rounds.count = 0;
        for (size_t i = 0; i < count; i++)
            metric->samples.items[i] = recorded->samples.items[place_of(tape, i) % length] *
                                       (metric->higher_is_better ? 1 / cost : cost);
    }
    return result;
}

static struct timing_inputs inputs_after(struct pool *pool, const struct night *night,
                                         const struct night_case *one, size_t rounds) {
    return (struct timing_inputs){
        .run = night->run,
        .device = night->device,
        .now = play(pool, &one->tapes[SIDE_NEW], rounds, one->planted, one->slowdown),
        .before =
            play(pool, &one->tapes[SIDE_OLD], one->accepted ? one->accepted : rounds, NULL, 1)};
}

void night_decide(const struct night *night, struct night_case *one) {
    struct tape *tape = &one->tapes[SIDE_NEW];
    memset(tape->skipped, 0, sizeof tape->skipped);
    for (one->rounds = night->rules.min_rounds; one->rounds < night->rules.max_rounds;
         one->rounds++) {
        struct pool *pool = pool_new();
        struct timing_inputs inputs = inputs_after(pool, night, one, one->rounds);
        enum need need = need_of(&inputs, one->rounds, true);
        pool_free(pool);
        if (need == NEED_NOTHING)
            return;
        if (need == NEED_MORE_AFTER_PAUSE)
            tape->skipped[one->rounds / SLOWDOWN_STRETCH] =
                (size_t)(sampling_pause(&night->rules) / night->seconds_between_samples);
    }
}

static double round_seconds(const struct night_case *one) {
    double seconds = 0;
    for (int side = one->accepted ? SIDE_NEW : SIDE_OLD; side < SIDE_COUNT; side++)
        seconds += one->tapes[side].result->duration / (double)tape_length(&one->tapes[side]);
    return seconds;
}

/* The rounds that there is time for. */
static size_t last_round(const struct night *night, double *seconds) {
    size_t round = 0;
    for (bool open = true;
         open && (round < night->rules.assured_rounds || *seconds < night->rules.time_limit);) {
        round++;
        open = false;
        LIST_EACH (one, night->cases) {
            *seconds += one->rounds >= round ? round_seconds(one) : 0;
            open = open || one->rounds > round;
        }
    }
    return round;
}

struct night_outcome night_judge(const struct night *night, const struct night_case *only) {
    struct night_outcome outcome = {0};
    size_t last = last_round(night, &outcome.seconds);
    LIST_EACH (one, night->cases) {
        if (only && one != only)
            continue;
        struct pool *pool = pool_new();
        struct timing_inputs inputs =
            inputs_after(pool, night, one, one->rounds < last ? one->rounds : last);
        const char *name = one->tapes[SIDE_NEW].result->name;
        struct finding finding = {.name = name,
                                  .case_name = name,
                                  .device = night->device,
                                  .now = inputs.now,
                                  .before = inputs.before};
        judge_result(pool, night->run, &finding);
        if (finding.blocks && !outcome.blocked)
            outcome.blocked = name;
        if (finding.change == CHANGE_INCONCLUSIVE && !outcome.undecided)
            outcome.undecided = name;
        pool_free(pool);
    }
    return outcome;
}
