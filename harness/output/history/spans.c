#include "output/history/spans.h"

span_list spans_of(struct pool *pool, struct track *track, size_t name_id) {
    span_list spans = {0};
    const stretch_list *stretches = track_stretches(track, name_id);
    LIST_EACH (stretch, *stretches) {
        uint64_t outcome = stretch->outcomes[name_id % PAGE_NAMES];
        if (!outcome)
            continue;
        if (!spans.count || (spans.items[spans.count - 1].last_outcome ^ outcome) & OUTCOME_MARKS)
            LIST_PUSH(pool, spans,
                      (struct outcome_span){.first = stretch->first, .first_outcome = outcome});
        struct outcome_span *span = &spans.items[spans.count - 1];
        span->last = stretch->last;
        span->last_outcome = outcome;
        span->runs += stretch->last - stretch->first + 1;
    }
    return spans;
}

bool spans_are_results(const span_list *spans) {
    return spans->count > 1 ||
           (spans->count && outcome_state(spans->items[0].last_outcome) != STATE_CHECKS);
}

/* An error is the harness's, and says nothing of the driver. */
static bool is_error(const struct outcome_span *span) {
    return outcome_state(span->last_outcome) == STATE_ERROR;
}

static const struct outcome_span *last_verdict(const span_list *spans, size_t end) {
    while (end && is_error(&spans->items[end - 1]))
        end--;
    return end ? &spans->items[end - 1] : NULL;
}

const struct outcome_span *spans_current(struct pool *pool, struct track *track, size_t name_id,
                                         const span_list *spans) {
    if (!spans->count)
        return NULL;
    size_t seen = spans->items[spans->count - 1].last;
    if (seen + 1 < track->reports.count) {
        span_list whole = spans_of(pool, track, track->history->names.items[name_id]->case_id);
        const struct outcome_span *ran = last_verdict(&whole, whole.count);
        if ((ran && ran->last > seen) ||
            track->reports.items[seen].night + NIGHTS_CURRENT < track_latest(track)->night)
            return NULL;
    }
    return last_verdict(spans, spans->count);
}

struct spell spans_spell(const span_list *spans, const struct outcome_span *bad) {
    struct spell spell = {.first = bad, .last = bad};
    while ((spell.before = last_verdict(spans, (size_t)(spell.first - spans->items))) &&
           outcome_is_bad(spell.before->last_outcome))
        spell.first = spell.before;
    for (const struct outcome_span *span = spell.first; span < spans->items + spans->count;
         span++) {
        if (is_error(span))
            continue;
        if (!outcome_is_bad(span->last_outcome))
            break;
        spell.last = span;
        spell.runs += span->runs;
    }
    return spell;
}

static size_t runs_from(struct track *track, size_t name_id, const struct outcome_span *span,
                        size_t from) {
    if (span->first >= from)
        return span->runs;
    size_t runs = 0;
    for (size_t report = from; report <= span->last; report++)
        runs += track_outcome_id(track, report, name_id) != 0;
    return runs;
}

struct flakiness spans_flakiness(struct track *track, size_t name_id, const span_list *spans,
                                 size_t from) {
    struct flakiness counts = {0};
    const struct outcome_span *previous = NULL;
    LIST_EACH (span, *spans) {
        bool failed = outcome_failed(span->last_outcome);
        if (span->last < from || !(failed || outcome_is_good(span->last_outcome & OUTCOME_STATE)))
            continue;
        size_t runs = runs_from(track, name_id, span, from);
        counts.runs += runs;
        counts.failed_runs += failed ? runs : 0;
        counts.flaky_runs += outcome_state(span->last_outcome) == STATE_FLAKY ? runs : 0;
        counts.last_failure = failed ? span : counts.last_failure;
        counts.flips += previous && outcome_failed(previous->last_outcome) != failed &&
                        !track_changed(track, previous->last, span->first, name_id);
        previous = span;
    }
    return counts;
}
