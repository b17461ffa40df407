/* The loops that every input goes through, compiled once for each kind of vector unit. */
#pragma once

#include "checks/math/rule.h"

/* Inputs that are checked together. Their arrays stay in the first levels of the cache. */
enum { TILE = 1024 };

/* A reference from vector_unit.reference may be wrong by this fraction of itself. */
#define VECTOR_UNCERTAINTY 0x1p-40

/* The filter's score for an answer that it cannot prove right. */
#define SCORE_SUSPECT ((double)INFINITY)

struct tile_values {
    _Alignas(64) double operands[MAX_OPERANDS][TILE];
    /* The reference is high + low. */
    double high[TILE], low[TILE];
    double answers[TILE];
    /* The error over what is allowed. It is negated where the reference is too near a power of two
     * to tell its ULP, and then may be twice the true figure. */
    double scores[TILE];
};

struct tile_scores {
    double highest, lowest;
    size_t not_judged;
};

/* For operands that are floats or halves. */
typedef void vector_reference(const double *restrict x, const double *restrict y,
                              double *restrict out);

struct vector_unit {
    const char *name;
    /* NULL for a model that has none. */
    vector_reference *(*reference)(const char *model);
    /* The same on every unit. */
    uint64_t (*digest)(const void *bytes, size_t size);
    /* Whether each word of a tile is `step` more than the one before. */
    bool (*rises_by)(const uint32_t *words, uint32_t step);
    /* A tile of half, float, double or int, with `offset` added to each one's bits. */
    void (*widen)(const struct scalar_type *type, const void *values, uint32_t offset, double *out);
    /* Scores the answers against a reference that is good to the fraction `uncertainty`. */
    struct tile_scores (*filter_bounded)(const struct math_rule *rule, double uncertainty,
                                         struct tile_values *tile);
    /* Scores them against `high`, rounded to `format`. */
    struct tile_scores (*filter_rounded)(const struct float_format *format,
                                         struct tile_values *tile);
};

extern const struct vector_unit vector_avx512, vector_avx2, vector_portable;

/* Those that this CPU has, best first; NULL-terminated. */
const struct vector_unit *const *vector_units(void);
