/* Which part of a case is recorded; and the ranges, which wait to be recorded as one table. */
#include "opencl/trace/state.h"

#include "base/text.h"
#include "opencl/record/memory.h"

#include <stdlib.h>

enum { MOST_WRONG_VALUES = 16 };

struct trace_state trace_state;

static struct {
    const char *label;
    const struct scalar_type *type;
    size_t block;
    /* Where some are wrong, the others would only be in the reader's way. */
    bool wrong;
    LIST(struct ocl_range) rows;
} ranges;

static void record_ranges(void) {
    if (ranges.rows.count)
        RECORD_CHECKED(trace_state.recorder, EXPECT_RANGES, !ranges.wrong,
                       operand_text(ranges.label), OPERAND(NULL, .type = ranges.type),
                       operand_object(ranges.block),
                       OPERAND(DATA, .bytes = ranges.rows.items,
                               .size = ranges.rows.count * sizeof *ranges.rows.items));
    ranges.rows.count = 0;
    ranges.wrong = false;
}

bool trace_is_recording(void) {
    return trace_state.recorder;
}

static bool in_wanted_check(void) {
    return text_equal(*trace_state.params.running_check, trace_state.params.check);
}

/* What comes before the wanted check prepares for it; what comes after it does not matter. */
static struct ocl_recorder *enter(bool to_expect) {
    static bool check_began;
    if (!trace_is_recording())
        return NULL;
    recorder_lock(trace_state.recorder);
    bool inside = in_wanted_check();
    check_began = check_began || (inside && trace_state.params.check);
    if (inside || !(check_began || to_expect))
        return trace_state.recorder;
    record_ranges();
    trace_leave();
    return NULL;
}

static struct ocl_recorder *after_ranges(struct ocl_recorder *recorder) {
    if (recorder)
        record_ranges();
    return recorder;
}

struct ocl_recorder *trace_enter(void) {
    return after_ranges(enter(false));
}

struct ocl_recorder *trace_enter_to_expect(void) {
    return after_ranges(enter(true));
}

void trace_leave(void) {
    if (ferror(trace_state.recorder->stream.file)) {
        fprintf(stderr, "cannot write %s\n", trace_state.params.path);
        _Exit(3);
    }
    recorder_unlock(trace_state.recorder);
}

void trace_flush(void) {
    if (trace_enter())
        trace_leave();
}

bool trace_expect_range(bool holds, const char *label, const struct trace_range *range) {
    holds = holds || trace_state.standing_in;
    struct ocl_recorder *recorder = enter(true);
    if (!recorder)
        return holds;
    struct ocl_operand place = host_address(host_find(recorder, range->element), range->element);
    if (place.id != ranges.block || range->type != ranges.type ||
        !text_equal(label, ranges.label)) {
        record_ranges();
        ranges.label = pool_strdup(recorder->pool, label);
        ranges.type = range->type;
        ranges.block = place.id;
    }
    if (place.id && !holds && !ranges.wrong) {
        ranges.rows.count = 0;
        ranges.wrong = true;
    }
    if (place.id && (!ranges.wrong || (!holds && ranges.rows.count < MOST_WRONG_VALUES)))
        LIST_PUSH(recorder->pool, ranges.rows,
                  (struct ocl_range){range->low, range->high, place.number, range->shift,
                                     range->width, range->or_zero});
    trace_leave();
    return holds;
}
