/* Values that may lie within a range, gathered into tables. */
#include "opencl/trace/recorder.h"

#include <math.h>

enum { MOST_WRONG_VALUES = 16 };

static struct table {
    const char *label;
    const struct block *block;
    const struct scalar_type *type;
    /* Where some are wrong, the others would only be in the reader's way. */
    string_list right, wrong;
} table;

void ranges_flush(void) {
    struct table full = table;
    table = (struct table){0};
    if (!full.block)
        return;
    const string_list *rows = full.wrong.count ? &full.wrong : &full.right;
    const char *name = literal_array("struct allowed", "allowed", rows);
    recorder_expect(!full.wrong.count, "expect_allowed(%s, type_%s, %s, %s, %zu);",
                    c_string(recorder.pool, full.label, false), full.type->name, full.block->name,
                    name, rows->count);
}

void trace_flush(void) {
    ranges_flush();
}

/* The nearest bound that a C constant can hold and that lets no further value in. */
static const char *bound_text(const struct scalar_type *type, long double bound, bool is_low) {
    if (type->class != SCALAR_FLOAT)
        return c_number(recorder.pool, type, is_low ? ceill(bound) : floorl(bound));
    double near = (double)bound;
    if (is_low ? near < bound : near > bound)
        near = nextafter(near, is_low ? INFINITY : -INFINITY);
    return c_number(recorder.pool, SCALAR(DOUBLE), near);
}

static const char *row_text(const struct trace_range *range) {
    struct text row = {.pool = recorder.pool};
    text_add(&row, "{%td, %s, %s", (const unsigned char *)range->element - table.block->start,
             bound_text(range->type, range->low, true),
             bound_text(range->type, range->high, false));
    if (range->or_zero)
        text_add(&row, ", .or_zero = 1");
    if (range->width)
        text_add(&row, ", .shift = %u, .width = %u", range->shift, range->width);
    text_add(&row, "}");
    return text_string(&row);
}

bool trace_expect_range(bool holds, const char *label, const struct trace_range *range) {
    holds = holds || recorder.standing_in;
    if (!recorder_enter())
        return holds;
    const struct block *block = recorder_in_wanted_check() ? memory_find(range->element) : NULL;
    if (block != table.block || range->type != table.type || !text_equal(label, table.label)) {
        ranges_flush();
        table = (struct table){pool_strdup(recorder.pool, label), block, .type = range->type};
    }
    if (block && !holds && table.wrong.count < MOST_WRONG_VALUES)
        LIST_PUSH(recorder.pool, table.wrong, row_text(range));
    else if (block && !table.wrong.count)
        LIST_PUSH(recorder.pool, table.right, row_text(range));
    recorder_leave();
    return holds;
}
