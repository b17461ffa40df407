/* Whether what a waiver or ticket names still fails, is fixed, or was not run. */
#include "tests/unit/judge_scene.h"

#include "judge/standing.h"

#define FAILS                                                                                      \
    { .count = 1, .tries = {{.way = WRONG}}, .time = 1 }
#define PASSING                                                                                    \
    { .count = 1, .time = 1 }

/* JSON, with ' for ". */
static json_t *parsed(const char *text) {
    char *copy = pool_strdup(test_pool, text);
    for (char *quote = copy; (quote = strchr(quote, '\''));)
        *quote = '"';
    return json_owned(test_pool, json_loads(copy, 0, NULL));
}

/* On version 7.1, case0 fails, case1 passes, case2 is skipped, and case3 is timed. */
static struct run *run_with(const char *mode, const char *scope) {
    struct scene scene = {
        .mode = mode,
        .timed[3] = true,
        .sides = {{PASSING, PASSING, {.presence = SKIPPED}, PASSING},
                  {FAILS, PASSING, {.presence = SKIPPED}, PASSING}},
        .waivers = parsed(pool_printf(test_pool, "[{%s,'expires':'2999-01-01'}]", scope))};
    struct run *run = (struct run *)scene_judged(&scene)->run;
    struct device_info *info = run->sides[SIDE_NEW].devices.items[0]->info;
    info->family = "pocl";
    info->driver_version = "7.1";
    return run;
}

static const char *words_of(const struct run *run, size_t index) {
    standing_list standings = standings_of(test_pool, judge_run(test_pool, run));
    return index < standings.count ? standing_words(test_pool, &standings.items[index]) : "none";
}

#define STANDS(mode, scope, words) CU_ASSERT_STRING_EQUAL(words_of(run_with(mode, scope), 0), words)
#define UNPROVEN "not seen, but too little ran to call it fixed"

static void failing_fixed_and_not_run_are_told_apart(void) {
    STANDS("run", "'case':['case0']", "still failing on pocl 7.1");
    STANDS("run", "'case':['case*']", "still failing on pocl 7.1");
    STANDS("run", "'case':['case0'],'symptoms':['crash/*']", "still failing on pocl 7.1");
    STANDS("run", "'case':['case1']", "fixed in pocl 7.1");
    STANDS("run", "'case':['case2']", "not run");
    STANDS("run", "'case':['absent']", "not run");
    STANDS("run", "'case':['case1'],'device':['intel']", "not run");
    STANDS("run", "'case':['capability/extension/cl_khr_fp64']", "fixed in pocl 7.1");
}

static void a_fix_comes_in_a_later_version_only(void) {
    STANDS("run", "'case':['case1'],'device':['pocl'],'driver':['6.0']", "fixed in pocl 7.1");
    STANDS("run", "'case':['case0'],'device':['pocl'],'driver':['<7']",
           "still failing on pocl 7.1");
    STANDS("run", "'case':['case1'],'device':['pocl'],'driver':['7.2']", "not run");
    STANDS("run", "'case':['case1'],'driver':['6.0']", "not run");
}

static void too_little_evidence_is_no_fix(void) {
    STANDS("run", "'case':['case1','absent']", UNPROVEN);
    STANDS("run", "'case':['case1'],'covers':['flaky']", UNPROVEN);
    STANDS("gate", "'case':['case3'],'covers':['slowdown']", UNPROVEN);
    STANDS("run", "'case':['case3'],'covers':['slowdown']", "fixed in pocl 7.1");
    struct run *run = run_with("run", "'case':['*1']");
    LIST_PUSH(test_pool, run->info.partly_run, "case *1");
    CU_ASSERT_STRING_EQUAL(words_of(run, 0), UNPROVEN);
    run = run_with("run", "'case':['case1']");
    run->plan.items[1]->timings_left_out = true;
    CU_ASSERT_STRING_EQUAL(words_of(run, 0), UNPROVEN);
}

static void known_failures_are_followed_if_they_have_a_ticket(void) {
    struct run *run = run_with("run", "'case':['absent']");
    scene_apply(run, json_incref(parsed(
                         "{'type':'rules','side':'new','device':'d','known_failures':["
                         "{'case':'case2','status':'fail'},"
                         "{'case':'case0','status':'fail','ticket':'A'}],"
                         "'earlier_tickets':[{'case':'case1','status':'fail','ticket':'B'}]}")));
    CU_ASSERT_STRING_EQUAL(words_of(run, 1), "still failing on pocl 7.1");
    CU_ASSERT_STRING_EQUAL(words_of(run, 2), "fixed in pocl 7.1");
    CU_ASSERT_STRING_EQUAL(words_of(run, 3), "none");
}

const struct unit_test unit_tests[] = {
    UNIT_TEST(failing_fixed_and_not_run_are_told_apart),
    UNIT_TEST(a_fix_comes_in_a_later_version_only),
    UNIT_TEST(too_little_evidence_is_no_fix),
    UNIT_TEST(known_failures_are_followed_if_they_have_a_ticket),
    {0},
};
