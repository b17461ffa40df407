/* A generated kernel as a tree, which is printed for the driver and interpreted on the host. */
#pragma once

#include "checks/probes/generated/type.h"

enum { GEN_MAX_GROUP = 64, GEN_INPUTS_PER_ITEM = 3, GEN_MAX_SHAPES = 4 };

/* The names that every kernel may use. Each is also the index of its symbol. */
enum gen_name {
    /* The local, global and group IDs. */
    NAME_ME,
    NAME_ID,
    NAME_GROUP,
    /* The work-group's size: as a literal, and as an argument that the compiler cannot see. */
    NAME_SIZE,
    NAME_N,
    /* More arguments: two small ones, and the length of long loops. */
    NAME_X,
    NAME_Y,
    NAME_LENGTH,
    /* From here on a name must be declared. Loop counters, outermost first: */
    NAME_I,
    NAME_J,
    NAME_K,
    /* Variables of type uint, vector of uint, and double. */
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

/* A variable, or a helper function and the type that it returns. A global variable is an array and
 * an argument of the kernel; a constant one stands before the kernel. */
struct gen_symbol {
    const char *name;
    const struct gen_type *type;
    enum gen_space space;
    /* Unique in the kernel. */
    size_t index;
    /* Optional: what its declaration begins with. */
    const char *prefix;
    /* Of a loop counter, if above 1. */
    unsigned step;
};

/* Each kind's comment gives its `value`, `symbol` or `builtin`, then its children. */
enum gen_kind {
    /* Places, which can be assigned. */
    GEN_NAMED,   /* a symbol */
    GEN_ELEMENT, /* nothing; an array and the index */
    GEN_MEMBER,  /* the member's number; a struct or union */
    GEN_POINTEE, /* nothing; a pointer */
    GEN_SPAN,    /* nothing; an array of scalars, and the index at which vload or vstore starts */
    GEN_SWIZZLE, /* four bits for each lane of the result, lowest first; a vector */

    GEN_CONSTANT,   /* the bits of every lane */
    GEN_INPUT,      /* which of the work-item's inputs */
    GEN_OPERATION,  /* an enum gen_operator; the operands */
    GEN_BUILTIN,    /* a builtin; the operands */
    GEN_PACK,       /* nothing; one scalar for all of a vector's lanes, or one for each */
    GEN_LIST,       /* nothing; the first value of each element or member */
    GEN_ADDRESS,    /* nothing; a place */
    GEN_ATOMIC,     /* a row of gen_atomics; a place and the operands */
    GEN_COLLECTIVE, /* a row of gen_collectives; the operand */

    GEN_BLOCK,     /* a label, when in a switch; statements */
    GEN_HELPER,    /* a symbol; a block, the value returned, and the parameters */
    GEN_DECLARE,   /* a symbol; perhaps its first value */
    GEN_ASSIGN,    /* nothing; the target and the value */
    GEN_CALL,      /* a helper's symbol; the target and the arguments */
    GEN_DISCARD,   /* nothing; an atomic whose result is not used */
    GEN_OUTPUT,    /* nothing; a number, which goes to a place of its own in an output buffer */
    GEN_IF,        /* nothing; the condition and two blocks */
    GEN_LOOP_UP,   /* a row of gen_hints, and the counter; the bound, tested each round, a block */
    GEN_LOOP_DOWN, /* the same; the counter's first value, and a block */
    GEN_SWITCH,    /* nothing; the selector, then blocks, of which the last is the default */
    GEN_BREAK,
    GEN_CONTINUE,
    GEN_RETURN,
    GEN_BARRIER, /* whether it fences global memory too */
};

/* Immutable, so that an edited tree shares the rest with its original. */
struct gen_node {
    enum gen_kind kind;
    /* NULL for a statement. */
    const struct gen_type *type;
    uint64_t value;
    size_t count;
    const struct gen_node *const *children;
    const struct gen_symbol *symbol;
    const struct gen_builtin *builtin;
    /* What is to stand for a builtin that turns out to meet operands for which it is undefined. */
    const struct gen_node *fallback;
};

typedef LIST(const struct gen_node *) gen_node_list;

struct gen_shape {
    unsigned groups, group_size;
};

struct gen_kernel {
    const struct gen_node *body;
    /* Above every symbol's index. */
    size_t symbols;
    /* It is launched once in each, from the same inputs. */
    struct gen_shape shapes[GEN_MAX_SHAPES];
    size_t shape_count;
    /* Local arrays are declared for the largest group, and not for the first shape's. */
    bool fits_any_shape;
    /* Inputs favour the edges of their types, and not small numbers. */
    bool edge_inputs;
    /* The input and output buffers are declared `restrict`. */
    bool restricts;
    /* Optional. */
    const char *attribute;
    uint32_t x, y, length;
    uint64_t input_seed;
};

static inline size_t gen_items(struct gen_shape shape) {
    return (size_t)shape.groups * shape.group_size;
}

/* The kernel with only one of its shapes. */
struct gen_kernel gen_in_shape(const struct gen_kernel *kernel, size_t shape);
/* The value of a name from NAME_SIZE to NAME_LENGTH, in the kernel's first shape. */
uint32_t gen_argument(const struct gen_kernel *kernel, enum gen_name name);

/* Copies `children`. */
const struct gen_node *gen_node_new(struct pool *pool, struct gen_node node);
const struct gen_node *gen_leaf(struct pool *pool, enum gen_kind kind, const struct gen_type *type,
                                uint64_t value);
const struct gen_node *gen_name_node(struct pool *pool, const struct gen_symbol *symbol);
#define GEN_CHILDREN(...)                                                                          \
    .count = COUNT_OF(((const struct gen_node *[]){__VA_ARGS__})),                                 \
    .children = (const struct gen_node *[]) {                                                      \
        __VA_ARGS__                                                                                \
    }
#define GEN_NODE(pool, of_kind, of_type, with_value, ...)                                          \
    gen_node_new(pool, (struct gen_node){of_kind, of_type, with_value, GEN_CHILDREN(__VA_ARGS__)})
const struct gen_node *gen_with_children(struct pool *pool, const struct gen_node *node,
                                         const gen_node_list *children);
const struct gen_node *gen_block(struct pool *pool, uint64_t label,
                                 const gen_node_list *statements);

static inline bool gen_is_loop(const struct gen_node *node) {
    return node->kind == GEN_LOOP_UP || node->kind == GEN_LOOP_DOWN;
}

/* Every node, each before its children. */
gen_node_list gen_flatten(struct pool *pool, const struct gen_node *root);
/* How often the symbol with this index is read, assigned or called. */
size_t gen_count_uses(const struct gen_node *node, size_t symbol);

/* Where an output statement writes, among a work-item's values in the buffer of its scalar type.
 * With `output` NULL, how many values a work-item has there. */
size_t gen_output_place(const struct gen_kernel *kernel, const struct scalar_type *scalar,
                        const struct gen_node *output);
