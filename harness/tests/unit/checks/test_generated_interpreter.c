/* Expected values are worked out from OpenCL C and C99. */
#include "tests/unit/unit.h"

#include "checks/probes/generated/interpret.h"
#include "checks/probes/generated/operators.h"

#include <string.h>

#define NUMBER(value) gen_leaf(test_pool, GEN_CONSTANT, GEN_UINT, value)
#define NAMED(name) gen_leaf(test_pool, GEN_NAMED, GEN_UINT, NAME_##name)
#define PLAIN(kind) gen_leaf(test_pool, GEN_##kind, GEN_UINT, 0)
#define NODE(kind, value, ...) GEN_NODE(test_pool, GEN_##kind, GEN_UINT, value, __VA_ARGS__)
#define OPERATE(op, ...) NODE(OPERATION, OP_##op, __VA_ARGS__)
#define BLOCK(...) NODE(BLOCK, 0, __VA_ARGS__)
#define WHEN(condition, statement) NODE(IF, 0, condition, BLOCK(statement), PLAIN(BLOCK))
#define ADD_TO_A(value) NODE(ASSIGN, 0, NAMED(A), OPERATE(ADD, NAMED(A), value))

static struct gen_outputs run(const struct gen_node *body) {
    return gen_interpret(
        test_pool, &(struct gen_kernel){.body = body, .group_size = 4, .groups = 1, .lanes = 4});
}

/* Whether `a`, which starts at 0, ends with these values in the four work-items. */
static bool leaves_in_a(const struct gen_node *statement, const uint32_t expected[4]) {
    struct gen_outputs outputs =
        run(BLOCK(NODE(DECLARE, NAME_A, NUMBER(0)), statement, NODE(OUTPUT, 0, NAMED(A))));
    return !outputs.fault && outputs.uint_count == 4 &&
           memcmp(outputs.uints, expected, 4 * sizeof *expected) == 0;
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
    CU_ASSERT(leaves_in_a(NODE(LOOP_DOWN, NAME_I, NAMED(ME), BLOCK(ADD_TO_A(NAMED(I)))),
                          (uint32_t[]){0, 1, 3, 6}));
    CU_ASSERT(leaves_in_a(
        NODE(LOOP_UP, NAME_I, NUMBER(3), BLOCK(WHEN(at_me, PLAIN(BREAK)), ADD_TO_A(NUMBER(10)))),
        (uint32_t[]){0, 10, 20, 30}));
    CU_ASSERT(leaves_in_a(
        NODE(LOOP_UP, NAME_I, NUMBER(3), BLOCK(WHEN(at_me, PLAIN(CONTINUE)), ADD_TO_A(NAMED(I)))),
        (uint32_t[]){3, 2, 1, 3}));
    CU_ASSERT(leaves_in_a(NODE(LOOP_UP, NAME_I, NUMBER(2), BLOCK(WHEN(at_me, PLAIN(RETURN)))),
                          (uint32_t[]){GEN_UNWRITTEN, GEN_UNWRITTEN, 0, 0}));
}

static void a_switch_falls_through_until_a_break(void) {
    const struct gen_node *choice =
        NODE(SWITCH, 0, NAMED(ME), NODE(BLOCK, 0, ADD_TO_A(NUMBER(1))),
             NODE(BLOCK, 2, ADD_TO_A(NUMBER(10)), PLAIN(BREAK)), BLOCK(ADD_TO_A(NUMBER(100))));
    CU_ASSERT(leaves_in_a(choice, (uint32_t[]){11, 100, 10, 100}));
    /* The break leaves the switch, and not the loop around it. */
    CU_ASSERT(leaves_in_a(NODE(LOOP_UP, NAME_I, NUMBER(2), BLOCK(choice)),
                          (uint32_t[]){22, 200, 20, 200}));
}

static void undefined_behaviour_is_noticed(void) {
    const struct gen_node *next = OPERATE(ADD, NAMED(ME), NUMBER(1));
    const struct gen_node *store = NODE(ASSIGN, 0, NODE(ELEMENT, NAME_L, NAMED(ME)), NAMED(ME));
    const struct gen_node *load = ADD_TO_A(NODE(ELEMENT, NAME_L, OPERATE(AND, next, NUMBER(3))));
    const struct gen_node *barrier = PLAIN(BARRIER);
    CU_ASSERT(leaves_in_a(BLOCK(store, barrier, load), (uint32_t[]){1, 2, 3, 0}));
    const struct {
        const struct gen_node *body;
        const char *fault;
    } rows[] = {
        {BLOCK(store, load), "data race"},
        {BLOCK(store, barrier, load, store), "data race"},
        {load, "local memory read before it is written"},
        {BLOCK(store, barrier, ADD_TO_A(NODE(ELEMENT, NAME_L, next))), "index out of bounds"},
        {WHEN(NAMED(ME), barrier), "barrier not reached by the whole group"},
        {BLOCK(WHEN(NAMED(ME), PLAIN(RETURN)), barrier), "barrier not reached by the whole group"},
        {ADD_TO_A(OPERATE(REMAINDER, next, NAMED(ME))), "division by zero"},
        {NODE(LOOP_UP, NAME_I, NUMBER(1000), PLAIN(BLOCK)), "loop too long"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const char *fault = run(rows[i].body).fault;
        CU_ASSERT_STRING_EQUAL(fault ? fault : "", rows[i].fault);
    }
}

const struct unit_test unit_tests[] = {
    UNIT_TEST(operators_follow_the_specification),
    UNIT_TEST(work_items_leave_loops_one_by_one),
    UNIT_TEST(a_switch_falls_through_until_a_break),
    UNIT_TEST(undefined_behaviour_is_noticed),
    {0},
};
