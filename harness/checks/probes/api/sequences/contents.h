/* What memory must hold, as stretches of patterns, so that its size costs nothing. */
#pragma once

#include "base/pool.h"
#include "checks/probes/api/script/pattern.h"

struct seq_span {
    uint64_t start, size;
};

struct seq_piece {
    struct seq_span span;
    struct byte_pattern pattern;
};

/* In order, and without overlap. Bytes in no piece are undefined. */
typedef LIST(struct seq_piece) seq_contents;
typedef LIST(struct seq_span) seq_span_list;

/* Up to this size, memory is compared whole. */
enum { SEQ_WHOLE_BYTES = 256 << 10 };

seq_contents seq_contents_of(struct pool *pool, uint64_t size, struct byte_pattern pattern);
/* A copy of the span, counted from its start. */
seq_contents seq_contents_slice(struct pool *pool, const seq_contents *contents,
                                struct seq_span span);
/* Replaces the span by `with`, which is counted from its start. */
void seq_contents_replace(struct pool *pool, seq_contents *contents, struct seq_span span,
                          const seq_contents *with);
/* The parts of `size` bytes that are worth a look, in order: all of few bytes, and otherwise the
 * edges of the pieces, and places that 32 bits or a split into chunks may get wrong. */
seq_span_list seq_contents_samples(struct pool *pool, const seq_contents *contents, uint64_t size);
