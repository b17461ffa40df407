/* One result on one device through time, and what that tells. */
#pragma once

#include "output/history/track.h"

/* A weekly run of a larger tier keeps its results current. */
enum { NIGHTS_CURRENT = 7 };

/* Reports in which a result kept its state. Reports that lack the result do not end a span. */
struct outcome_span {
    size_t first, last, runs;
    uint64_t first_outcome, last_outcome;
};
typedef LIST(struct outcome_span) span_list;

span_list spans_of(struct pool *pool, struct track *track, size_t name_id);
/* False for a case that has only ever been its checks. */
bool spans_are_results(const span_list *spans);
/* The last span that is no `error`, if the device still runs this result; else NULL. */
const struct outcome_span *spans_current(struct pool *pool, struct track *track, size_t name_id,
                                         const span_list *spans);

/* Spans in a row that are bad, with any errors between them. */
struct spell {
    /* `before` is NULL when the result's history begins with the spell. */
    const struct outcome_span *before, *first, *last;
    size_t runs;
};
/* The spell that holds this bad span. */
struct spell spans_spell(const span_list *spans, const struct outcome_span *bad);

struct flakiness {
    /* Runs whose status was flaky, and changes between passing and failing with no cause. */
    size_t flaky_runs, flips, failed_runs, runs;
    const struct outcome_span *last_failure;
};
/* Counts from the report `from` on. */
struct flakiness spans_flakiness(struct track *track, size_t name_id, const span_list *spans,
                                 size_t from);
