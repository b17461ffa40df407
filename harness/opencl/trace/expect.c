/* What a case expects of arrays, codes, queries and output, as C statements. */
#include "opencl/trace/recorder.h"

#include <inttypes.h>

/* Of a long array that is known to be wrong, from its first wrong element on. */
enum { MOST_SHOWN = 256 };

static bool enter_to_expect(void) {
    if (!recorder_enter())
        return false;
    if (!recorder_in_wanted_check())
        recorder_leave();
    return recorder_in_wanted_check();
}

static const char *options_text(const struct comparison *part) {
    const struct tolerance *tolerance = &part->tolerance;
    const char *const names[] = {"ulp", "absolute", "relative"};
    const double bounds[] = {tolerance->ulp, tolerance->absolute, tolerance->relative};
    struct text text = {.pool = recorder.pool};
    for (size_t i = 0; i < COUNT_OF(bounds); i++)
        if (bounds[i] > 0)
            text_add(&text, ", .%s = %s", names[i], c_number(text.pool, SCALAR(DOUBLE), bounds[i]));
    if (part->ignored && memchr(part->ignored, true, part->count))
        text_add(&text, ", .unchecked = %s",
                 literal_data(part->ignored, part->count, "unchecked", SCALAR(UCHAR)));
    return text_string(&text);
}

static struct comparison slice_of(struct comparison all, size_t first, size_t count) {
    all.count = count;
    all.actual = (const char *)all.actual + first * all.type->size;
    all.expected = (const char *)all.expected + first * all.type->size;
    all.ignored = all.ignored ? all.ignored + first : NULL;
    return all;
}

static void expect_within(const struct block *block, const char *label, struct comparison part) {
    size_t size = part.type->size;
    const unsigned char *actual = part.actual, *end = block->start + block->bytes;
    size_t first = block->start > actual ? ((size_t)(block->start - actual) + size - 1) / size : 0;
    size_t last = (size_t)(end - actual) / size;
    last = last < part.count ? last : part.count;
    if (first >= last)
        return;
    part = slice_of(part, first, last - first);
    struct mismatches found = compare_arrays(&part);
    if (found.wrong && part.count > MOST_SHOWN) {
        size_t rest = part.count - found.first[0];
        part = slice_of(part, found.first[0], rest < MOST_SHOWN ? rest : MOST_SHOWN);
        label = pool_printf(recorder.pool, "%s from %zu on", label, first + found.first[0]);
    }
    const char *expected = literal_data(part.expected, part.count * size, "expected", part.type);
    recorder_expect(!found.wrong,
                    "EXPECT_VALUES(%s, type_%s, .count = %zu, .got = %s, .expected = %s%s);",
                    c_string(recorder.pool, label, false), part.type->name, part.count,
                    memory_address(block, part.actual), expected, options_text(&part));
}

void trace_expect(const char *label, const struct comparison *comparison) {
    size_t bytes = comparison->count * comparison->type->size;
    if (recorder.standing_in)
        memmove((void *)comparison->actual, comparison->expected, bytes);
    /* A timing's values are checked by the run; its C file only times. */
    if (recorder.params.metric || !enter_to_expect())
        return;
    block_list blocks = memory_covering(comparison->actual, bytes);
    LIST_EACH (block, blocks)
        expect_within(*block, label, *comparison);
    recorder_leave();
}

bool trace_expect_code(bool holds, cl_int wanted) {
    if (wanted != CL_SUCCESS && enter_to_expect()) {
        recorder_write("wanted", json_pack("{si}", "code", wanted));
        recorder_leave();
    }
    return holds || recorder.standing_in;
}

bool trace_expect_answer(bool holds, const void *object, const char *query, size_t size,
                         uint64_t expected) {
    if (enter_to_expect()) {
        const void *address = (const void *)(uintptr_t)expected;
        const struct traced_object *other = object_find(address);
        const struct block *block = memory_find(address);
        const char *value = pool_printf(recorder.pool, "%" PRIu64, expected);
        if (other || block)
            value = pool_printf(recorder.pool, "(uintptr_t)(%s)",
                                other ? other->name : memory_address(block, address));
        recorder_expect(holds, "EXPECT_ANSWER(%s, %s, %s, %zu, %s);", ocl_last_call(),
                        object_name(object), query, size, value);
        recorder_leave();
    }
    return holds || recorder.standing_in;
}

bool trace_expect_printed(bool holds, const char *expected, bool any_line_order) {
    if (enter_to_expect()) {
        recorder_say("setup", "capture_output();");
        recorder_expect(holds, "expect_printed(%s, %s);", c_string(recorder.pool, expected, true),
                        any_line_order ? "ANY_LINE_ORDER" : "EXACTLY");
        recorder_leave();
    }
    return holds || recorder.standing_in;
}

bool trace_expect_log(bool holds, cl_program program, const char *part) {
    if (enter_to_expect()) {
        recorder_expect(holds, "EXPECT(strstr(build_log(%s), %s));", object_name(program),
                        c_string(recorder.pool, part, false));
        recorder_leave();
    }
    return holds || recorder.standing_in;
}
