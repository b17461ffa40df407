/* Seeded random runs, with results, timings, flakes and gaps, for properties of the judge. */
#pragma once

#include "tests/unit/unit.h"

#include "base/rng.h"
#include "base/text.h"
#include "judge/judge.h"
#include "tests/unit/records.h"

#include <math.h>

enum { SCENE_CASES = 4, MOST_TRIES = 24, ROUNDS = 20 };
enum presence { RAN, SKIPPED, IN_ERROR, NEVER_RAN };

/* From the mildest to the worst, but for the last. */
enum way { PASSES, WRONG, REFUSED, UNBUILT, CRASHES, CRASHES_BUILDING, KILLED };

struct one_try {
    enum way way;
    size_t wrong;
    double error;
    /* Another symptom at the same stage. */
    bool strange;
};

struct showing {
    enum presence presence;
    size_t count;
    struct one_try tries[MOST_TRIES];
    /* Of a timed case: its time, which is gated; and a leak, which is not but has a budget. */
    double time, leak;
    bool lacks_time, lacks_leak;
    uint64_t noise;
};

struct scene {
    const char *mode;
    bool timed[SCENE_CASES];
    struct showing sides[SIDE_COUNT][SCENE_CASES];
    bool lacks_extension[SIDE_COUNT];
    size_t local_memory[SIDE_COUNT];
    /* Parts of the rules, and of the run's record; each may be NULL. */
    json_t *known_failures, *known_flakes, *policy, *waivers;
};

static const double LEAK_BUDGET = 100;

static inline const char *scene_case(size_t index) {
    return pool_printf(test_pool, "case%zu", index);
}

static inline struct one_try random_failure(struct rng *rng) {
    return (struct one_try){rng_below(rng, 2) ? WRONG : (enum way)(1 + rng_below(rng, KILLED - 1)),
                            1 + rng_below(rng, 3), (double)(1 + rng_below(rng, 3)), false};
}

/* Most pass; the others fail steadily, vary or flake. */
static inline struct showing random_showing(struct rng *rng) {
    struct showing showing = {
        .count = 1, .time = 1, .leak = rng_below(rng, 3) ? 10 : 400, .noise = rng_next(rng)};
    uint64_t sort = rng_below(rng, 6);
    if (sort > 2)
        return showing;
    struct one_try usual = random_failure(rng);
    showing.count = sort ? MOST_TRIES : 3;
    double failing = sort == 2 ? rng_unit(rng) : 1;
    for (size_t i = 0; i < showing.count; i++)
        if (rng_unit(rng) < failing)
            showing.tries[i] = sort && !rng_below(rng, 4) ? random_failure(rng) : usual;
    return showing;
}

/* Both sides alike, but for the noise of their timings. */
static inline struct scene equal_scene(struct rng *rng) {
    static const char *const modes[] = {"gate", "gate", "run", "compare"};
    struct scene scene = {.mode = modes[rng_below(rng, COUNT_OF(modes))],
                          .local_memory = {65536, 65536}};
    for (size_t i = 0; i < SCENE_CASES; i++) {
        scene.timed[i] = rng_below(rng, 2);
        scene.sides[SIDE_OLD][i] = random_showing(rng);
        scene.sides[SIDE_OLD][i].presence = i && !rng_below(rng, 8) ? SKIPPED : RAN;
        scene.sides[SIDE_NEW][i] = scene.sides[SIDE_OLD][i];
        scene.sides[SIDE_NEW][i].noise = rng_next(rng);
    }
    return scene;
}

static inline struct failure failure_of(struct one_try one) {
    static const struct {
        enum status status;
        enum failure_stage stage;
        const char *symptom;
    } ways[] = {
        [WRONG] = {STATUS_FAIL, STAGE_VALUES, "values"},
        [REFUSED] = {STATUS_FAIL, STAGE_LAUNCH, "clFinish/CL_OUT_OF_RESOURCES"},
        [UNBUILT] = {STATUS_FAIL, STAGE_BUILD, "clBuildProgram/CL_BUILD_PROGRAM_FAILURE"},
        [CRASHES] = {STATUS_CRASH, STAGE_LAUNCH, "crash/launch"},
        [CRASHES_BUILDING] = {STATUS_CRASH, STAGE_BUILD, "crash/build"},
        [KILLED] = {STATUS_CRASH, STAGE_LAUNCH, SYMPTOM_KILLED},
    };
    struct failure failure = {ways[one.way].status, ways[one.way].stage, .times = 1};
    LIST_PUSH(test_pool, failure.symptoms, ways[one.way].symptom);
    if (one.strange)
        LIST_PUSH(test_pool, failure.symptoms, "overrun");
    failure.wrong = one.way == WRONG ? one.wrong : 0;
    failure.error = one.way == WRONG ? one.error : 0;
    return failure;
}

static inline void add_metric(struct result *result, struct metric metric, double level,
                              uint64_t noise) {
    struct rng rng = {noise};
    for (size_t i = 0; i < ROUNDS; i++)
        LIST_PUSH(test_pool, metric.samples, level * exp(0.04 * (rng_unit(&rng) - 0.5)));
    LIST_PUSH(test_pool, result->metrics, metric);
}

static inline struct result result_of(const struct showing *showing, size_t index, bool timed) {
    struct result result = {.case_name = scene_case(index), .hash = "h", .origin = "@suite/c.yaml"};
    if (showing->presence != RAN) {
        result.status = showing->presence == SKIPPED ? STATUS_SKIP : STATUS_ERROR;
        return result;
    }
    bool passed = false;
    for (size_t i = 0; i < showing->count; i++) {
        if (showing->tries[i].way == PASSES) {
            passed = true;
            result.signature.tries++;
            continue;
        }
        struct failure failure = failure_of(showing->tries[i]);
        signature_add(test_pool, &result.signature, &failure);
        if (status_severity(failure.status) > status_severity(result.status))
            result.status = failure.status;
    }
    result.status = passed && result.status ? STATUS_FLAKY : result.status;
    if (timed && passed && !showing->lacks_time)
        add_metric(&result, (struct metric){"time", UNIT_SECONDS, .gated = true}, showing->time,
                   showing->noise);
    if (timed && passed && !showing->lacks_leak)
        add_metric(&result, (struct metric){.name = "leak", UNIT_BYTES}, showing->leak,
                   showing->noise + 1);
    return result;
}

static inline void scene_apply(struct run *run, json_t *record) {
    CU_ASSERT_PTR_NULL(run_apply(run, json_owned(test_pool, record)));
}

static inline void add_scene_side(struct run *run, const struct scene *scene, enum side_id side) {
    scene_apply(run, bare_record(RECORD_SIDE, side, NULL));
    scene_apply(run, json_pack("{sssss{sssss[s]s{sI}}}", "type", "device", "side", side_names[side],
                               "info", "key", "d", "identity", side_names[side], "extensions",
                               scene->lacks_extension[side] ? "cl_khr_icd" : "cl_khr_fp64",
                               "limits", "local_mem_size", (json_int_t)scene->local_memory[side]));
    for (size_t i = 0; i < SCENE_CASES; i++) {
        struct result result = result_of(&scene->sides[side][i], i, scene->timed[i]);
        if (scene->sides[side][i].presence != NEVER_RAN)
            scene_apply(run, result_record(side, "d", &result));
    }
}

static inline const struct judgement *scene_judged(const struct scene *scene) {
    struct run *run = run_new(test_pool);
    scene_apply(run, json_pack("{sssisssssssO*sO*}", "type", "run", "schema", 1, "id", "r", "mode",
                               scene->mode, "started", "2020-06-15T12:00:00Z", "policy",
                               scene->policy, "waivers", scene->waivers));
    for (size_t i = 0; i < SCENE_CASES; i++)
        scene_apply(run, json_pack("{sssssss[{sssf}]}", "type", "case", "name", scene_case(i),
                                   "hash", "h", "budgets", "metric", "leak", "max", LEAK_BUDGET));
    add_scene_side(run, scene, SIDE_OLD);
    add_scene_side(run, scene, SIDE_NEW);
    json_t *rules = bare_record(RECORD_RULES, SIDE_NEW, "d");
    json_object_set(rules, "known_failures", scene->known_failures);
    json_object_set(rules, "known_flakes", scene->known_flakes);
    scene_apply(run, rules);
    scene_apply(run, json_pack("{sssb}", "type", "end", "finished", true));
    return judge_run(test_pool, run);
}
