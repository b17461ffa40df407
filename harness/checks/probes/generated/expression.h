/* The generator's state, and its random expressions of uint, vectors of uint, and whole doubles.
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

/* What is allowed at a point of the kernel. */
struct gen_place {
    unsigned depth;
    /* The whole group is here together, and barriers may follow. */
    bool together;
    bool may_break, may_continue, may_return;
};

/* A variable, or part of one, that no other work-item uses. */
struct gen_spot {
    const struct gen_node *node;
    enum gen_space space;
    unsigned qualifiers;
};

/* The few types that a kernel draws its own from, so that its variables often agree. */
struct gen_palette {
    const struct scalar_type *scalars[4];
    unsigned widths[3];
};

/* What can be named in the kernel, or in a helper function. */
struct gen_scope {
    const struct gen_node *names[NAME_COUNT];
    LIST(struct gen_spot) variables;
    gen_node_list pointers;
    /* Arrays of GEN_COUNTERS that work-items share, and use only through atomics. */
    gen_node_list counters;
    /* How many calls deep it is. */
    unsigned helpers;
};

struct generator;
typedef void gen_statement_maker(struct generator *generator, struct gen_place place,
                                 gen_node_list *list);

struct generator {
    struct pool *pool;
    struct rng rng;
    unsigned features, lanes, private_length, local_arrays;
    struct gen_palette palette;
    struct gen_scope scope;
    size_t symbols;
    /* Each after those that it calls. */
    gen_node_list helpers;
    /* Adds a statement of any kind. */
    gen_statement_maker *add_statement;
    /* Optional: a loop counter that stays below `counter_limit`. */
    const struct gen_node *bounded_counter;
    size_t counter_limit;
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

#define GEN_ONE_OF(generator, array) (array)[gen_below(generator, COUNT_OF(array))]

/* An index, drawn in proportion to its weight. */
size_t gen_pick(struct generator *generator, const unsigned *weights, size_t count);

/* The accesses that could race with any of `accesses`. */
unsigned gen_conflicts(unsigned accesses);
unsigned gen_access(enum gen_name array, enum local_access access);

/* Gives it the next index. Without a name, it is called by `letter` and that index. */
const struct gen_symbol *gen_symbol_new(struct generator *generator, char letter,
                                        struct gen_symbol symbol);
const struct gen_node *gen_element(struct generator *generator, const struct gen_node *array,
                                   const struct gen_node *index);
void gen_add_assignment(struct generator *generator, const struct gen_node *target,
                        const struct gen_node *value, gen_node_list *list);
void gen_add_output(struct generator *generator, const struct gen_node *value, gen_node_list *list);
/* `value` may be NULL. */
void gen_add_declaration(struct generator *generator, const struct gen_symbol *symbol,
                         const struct gen_node *value, gen_node_list *list);
void gen_add_barrier(struct generator *generator, bool fences_global, gen_node_list *list);
/* `loop` has its kind, counter and hint. */
void gen_add_loop(struct generator *generator, struct gen_node loop, const struct gen_node *bound,
                  const gen_node_list *body, gen_node_list *list);

const struct gen_node *gen_constant(struct generator *generator, uint32_t value);
const struct gen_node *gen_named(struct generator *generator, enum gen_name name);
const struct gen_node *gen_binary(struct generator *generator, enum gen_operator op,
                                  const struct gen_node *left, const struct gen_node *right);
/* Any of the variables of a type. */
const struct gen_node *gen_variable(struct generator *generator, const struct gen_type *type);
const struct gen_node *gen_lane(struct generator *generator, const struct gen_node *vector);
const struct gen_node *gen_private_element(struct generator *generator);
/* The caller makes sure that the access does not conflict with those pending. */
const struct gen_node *gen_local_element(struct generator *generator, enum gen_name array,
                                         enum local_access access);

const struct gen_node *gen_expression(struct generator *generator, const struct gen_type *type,
                                      unsigned depth);
/* A `uniform` value is the same for the whole group. */
const struct gen_node *gen_condition(struct generator *generator, bool uniform);
const struct gen_node *gen_reduced(struct generator *generator, const struct gen_node *value,
                                   uint32_t bound);
/* A uint in [0, bound). */
const struct gen_node *gen_bounded(struct generator *generator, bool uniform, uint32_t bound);
