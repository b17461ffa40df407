/* What a case expects of arrays, codes, queries and output. */
#include "opencl/record/call.h"
#include "opencl/record/memory.h"
#include "opencl/trace/data.h"
#include "opencl/trace/state.h"

#include <string.h>

/* Of a long array that is known to be wrong, from its first wrong element on. */
enum { MOST_SHOWN = 256 };

static struct comparison slice_of(struct comparison all, size_t first, size_t count) {
    all.count = count;
    all.actual = (const char *)all.actual + first * all.type->size;
    all.expected = (const char *)all.expected + first * all.type->size;
    all.ignored = all.ignored ? all.ignored + first : NULL;
    return all;
}

static void expect_within(struct ocl_recorder *recorder, const struct host_memory *block,
                          const char *label, struct comparison part) {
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
        label = pool_printf(recorder->scratch, "%s from %zu on", label, first + found.first[0]);
    }
    struct ocl_operand expected =
        trace_data(part.expected, part.count * size, "expected", part.type);
    struct ocl_operand mask = {0};
    if (part.ignored && memchr(part.ignored, true, part.count))
        mask = trace_data(part.ignored, part.count, "unchecked", SCALAR(UCHAR));
    RECORD_CHECKED(recorder, EXPECT_VALUES, !found.wrong, operand_text(label),
                   OPERAND(NULL, .type = part.type), operand_number(part.count),
                   host_address(block, part.actual), expected, operand_real(part.tolerance.ulp),
                   operand_real(part.tolerance.absolute), operand_real(part.tolerance.relative),
                   mask);
}

void trace_expect(const char *label, const struct comparison *comparison) {
    size_t bytes = comparison->count * comparison->type->size;
    if (trace_state.standing_in)
        memmove((void *)comparison->actual, comparison->expected, bytes);
    /* A timing's values are checked by the run; its C file only times. */
    struct ocl_recorder *recorder = trace_state.params.metric ? NULL : trace_enter_to_expect();
    if (!recorder)
        return;
    const struct host_memory *whole = host_holding(recorder, comparison->actual, bytes);
    LIST_EACH (block, recorder->blocks)
        if (whole ? block == whole : host_overlaps(block, comparison->actual, bytes))
            expect_within(recorder, block, label, *comparison);
    trace_leave();
}

bool trace_expect_code(bool holds, cl_int wanted) {
    struct ocl_recorder *recorder = wanted == CL_SUCCESS ? NULL : trace_enter_to_expect();
    if (recorder) {
        RECORD(recorder, WANTED, operand_number(recorder_last_call()),
               operand_number((cl_uint)wanted));
        trace_leave();
    }
    return holds || trace_state.standing_in;
}

bool trace_expect_answer(bool holds, const void *object, const char *query, size_t size,
                         uint64_t expected) {
    holds = holds || trace_state.standing_in;
    struct ocl_recorder *recorder = trace_enter_to_expect();
    if (!recorder)
        return holds;
    const void *address = (const void *)(uintptr_t)expected;
    struct ocl_operand pointer = recorder_handle(recorder, address);
    if (!pointer.id)
        pointer = host_address(host_find(recorder, address), address);
    RECORD_CHECKED(recorder, EXPECT_ANSWER, holds, operand_name(ocl_last_call()),
                   recorder_handle(recorder, object), operand_name(query), operand_number(size),
                   pointer.id ? OPERAND(AS_NUMBER, .items = OPERANDS(recorder->scratch, pointer))
                              : operand_number(expected));
    trace_leave();
    return holds;
}

bool trace_expect_printed(bool holds, const char *expected, bool any_line_order) {
    holds = holds || trace_state.standing_in;
    struct ocl_recorder *recorder = trace_enter_to_expect();
    if (recorder) {
        RECORD_CHECKED(recorder, EXPECT_PRINTED, holds, operand_text(expected),
                       operand_name(any_line_order ? "ANY_LINE_ORDER" : "EXACTLY"));
        trace_leave();
    }
    return holds;
}

bool trace_expect_log(bool holds, cl_program program, const char *part) {
    holds = holds || trace_state.standing_in;
    struct ocl_recorder *recorder = trace_enter_to_expect();
    if (recorder) {
        RECORD_CHECKED(recorder, EXPECT_LOG, holds, recorder_handle(recorder, program),
                       operand_text(part));
        trace_leave();
    }
    return holds;
}
