#include "checks/probes/generated/operators.h"

const struct gen_spelling gen_spellings[OP_COUNT] = {
    [OP_ADD] = {"$0 + $1", 2, false},
    [OP_SUBTRACT] = {"$0 - $1", 2, false},
    [OP_MULTIPLY] = {"$0 * $1", 2, false},
    [OP_AND] = {"$0 & $1", 2, false},
    [OP_OR] = {"$0 | $1", 2, false},
    [OP_XOR] = {"$0 ^ $1", 2, false},
    [OP_NOT] = {"~$0", 1, false},
    [OP_SHIFT_LEFT] = {"$0 << $1", 2, false},
    [OP_SHIFT_RIGHT] = {"$0 >> $1", 2, false},
    [OP_DIVIDE_BY_ODD] = {"$0 / ($1 | 1u)", 2, false},
    [OP_MIN] = {"min($0, $1)", 2, true},
    [OP_MAX] = {"max($0, $1)", 2, true},
    [OP_CLZ] = {"clz($0)", 1, true},
    [OP_ROTATE] = {"rotate($0, $1)", 2, true},
    [OP_MUL_HI] = {"mul_hi($0, $1)", 2, true},
    [OP_ADD_SAT] = {"add_sat($0, $1)", 2, true},
    [OP_SUB_SAT] = {"sub_sat($0, $1)", 2, true},
    [OP_ABS_DIFF] = {"abs_diff($0, $1)", 2, true},
    [OP_HADD] = {"hadd($0, $1)", 2, true},
    [OP_BITSELECT] = {"bitselect($0, $1, $2)", 3, true},
    [OP_SELECT_BELOW] = {"select($0, $1, $2 < $3)", 4, false},
    [OP_LOW_BYTE] = {"(uint)(uchar)$0", 1, false},
    [OP_LOW_HALF] = {"(uint)(ushort)$0", 1, false},
    [OP_SHIFT_SIGNED] = {"as_uint(as_int($0) >> $1)", 2, false},
    [OP_MAX_SIGNED] = {"as_uint(max(as_int($0), as_int($1)))", 2, true},
    [OP_REMAINDER] = {"$0 % $1", 2, false},
    [OP_BELOW] = {"$0 < $1", 2, false},
    [OP_NOT_BELOW] = {"$0 >= $1", 2, false},
    [OP_EQUAL] = {"$0 == $1", 2, false},
    [OP_UNEQUAL] = {"$0 != $1", 2, false},
    [OP_LESS_SIGNED] = {"as_int($0) < as_int($1)", 2, false},
    [OP_BOTH] = {"$0 && $1", 2, false},
    [OP_EITHER] = {"$0 || $1", 2, false},
    [OP_CHOOSE] = {"$0 ? $1 : $2", 3, false},
    [OP_TO_DOUBLE] = {"convert_double($0)", 1, true},
    [OP_NEGATE] = {"-$0", 1, false},
    [OP_FMA] = {"fma($0, $1, $2)", 3, true},
};

static const uint32_t SIGN = UINT32_C(1) << 31;

static uint32_t apply_builtin(enum gen_operator op, uint32_t a, uint32_t b) {
    switch (op) {
    case OP_MIN:
        return a < b ? a : b;
    case OP_MAX:
        return a < b ? b : a;
    case OP_MAX_SIGNED:
        return (a ^ SIGN) < (b ^ SIGN) ? b : a;
    case OP_CLZ:
        return a ? (uint32_t)__builtin_clz(a) : 32;
    case OP_ROTATE:
        return a << b % 32 | a >> (32 - b % 32) % 32;
    case OP_MUL_HI:
        return (uint32_t)((uint64_t)a * b >> 32);
    case OP_ADD_SAT:
        return a + b < a ? UINT32_MAX : a + b;
    case OP_SUB_SAT:
        return a < b ? 0 : a - b;
    case OP_ABS_DIFF:
        return a < b ? b - a : a - b;
    default:
        return (uint32_t)(((uint64_t)a + b) / 2);
    }
}

/* Unlike C, OpenCL C takes a shift's count modulo the width, and fills a signed one with the sign.
 */
uint32_t gen_operator_apply(enum gen_operator op, const uint32_t operands[GEN_MAX_OPERANDS]) {
    uint32_t a = operands[0], b = operands[1], c = operands[2];
    switch (op) {
    case OP_ADD:
        return a + b;
    case OP_SUBTRACT:
        return a - b;
    case OP_MULTIPLY:
        return a * b;
    case OP_AND:
        return a & b;
    case OP_OR:
        return a | b;
    case OP_XOR:
        return a ^ b;
    case OP_NOT:
        return ~a;
    case OP_SHIFT_LEFT:
        return a << b % 32;
    case OP_SHIFT_RIGHT:
        return a >> b % 32;
    case OP_SHIFT_SIGNED:
        return a & SIGN ? ~(~a >> b % 32) : a >> b % 32;
    case OP_DIVIDE_BY_ODD:
        return a / (b | 1);
    case OP_REMAINDER:
        return a % b;
    case OP_BITSELECT:
        return (a & ~c) | (b & c);
    case OP_SELECT_BELOW:
        return c < operands[3] ? b : a;
    case OP_LOW_BYTE:
        return a & 0xff;
    case OP_LOW_HALF:
        return a & 0xffff;
    case OP_BELOW:
        return a < b;
    case OP_NOT_BELOW:
        return a >= b;
    case OP_EQUAL:
        return a == b;
    case OP_UNEQUAL:
        return a != b;
    case OP_LESS_SIGNED:
        return (a ^ SIGN) < (b ^ SIGN);
    default:
        return apply_builtin(op, a, b);
    }
}
