/* Expected values are worked out from OpenCL C and C99. */
#include "tests/unit/unit.h"

#include "checks/probes/generated/builtin.h"
#include "checks/probes/generated/cooperation.h"
#include "checks/probes/generated/interpret.h"
#include "checks/probes/generated/operators.h"

#include <string.h>

enum { NAME_GLOBAL = NAME_COUNT, NAME_UNION, SYMBOLS };

static const struct gen_symbol *symbol_of(size_t name) {
    struct gen_symbol symbol = {"name", GEN_UINT, .index = name};
    if (name == NAME_L || name == NAME_GLOBAL) {
        symbol.type = gen_array(test_pool, GEN_UINT, 0);
        symbol.space = name == NAME_L ? SPACE_LOCAL : SPACE_GLOBAL;
    } else if (name == NAME_UNION) {
        symbol.type = gen_record(test_pool,
                                 (struct gen_type){CLASS_UNION, .length = 2,
                                                   .members = {gen_number(SCALAR(ULONG), 1),
                                                               gen_array(test_pool, GEN_UINT, 2)}});
    }
    return pool_copy(test_pool, &symbol, sizeof symbol);
}

/* GEN_NODE repeats its children, which nested this deep takes the linter minutes. */
static const struct gen_node *node_of(enum gen_kind kind, uint64_t value,
                                      const struct gen_node *const *children) {
    struct gen_node node = {kind, GEN_UINT, value, .children = children};
    while (children[node.count])
        node.count++;
    node.symbol = gen_is_loop(&node) ? symbol_of(NAME_I) : NULL;
    return gen_node_new(test_pool, node);
}

#define NUMBER(value) gen_leaf(test_pool, GEN_CONSTANT, GEN_UINT, value)
#define NAMED(name) gen_name_node(test_pool, symbol_of(NAME_##name))
#define PLAIN(kind) gen_leaf(test_pool, GEN_##kind, NULL, 0)
#define CHILDREN(...) ((const struct gen_node *[]){__VA_ARGS__, NULL})
#define NODE(kind, value, ...) node_of(GEN_##kind, value, CHILDREN(__VA_ARGS__))
#define LOOP(kind, ...) NODE(LOOP_##kind, 0, __VA_ARGS__)
#define AT(array, index) NODE(ELEMENT, 0, NAMED(array), index)
#define OPERATE(op, ...) NODE(OPERATION, OP_##op, __VA_ARGS__)
#define BLOCK(...) NODE(BLOCK, 0, __VA_ARGS__)
#define WHEN(condition, statement) NODE(IF, 0, condition, BLOCK(statement), PLAIN(BLOCK))
#define SET(target, value) NODE(ASSIGN, 0, target, value)
#define ADD_TO_A(value) SET(NAMED(A), OPERATE(ADD, NAMED(A), value))

/* Outputs `a`, which starts at 0, in groups of four. */
static struct gen_outputs run(const struct gen_node *statement, unsigned groups) {
    const struct gen_node *body =
        BLOCK(SET(NAMED(A), NUMBER(0)), statement, NODE(OUTPUT, 0, NAMED(A)));
    return gen_interpret(test_pool, &(struct gen_kernel){body, SYMBOLS, .shapes = {{groups, 4}}});
}

static bool leaves_in_a(const struct gen_node *statement, const uint32_t expected[4]) {
    struct gen_outputs outputs = run(statement, 1);
    return !outputs.fault && outputs.parameters.items[0].count == 4 &&
           memcmp(outputs.expected[0], expected, 4 * sizeof *expected) == 0;
}

static void operators_follow_the_specification(void) {
    static const struct {
        enum gen_operator op;
        uint32_t operands[GEN_MAX_OPERANDS], result;
    } rows[] = {
        {OP_SUBTRACT, {1, 2}, 0xffffffff},
        {OP_SHIFT_LEFT, {1, 33}, 2},
        {OP_SHIFT_RIGHT, {0x80000000, 63}, 1},
        {OP_SHIFT_SIGNED, {0x80000000, 4}, 0xf8000000},
        {OP_DIVIDE_BY_ODD, {30, 2}, 10},
        {OP_CLZ, {0}, 32},
        {OP_CLZ, {2}, 30},
        {OP_ROTATE, {0x80000001, 1}, 3},
        {OP_ROTATE, {5, 32}, 5},
        {OP_MUL_HI, {0xffffffff, 0xffffffff}, 0xfffffffe},
        {OP_ADD_SAT, {0xfffffffe, 5}, 0xffffffff},
        {OP_SUB_SAT, {1, 2}, 0},
        {OP_ABS_DIFF, {1, 0xffffffff}, 0xfffffffe},
        {OP_HADD, {0xffffffff, 0xfffffffe}, 0xfffffffe},
        {OP_BITSELECT, {0x12, 0x34, 0x0f}, 0x14},
        {OP_SELECT_BELOW, {10, 20, 1, 2}, 20},
        {OP_MAX_SIGNED, {0xffffffff, 1}, 1},
        {OP_LESS_SIGNED, {0x80000000, 0}, 1},
        {OP_BELOW, {0x80000000, 0}, 0},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        CU_ASSERT_EQUAL(gen_operator_apply(rows[i].op, rows[i].operands), rows[i].result);
}

static void work_items_leave_loops_one_by_one(void) {
    const struct gen_node *at_me = OPERATE(EQUAL, NAMED(I), NAMED(ME));
    CU_ASSERT(
        leaves_in_a(LOOP(DOWN, NAMED(ME), BLOCK(ADD_TO_A(NAMED(I)))), (uint32_t[]){0, 1, 3, 6}));
    CU_ASSERT(
        leaves_in_a(LOOP(UP, NUMBER(3), BLOCK(WHEN(at_me, PLAIN(BREAK)), ADD_TO_A(NUMBER(10)))),
                    (uint32_t[]){0, 10, 20, 30}));
    CU_ASSERT(
        leaves_in_a(LOOP(UP, NUMBER(3), BLOCK(WHEN(at_me, PLAIN(CONTINUE)), ADD_TO_A(NAMED(I)))),
                    (uint32_t[]){3, 2, 1, 3}));
    CU_ASSERT(leaves_in_a(LOOP(UP, NUMBER(2), BLOCK(WHEN(at_me, PLAIN(RETURN)))),
                          (uint32_t[]){GEN_UNWRITTEN, GEN_UNWRITTEN, 0, 0}));
}

static void a_switch_falls_through_until_a_break(void) {
    const struct gen_node *choice =
        NODE(SWITCH, 0, NAMED(ME), NODE(BLOCK, 0, ADD_TO_A(NUMBER(1))),
             NODE(BLOCK, 2, ADD_TO_A(NUMBER(10)), PLAIN(BREAK)), BLOCK(ADD_TO_A(NUMBER(100))));
    CU_ASSERT(leaves_in_a(choice, (uint32_t[]){11, 100, 10, 100}));
    /* The break leaves the switch, and not the loop around it. */
    CU_ASSERT(leaves_in_a(LOOP(UP, NUMBER(2), BLOCK(choice)), (uint32_t[]){22, 200, 20, 200}));
}

static void undefined_behaviour_is_noticed(void) {
    const struct gen_node *next = OPERATE(ADD, NAMED(ME), NUMBER(1));
    const struct gen_node *store = NODE(ASSIGN, 0, AT(L, NAMED(ME)), NAMED(ME));
    const struct gen_node *load = ADD_TO_A(AT(L, OPERATE(AND, next, NUMBER(3))));
    const struct gen_node *barrier = PLAIN(BARRIER);
    const struct gen_node *fence = gen_leaf(test_pool, GEN_BARRIER, NULL, true);
    const struct gen_node *publish = SET(AT(GLOBAL, NAMED(ID)), NAMED(ME));
    const struct gen_node *peek = ADD_TO_A(AT(GLOBAL, OPERATE(XOR, NAMED(ID), NUMBER(1))));
    const struct gen_node *count = NODE(ATOMIC, GEN_ATOMIC_ADD, AT(L, NUMBER(0)), NUMBER(5));
    CU_ASSERT(leaves_in_a(BLOCK(publish, fence, peek), (uint32_t[]){1, 0, 3, 2}));
    CU_ASSERT(leaves_in_a(
        BLOCK(store, barrier, NODE(DISCARD, 0, count), barrier, ADD_TO_A(AT(L, NUMBER(0)))),
        (uint32_t[]){20, 20, 20, 20}));
    CU_ASSERT(leaves_in_a(BLOCK(store, barrier, load), (uint32_t[]){1, 2, 3, 0}));
    const struct {
        const struct gen_node *body;
        const char *fault;
    } rows[] = {
        {BLOCK(store, load), "data race"},
        {BLOCK(publish, barrier, peek), "data race"},
        {BLOCK(publish, fence, ADD_TO_A(AT(GLOBAL, NAMED(ME)))), "data race"},
        {BLOCK(store, barrier, SET(NAMED(A), count)), "data race"},
        {BLOCK(store, barrier, NODE(DISCARD, 0, count), load), "data race"},
        {WHEN(NAMED(ME), ADD_TO_A(NODE(COLLECTIVE, 0, NAMED(ME)))),
         "sub-group function not reached by the whole group"},
        {BLOCK(store, barrier, load, store), "data race"},
        {load, "memory read before it is written"},
        {BLOCK(store, barrier, ADD_TO_A(AT(L, next))), "index out of bounds"},
        {WHEN(NAMED(ME), barrier), "barrier not reached by the whole group"},
        {BLOCK(WHEN(NAMED(ME), PLAIN(RETURN)), barrier), "barrier not reached by the whole group"},
        {ADD_TO_A(OPERATE(REMAINDER, next, NAMED(ME))), "division by zero"},
        {LOOP(UP, NUMBER(1000), PLAIN(BLOCK)), "loop too long"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const char *fault = run(rows[i].body, 2).fault;
        CU_ASSERT_STRING_EQUAL(fault ? fault : "", rows[i].fault);
    }
}

static void a_union_shares_its_bytes(void) {
    const struct gen_type *type = NAMED(UNION)->type;
    const struct gen_node *wide =
        GEN_NODE(test_pool, GEN_MEMBER, type->members[0], 0, NAMED(UNION));
    const struct gen_node *halves =
        GEN_NODE(test_pool, GEN_MEMBER, type->members[1], 1, NAMED(UNION));
    CU_ASSERT(
        leaves_in_a(BLOCK(SET(wide, gen_leaf(test_pool, GEN_CONSTANT, wide->type, 0x700000009)),
                          ADD_TO_A(NODE(ELEMENT, 0, halves, OPERATE(AND, NAMED(ME), NUMBER(1))))),
                    (uint32_t[]){9, 7, 9, 7}));
}

static void structs_are_laid_out_as_on_a_device(void) {
    struct gen_type record = {
        CLASS_STRUCT, .length = 3,
        .members = {gen_number(SCALAR(CHAR), 1), gen_number(SCALAR(INT), 3), GEN_UINT}};
    CU_ASSERT_EQUAL(gen_record(test_pool, record)->offsets[2], 32);
    CU_ASSERT_EQUAL(gen_size(gen_record(test_pool, record)), 48);
    record.packed = true;
    CU_ASSERT_EQUAL(gen_size(gen_record(test_pool, record)), 21);
}

static void only_results_that_every_device_gives_are_defined(void) {
    static const struct {
        const char *name;
        enum scalar_id type;
        uint64_t operands[3];
        bool defined;
        uint64_t result;
    } rows[] = {
        {"add", TYPE_INT, {0x7fffffff, 1}, false, 0},
        {"add", TYPE_CHAR, {0x7f, 1}, true, 128},
        {"divide", TYPE_INT, {0x80000000, 0xffffffff}, false, 0},
        /* (1 + 2^-12)^2 - 1 keeps its last bit only if it is fused. */
        {"fma", TYPE_FLOAT, {0x3f800800, 0x3f800800, 0xbf800000}, true, 0x3a000400},
        {"rint", TYPE_FLOAT, {0x40200000}, true, 0x40000000},
        {"round", TYPE_FLOAT, {0x40200000}, true, 0x40400000},
        {"fmin", TYPE_FLOAT, {0x40200000, 0xbf800000}, true, 0xbf800000},
        {"fmin", TYPE_FLOAT, {0, 0x80000000}, false, 0},
        {"multiply", TYPE_FLOAT, {0x00800000, 0x3f000000}, false, 0},
        {"multiply", TYPE_FLOAT, {0x7f000000, 0x40000000}, false, 0},
        {"divide", TYPE_FLOAT, {0x3f800000, 0x40400000}, false, 0},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const uint64_t *operands = rows[i].operands;
        struct form_call call = {.operands = {{operands[0]}, {operands[1]}, {operands[2]}}};
        const struct gen_type *type = gen_number(&scalar_types[rows[i].type], 1);
        uint64_t result[GEN_MAX_LANES] = {0};
        CU_ASSERT_EQUAL(
            gen_builtin_apply(gen_overloads(test_pool, rows[i].name, type).items[0], &call, result),
            rows[i].defined);
        CU_ASSERT_EQUAL(result[0], rows[i].result);
    }
}

const struct unit_test unit_tests[] = {
    UNIT_TEST(a_union_shares_its_bytes),
    UNIT_TEST(structs_are_laid_out_as_on_a_device),
    UNIT_TEST(only_results_that_every_device_gives_are_defined),
    UNIT_TEST(operators_follow_the_specification),
    UNIT_TEST(work_items_leave_loops_one_by_one),
    UNIT_TEST(a_switch_falls_through_until_a_break),
    UNIT_TEST(undefined_behaviour_is_noticed),
    {0},
};
