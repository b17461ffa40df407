/* Which values a sampled survey tries. They are made with IEEE arithmetic alone, so that every host
 * makes the same ones and digests can be compared. */
#pragma once

#include "base/rng.h"
#include "checks/math/rule.h"

typedef LIST(uint64_t) edge_list;

/* The bits of the edge values for an operand of kind 'f', 'u' or 'i', the most telling first. */
edge_list samples_edges(struct pool *pool, const struct float_format *format, char kind);

/* Inputs that are drawn from one region. */
enum { SAMPLE_RUN = 32 };
void samples_draw(const struct math_rule *rule, struct rng *rng,
                  uint64_t bits[SAMPLE_RUN][MAX_OPERANDS]);
