/* OpenCL C, Operators. The comparisons and `?:` are with the relational functions. */
#include "checks/probes/language/function.h"
#include "checks/probes/language/model.h"

#include <math.h>

/* The variant is the operator's character. */
static bool integer_arithmetic(const struct form_call *call, struct form_answer *answer) {
    wide_int a = call_integer(call, 0), b = call_integer(call, 1), product;
    switch (call->form->variant) {
    case '+':
        return answer_integer(call, answer, a + b);
    case '-':
        return answer_integer(call, answer, a - b);
    case '*':
        /* Only ulong overflows here, and its low bits are still right. */
        (void)__builtin_mul_overflow(a, b, &product);
        return answer_integer(call, answer, product);
    case '/':
        return b && answer_integer(call, answer, a / b);
    case '%':
        return b && answer_integer(call, answer, a / b) && answer_integer(call, answer, a % b);
    case '&':
        return answer_wrapped(call, answer, a & b);
    case '|':
        return answer_wrapped(call, answer, a | b);
    default:
        return answer_wrapped(call, answer, a ^ b);
    }
}

/* Compilers turn these into multiplications and shifts. The variant is the divisor. */
static bool divide_by_constant(const struct form_call *call, struct form_answer *answer) {
    return answer_integer(call, answer, call_integer(call, 0) / call->form->variant);
}

static bool remainder_by_constant(const struct form_call *call, struct form_answer *answer) {
    return answer_integer(call, answer, call_integer(call, 0) % call->form->variant);
}

static bool integer_unary(const struct form_call *call, struct form_answer *answer) {
    wide_int a = call_integer(call, 0);
    unsigned sign = call->form->variant;
    return answer_integer(call, answer, sign == '-' ? -a : sign == '~' ? ~a : a);
}

static bool step_by_one(const struct form_call *call, struct form_answer *answer) {
    return answer_integer(call, answer,
                          call_integer(call, 0) + (call->form->variant == '+' ? 1 : -1));
}

/* The value from before a step that must itself be defined. */
static bool value_before_step(const struct form_call *call, struct form_answer *answer) {
    return step_by_one(call, answer) && answer_integer(call, answer, call_integer(call, 0));
}

static bool shift(const struct form_call *call, struct form_answer *answer) {
    unsigned bits = call_bit_count(call);
    if (call->form->width == 1 && bits < 32)
        bits = 32;
    uint64_t count = call_bits(call, 1) % bits;
    wide_int a = call_integer(call, 0);
    return answer_wrapped(call, answer,
                          call->form->variant == '>' ? a >> count : (uint64_t)a << count);
}

static bool logical(const struct form_call *call, struct form_answer *answer) {
    bool a = call_real(call, 0) != 0;
    if (call->form->variant == '!')
        return answer_truth(call, answer, !a);
    bool b = call_real(call, 1) != 0;
    return answer_truth(call, answer, call->form->variant == '&' ? a && b : a || b);
}

/* Doubles hold over twice the digits of a float, so rounding their result again does no harm. */
static bool real_arithmetic(const struct form_call *call, struct form_answer *answer) {
    const struct scalar_type *type = call->form->result.scalar;
    double a = (double)call_real(call, 0), b = (double)call_real(call, 1);
    unsigned sign = call->form->variant;
    double value = sign == '+' ? a + b : sign == '-' ? a - b : sign == '*' ? a * b : a / b;
    if (sign == '/' && type != SCALAR(DOUBLE) && value != 0)
        return answer_within_ulps(call, answer, value, type == SCALAR(HALF) ? 1 : 2.5);
    /* That does not hold for rounding toward zero. */
    if (call->limits[type - scalar_types].rounds_to_zero)
        return !(fabs(value) > scalar_highest(type)) && answer_within_ulps(call, answer, value, 1);
    return answer_rounded(call, answer, value, ROUND_NEAREST);
}

static bool real_unary(const struct form_call *call, struct form_answer *answer) {
    long double a = call_real(call, 0);
    return answer_rounded(call, answer, call->form->variant == '-' ? -a : a, ROUND_NEAREST);
}

const struct language_function operator_functions[] = {
    {"add", INTEGER_TYPES, "P:TT P:TS", integer_arithmetic, "a + b", .variant = '+'},
    {"subtract", INTEGER_TYPES, "P:TT P:ST", integer_arithmetic, "a - b", .variant = '-'},
    {"multiply", INTEGER_TYPES, "P:TT", integer_arithmetic, "a * b", .variant = '*'},
    {"divide", INTEGER_TYPES, "P:TT", integer_arithmetic, "a / b", .variant = '/'},
    {"remainder", INTEGER_TYPES, "P:TT", integer_arithmetic, "a % b", .variant = '%'},
    {"divide-by-7", INTEGER_TYPES, "P:T", divide_by_constant, "a / (char)7", .variant = 7},
    {"remainder-by-8", INTEGER_TYPES, "P:T", remainder_by_constant, "a % (char)8", .variant = 8},
    {"and", INTEGER_TYPES, "P:TT P:TS", integer_arithmetic, "a & b", .variant = '&'},
    {"or", INTEGER_TYPES, "P:TT", integer_arithmetic, "a | b", .variant = '|'},
    {"xor", INTEGER_TYPES, "P:TT", integer_arithmetic, "a ^ b", .variant = '^'},
    {"complement", INTEGER_TYPES, "P:T", integer_unary, "~a", .variant = '~'},
    {"negate", INTEGER_TYPES, "P:T", integer_unary, "-a", .variant = '-'},
    {"plus", INTEGER_TYPES, "P:T", integer_unary, "+a", .variant = '+'},
    {"pre-increment", INTEGER_TYPES, "T:T", step_by_one, "++a", .variant = '+'},
    {"pre-decrement", INTEGER_TYPES, "T:T", step_by_one, "--a", .variant = '-'},
    {"post-increment", INTEGER_TYPES, "T:T", value_before_step, "a++", .variant = '+'},
    {"post-decrement", INTEGER_TYPES, "T:T", step_by_one, "(a--, a)", .variant = '-'},
    {"shift-left", INTEGER_TYPES, "P:TT P:TS", shift, "a << b", .variant = '<'},
    {"shift-right", INTEGER_TYPES, "P:TT P:TS", shift, "a >> b", .variant = '>'},
    {"subtract-assign", INTEGER_TYPES, "T:TT", integer_arithmetic, "(a -= b, a)", .variant = '-'},
    {"shift-right-assign", INTEGER_TYPES, "T:TT", shift, "(a >>= b, a)", .variant = '>'},

    {"add", FLOAT_TYPES, "T:TT T:TS", real_arithmetic, "a + b", .variant = '+'},
    {"subtract", FLOAT_TYPES, "T:TT T:ST", real_arithmetic, "a - b", .variant = '-'},
    {"multiply", FLOAT_TYPES, "T:TT T:TS", real_arithmetic, "a * b", .variant = '*'},
    {"divide", FLOAT_TYPES, "T:TT T:TS", real_arithmetic, "a / b", .variant = '/',
     .full_profile = true},
    {"negate", FLOAT_TYPES, "T:T", real_unary, "-a", .variant = '-'},
    {"plus", FLOAT_TYPES, "T:T", real_unary, "+a", .variant = '+'},
    {"subtract-assign", FLOAT_TYPES, "T:TT", real_arithmetic, "(a -= b, a)", .variant = '-'},

    {"logical-and", INTEGER_TYPES, "B:TT B:TS", logical, "a && b", .variant = '&'},
    {"logical-or", INTEGER_TYPES, "B:TT", logical, "a || b", .variant = '|'},
    {"logical-not", INTEGER_TYPES, "B:T", logical, "!a", .variant = '!'},
    {"logical-and", FLOAT_TYPES, "B:TT", logical, "a && b", .variant = '&', .c_version = 120},
    {"logical-or", FLOAT_TYPES, "B:TT", logical, "a || b", .variant = '|', .c_version = 120},
    {"logical-not", FLOAT_TYPES, "B:T", logical, "!a", .variant = '!', .c_version = 120},
    {0},
};
