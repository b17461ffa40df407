#include "opencl/c/program.h"

#include "opencl/c/call.h"
#include "opencl/c/statement.h"
#include "opencl/c/timing.h"

enum { FEWEST_FOR_A_LOOP = 4 };

struct c_layout {
    struct c_writer writer;
    const struct c_plan *plan;
    struct c_program program;
    /* The record at which the failure showed, or the sample; NULL when there is none. */
    const struct ocl_record *last;
};

static void note_needs(struct c_writer *writer, ocl_operand_list operands) {
    LIST_EACH (operand, operands) {
        if (operand->kind == OPERAND_OBJECT)
            map_put(writer->pool, &writer->needed, c_id_key(writer, operand->id), writer);
        note_needs(writer, operand->items);
    }
}

/* Queries fit a case to its device, and are left out unless they find a device that it uses. */
static bool is_written(struct c_writer *writer, const struct ocl_record *call) {
    if (!ocl_call_is_query(call->call))
        return true;
    ocl_operand_list found = c_call_new_objects(writer->pool, call);
    LIST_EACH (object, found)
        if (map_get(&writer->needed, c_id_key(writer, object->id)))
            return true;
    return false;
}

static bool waits(const struct ocl_record *call) {
    const struct ocl_entry *entry = &ocl_entries[call->call];
    for (size_t i = 0; i < entry->arity; i++)
        if (text_starts_with(entry->parameters[i].name, "blocking"))
            return operand_at(call->operands, i).number;
    return call->call == OCL_CALL_clFinish || call->call == OCL_CALL_clWaitForEvents;
}

/* The call that is written at this record, or NULL. One that waits stands where it returned,
 * after whatever other threads did to let it; any other stands where it began. */
static const struct ocl_record *call_at(ocl_record_list records, const struct ocl_record *record) {
    if (record->kind == OCL_RECORD_CALL)
        return record->returned && waits(record) ? NULL : record;
    uint64_t began = operand_at(record->operands, 0).number;
    const struct ocl_record *call = began < records.count ? &records.items[began] : record;
    return call->returned == record && waits(call) ? call : NULL;
}

static void write_lines(struct c_layout *layout, ocl_record_list records) {
    struct c_writer *writer = &layout->writer;
    const char *failure = layout->plan->failure;
    for (const struct ocl_record *record = records.items + records.count; record != records.items;)
        if ((--record)->kind == OCL_RECORD_CALL ? is_written(writer, record)
                                                : record->kind != OCL_RECORD_RETURN)
            note_needs(writer, record->operands);
    for (; writer->place < records.count && !writer->obstacle && !layout->last; writer->place++) {
        const struct ocl_record *record = &records.items[writer->place];
        const struct ocl_record *call = call_at(records, record);
        bool fails = failure && record->broken;
        if (call && is_written(writer, call)) {
            /* A case may pass over an error, so one counts only when the failure names its call. */
            fails =
                failure && c_call_went_wrong(call) && strstr(failure, ocl_entries[call->call].name);
            c_write_call(writer, call, fails);
        }
        c_write_statement(writer, record);
        layout->program.has_queue |= record->kind == OCL_RECORD_GIVEN;
        layout->program.shows_failure = fails;
        layout->program.timed = record->kind == OCL_RECORD_SAMPLE && layout->plan->metric;
        layout->last = fails || layout->program.timed ? record : NULL;
    }
}

static void add(struct c_layout *layout, const char *statement) {
    LIST_PUSH(layout->writer.pool, layout->program.statements, statement);
}

static void add_lines(struct c_layout *layout, size_t from, size_t to, unsigned parts) {
    const struct c_line *lines = layout->writer.lines.items;
    for (size_t i = from, same = 1; i < to; i += same, same = 1) {
        /* Where the failure is known, what held before it would only be in the reader's way. */
        bool needless = lines[i].part == C_EXPECTATION && layout->last &&
                        lines[i].place != layout->last->sequence;
        if (needless || !(lines[i].part & parts))
            continue;
        while (lines[i].call && i + same < to && text_equal(lines[i].text, lines[i + same].text))
            same++;
        same = same < FEWEST_FOR_A_LOOP ? 1 : same;
        if (same > 1)
            add(layout, pool_printf(layout->writer.pool, "for (int i = 0; i < %zu; i++) {", same));
        add(layout, lines[i].text);
        if (same > 1)
            add(layout, "}");
    }
}

static void add_timing_check(struct c_layout *layout, const char *figure) {
    struct pool *pool = layout->writer.pool;
    const struct c_plan *plan = layout->plan;
    add(layout, pool_printf(pool, "expect_at_%s(%s, %s, LIMIT, \"%s\");",
                            plan->higher_is_better ? "least" : "most",
                            c_string(pool, plan->metric, false), figure, unit_names[plan->unit]));
}

static size_t line_at(const struct c_writer *writer, size_t place) {
    size_t line = 0;
    while (line < writer->lines.count && writer->lines.items[line].place < place)
        line++;
    return line;
}

static void add_timing(struct c_layout *layout, ocl_record_list records) {
    struct c_writer *writer = &layout->writer;
    struct timed_span span = {0};
    c_refuse(writer, timed_span_of(writer->pool, records, layout->last, &span));
    size_t round = line_at(writer, span.round), from = line_at(writer, span.from);
    size_t to = line_at(writer, span.to);
    add_lines(layout, 0, round, C_HOST | C_ACTION);
    add_lines(layout, round, to, C_HOST);
    if (span.repeated)
        add(layout, "while (more_laps()) {");
    add_lines(layout, round, from, C_ACTION);
    add(layout, "start_clock();");
    add_lines(layout, from, to, C_ACTION);
    add(layout, "stop_clock();");
    if (span.repeated)
        add(layout, "}");
    const char *scale =
        pool_printf(writer->pool, "%.9g %c median_seconds()", span.scale, span.rate ? '/' : '*');
    add_timing_check(layout, text_starts_with(scale, "1 * ") ? scale + strlen("1 * ") : scale);
}

static size_t find_call(const struct c_writer *writer, size_t from, const char *prefix) {
    while (from < writer->lines.count &&
           !(writer->lines.items[from].call &&
             text_starts_with(ocl_entries[writer->lines.items[from].call].name, prefix)))
        from++;
    return from;
}

/* A kernel case's later rounds start by writing its inputs again. */
static void add_rounds(struct c_layout *layout) {
    const struct c_writer *writer = &layout->writer;
    size_t second = find_call(writer, find_call(writer, 0, "clEnqueueNDRange"), "clEnqueueWrite");
    while (second < writer->lines.count && second && !writer->lines.items[second - 1].call &&
           writer->lines.items[second - 1].part != C_EXPECTATION)
        second--;
    size_t last = find_call(writer, second, "clRelease");
    add_lines(layout, 0, second, C_ALL_PARTS);
    add(layout, pool_printf(writer->pool, "for (int round = 0; round < %zu; round++) {",
                            layout->plan->further_rounds));
    add(layout, "alarm(PATIENCE_SECONDS);");
    add_lines(layout, second, last, C_ALL_PARTS);
    add(layout, "}");
    add_lines(layout, last, writer->lines.count, C_ALL_PARTS);
}

struct c_program c_program_from(struct pool *pool, ocl_record_list records,
                                const struct c_plan *plan) {
    struct c_layout layout = {{.pool = pool}, .plan = plan};
    if (records.count)
        write_lines(&layout, records);
    layout.program.statements = layout.writer.setup;
    if (layout.program.timed)
        add_timing(&layout, records);
    else if (plan->further_rounds > 1)
        add_rounds(&layout);
    else
        add_lines(&layout, 0, layout.writer.lines.count, C_ALL_PARTS);
    layout.program.definitions = layout.writer.definitions;
    layout.program.obstacle = layout.writer.obstacle;
    return layout.program;
}

const char *const c_opening[3] = {
    "choose_device();",
    "context = MAKE(clCreateContext(on_platform, 1, &device, NULL, NULL, &error));",
    "queue = MAKE(clCreateCommandQueue(context, device, 0, &error));"};

struct c_program c_program_of_opening(struct pool *pool, const struct c_plan *plan) {
    static const char *const metrics[] = {"platform", "context", "queue", NULL};
    struct c_layout layout = {{.pool = pool}, plan, .program = {.has_queue = true, true}};
    int only = text_index(metrics, plan->metric), last = COUNT_OF(c_opening) - 1;
    for (int i = 0; i <= last; i++) {
        if (i == (only < 0 ? 0 : only))
            add(&layout, "start_clock();");
        add(&layout, c_opening[i]);
        if (i == (only < 0 ? last : only))
            add(&layout, "stop_clock();");
    }
    add_timing_check(&layout, "median_seconds()");
    return layout.program;
}
