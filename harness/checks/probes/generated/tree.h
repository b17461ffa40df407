/* A generated kernel as a tree, which is printed for the driver and interpreted on the host. */
#pragma once

#include "base/pool.h"

#include <stdint.h>

enum { GEN_MAX_GROUP = 64, GEN_MAX_LANES = 16, GEN_INPUTS_PER_ITEM = 3 };

/* A vector is of uint, and all of a kernel's vectors have the same width. */
enum gen_type { GEN_UINT, GEN_VECTOR, GEN_DOUBLE, GEN_CONDITION };

enum gen_name {
    /* The local, global and group IDs. */
    NAME_ME,
    NAME_ID,
    NAME_GROUP,
    /* The work-group's size: as a literal, and as an argument that the compiler cannot see. */
    NAME_SIZE,
    NAME_N,
    /* Two more arguments. */
    NAME_X,
    NAME_Y,
    /* From here on a name must be declared. Loop counters, outermost first: */
    NAME_I,
    NAME_J,
    NAME_K,
    /* Variables of type uint, vector and double. */
    NAME_A,
    NAME_B,
    NAME_C,
    NAME_V,
    NAME_W,
    NAME_D,
    NAME_E,
    NAME_F,
    /* A private array, and two local ones with an element for each work-item. */
    NAME_P,
    NAME_L,
    NAME_M,
    NAME_COUNT,
};

/* Each kind's comment gives its `value`, then its children. */
enum gen_kind {
    GEN_CONSTANT,  /* the number */
    GEN_NAMED,     /* a name */
    GEN_INPUT,     /* which of the work-item's inputs */
    GEN_ELEMENT,   /* an array's name; the index */
    GEN_OPERATION, /* an enum gen_operator; the operands */
    GEN_PACK,      /* nothing; one uint for all of a vector's lanes, or one for each */
    GEN_SWIZZLE,   /* four bits for each lane of the result, lowest first; a vector */

    GEN_BLOCK,     /* a label, when in a switch; statements */
    GEN_DECLARE,   /* a name; the first value, or that of each element of a private array */
    GEN_ASSIGN,    /* nothing; the target and the value */
    GEN_OUTPUT,    /* nothing; a value, which goes to a place of its own in an output buffer */
    GEN_IF,        /* nothing; the condition and two blocks */
    GEN_LOOP_UP,   /* the counter's name; the bound, evaluated in each round, and a block */
    GEN_LOOP_DOWN, /* the counter's name; its first value, and a block */
    GEN_SWITCH,    /* nothing; the selector, then blocks, of which the last is the default */
    GEN_BREAK,
    GEN_CONTINUE,
    GEN_RETURN,
    GEN_BARRIER,
};

/* Immutable, so that an edited tree shares the rest with its original. */
struct gen_node {
    enum gen_kind kind;
    enum gen_type type;
    uint64_t value;
    size_t count;
    const struct gen_node *const *children;
};

typedef LIST(const struct gen_node *) gen_node_list;

struct gen_kernel {
    const struct gen_node *body;
    unsigned group_size, groups, lanes;
    uint32_t x, y;
    uint64_t input_seed;
};

static inline size_t gen_items(const struct gen_kernel *kernel) {
    return (size_t)kernel->groups * kernel->group_size;
}

/* Copies `children`. */
const struct gen_node *gen_node_new(struct pool *pool, struct gen_node node);
const struct gen_node *gen_leaf(struct pool *pool, enum gen_kind kind, enum gen_type type,
                                uint64_t value);
#define GEN_NODE(pool, kind, type, value, ...)                                                     \
    gen_node_new(pool, (struct gen_node){kind, type, value,                                        \
                                         COUNT_OF(((const struct gen_node *[]){__VA_ARGS__})),     \
                                         (const struct gen_node *[]){__VA_ARGS__}})
const struct gen_node *gen_block(struct pool *pool, uint64_t label,
                                 const gen_node_list *statements);

static inline bool gen_is_loop(const struct gen_node *node) {
    return node->kind == GEN_LOOP_UP || node->kind == GEN_LOOP_DOWN;
}

/* Every node, each before its children. */
gen_node_list gen_flatten(struct pool *pool, const struct gen_node *root);
/* How often a variable or an array is read or assigned. */
size_t gen_count_uses(const struct gen_node *node, enum gen_name name);

/* The values in the input buffers; a double is the same number, modulo 16. */
uint32_t gen_input(const struct gen_kernel *kernel, enum gen_type type, size_t index);
/* Where an output statement writes, among a work-item's values in the buffer of uints (which takes
 * vectors too) or of doubles. With `output` NULL, how many values a work-item has there. */
size_t gen_output_place(const struct gen_kernel *kernel, bool doubles,
                        const struct gen_node *output);
