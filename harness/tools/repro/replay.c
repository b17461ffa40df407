/* From the lines of a trace to the statements of a test. */
#include "tools/repro/program.h"

#include "opencl/c_text.h"

enum { FEWEST_FOR_A_LOOP = 4 };

struct replay {
    struct pool *pool;
    const json_t *lines;
    struct program program;
    /* The line at which the failure showed; SIZE_MAX when none did. */
    size_t broken;
    const struct trace_reading *reading;
};

static const json_t *line_at(const struct replay *replay, size_t index) {
    return json_array_get(replay->lines, index);
}

static bool is_kind(const json_t *line, const char *kind) {
    return text_equal(json_text(line, "kind"), kind);
}

/* The "result" or "wanted" code of a call. */
static int code_of(const struct replay *replay, size_t call, const char *kind) {
    for (size_t i = call + 1; line_at(replay, i) && !is_kind(line_at(replay, i), "call"); i++)
        if (is_kind(line_at(replay, i), kind))
            return (int)json_number_or(line_at(replay, i), "code", 0);
    return 0;
}

static bool went_wrong(const struct replay *replay, size_t index) {
    return is_kind(line_at(replay, index), "call") &&
           code_of(replay, index, "result") != code_of(replay, index, "wanted");
}

/* A case may pass over an error, so one counts only when the failure names its call. */
static bool is_failure(const struct replay *replay, size_t index) {
    const json_t *line = line_at(replay, index);
    return json_flag(line, "broken") ||
           (went_wrong(replay, index) &&
            strstr(replay->reading->message, json_text_or(line, "function", "")));
}

static const char *call_statement(const struct replay *replay, size_t index) {
    struct pool *pool = replay->pool;
    const json_t *line = line_at(replay, index);
    const char *call = json_text(line, "text"), *declares = json_text(line, "declares");
    const char *start = declares ? pool_printf(pool, "%s = ", declares) : "";
    int wanted = code_of(replay, index, "wanted");
    if (wanted)
        return pool_printf(pool, "%s%s(%s, %s);", start,
                           declares ? "MAKE_EXPECTING" : "EXPECT_CODE", call,
                           c_error_code(pool, wanted));
    if (went_wrong(replay, index) && index != replay->broken)
        return pool_printf(pool, "%s%s(%s);", start, declares ? "TRY_TO_MAKE" : "CALL", call);
    if (text_starts_with(call, "clBuildProgram(")) {
        const char *program = strchr(call, '(') + 1;
        return pool_printf(pool, "CHECK_BUILD(%.*s, %s);", (int)strcspn(program, ","), program,
                           call);
    }
    return pool_printf(pool, "%s%s(%s);", start, declares ? "MAKE" : "CHECK", call);
}

static void add(struct replay *replay, const char *statement) {
    LIST_PUSH(replay->pool, replay->program.statements, statement);
}

enum { WITH_HOST_MEMORY = 1, WITH_CALLS = 2, WITH_EXPECTATIONS = 4, WITH_ALL = 7 };

/* NULL for a line that is not among the `parts`. */
static const char *statement_of(const struct replay *replay, size_t index, unsigned parts) {
    const json_t *line = line_at(replay, index);
    if (is_kind(line, "call"))
        return parts & WITH_CALLS ? call_statement(replay, index) : NULL;
    /* Where the failure is known, what held before it would only be in the reader's way. */
    bool expected = replay->broken == SIZE_MAX || replay->broken == index;
    return (is_kind(line, "host") && parts & WITH_HOST_MEMORY) ||
                   (is_kind(line, "plain") && parts & WITH_CALLS) ||
                   (is_kind(line, "expect") && parts & WITH_EXPECTATIONS && expected)
               ? json_text(line, "text")
               : NULL;
}

static void add_lines(struct replay *replay, size_t from, size_t to, unsigned parts) {
    string_list all = {0};
    for (size_t i = from; i < to; i++) {
        const char *statement = statement_of(replay, i, parts);
        if (statement)
            LIST_PUSH(replay->pool, all, statement);
    }
    for (size_t i = 0, same; i < all.count; i += same) {
        for (same = 1; i + same < all.count && text_equal(all.items[i], all.items[i + same]);)
            same++;
        same = same < FEWEST_FOR_A_LOOP ? 1 : same;
        if (same > 1)
            add(replay, pool_printf(replay->pool, "for (int i = 0; i < %zu; i++) {", same));
        add(replay, all.items[i]);
        if (same > 1)
            add(replay, "}");
    }
}

const char *program_timing_check(struct pool *pool, const struct subject *subject,
                                 const char *figure) {
    const struct metric *metric = subject->metric->now;
    return pool_printf(pool, "expect_at_%s(%s, %s, LIMIT, \"%s\");",
                       metric->higher_is_better ? "least" : "most",
                       c_string(pool, metric->name, false), figure, unit_names[metric->unit]);
}

static void add_timing(struct replay *replay, const struct subject *subject, const json_t *timing) {
    size_t round = json_count(timing, "round"), from = json_count(timing, "from");
    size_t to = json_count(timing, "to");
    bool repeated = json_flag(timing, "repeated");
    add_lines(replay, 0, round, WITH_HOST_MEMORY | WITH_CALLS);
    add_lines(replay, round, to, WITH_HOST_MEMORY);
    if (repeated)
        add(replay, "while (more_laps()) {");
    add_lines(replay, round, from, WITH_CALLS);
    add(replay, "start_clock();");
    add_lines(replay, from, to, WITH_CALLS);
    add(replay, "stop_clock();");
    if (repeated)
        add(replay, "}");
    const char *scale = pool_printf(replay->pool, "%.9g", json_number_or(timing, "scale", 1));
    const char *figure = "median_seconds()";
    if (json_flag(timing, "rate") || !text_equal(scale, "1"))
        figure = pool_printf(replay->pool, "%s %c %s", scale, json_flag(timing, "rate") ? '/' : '*',
                             figure);
    add(replay, program_timing_check(replay->pool, subject, figure));
}

static size_t find_call(const struct replay *replay, size_t from, size_t to, const char *prefix) {
    while (from < to &&
           !text_starts_with(json_text_or(line_at(replay, from), "function", ""), prefix))
        from++;
    return from;
}

/* A kernel case's later rounds start by writing its inputs again. */
static void add_rounds(struct replay *replay, size_t end) {
    size_t second =
        find_call(replay, find_call(replay, 0, end, "clEnqueueNDRange"), end, "clEnqueueWrite");
    while (second < end && second && !is_kind(line_at(replay, second - 1), "call") &&
           !is_kind(line_at(replay, second - 1), "expect"))
        second--;
    size_t last = find_call(replay, second, end, "clRelease");
    add_lines(replay, 0, second, WITH_ALL);
    add(replay, pool_printf(replay->pool, "for (int round = 0; round < %zu; round++) {",
                            replay->reading->further_rounds));
    add(replay, "alarm(PATIENCE_SECONDS);");
    add_lines(replay, second, last, WITH_ALL);
    add(replay, "}");
    add_lines(replay, last, end, WITH_ALL);
}

static const char *why_not_captured(const struct replay *replay, const struct subject *subject,
                                    const json_t *timing) {
    const struct trace_reading *reading = replay->reading;
    if (subject->metric)
        return timing ? NULL : "the case did not measure it";
    if (reading->status == STATUS_FAIL && replay->broken == SIZE_MAX)
        return "its failure is found by host logic that a list of calls cannot hold";
    bool fatal = reading->status == STATUS_CRASH || reading->status == STATUS_TIMEOUT;
    if (fatal && text_starts_with(reading->last_call, "clGet"))
        return "it ends in a query, and those are not recorded";
    bool compares = false;
    for (size_t i = 0; line_at(replay, i); i++)
        compares = compares || is_kind(line_at(replay, i), "expect");
    if (subject->result->wrong && !compares)
        return "its values are compared in a way that the trace does not see";
    return json_array_size(replay->lines) ? NULL : "the case made no call";
}

struct program program_from_trace(struct pool *pool, const struct subject *subject,
                                  const json_t *lines, const struct trace_reading *reading) {
    struct replay replay = {pool, lines, {.has_queue = true}, SIZE_MAX, reading};
    const json_t *timing = NULL;
    size_t end = 0;
    for (; line_at(&replay, end) && !timing && replay.broken == SIZE_MAX; end++) {
        const json_t *line = line_at(&replay, end);
        const char *text = json_text(line, "text");
        if (is_kind(line, "refuse"))
            return (struct program){.obstacle = text};
        if (is_kind(line, "data"))
            LIST_PUSH(pool, replay.program.definitions,
                      (struct definition_text){json_text(line, "name"), text});
        if (is_kind(line, "setup") && !text_list_has(&replay.program.statements, text))
            add(&replay, text);
        timing = is_kind(line, "timing") ? line : NULL;
        if (reading->status == STATUS_FAIL && is_failure(&replay, end))
            replay.broken = end;
    }
    replay.program.obstacle = why_not_captured(&replay, subject, timing);
    if (timing)
        add_timing(&replay, subject, timing);
    else if (reading->further_rounds > 1)
        add_rounds(&replay, end);
    else
        add_lines(&replay, 0, end, WITH_ALL);
    return replay.program;
}
