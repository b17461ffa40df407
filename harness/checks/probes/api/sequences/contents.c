#include "checks/probes/api/sequences/contents.h"

#include <stdlib.h>

enum { SAMPLE_REACH = 96, SPREAD_SAMPLES = 5 };

static uint64_t end_of(struct seq_span span) {
    return span.start + span.size;
}

seq_contents seq_contents_of(struct pool *pool, uint64_t size, struct byte_pattern pattern) {
    seq_contents contents = {0};
    LIST_PUSH(pool, contents, (struct seq_piece){{0, size}, pattern});
    return contents;
}

static bool continues(const struct seq_piece *first, const struct seq_piece *next) {
    const struct byte_pattern *before = &first->pattern, *after = &next->pattern;
    uint64_t start = before->start + first->span.size;
    return end_of(first->span) == next->span.start && before->seed == after->seed &&
           before->period == after->period && before->plus == after->plus &&
           (!before->seed || (before->period ? start % before->period : start) == after->start);
}

/* Adds what `from` has between `start` and `end`, moved so that `start` becomes `at`. */
static void add_part(struct pool *pool, seq_contents *to, uint64_t at, const seq_contents *from,
                     uint64_t start, uint64_t end) {
    LIST_EACH (whole, *from) {
        uint64_t low = whole->span.start > start ? whole->span.start : start;
        uint64_t high = end_of(whole->span) < end ? end_of(whole->span) : end;
        if (low >= high)
            continue;
        struct seq_piece piece = {{low - start + at, high - low}, whole->pattern};
        piece.pattern.start =
            piece.pattern.seed ? piece.pattern.start + low - whole->span.start : 0;
        if (piece.pattern.period)
            piece.pattern.start %= piece.pattern.period;
        if (to->count && continues(&to->items[to->count - 1], &piece))
            to->items[to->count - 1].span.size += piece.span.size;
        else
            LIST_PUSH(pool, *to, piece);
    }
}

seq_contents seq_contents_slice(struct pool *pool, const seq_contents *contents,
                                struct seq_span span) {
    seq_contents slice = {0};
    add_part(pool, &slice, 0, contents, span.start, end_of(span));
    return slice;
}

void seq_contents_replace(struct pool *pool, seq_contents *contents, struct seq_span span,
                          const seq_contents *with) {
    seq_contents changed = {0};
    add_part(pool, &changed, 0, contents, 0, span.start);
    add_part(pool, &changed, span.start, with, 0, span.size);
    add_part(pool, &changed, end_of(span), contents, end_of(span), UINT64_MAX);
    *contents = changed;
}

static int by_value(const void *a, const void *b) {
    uint64_t left = *(const uint64_t *)a, right = *(const uint64_t *)b;
    return (left > right) - (left < right);
}

seq_span_list seq_contents_samples(struct pool *pool, const seq_contents *contents, uint64_t size) {
    seq_span_list samples = {0};
    if (size <= SEQ_WHOLE_BYTES) {
        LIST_PUSH(pool, samples, (struct seq_span){0, size});
        return samples;
    }
    LIST(uint64_t) places = {0};
    LIST_EACH (piece, *contents) {
        LIST_PUSH(pool, places, piece->span.start);
        LIST_PUSH(pool, places, end_of(piece->span));
    }
    for (uint64_t i = 0; i <= SPREAD_SAMPLES; i++)
        LIST_PUSH(pool, places, size * i / SPREAD_SAMPLES);
    for (uint64_t mark = 1 << 20; mark < size; mark *= mark < 1 << 30 ? 4 : 2)
        LIST_PUSH(pool, places, mark);
    qsort(places.items, places.count, sizeof *places.items, by_value);
    LIST_EACH (place, places) {
        uint64_t low = *place > SAMPLE_REACH ? *place - SAMPLE_REACH : 0;
        uint64_t high = *place + SAMPLE_REACH < size ? *place + SAMPLE_REACH : size;
        struct seq_span *last = samples.count ? &samples.items[samples.count - 1] : NULL;
        if (last && end_of(*last) >= low)
            last->size = high - last->start;
        else
            LIST_PUSH(pool, samples, (struct seq_span){low, high - low});
    }
    return samples;
}
