/* Whatever results `accept` records, it reads back the same, and writes the same again. */
#include "tests/unit/unit.h"

#include "base/rng.h"
#include "base/text.h"
#include "judge/baseline/recording.h"
#include "os/files.h"

#include <stdlib.h>

enum { SEEDS = 300 };

/* What YAML gives a meaning to. */
static const char *const pieces[] = {
    "a",        "no",       "null",         "~",   "1.10", "0x1p3",       "<<", "*", "&x", "!!int",
    "- ",       ": ",       " #",           "? ",  "[",    "}",           ",",  "'", "\"", "\\",
    "\n",       "\r\n",     "\t",           " ",   "---",  "%",           "@",  "|", ">",  "`",
    "\xc3\xa9", "\xc2\x85", "\xe2\x80\xa8", "end", "\x1b", "\xef\xbb\xbf"};

static const char *any_text(struct rng *rng) {
    struct text text = {.pool = test_pool};
    /* Now and then, longer than the 128 characters that a plain key may have. */
    for (size_t n = 1 + rng_below(rng, rng_below(rng, 20) ? 4 : 200); n--;)
        text_add(&text, "%s", pieces[rng_below(rng, COUNT_OF(pieces))]);
    return text_string(&text);
}

static const char *new_name(struct rng *rng, string_list *taken) {
    const char *name = any_text(rng);
    while (text_list_has(taken, name))
        name = any_text(rng);
    LIST_PUSH(test_pool, *taken, name);
    return name;
}

static void add_outcome(struct rng *rng, recorded_results *results, struct result result) {
    do
        result.status = (enum status)rng_below(rng, STATUS_COUNT);
    while (result.status == STATUS_ERROR);
    if (status_is_failure(result.status)) {
        result.wrong = rng_below(rng, 2) ? rng_next(rng) >> (1 + rng_below(rng, 63)) : 0;
        result.reason = rng_below(rng, 2) ? any_text(rng) : NULL;
    }
    string_list names = {0};
    for (size_t metrics = result.check ? 0 : rng_below(rng, 3); metrics--;) {
        struct metric metric = {.name = new_name(rng, &names)};
        /* A recording keeps four digits. */
        for (size_t samples = 1 + rng_below(rng, 30); samples--;)
            LIST_PUSH(test_pool, metric.samples,
                      strtod(pool_printf(test_pool, "%de%d", (int)rng_below(rng, 10000),
                                         (int)rng_below(rng, 30) - 15),
                             NULL));
        LIST_PUSH(test_pool, result.metrics, metric);
    }
    LIST_PUSH(test_pool, *results, pool_copy(test_pool, &result, sizeof result));
}

static recorded_results any_results(struct rng *rng) {
    recorded_results results = {0};
    string_list cases = {0};
    const char *origins[] = {any_text(rng), any_text(rng)};
    for (size_t count = 1 + rng_below(rng, 8); count--;) {
        struct result result = {.case_name = new_name(rng, &cases),
                                .origin = origins[rng_below(rng, COUNT_OF(origins))],
                                .hash = any_text(rng),
                                .tier = (enum tier)rng_below(rng, TIER_EXHAUSTIVE + 1)};
        size_t checks = rng_below(rng, 2) ? rng_below(rng, 40) : 0;
        if (!checks || rng_below(rng, 2))
            add_outcome(rng, &results, result);
        for (string_list names = {0}; checks--;) {
            result.check = new_name(rng, &names);
            add_outcome(rng, &results, result);
        }
    }
    return results;
}

static void describe(void *lines, const struct result *result) {
    struct text line = {.pool = test_pool};
    text_add(&line, "%s=%s=%s=%s=%d=%d=%zu=%s", result->origin, result->case_name,
             result->check ? result->check : "(case)", result->hash, result->tier, result->status,
             result->wrong, result->reason ? result->reason : "(none)");
    LIST_EACH (metric, result->metrics)
        LIST_EACH (sample, metric->samples)
            text_add(&line, "=%s=%a", metric->name, *sample);
    LIST_PUSH(test_pool, *(string_list *)lines, text_string(&line));
}

static const char *sorted(string_list *lines) {
    text_sort(lines);
    return text_join(test_pool, lines, "\n");
}

static void shuffle(struct rng *rng, recorded_results *results) {
    for (size_t i = results->count; i > 1; i--) {
        const struct result **other = &results->items[rng_below(rng, i)], *moved = *other;
        *other = results->items[i - 1];
        results->items[i - 1] = moved;
    }
}

static bool survives(uint64_t seed, const char *path) {
    struct rng rng = rng_stream(seed, 0);
    recorded_results results = any_results(&rng);
    const char *key = any_text(&rng), *machine = any_text(&rng);
    const struct device_info *device = &(struct device_info){.key = key};
    string_list written = {0}, read = {0};
    LIST_EACH (result, results)
        describe(&written, *result);
    const char *text = recording_text(test_pool, machine, device, results);
    shuffle(&rng, &results);
    struct diag diag = {.pool = test_pool};
    struct recording_visitor visitor = {.result = describe, .context = &read};
    bool same = file_replace(path, text, strlen(text)) && recording_read(&diag, path, &visitor) &&
                text_equal(sorted(&read), sorted(&written)) &&
                text_equal(text, recording_text(test_pool, machine, device, results));
    if (!same)
        printf("\nseed %d\n%s\n%s", (int)seed, text_join(test_pool, &diag.messages, "\n"), text);
    return same;
}

static void results_come_back_whole_and_their_order_does_not_show(void) {
    const char *path = path_join(test_pool, folder_temporary(test_pool), "r.yaml");
    for (uint64_t seed = 0; seed < SEEDS; seed++)
        CU_ASSERT_FATAL(survives(seed, path));
}

static void no_beginning_of_a_recording_passes_for_a_whole_one(void) {
    const char *path = path_join(test_pool, folder_temporary(test_pool), "r.yaml");
    const struct device_info *device = &(struct device_info){.key = "k"};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        struct rng rng = rng_stream(seed, 1);
        const char *text = recording_text(test_pool, "m", device, any_results(&rng));
        struct diag diag = {.pool = test_pool};
        CU_ASSERT(file_replace(path, text, rng_below(&rng, strlen(text) - strlen(" true\n"))));
        CU_ASSERT(!recording_read(&diag, path, &(struct recording_visitor){0}) && diag.errors);
    }
}

const struct unit_test unit_tests[] = {
    UNIT_TEST(results_come_back_whole_and_their_order_does_not_show),
    UNIT_TEST(no_beginning_of_a_recording_passes_for_a_whole_one),
    {0},
};
