#include "checks/probes/api/sequences/shrink.h"

#include "base/text.h"
#include "checks/probes/api/sequences/generate.h"

struct seq_search {
    struct pool *pool;
    seq_oracle fails;
    void *context;
    bool stopped;
    /* The best so far. */
    struct seq_plan plan;
    string_list statements;
};

static bool same_lines(const string_list *a, const string_list *b) {
    size_t same = 0;
    while (same < a->count && same < b->count && text_equal(a->items[same], b->items[same]))
        same++;
    return same == a->count && same == b->count;
}

static bool try_statements(struct seq_search *search, string_list statements) {
    if (same_lines(&statements, &search->statements))
        return true;
    enum seq_answer answer =
        search->stopped ? SEQ_STOP : search->fails(search->context, &statements);
    search->stopped = answer == SEQ_STOP;
    if (answer == SEQ_STILL_FAILS)
        search->statements = statements;
    return answer == SEQ_STILL_FAILS;
}

enum seq_edit { EDIT_REMOVE, EDIT_TO_MAIN_THREAD, EDIT_MAKE_PLAIN };

static bool try_edit(struct seq_search *search, enum seq_edit edit, size_t first, size_t end) {
    struct seq_plan plan = search->plan;
    plan.steps = (seq_step_list){0};
    for (size_t i = 0; i < search->plan.steps.count; i++) {
        struct seq_step step = search->plan.steps.items[i];
        bool edited = i >= first && i < end;
        step.lane = edited && edit == EDIT_TO_MAIN_THREAD ? 0 : step.lane;
        step.plain = step.plain || (edited && edit == EDIT_MAKE_PLAIN);
        if (!edited || edit != EDIT_REMOVE)
            LIST_PUSH(search->pool, plan.steps, step);
    }
    /* The model takes far more memory than its statements. */
    struct pool *scratch = pool_new();
    string_list written = seq_statements(scratch, &plan), statements = {0};
    LIST_EACH (line, written)
        LIST_PUSH(search->pool, statements, pool_strdup(search->pool, *line));
    pool_free(scratch);
    bool kept = try_statements(search, statements);
    if (kept)
        search->plan = plan;
    return kept;
}

/* From the end, where leaving steps out changes nothing before them. */
static void edit_in_chunks(struct seq_search *search, enum seq_edit edit, size_t chunk) {
    for (size_t end = search->plan.steps.count; end && !search->stopped;) {
        size_t first = end > chunk ? end - chunk : 0;
        try_edit(search, edit, first, end);
        end = first;
    }
}

static bool only_checks(const char *statement) {
    statement += strspn(statement, " ");
    return text_starts_with(statement, "must_hold(") ||
           text_matches("expect *_STATUS *", statement);
}

/* Keeps the earlier half of the checks or else the later, down to the one that fails. */
static void drop_passing_checks(struct seq_search *search) {
    for (bool progress = true; progress && !search->stopped;) {
        size_t count = 0;
        LIST_EACH (statement, search->statements)
            count += only_checks(*statement);
        progress = false;
        for (int later = 0; later < 2 && count && !progress; later++) {
            string_list kept = {0};
            size_t index = 0;
            LIST_EACH (statement, search->statements)
                if (!only_checks(*statement) || (index++ >= count / 2) == later)
                    LIST_PUSH(search->pool, kept, *statement);
            progress = kept.count < search->statements.count && try_statements(search, kept);
        }
    }
}

string_list seq_shrink(struct pool *pool, struct seq_plan plan, seq_oracle fails, void *context) {
    struct seq_search search = {pool, fails, context, .plan = plan,
                                .statements = seq_statements(pool, &plan)};
    try_edit(&search, EDIT_TO_MAIN_THREAD, 0, SIZE_MAX);
    try_edit(&search, EDIT_MAKE_PLAIN, 0, SIZE_MAX);
    for (size_t chunk = plan.steps.count / 2; chunk > 1; chunk /= 2)
        edit_in_chunks(&search, EDIT_REMOVE, chunk);
    for (size_t before = SIZE_MAX; search.plan.steps.count < before;) {
        before = search.plan.steps.count;
        edit_in_chunks(&search, EDIT_REMOVE, 1);
    }
    edit_in_chunks(&search, EDIT_MAKE_PLAIN, 1);
    drop_passing_checks(&search);
    return search.statements;
}
