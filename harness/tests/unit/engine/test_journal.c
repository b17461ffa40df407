#include "tests/unit/unit.h"

#include "base/text.h"
#include "engine/journal.h"
#include "os/append_file.h"
#include "os/files.h"

#include <unistd.h>

static struct diag diag;
static struct journal *journal;

static void start(void) {
    diag = (struct diag){.pool = test_pool};
    journal = journal_open(test_pool, &diag, folder_temporary(test_pool), false);
    struct run_info info = {.id = "r"};
    LIST_PUSH(test_pool, info.options,
              (struct named_list){"repeat", text_split(test_pool, "3", " ")});
    journal_add(journal, &(struct record){RECORD_RUN, .run = &info});
    journal_add(journal, &(struct record){RECORD_DEVICE, SIDE_NEW,
                                          .info = &(struct device_info){.key = "d"}});
}

static void mark(enum record_type type) {
    journal_add(journal, &(struct record){type, SIDE_NEW, "d", .case_name = "c"});
}

static void add_check(const char *check, bool more) {
    journal_add(journal,
                &(struct record){RECORD_RESULT, SIDE_NEW, "d",
                                 .result = &(struct result){.case_name = "c", .check = check},
                                 .more = more});
}

static const struct run *from_disk(void) {
    return journal_read(test_pool, &diag, journal->folder);
}

static const struct case_progress *case_from_disk(void) {
    return device_case(side_device(&from_disk()->sides[SIDE_NEW], "d"), "c");
}

static void a_result_reads_back_as_it_was_written(void) {
    start();
    struct result result = {.case_name = "c",
                            .check = "x",
                            .hash = "h",
                            .message = "two\nlines, \"quotes\" and \xff",
                            .status = STATUS_TIMEOUT,
                            .tier = TIER_NIGHTLY,
                            .duration = 0.25,
                            .wrong = 7,
                            .evidence = {&(struct named_text){"signal", "S"}, 1, 1}};
    journal_add_result(journal, SIDE_NEW, "d", &result);
    const struct result *read = case_from_disk()->results.items[0];
    CU_ASSERT_STRING_EQUAL(read->name, "c/x");
    CU_ASSERT_STRING_EQUAL(read->hash, "h");
    CU_ASSERT(text_starts_with(read->message, "two\nlines, \"quotes\" and \\x"));
    CU_ASSERT(read->status == STATUS_TIMEOUT && read->tier == TIER_NIGHTLY);
    CU_ASSERT(read->duration == 0.25 && read->wrong == 7);
    CU_ASSERT(text_table_equal(&read->evidence, &result.evidence));
}

static void a_case_is_done_with_its_last_result(void) {
    start();
    add_check("x", true);
    CU_ASSERT_FALSE(case_from_disk()->done);
    add_check("y", false);
    CU_ASSERT(case_from_disk()->done);
}

static void deaths_count_until_a_result_or_an_orderly_stop(void) {
    start();
    mark(RECORD_BEGIN);
    mark(RECORD_BEGIN);
    CU_ASSERT_EQUAL(case_from_disk()->unfinished, 2);
    mark(RECORD_ABANDON);
    CU_ASSERT_EQUAL(case_from_disk()->unfinished, 0);
    mark(RECORD_BEGIN);
    add_check(NULL, false);
    CU_ASSERT_EQUAL(case_from_disk()->unfinished, 0);
}

static void a_case_that_runs_again_replaces_its_results_once_it_has_new_ones(void) {
    start();
    add_check("x", true);
    add_check("y", false);
    mark(RECORD_BEGIN);
    CU_ASSERT_EQUAL(case_from_disk()->results.count, 2);
    add_check("z", false);
    CU_ASSERT_EQUAL(case_from_disk()->results.count, 1);
    CU_ASSERT_PTR_NULL(map_get(&side_device(&from_disk()->sides[SIDE_NEW], "d")->results, "c/x"));
}

static void options_are_kept_for_a_resume(void) {
    start();
    CU_ASSERT_EQUAL(list_table_get(&from_disk()->info.options, "repeat").count, 1);
}

static void a_torn_end_is_left_out(void) {
    static const char half[] = "{\"type\":\"end\",\"finished\":true}";
    start();
    CU_ASSERT(append_file_write(journal->file, half, strlen(half)));
    CU_ASSERT_FALSE(from_disk()->finished);
    CU_ASSERT(append_file_write(journal->file, "\0\0\n", 3));
    CU_ASSERT_FALSE(from_disk()->finished);
    CU_ASSERT_EQUAL(diag.errors, 0);
}

static void a_record_that_makes_no_sense_is_an_error_at_its_line(void) {
    static const char *const records[][2] = {
        {"[1", "damaged"},
        {"{\"type\":\"novel\"}", "unknown type"},
        {"{\"type\":\"run\",\"schema\":2}", "newer clgate"},
        {"{\"type\":\"begin\",\"side\":\"old\",\"device\":\"d\",\"case\":\"c\"}", "not announced"},
        {"{\"type\":\"result\",\"side\":\"new\",\"device\":\"d\",\"case\":\"c\"}", "status"},
    };
    for (size_t i = 0; i < COUNT_OF(records); i++) {
        start();
        const char *line = pool_printf(test_pool, "%s\n", records[i][0]);
        append_file_write(journal->file, line, strlen(line));
        CU_ASSERT_PTR_NULL(from_disk());
        const char *said = text_join(test_pool, &diag.messages, "\n");
        CU_ASSERT(strstr(said, JOURNAL_FILE ":3") && strstr(said, records[i][1]));
    }
}

static void a_folder_has_one_writer(void) {
    start();
    CU_ASSERT_PTR_NULL(journal_open(test_pool, &diag, journal->folder, true));
    CU_ASSERT_EQUAL(diag.errors, 1);
}

static void a_selector_names_the_drivers_maker_and_not_the_chips(void) {
    const struct device_info *device = &(struct device_info){
        .vendor = "pocl", .type = "cpu", .name = "cpu-znver4-AMD EPYC 9654", .index = {1, true}};
    static const char *const matching[] = {"PoCL", "cpu", "1", "epyc", "9654", "pocl, cpu"};
    static const char *const others[] = {"amd", "gpu", "0", "pocl,gpu", ""};
    for (size_t i = 0; i < COUNT_OF(matching); i++)
        CU_ASSERT(selection_matches_device(matching[i], device));
    for (size_t i = 0; i < COUNT_OF(others); i++)
        CU_ASSERT_FALSE(selection_matches_device(others[i], device));
}

const struct unit_test unit_tests[] = {
    UNIT_TEST(a_result_reads_back_as_it_was_written),
    UNIT_TEST(a_case_is_done_with_its_last_result),
    UNIT_TEST(deaths_count_until_a_result_or_an_orderly_stop),
    UNIT_TEST(a_case_that_runs_again_replaces_its_results_once_it_has_new_ones),
    UNIT_TEST(options_are_kept_for_a_resume),
    UNIT_TEST(a_torn_end_is_left_out),
    UNIT_TEST(a_record_that_makes_no_sense_is_an_error_at_its_line),
    UNIT_TEST(a_folder_has_one_writer),
    UNIT_TEST(a_selector_names_the_drivers_maker_and_not_the_chips),
    {0},
};
