/* Random expressions, for the generator of statements.
 *
 * C leaves the order of a call's arguments open, so never draw twice from `rng` in one: the kernel
 * of a seed would depend on the host's compiler. */
#pragma once

#include "base/rng.h"
#include "checks/probes/generated/feature.h"
#include "checks/probes/generated/operators.h"
#include "checks/probes/generated/tree.h"

/* Ways to use a local array. A set of them is shifted by ACCESS_BITS for the second array. */
enum local_access {
    /* The element of the work-item's own number. */
    ACCESS_READ_OWN = 1,
    ACCESS_WRITE_OWN = 2,
    ACCESS_READ_ANY = 4,
    /* Another element, which no second work-item writes in that statement. */
    ACCESS_WRITE_MOVED = 8,
    ACCESS_BITS = 4,
};

struct generator {
    struct pool *pool;
    struct rng rng;
    unsigned features, lanes, private_length, local_arrays;
    unsigned statements_left;
    /* The loops around this point, and a bit for each whose counter the whole group shares. */
    unsigned loops, uniform_counters;
    /* Local accesses that may have happened since the last barrier; all in the innermost loop; and
     * those pending at its `break` statements. */
    unsigned pending, touched, escaped;
};

static inline unsigned gen_below(struct generator *generator, unsigned bound) {
    return (unsigned)rng_below(&generator->rng, bound);
}

static inline bool gen_one_in(struct generator *generator, unsigned odds) {
    return gen_below(generator, odds) == 0;
}

/* An index, drawn in proportion to its weight. */
size_t gen_pick(struct generator *generator, const unsigned *weights, size_t count);

/* The accesses that could race with any of `accesses`. */
unsigned gen_conflicts(unsigned accesses);
unsigned gen_access(enum gen_name array, enum local_access access);

const struct gen_node *gen_constant(struct generator *generator, uint32_t value);
const struct gen_node *gen_named(struct generator *generator, enum gen_name name);
const struct gen_node *gen_binary(struct generator *generator, enum gen_operator op,
                                  const struct gen_node *left, const struct gen_node *right);
/* Any of the variables of a type. */
const struct gen_node *gen_variable(struct generator *generator, enum gen_type type);
const struct gen_node *gen_lane(struct generator *generator, const struct gen_node *vector);
const struct gen_node *gen_private_element(struct generator *generator);
/* The caller makes sure that the access does not conflict with those pending. */
const struct gen_node *gen_local_element(struct generator *generator, enum gen_name array,
                                         enum local_access access);

const struct gen_node *gen_expression(struct generator *generator, enum gen_type type,
                                      unsigned depth);
/* A `uniform` value is the same for the whole group. */
const struct gen_node *gen_condition(struct generator *generator, bool uniform);
/* A uint in [0, bound). */
const struct gen_node *gen_bounded(struct generator *generator, bool uniform, uint32_t bound);
