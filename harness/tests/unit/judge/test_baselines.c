#include "tests/unit/unit.h"

#include "base/text.h"
#include "judge/baseline/baseline.h"
#include "judge/baseline/recording.h"
#include "judge/known.h"
#include "os/files.h"

static struct diag diag;
static string_list folders;

static void start(void) {
    diag = (struct diag){.pool = test_pool};
    folders = (string_list){0};
    LIST_PUSH(test_pool, folders, folder_temporary(test_pool));
}

static const char *write_file(const char *name, const char *text) {
    const char *path = path_join(test_pool, folders.items[folders.count - 1], name);
    CU_ASSERT(file_replace(path, text, strlen(text)));
    return path;
}

static const struct device_info *device(const char *version) {
    struct device_info info = {.key = "intel-gpu/gpu/0",
                               .vendor = "intel",
                               .family = "intel-gpu",
                               .type = "gpu",
                               .name = "Arc A770",
                               .driver_version = version};
    return pool_copy(test_pool, &info, sizeof info);
}

static struct device_rules rules_for(const char *version) {
    return baselines_resolve(test_pool, baselines_load(test_pool, &diag, &folders, NULL),
                             device(version), TIER_SMOKE);
}

static const char *reason_for(const char *version, const char *name) {
    const struct device_rules rules = rules_for(version);
    struct failure failure = {.status = STATUS_FAIL, .times = 1};
    struct excuse excuse = known_excuse(&rules.known_failures, name,
                                        &(struct signature){1, {.items = &failure, .count = 1}});
    return excuse.reason ? excuse.reason : "unknown";
}

static void the_most_specific_layer_wins_whatever_the_order(void) {
    start();
    write_file("intel/a.yaml",
               "layers:\n"
               "- {match: {driver: '24'}, known_failures: [{case: a, reason: version}],"
               "   limits: {block: 3%}}\n"
               "- {match: {device: 'Arc *'}, known_failures: [{case: [a, b], reason: device}]}\n"
               "- {match: {family: intel-cpu}, known_failures: [{case: '*', reason: family}]}\n");
    write_file("Intel/b.yml", "layers: [{known_failures: [{case: '?', reason: vendor}],"
                              " limits: {block: 5%, pass: 20%}}]");
    write_file("amd/c.yaml", "layers: [{known_failures: [{case: '*', reason: amd}]}]");
    CU_ASSERT_STRING_EQUAL(reason_for("24.1", "a"), "version");
    CU_ASSERT_STRING_EQUAL(reason_for("25.1", "a"), "device");
    CU_ASSERT_STRING_EQUAL(reason_for("24.1", "b"), "device");
    CU_ASSERT_STRING_EQUAL(reason_for("24.1", "c"), "vendor");
    CU_ASSERT_STRING_EQUAL(reason_for("24.1", "other"), "unknown");
    struct limit_settings limits = rules_for("24.1").limits;
    CU_ASSERT_DOUBLE_EQUAL(limits.block.value, 0.03, 1e-9);
    CU_ASSERT_DOUBLE_EQUAL(limits.pass.value, 0.20, 1e-9);
    CU_ASSERT_EQUAL(diag.errors, 0);
}

static void mistakes_are_errors(void) {
    static const char *const files[][3] = {
        {"intel/a.yaml", "", "empty"},
        {"intel.yaml", "layers: []", "vendor's folder"},
        {"intel/a.yaml", "{schema: 2, layers: []}", "schema"},
        {"intel/a.yaml", "layers: [{known_failures: [{reason: r}]}]", "'case'"},
        {"intel/a.yaml", "layers: [{known_failures: [{case: a, status: skip}]}]", "skip"},
        {"intel/a.yaml", "layers: [{match: {family: pocl}}]", "intel-gpu"},
        {"intel/a.yaml", "layers: [{limits: {block: 30%, pass: 20%}}]", "above"},
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        start();
        write_file(files[i][0], files[i][1]);
        rules_for("1");
        const char *said = text_join(test_pool, &diag.messages, "\n");
        CU_ASSERT(strstr(said, ".yaml:1:") && strstr(said, files[i][2]));
    }
}

static void describe(void *text, const struct result *result) {
    text_add(text, "%s|%s|%s|%s|%s|%s|%zu|%s\n", result->origin, result->case_name,
             result->check ? result->check : "-", result->hash, tier_names[result->tier],
             status_names[result->status], result->wrong, result->reason ? result->reason : "-");
}

static void a_recording_keeps_any_text_in_a_fixed_order(void) {
    /* In the order of the file. */
    static const struct result results[] = {
        {.origin = "./a",
         .case_name = "a: #1",
         .hash = "0123",
         .check = "*",
         .status = STATUS_SKIP},
        {.origin = "./a", .case_name = "a: #1", .hash = "0123", .check = "null"},
        {.origin = "./a", .case_name = "a: #1", .hash = "0123", .status = STATUS_FAIL, .wrong = 3},
        {.origin = "./a", .case_name = "b", .hash = "1e5", .status = STATUS_FAIL, .reason = "null"},
        {.origin = "@suite/b", .case_name = "~", .hash = "h", .reason = "two\n lines: 'x'"},
        {.origin = "@suite/c", .case_name = "a", .hash = "h", .tier = TIER_NIGHTLY},
    };
    start();
    struct text written = {.pool = test_pool}, read = {.pool = test_pool};
    recorded_results reversed = {0};
    for (size_t i = 0; i < COUNT_OF(results); i++) {
        describe(&written, &results[i]);
        LIST_PUSH(test_pool, reversed, &results[COUNT_OF(results) - 1 - i]);
    }
    const char *path = write_file("r.yaml", recording_text(test_pool, "m", device("1"), reversed));
    CU_ASSERT(recording_read(&diag, path,
                             &(struct recording_visitor){.result = describe, .context = &read}));
    CU_ASSERT_STRING_EQUAL(text_string(&read), text_string(&written));
}

static void many_checks_share_few_lines(void) {
    start();
    struct text written = {.pool = test_pool}, read = {.pool = test_pool};
    recorded_results results = {0};
    for (int i = 100; i < 300; i++) {
        struct result result = {.origin = "o",
                                .case_name = "c",
                                .hash = "h",
                                .check = pool_printf(test_pool, "check, %d", i),
                                .status = i == 200 ? STATUS_CRASH : STATUS_PASS};
        describe(&written, &result);
        LIST_PUSH(test_pool, results, pool_copy(test_pool, &result, sizeof result));
    }
    const char *text = recording_text(test_pool, "m", device("1"), results);
    CU_ASSERT(text_split(test_pool, text, "\n").count < 60);
    recording_read(&diag, write_file("r.yaml", text),
                   &(struct recording_visitor){.result = describe, .context = &read});
    CU_ASSERT_STRING_EQUAL(text_string(&read), text_string(&written));
}

static void a_later_folder_replaces_the_recording_of_the_same_device(void) {
    start();
    write_file("intel/recorded/rig/one.yaml", "");
    const char *kept = write_file("intel/recorded/rig/two.yaml", "");
    write_file("intel/recorded/other/one.yaml", "");
    LIST_PUSH(test_pool, folders, folder_temporary(test_pool));
    const char *later = write_file("intel/recorded/rig/one.yaml", "");
    string_list found = recordings_find(test_pool, &folders, "rig");
    CU_ASSERT(found.count == 2 && text_list_has(&found, kept) && text_list_has(&found, later));
    CU_ASSERT_EQUAL(recordings_find(test_pool, &folders, NULL).count, 3);
}

static void a_machine_label_cannot_leave_the_folder(void) {
    static const char *const labels[] = {"..", "../../etc", "/", ""};
    for (size_t i = 0; i < COUNT_OF(labels); i++) {
        const char *path = recording_path(test_pool, "b", labels[i], device("1"));
        CU_ASSERT(text_split(test_pool, path, "/").count == 5 && !strstr(path, "/../"));
    }
}

const struct unit_test unit_tests[] = {
    UNIT_TEST(the_most_specific_layer_wins_whatever_the_order),
    UNIT_TEST(mistakes_are_errors),
    UNIT_TEST(a_recording_keeps_any_text_in_a_fixed_order),
    UNIT_TEST(many_checks_share_few_lines),
    UNIT_TEST(a_later_folder_replaces_the_recording_of_the_same_device),
    UNIT_TEST(a_machine_label_cannot_leave_the_folder),
    {0},
};
