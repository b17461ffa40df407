/* The short report that goes to the driver's maker, beside the C file. */
#include "tools/repro/program.h"

#include "base/text.h"
#include "model/device.h"

enum { MOST_LINES = 12, MOST_BYTES = 1500 };

static void add_row(struct text *page, const char *label, const char *value) {
    if (!value || !*value)
        return;
    text_add(page, "| %s | ", label);
    for (; *value; value++)
        text_add(page, strchr("|<*_`[\\", *value) ? "\\%c" : "%c", *value == '\n' ? ' ' : *value);
    text_add(page, " |\n");
}

/* Indented, since a driver's words may hold a fence. */
static void add_lines(struct text *page, const char *title, const char *text, size_t most) {
    if (!text || !*text)
        return;
    string_list lines = text_split(page->pool, text, "\n");
    text_add(page, "\n%s:\n\n", title);
    for (size_t i = 0; i < lines.count && i < most; i++)
        text_add(page, "    %.*s\n", MOST_BYTES, lines.items[i]);
    if (lines.count > most)
        text_add(page, "    (%zu more lines)\n", lines.count - most);
}

static void add_block(struct text *page, const char *title, const char *text) {
    add_lines(page, title, text, MOST_LINES);
}

static const char *driver_of(struct pool *pool, const struct device_info *device) {
    return pool_printf(pool, "%s %s", text_or(device->platform, ""),
                       text_or(device->driver_version, ""));
}

static const char *expectation(struct pool *pool, const struct repro_subject *subject) {
    const struct metric_verdict *metric = subject->metric;
    if (metric)
        return pool_printf(pool, "%s is at %s %s, which is %s", metric->now->name,
                           metric->now->higher_is_better ? "least" : "most",
                           quantity_format(pool, subject->limit, metric->now->unit),
                           subject->limit_reason);
    const struct planned_case *planned =
        map_get(&subject->run->planned, subject->result->case_name);
    if (subject->shrunk)
        return pool_printf(pool, "the values of %s", subject_text(subject, "recorded"));
    if (planned && planned->description)
        return planned->description;
    return subject->result->status == STATUS_FAIL ? "the values and codes in the case"
                                                  : "the calls return, with the case's values";
}

static void add_finding(struct text *page, const struct repro_subject *subject) {
    static const char *const evidence[][2] = {{"mismatches", "Wrong values"},
                                              {"statement", "The statement that failed"},
                                              {"expected_stdout", "Expected output"},
                                              {"actual_stdout", "Actual output"},
                                              {"build_log", "Build log"},
                                              {"stderr", "The driver's standard error"},
                                              {"kernel_log", "The system's log"}};
    struct pool *pool = page->pool;
    const struct result *result = subject->result, *before = subject->finding->before;
    const struct planned_case *planned = map_get(&subject->run->planned, result->case_name);
    const struct device *old =
        side_device(&subject->run->sides[SIDE_OLD], subject->finding->device->key);
    text_add(page, "\n## Expected against actual\n\n| | |\n|---|---|\n");
    add_row(page, "Expected", expectation(pool, subject));
    add_row(page, "Actual", subject_symptom(pool, subject));
    add_row(page, "Specification",
            planned && planned->spec ? planned->spec
            : subject->metric        ? "none: the specification sets no speeds"
                                     : "the case names no place in it");
    add_row(page, "Tries", text_table_get(&result->evidence, EVIDENCE_TRIES));
    add_row(page, "Ran before it", text_table_get(&result->evidence, EVIDENCE_RAN_BEFORE));
    if (old && before && before->status == STATUS_PASS)
        add_row(page, subject->metric ? "Old driver" : "Right on", driver_of(pool, old->info));
    for (size_t i = 0; i < COUNT_OF(evidence); i++)
        add_block(page, evidence[i][1], text_table_get(&result->evidence, evidence[i][0]));
}

static void add_system(struct text *page, const struct repro_subject *subject) {
    struct pool *pool = page->pool;
    const struct device_info *device = subject->finding->device->info;
    const struct host *host = subject->run->sides[SIDE_NEW].info.host;
    host = host ? host : POOL_NEW(pool, struct host);
    string_list variables = device->environment;
    text_add(page, "\n## Driver and system\n\n| | |\n|---|---|\n");
    add_row(page, "Driver", driver_of(pool, device));
    add_row(page, "Device", device_title(pool, device));
    add_row(page, "OpenCL", device->opencl_version);
    add_row(page, "Library", device->library);
    add_row(page, "Kernel module", device->kernel_module);
    add_row(page, "Firmware", device->firmware);
    add_row(page, "Driver variables", text_join(pool, &variables, " "));
    add_row(page, "CPU", host->cpu);
    add_row(page, "System", host->os);
    add_row(page, "OS kernel", host->os_kernel);
    add_row(page, "Found by",
            pool_printf(pool, "clgate %s, %s", text_or(subject->run->info.clgate_version, ""),
                        text_or(subject->run->info.started, "")));
}

static void add_steps(struct text *page, const struct repro_subject *subject,
                      const struct c_program *program) {
    text_add(page, "\n## To reproduce\n\n");
    if (program->obstacle) {
        text_add(page,
                 "Run the saved case with clgate:\n\n    clgate run --tier %s --seed %llu %s\n",
                 tier_names[subject->run->info.selection.tier],
                 (unsigned long long)subject->run->info.selection.seed,
                 text_shell_quote(page->pool, subject->test->file));
        add_block(page, "There is no C file", program->obstacle);
        return;
    }
    text_add(page,
             "    cc repro.c -lOpenCL && ./a.out\n\n"
             "It exits 0 on a right driver and 1 on a wrong one. An argument chooses the device by "
             "part of its name or its platform's. %s\n",
             program->origin);
    if (subject->reduced && !subject->shrunk)
        text_add(
            page,
            "\nThe case was cut down to what fails, so its indices differ from those above.\n");
    if (subject->result->status == STATUS_FLAKY)
        text_add(page, "\nThe fault does not show every time:\n\n    while ./a.out; do :; done\n");
    if (subject->metric)
        text_add(page,
                 "\nThe limit is for the system above. On another, compare the printed figure "
                 "between drivers, or set one with `-DLIMIT=`.\n");
}

static void add_title(struct text *page, const struct repro_subject *subject, bool accuses) {
    static const char *const verbs[STATUS_COUNT] = {[STATUS_FAIL] = "gives a wrong result in",
                                                    [STATUS_CRASH] = "crashes in",
                                                    [STATUS_TIMEOUT] = "hangs in",
                                                    [STATUS_FLAKY] = "sometimes fails"};
    const char *driver = driver_of(page->pool, subject->finding->device->info);
    if (accuses)
        text_add(page, "# %s %s `%s`\n", driver,
                 subject->metric ? "is slow in" : verbs[subject->result->status],
                 subject->result->name);
    else
        text_add(page, "# `%s` %s on %s\n", subject->result->name,
                 subject->metric ? "is slow" : "fails", driver);
}

const char *program_report(struct pool *pool, const struct repro_subject *subject,
                           const struct c_program *program, const struct blame *blame) {
    struct text page = {.pool = pool};
    add_title(&page, subject, !blame || blame->party == PARTY_DRIVER);
    if (blame) {
        add_block(&page, "Whose bug it is", blame_in_words(pool, blame));
        add_lines(&page, "Evidence", clues_in_words(pool, &blame->evidence, ""), SIZE_MAX);
    }
    if (subject->shrunk)
        add_lines(&page, "The kernel, in which Oclgrind finds no error",
                  subject_text(subject, "source"), SIZE_MAX);
    add_finding(&page, subject);
    add_system(&page, subject);
    add_steps(&page, subject, program);
    return text_string(&page);
}
