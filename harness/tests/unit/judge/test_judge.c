/* The rules of docs/verdicts.md, on runs made in memory. */
#include "tests/unit/unit.h"

#include "base/text.h"
#include "judge/judge.h"
#include "tests/unit/records.h"

#include <math.h>

#define DEVICE "pocl/cpu/0"

static struct run *run;

/* JSON, with ' for ". */
static void apply(const char *format, ...) PRINTF_LIKE(1);
static void apply(const char *format, ...) {
    va_list args;
    va_start(args, format);
    char *text = pool_vprintf(test_pool, format, args);
    va_end(args);
    for (char *quote = text; (quote = strchr(quote, '\''));)
        *quote = '"';
    CU_ASSERT_PTR_NULL(run_apply(run, json_owned(test_pool, json_loads(text, 0, NULL))));
}

static void add_device(enum side_id side, const char *key, const char *identity) {
    apply("{'type':'side','side':'%s'}", side_names[side]);
    apply("{'type':'device','side':'%s','info':{'key':'%s','type':'cpu','identity':'%s'}}",
          side_names[side], key, identity);
}

/* A finished run of the case "c" on driver "new". `old_driver` is NULL for no old side. */
static void start(const char *mode, const char *old_driver) {
    run = run_new(test_pool);
    apply("{'type':'run','schema':1,'id':'r','mode':'%s','selection':{'cases':['@suite']}}", mode);
    apply("{'type':'case','name':'c','hash':'h'}");
    apply("{'type':'end','finished':true}");
    add_device(SIDE_NEW, DEVICE, "new");
    if (old_driver)
        add_device(SIDE_OLD, DEVICE, old_driver);
}

static void add_result(enum side_id side, struct result result) {
    result.case_name = result.case_name ? result.case_name : "c";
    result.hash = result.hash ? result.hash : "h";
    result.origin = result.origin ? result.origin : "@suite/c.yaml";
    CU_ASSERT_PTR_NULL(run_apply(run, json_owned(test_pool, result_record(side, DEVICE, &result))));
}

#define OLD(...) add_result(SIDE_OLD, (struct result){.status = __VA_ARGS__})
#define NEW(...) add_result(SIDE_NEW, (struct result){.status = __VA_ARGS__})

static void know(const char *list, const char *pattern, const char *status) {
    apply("{'type':'rules','side':'new','device':'" DEVICE "','%s':[{'case':'%s','status':'%s'}]}",
          list, pattern, status);
}

static enum verdict verdict(void) {
    return judge_run(test_pool, run)->verdict;
}

/* Such as "c/x same, c/y regressed!", where ! marks what blocks. */
static bool judged(const char *expected) {
    struct text text = {.pool = test_pool};
    const struct judgement *judgement = judge_run(test_pool, run);
    LIST_EACH (finding, judgement->findings)
        text_add_item(&text, ", ", "%s %s%s%s", finding->name, change_names[finding->change],
                      finding->suite_changed ? " suite" : "", finding->blocks ? "!" : "");
    if (strcmp(text_string(&text), expected) != 0)
        printf("\n  judged '%s', expected '%s'", text_string(&text), expected);
    return text_equal(text_string(&text), expected);
}

static void every_pair_of_statuses(void) {
    static const char same[] = "c same", up[] = "c improved", down[] = "c regressed!",
                      unclear[] = "c inconclusive";
    /* Rows are the old side; columns are pass, fail, skip, crash, timeout, flaky, error. */
    static const char *const changes[STATUS_COUNT][STATUS_COUNT] = {
        [STATUS_PASS] = {same, down, down, down, down, down, unclear},
        [STATUS_FAIL] = {up, same, down, down, down, same, unclear},
        [STATUS_SKIP] = {up, down, same, down, down, down, unclear},
        [STATUS_CRASH] = {up, same, down, same, same, same, unclear},
        [STATUS_TIMEOUT] = {up, same, down, same, same, same, unclear},
        [STATUS_FLAKY] = {up, down, down, down, down, same, unclear},
        [STATUS_ERROR] = {"c new", unclear, unclear, unclear, unclear, unclear, unclear},
    };
    for (enum status old = 0; old < STATUS_COUNT; old++) {
        for (enum status now = 0; now < STATUS_COUNT; now++) {
            start("gate", "old");
            OLD(old);
            NEW(now);
            CU_ASSERT(judged(changes[old][now]));
        }
    }
}

static void a_known_failure_excuses_only_what_it_names(void) {
    start("run", NULL);
    know("known_failures", "c/w*", "fail");
    NEW(STATUS_FAIL, .check = "w1");
    NEW(STATUS_FLAKY, .check = "w2");
    NEW(STATUS_CRASH, .check = "w3");
    NEW(STATUS_PASS, .check = "w4");
    NEW(STATUS_FAIL, .check = "x");
    CU_ASSERT(judged("c/w1 same, c/w2 same, c/w3 new!, c/w4 improved, c/x new!"));
    CU_ASSERT_EQUAL(judge_run(test_pool, run)->unreviewed, 2);
}

static void a_known_failure_excuses_no_regression_and_nothing_in_a_gate(void) {
    start("run", "old");
    know("known_failures", "*", "crash");
    OLD(STATUS_PASS);
    NEW(STATUS_FAIL);
    CU_ASSERT(judged("c regressed!"));
    start("gate", "old");
    know("known_failures", "*", "crash");
    OLD(STATUS_PASS, .check = "x");
    NEW(STATUS_PASS, .check = "x");
    NEW(STATUS_FAIL, .check = "y");
    CU_ASSERT(judged("c/x same, c/y new!"));
}

static void a_known_flake_excuses_only_flakes(void) {
    start("gate", "old");
    know("known_flakes", "c", "flaky");
    OLD(STATUS_PASS);
    NEW(STATUS_FLAKY);
    CU_ASSERT(judged("c same"));
    NEW(STATUS_FAIL);
    CU_ASSERT(judged("c regressed!"));
}

static void wrong_values_are_counted_only_for_the_same_inputs(void) {
    start("run", "old");
    OLD(STATUS_FAIL, .wrong = 2);
    NEW(STATUS_FAIL, .wrong = 3);
    CU_ASSERT(judged("c regressed!"));
    NEW(STATUS_FAIL, .wrong = 1);
    CU_ASSERT(judged("c same"));
    NEW(STATUS_FAIL, .wrong = 3, .hash = "other");
    CU_ASSERT(judged("c same"));
}

static void a_changed_case_is_the_suites_doing_only_on_the_same_driver(void) {
    start("run", "new");
    OLD(STATUS_PASS, .hash = "other");
    NEW(STATUS_FAIL);
    CU_ASSERT(judged("c new suite!"));
    NEW(STATUS_SKIP);
    CU_ASSERT(judged("c new suite"));
    add_device(SIDE_OLD, DEVICE, "old");
    CU_ASSERT(judged("c regressed!"));
    NEW(STATUS_FAIL);
    CU_ASSERT(judged("c regressed!"));
}

static void a_case_as_a_whole_stands_for_its_checks(void) {
    start("run", "new");
    know("known_failures", "c", "crash");
    OLD(STATUS_FAIL, .check = "x");
    OLD(STATUS_PASS, .check = "y");
    NEW(STATUS_CRASH);
    CU_ASSERT(judged("c regressed!"));
    start("gate", "old");
    OLD(STATUS_CRASH);
    NEW(STATUS_PASS, .check = "x");
    NEW(STATUS_FAIL, .check = "y");
    CU_ASSERT(judged("c/x improved, c/y same"));
}

static void a_crash_of_both_sides_does_not_hide_lost_checks(void) {
    start("gate", "old");
    OLD(STATUS_PASS, .check = "x");
    OLD(STATUS_SKIP, .check = "y");
    OLD(STATUS_CRASH);
    NEW(STATUS_CRASH);
    CU_ASSERT(judged("c same, c/x missing!, c/y missing"));
}

static void only_what_the_selection_covers_is_missing(void) {
    start("run", "old");
    NEW(STATUS_PASS);
    OLD(STATUS_PASS, .case_name = "lost");
    OLD(STATUS_PASS, .case_name = "late", .tier = TIER_NIGHTLY);
    OLD(STATUS_PASS, .case_name = "elsewhere", .origin = "./own.yaml");
    CU_ASSERT(judged("c new, lost missing!"));
    run->info.selection.shards = 2;
    CU_ASSERT(judged("c new"));
    run->info.selection.shards = 0;
    LIST_PUSH(test_pool, run->info.selection.filters, "c*");
    CU_ASSERT(judged("c new"));
}

static void a_lost_device_is_missing_unless_the_run_left_it_out(void) {
    start("run", "old");
    OLD(STATUS_PASS);
    run->sides[SIDE_NEW].devices.count = 0;
    CU_ASSERT(judged("c missing!"));
    apply("{'type':'side','side':'new','driver':'other.icd','families':['nvidia']}");
    CU_ASSERT(judged(""));
    apply("{'type':'side','side':'new'}");
    LIST_PUSH(test_pool, run->info.selection.devices, "gpu");
    CU_ASSERT(judged(""));
    CU_ASSERT_EQUAL(verdict(), VERDICT_INCONCLUSIVE);
}

static void only_a_whole_run_that_tested_something_passes(void) {
    start("run", NULL);
    CU_ASSERT_EQUAL(verdict(), VERDICT_INCONCLUSIVE);
    NEW(STATUS_SKIP);
    CU_ASSERT_EQUAL(verdict(), VERDICT_INCONCLUSIVE);
    NEW(STATUS_PASS);
    CU_ASSERT_EQUAL(verdict(), VERDICT_PASS);
    apply("{'type':'resume'}");
    CU_ASSERT_EQUAL(verdict(), VERDICT_INCONCLUSIVE);
    apply("{'type':'problem','message':'a required device is missing'}");
    apply("{'type':'end','finished':true}");
    CU_ASSERT_EQUAL(verdict(), VERDICT_INCONCLUSIVE);
    NEW(STATUS_FAIL);
    CU_ASSERT_EQUAL(verdict(), VERDICT_FAIL);
}

/* Twenty rounds from `first` on, each `growth` times the one before. */
static struct metric series(const char *name, size_t first, double level, double growth) {
    struct metric metric = {name, UNIT_SECONDS, .gated = !strchr(name, '_')};
    for (size_t round = first; round < 20; round++) {
        LIST_PUSH(test_pool, metric.samples, level * pow(growth, (double)round));
        LIST_PUSH(test_pool, metric.rounds, round);
    }
    return metric;
}

#define METRICS(...)                                                                               \
    .metrics = {.items = (struct metric[]){__VA_ARGS__},                                           \
                .count = COUNT_OF(((struct metric[]){__VA_ARGS__}))}

static void pairs_stay_pairs_when_a_sample_is_rejected(void) {
    start("gate", "old");
    OLD(STATUS_PASS, METRICS(series("time", 0, 1, 1.5)));
    NEW(STATUS_PASS, METRICS(series("time", 1, 1, 1.5)));
    CU_ASSERT(judged("c same"));
    OLD(STATUS_PASS, METRICS(series("time", 1, 1, 1.5)));
    NEW(STATUS_PASS, METRICS(series("time", 0, 1.5, 1.5)));
    CU_ASSERT(judged("c regressed!"));
}

static void a_metric_that_only_the_old_side_has_is_missing(void) {
    start("gate", "old");
    OLD(STATUS_PASS, METRICS(series("time", 0, 1, 1), series("by_events", 0, 1, 1)));
    NEW(STATUS_PASS, METRICS(series("time", 0, 1, 1)));
    CU_ASSERT(judged("c missing!"));
    OLD(STATUS_PASS, METRICS(series("time", 0, 1, 1), series("by_events", 18, 1, 1)));
    CU_ASSERT(judged("c same"));
}

static void a_map_that_starts_or_stops_copying_is_judged_by_its_time(void) {
    start("gate", "old");
    OLD(STATUS_PASS, METRICS(series("map", 0, 1, 1), series("map_time", 0, 100, 1)));
    NEW(STATUS_PASS, METRICS(series("map_time", 0, 1, 1)));
    CU_ASSERT(judged("c improved"));
    OLD(STATUS_PASS, METRICS(series("map_time", 0, 1, 1)));
    NEW(STATUS_PASS, METRICS(series("map", 0, 1, 1), series("map_time", 0, 100, 1)));
    CU_ASSERT(judged("c regressed!"));
}

static void a_device_is_missed_even_with_none_of_the_runs_cases(void) {
    start("run", "old");
    OLD(STATUS_PASS, .case_name = "other", .origin = "./own.yaml");
    run->sides[SIDE_NEW].devices.count = 0;
    CU_ASSERT(judged("capability/device missing!"));
}

static void a_crash_of_a_whole_case_is_not_tolerated_where_its_checks_would_not_be(void) {
    start("gate", "old");
    LIST_PUSH(test_pool, run->info.policy, (struct policy_rule){.tolerate = {1, true}});
    OLD(STATUS_PASS, .check = "x");
    OLD(STATUS_PASS, .check = "y");
    NEW(STATUS_CRASH);
    CU_ASSERT(judged("c regressed!"));
}

const struct unit_test unit_tests[] = {
    UNIT_TEST(every_pair_of_statuses),
    UNIT_TEST(a_known_failure_excuses_only_what_it_names),
    UNIT_TEST(a_known_failure_excuses_no_regression_and_nothing_in_a_gate),
    UNIT_TEST(a_known_flake_excuses_only_flakes),
    UNIT_TEST(wrong_values_are_counted_only_for_the_same_inputs),
    UNIT_TEST(a_changed_case_is_the_suites_doing_only_on_the_same_driver),
    UNIT_TEST(a_case_as_a_whole_stands_for_its_checks),
    UNIT_TEST(a_crash_of_both_sides_does_not_hide_lost_checks),
    UNIT_TEST(only_what_the_selection_covers_is_missing),
    UNIT_TEST(a_lost_device_is_missing_unless_the_run_left_it_out),
    UNIT_TEST(only_a_whole_run_that_tested_something_passes),
    UNIT_TEST(pairs_stay_pairs_when_a_sample_is_rejected),
    UNIT_TEST(a_metric_that_only_the_old_side_has_is_missing),
    UNIT_TEST(a_map_that_starts_or_stops_copying_is_judged_by_its_time),
    UNIT_TEST(a_device_is_missed_even_with_none_of_the_runs_cases),
    UNIT_TEST(a_crash_of_a_whole_case_is_not_tolerated_where_its_checks_would_not_be),
    {0},
};
