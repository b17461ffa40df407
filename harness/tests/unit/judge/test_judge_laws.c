/* The five laws of docs/verdicts.md, on seeded random runs. */
#include "tests/unit/judge_scene.h"
#include "tests/unit/property.h"

enum { SEEDS = 1500 };

#define LAW(name) PROPERTY_OF(equal_scene, name)

static enum verdict verdict_of(const struct scene *scene) {
    return scene_judged(scene)->verdict;
}

static int badness(const struct scene *scene) {
    static const int ranks[] = {[VERDICT_PASS] = 0, [VERDICT_INCONCLUSIVE] = 1, [VERDICT_FAIL] = 2};
    return ranks[verdict_of(scene)];
}

/* A crash at the launch is no worse than a failed build in every way, and is not made from one. */
static void worsen_try(struct one_try *one, uint64_t how, struct rng *rng) {
    if (one->way == PASSES)
        *one = random_failure(rng);
    else if (how == 0)
        one->wrong *= 3;
    else if (how == 1)
        one->error *= 3;
    else if (how == 2)
        one->strange = true;
    else if (how == 3 && one->way < UNBUILT)
        one->way++;
    else
        one->way = one->way >= UNBUILT ? CRASHES_BUILDING : CRASHES;
}

static void worsen(struct scene *scene, struct rng *rng) {
    struct showing *showing = &scene->sides[SIDE_NEW][rng_below(rng, SCENE_CASES)];
    uint64_t what = rng_below(rng, 10), how = rng_below(rng, 5);
    double share = rng_below(rng, 2) ? 1 : rng_unit(rng), factor = 1 + 2 * pow(rng_unit(rng), 3);
    if (what == 0)
        showing->time *= factor;
    else if (what == 1)
        showing->leak *= factor;
    else if (what == 2 && !showing->lacks_leak)
        showing->lacks_time = true;
    else if (what == 3 && !showing->lacks_time)
        showing->lacks_leak = true;
    else if (what == 4 && how == 0)
        scene->lacks_extension[SIDE_NEW] = true;
    else if (what == 4)
        scene->local_memory[SIDE_NEW] = (size_t)((double)scene->local_memory[SIDE_NEW] / factor);
    for (size_t i = 0; what > 4 && i < showing->count; i++)
        if (rng_unit(rng) < share)
            worsen_try(&showing->tries[i], how, rng);
}

static json_t *list_of(json_t *entry) {
    return json_owned(test_pool, json_pack("[o]", entry));
}

static json_t *known(const char *status, const char *symptom) {
    return list_of(json_pack("{sssss[s]}", "case", "*", "status", status, "symptoms", symptom));
}

/* Some scenes get a known flake, or a rule that tolerates a failure. */
static void add_excuses(struct scene *scene, struct rng *rng) {
    if (!rng_below(rng, 4))
        scene->known_flakes = known("flaky", "*");
    if (!rng_below(rng, 4))
        scene->policy = list_of(json_pack("{si}", "tolerate", 1));
}

LAW(what_is_absent_never_passes_and_is_never_improved) {
    size_t i = rng_below(rng, SCENE_CASES);
    struct showing *now = &scene.sides[SIDE_NEW][i];
    bool had_timings = result_of(&scene.sides[SIDE_OLD][i], i, scene.timed[i]).metrics.count;
    uint64_t what = rng_below(rng, had_timings ? 5 : 2);
    if (what < 2) {
        now->presence = what ? IN_ERROR : NEVER_RAN;
    } else {
        /* It no longer flakes, which must not make up for it. */
        *now = (struct showing){.count = 1, .time = 0.5, .leak = 1};
        now->lacks_time = what != 2;
        now->lacks_leak = what != 3;
    }
    const struct judgement *judgement = scene_judged(&scene);
    return judgement->verdict != VERDICT_PASS &&
           judgement->findings.items[i].change != CHANGE_IMPROVED;
}

LAW(worse_is_never_better) {
    add_excuses(&scene, rng);
    int before = badness(&scene);
    for (size_t step = 0; step < 6; step++) {
        worsen(&scene, rng);
        int after = badness(&scene);
        if (after < before)
            return false;
        before = after;
    }
    return true;
}

LAW(a_steady_failure_blocks_when_any_part_of_its_signature_gets_worse) {
    size_t i = rng_below(rng, SCENE_CASES);
    struct one_try wrong = {WRONG, 1 + rng_below(rng, 3), 1 + rng_unit(rng), false}, worse = wrong;
    worsen_try(&worse, rng_below(rng, 5), rng);
    scene.sides[SIDE_OLD][i] = (struct showing){.count = 3, .tries = {wrong, wrong, wrong}};
    scene.sides[SIDE_NEW][i] = (struct showing){.count = 3, .tries = {worse, worse, worse}};
    return verdict_of(&scene) == VERDICT_FAIL;
}

LAW(a_slowdown_or_a_growing_leak_blocks_whatever_flakes) {
    size_t i = rng_below(rng, SCENE_CASES);
    scene.timed[i] = true;
    for (int side = 0; side < SIDE_COUNT; side++) {
        scene.sides[side][i] = (struct showing){.count = ROUNDS, .time = 1, .leak = 400};
        scene.sides[side][i].tries[0].way = rng_below(rng, 2) ? CRASHES : PASSES;
    }
    scene.known_flakes = known("flaky", "*");
    *(rng_below(rng, 2) ? &scene.sides[SIDE_NEW][i].time : &scene.sides[SIDE_NEW][i].leak) *= 2;
    return verdict_of(&scene) == VERDICT_FAIL;
}

LAW(a_gap_on_the_old_side_never_acquits) {
    add_excuses(&scene, rng);
    for (size_t step = 0; step < 20 && verdict_of(&scene) != VERDICT_FAIL; step++)
        worsen(&scene, rng);
    if (verdict_of(&scene) != VERDICT_FAIL || scene.policy)
        return true;
    for (size_t i = 0; i < SCENE_CASES; i++) {
        struct showing *before = &scene.sides[SIDE_OLD][i];
        uint64_t what = rng_below(rng, text_equal(scene.mode, "gate") ? 5 : 4);
        if (what == 0)
            before->presence = IN_ERROR;
        else if (what == 1)
            *before = (struct showing){.count = 1, .tries = {{.way = KILLED}}};
        else if (what == 4)
            before->presence = NEVER_RAN;
    }
    return verdict_of(&scene) != VERDICT_PASS;
}

/* One case that fails in a way, now and then if it is to be a flake; the others pass. */
static struct scene scene_with_failure(enum way way, bool flaky, bool has_old_side) {
    struct scene scene = {.mode = "run"};
    for (size_t i = 0; i < SCENE_CASES; i++) {
        scene.sides[SIDE_OLD][i] =
            (struct showing){.presence = has_old_side ? RAN : NEVER_RAN, .count = 1};
        scene.sides[SIDE_NEW][i].count = 1;
    }
    scene.sides[SIDE_NEW][0] = (struct showing){.count = flaky ? 2 : 1, .tries = {{.way = way}}};
    return scene;
}

LAW(an_excuse_covers_its_own_symptom_and_no_other) {
    enum way stated = (enum way)(1 + rng_below(rng, KILLED - 1));
    enum way seen = (enum way)(1 + rng_below(rng, KILLED));
    const char *symptom = failure_of((struct one_try){.way = stated}).symptoms.items[0];
    uint64_t sort = rng_below(rng, 3);
    scene = scene_with_failure(seen, sort == 1 || rng_below(rng, 2), sort > 0);
    if (sort == 0)
        scene.known_failures = known(stated < CRASHES ? "fail" : "crash", symptom);
    else if (sort == 1)
        scene.known_flakes = known("flaky", symptom);
    else
        scene.waivers = list_of(
            json_pack("{s[s]sss[s]}", "case", "*", "expires", "2020-06-15", "symptoms", symptom));
    return verdict_of(&scene) == (stated == seen ? VERDICT_PASS : VERDICT_FAIL);
}

LAW(equal_is_equal) {
    return verdict_of(&scene) == VERDICT_PASS;
}

/* Each side draws its own tries of a race, whose count, error and rate all vary. */
static void a_race_against_itself_seldom_blocks(void) {
    enum { GATES = 2000 };
    struct rng rng = {7};
    size_t blocked = 0;
    struct pool *outer = test_pool;
    for (size_t gate = 0; gate < GATES; gate++) {
        test_pool = pool_new();
        struct scene scene = scene_with_failure(WRONG, false, true);
        double failing = 0.4 + 0.6 * rng_unit(&rng);
        for (int side = 0; side < SIDE_COUNT; side++) {
            struct showing *race = &scene.sides[side][0];
            *race = (struct showing){.count = MOST_TRIES};
            for (size_t i = 0; i < MOST_TRIES; i++)
                if (rng_unit(&rng) < failing)
                    race->tries[i] = (struct one_try){WRONG, 1 + rng_below(&rng, 1000),
                                                      exp(20 * rng_unit(&rng)), false};
        }
        blocked += verdict_of(&scene) != VERDICT_PASS;
        pool_free(test_pool);
    }
    test_pool = outer;
    CU_ASSERT(blocked <= GATES / 200);
}

const struct unit_test unit_tests[] = {
    UNIT_TEST(what_is_absent_never_passes_and_is_never_improved),
    UNIT_TEST(worse_is_never_better),
    UNIT_TEST(a_steady_failure_blocks_when_any_part_of_its_signature_gets_worse),
    UNIT_TEST(a_slowdown_or_a_growing_leak_blocks_whatever_flakes),
    UNIT_TEST(a_gap_on_the_old_side_never_acquits),
    UNIT_TEST(an_excuse_covers_its_own_symptom_and_no_other),
    UNIT_TEST(equal_is_equal),
    UNIT_TEST(a_race_against_itself_seldom_blocks),
    {0},
};
