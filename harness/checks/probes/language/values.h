/* Operand values worth trying, as bits. */
#pragma once

#include "base/rng.h"
#include "model/data/scalar.h"

typedef LIST(uint64_t) edge_value_list;

/* The most telling come first, so that any prefix makes a good short list. */
edge_value_list values_edges(struct pool *pool, const struct scalar_type *type);
/* Spread over all magnitudes, and often on or beside a rounding tie. */
uint64_t values_random(struct rng *rng, const struct scalar_type *type);
/* A floating-point value within a few binades of 2^exponent. */
uint64_t values_random_near(struct rng *rng, const struct scalar_type *type, int exponent);
/* Favours the ranges in which conversions decide something. */
int values_random_exponent(struct rng *rng, const struct scalar_type *type);
