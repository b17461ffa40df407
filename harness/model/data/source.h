/* The `data` and `expect` of a case: values written out, or a rule that generates them. */
#pragma once

#include "base/yaml/read.h"
#include "model/data/file.h"

enum source_kind {
    SOURCE_NONE,
    SOURCE_LIST,
    SOURCE_FILL,
    SOURCE_RANGE,
    SOURCE_RANDOM,
    SOURCE_FILE
};

struct data_source {
    enum source_kind kind;
    const struct node *node;
    struct vector_type type;
    /* Vectors held, for the kinds that have a length of their own; else 0. */
    size_t count;
    /* A list's lanes, or the lanes that a fill repeats. */
    LIST(uint64_t) bits;
    LIST(bool) ignored;
    /* A range's start and step, or the bounds of random values. */
    long double start, step, min, max;
    uint64_t stream;
    struct data_file file;
};

struct source_params {
    struct vector_type type;
    /* Whether `null` may stand for a value that is not checked. */
    bool expected;
    /* Tells this buffer's random values from its neighbour's, unless the case names a seed. */
    uint64_t stream;
    /* The type is the bytes of a struct. */
    bool records;
    /* The vectors that the case asks for, or 0 where the values decide. */
    size_t count;
};

/* Nothing is generated yet, so reading a large case stays cheap. */
struct data_source source_read(struct reader *reader, const struct node *node,
                               const struct source_params *params);
/* Reports a source that cannot give exactly `count` vectors. */
void source_check_count(struct reader *reader, const struct data_source *source, size_t count);
/* Whether it gives at least one value that is not `null`. */
bool source_has_values(const struct data_source *source);

/* Fills `count` vectors, laid out as in device memory. `ignored` has a flag for each lane in
 * memory, and may be NULL. With no source, the values stay. False when a data file can no longer be
 * read. */
bool source_generate(const struct data_source *source, uint64_t seed, size_t count, void *values,
                     bool *ignored);
