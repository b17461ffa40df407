/* What must hold of any judgement, tried on seeded random runs. */
#include "tests/unit/unit.h"

#include "base/rng.h"
#include "base/text.h"
#include "judge/judge.h"
#include "judge/policy.h"
#include "tests/unit/property.h"
#include "tests/unit/records.h"

enum { SEEDS = 1500, CASES = 6, DEVICES = 2, ABSENT = STATUS_COUNT };

struct scene {
    const char *mode;
    /* A status, or ABSENT. */
    int outcomes[SIDE_COUNT][DEVICES][CASES];
    json_t *policy, *waivers;
    bool backwards;
};

static const char *case_name(size_t index) {
    return pool_printf(test_pool, "area%zu/case%zu", index % 2, index);
}

static struct scene random_scene(struct rng *rng) {
    struct scene scene = {.mode = rng_below(rng, 2) ? "gate" : "run"};
    /* Some scenes are nearly all passes, so that every verdict comes up. */
    uint64_t rarity = 1 + rng_below(rng, 20);
    for (size_t side = 0; side < SIDE_COUNT; side++)
        for (size_t device = 0; device < DEVICES; device++)
            for (size_t i = 0; i < CASES; i++)
                scene.outcomes[side][device][i] =
                    rng_below(rng, rarity) ? STATUS_PASS : (int)rng_below(rng, ABSENT + 1);
    return scene;
}

static json_t *random_scope(struct rng *rng) {
    static const char *const terms[][2] = {
        {"area", "area0"}, {"tag", "tag1"}, {"case", "*[2-4]"}, {"device", "d1"}, {"case", "*"}};
    const char *const *term = terms[rng_below(rng, COUNT_OF(terms))];
    return json_pack("{s[s]}", term[0], term[1]);
}

static json_t *random_policy(struct rng *rng) {
    json_t *rules = json_owned(test_pool, json_array());
    for (uint64_t left = 1 + rng_below(rng, 3); left--;) {
        json_t *rule = random_scope(rng);
        if (rng_below(rng, 2))
            json_set_count(rule, "tolerate", rng_below(rng, 3));
        else
            json_object_set_new(rule, "blocks",
                                json_pack("[s]", harm_names[rng_below(rng, HARM_DRIFT)]));
        json_array_append_new(rules, rule);
    }
    return rules;
}

static json_t *one_waiver(json_t *scope, const char *expires) {
    json_set_text(scope, "expires", expires);
    return json_owned(test_pool, json_pack("[o]", scope));
}

static void apply(struct run *run, json_t *record) {
    CU_ASSERT_PTR_NULL(run_apply(run, json_owned(test_pool, record)));
}

static void add_side(struct run *run, const struct scene *scene, enum side_id side) {
    apply(run, bare_record(RECORD_SIDE, side, NULL));
    for (size_t device = 0; device < DEVICES; device++) {
        const char *key = pool_printf(test_pool, "d%zu", device);
        apply(run, json_pack("{sssss{ss}}", "type", "device", "side", side_names[side], "info",
                             "key", key));
        for (size_t n = 0; n < CASES; n++) {
            size_t i = scene->backwards ? CASES - 1 - n : n;
            int outcome = scene->outcomes[side][device][i];
            if (outcome != ABSENT)
                apply(run, result_record(side, key,
                                         &(struct result){.case_name = case_name(i),
                                                          .status = (enum status)outcome}));
        }
    }
}

static const struct judgement *judged(const struct scene *scene) {
    struct run *run = run_new(test_pool);
    apply(run, json_pack("{sssisssssssO*sO*}", "type", "run", "schema", 1, "id", "r", "mode",
                         scene->mode, "started", "2020-06-15T12:00:00Z", "policy", scene->policy,
                         "waivers", scene->waivers));
    for (size_t i = 0; i < CASES; i++)
        apply(run, json_pack("{sssss[s]}", "type", "case", "name", case_name(i), "tags",
                             i < 3 ? "tag0" : "tag1"));
    add_side(run, scene, SIDE_OLD);
    add_side(run, scene, SIDE_NEW);
    apply(run, json_pack("{sssb}", "type", "end", "finished", true));
    return judge_run(test_pool, run);
}

/* A bit for each finding that blocks. */
static unsigned blocking(const struct scene *scene) {
    const struct judgement *judgement = judged(scene);
    unsigned bits = 0;
    for (size_t i = 0; i < judgement->findings.count; i++)
        bits |= (unsigned)judgement->findings.items[i].blocks << i;
    return bits;
}

#define PROPERTY(name) PROPERTY_OF(random_scene, name)

PROPERTY(a_side_against_itself_never_blocks) {
    memcpy(scene.outcomes[SIDE_NEW], scene.outcomes[SIDE_OLD], sizeof scene.outcomes[SIDE_NEW]);
    const struct judgement *judgement = judged(&scene);
    return !judgement->blocking && !judgement->changes[CHANGE_IMPROVED];
}

PROPERTY(losing_any_pass_is_never_a_pass) {
    size_t device = rng_below(rng, DEVICES), i = rng_below(rng, CASES);
    int outcome = 1 + (int)rng_below(rng, ABSENT);
    scene.outcomes[SIDE_OLD][device][i] = STATUS_PASS;
    scene.outcomes[SIDE_NEW][device][i] = outcome;
    enum verdict verdict = judged(&scene)->verdict;
    return outcome >= STATUS_ERROR ? verdict != VERDICT_PASS : verdict == VERDICT_FAIL;
}

PROPERTY(a_fix_blocks_nothing_and_touches_no_other_result) {
    size_t device = rng_below(rng, DEVICES), i = rng_below(rng, CASES);
    unsigned before = blocking(&scene);
    scene.outcomes[SIDE_NEW][device][i] = STATUS_PASS;
    return blocking(&scene) == (before & ~(1U << (device * CASES + i)));
}

PROPERTY(the_order_of_results_does_not_count) {
    scene.policy = random_policy(rng);
    unsigned forwards = blocking(&scene);
    scene.backwards = true;
    return blocking(&scene) == forwards;
}

PROPERTY(whatever_stops_blocking_says_why_and_no_error_is_excused) {
    unsigned strict = blocking(&scene), accounted = 0;
    scene.policy = random_policy(rng);
    scene.waivers = one_waiver(random_scope(rng), "2020-06-15");
    const struct judgement *judgement = judged(&scene);
    for (size_t i = 0; i < judgement->findings.count; i++) {
        const struct finding *finding = &judgement->findings.items[i];
        if (finding->exempt && (finding->blocks || finding->status == STATUS_ERROR))
            return false;
        if (finding->blocks || (finding->exempt && finding->change != CHANGE_INCONCLUSIVE))
            accounted |= 1U << i;
    }
    return accounted == strict && (judgement->verdict == VERDICT_FAIL) == (blocking(&scene) != 0) &&
           (judgement->verdict != VERDICT_PASS || !judgement->statuses[STATUS_ERROR]);
}

PROPERTY(an_expired_waiver_excuses_nothing) {
    scene.policy = rng_below(rng, 2) ? random_policy(rng) : NULL;
    unsigned without = blocking(&scene);
    scene.waivers = one_waiver(random_scope(rng), "2020-06-14");
    return (blocking(&scene) & without) == without;
}

const struct unit_test unit_tests[] = {
    UNIT_TEST(a_side_against_itself_never_blocks),
    UNIT_TEST(losing_any_pass_is_never_a_pass),
    UNIT_TEST(a_fix_blocks_nothing_and_touches_no_other_result),
    UNIT_TEST(the_order_of_results_does_not_count),
    UNIT_TEST(whatever_stops_blocking_says_why_and_no_error_is_excused),
    UNIT_TEST(an_expired_waiver_excuses_nothing),
    {0},
};
