/* OpenCL C, Relational Functions, and the operators that compare and select. */
#include "checks/probes/language/function.h"
#include "checks/probes/language/model.h"

#include <math.h>

/* A variant is the set of these for which the function is true. */
enum { LESS = 1, EQUAL = 2, GREATER = 4, UNORDERED = 8 };
enum { TINY = 1, NORMAL = 2, INFINITE = 4, NOT_A_NUMBER = 8 };

static bool compare(const struct form_call *call, struct form_answer *answer) {
    long double x = call_real(call, 0), y = call_real(call, 1);
    unsigned order = x < y ? LESS : x == y ? EQUAL : x > y ? GREATER : UNORDERED;
    return answer_truth(call, answer, call->form->variant & order);
}

static bool classify(const struct form_call *call, struct form_answer *answer) {
    long double size = fabsl(call_real(call, 0));
    unsigned class = size < float_smallest_normal(call->form->operands[0].scalar) ? TINY : NORMAL;
    if (!isfinite(size))
        class = isnan(size) ? NOT_A_NUMBER : INFINITE;
    return answer_truth(call, answer, call->form->variant & class);
}

static bool top_bit(const struct form_call *call, uint64_t bits) {
    return bits >> (call_bit_count(call) - 1);
}

static bool sign_bit(const struct form_call *call, struct form_answer *answer) {
    return answer_truth(call, answer, top_bit(call, call_bits(call, 0)));
}

static size_t count_top_bits(const struct form_call *call) {
    size_t count = 0;
    for (size_t lane = 0; lane < call->form->width; lane++)
        count += top_bit(call, call->operands[0][lane]);
    return count;
}

static bool any(const struct form_call *call, struct form_answer *answer) {
    return answer_truth(call, answer, count_top_bits(call) > 0);
}

static bool all(const struct form_call *call, struct form_answer *answer) {
    return answer_truth(call, answer, count_top_bits(call) == call->form->width);
}

static bool bitselect(const struct form_call *call, struct form_answer *answer) {
    uint64_t mask = call_bits(call, 2);
    return answer_wrapped(call, answer, (call_bits(call, 0) & ~mask) | (call_bits(call, 1) & mask));
}

static bool choose(const struct form_call *call, struct form_answer *answer) {
    uint64_t condition = call_bits(call, 2);
    bool second = call->form->width == 1 ? condition != 0 : top_bit(call, condition);
    return answer_wrapped(call, answer, call_bits(call, second));
}

const struct language_function relational_functions[] = {
    {"equal", ALL_TYPES, "B:TT", compare, "a == b", .variant = EQUAL},
    {"not-equal", ALL_TYPES, "B:TT", compare, "a != b", .variant = LESS | GREATER | UNORDERED},
    {"less", ALL_TYPES, "B:TT B:ST", compare, "a < b", .variant = LESS},
    {"less-equal", ALL_TYPES, "B:TT", compare, "a <= b", .variant = LESS | EQUAL},
    {"greater", ALL_TYPES, "B:TT", compare, "a > b", .variant = GREATER},
    {"greater-equal", ALL_TYPES, "B:TT", compare, "a >= b", .variant = GREATER | EQUAL},
    {"ternary", ALL_TYPES, "T:TTI", choose, .expression = "c ? b : a"},

    {"isequal", FLOAT_TYPES, "B:TT", compare, .variant = EQUAL},
    {"isnotequal", FLOAT_TYPES, "B:TT", compare, .variant = LESS | GREATER | UNORDERED},
    {"isless", FLOAT_TYPES, "B:TT", compare, .variant = LESS},
    {"islessequal", FLOAT_TYPES, "B:TT", compare, .variant = LESS | EQUAL},
    {"isgreater", FLOAT_TYPES, "B:TT", compare, .variant = GREATER},
    {"isgreaterequal", FLOAT_TYPES, "B:TT", compare, .variant = GREATER | EQUAL},
    {"islessgreater", FLOAT_TYPES, "B:TT", compare, .variant = LESS | GREATER},
    {"isordered", FLOAT_TYPES, "B:TT", compare, .variant = LESS | EQUAL | GREATER},
    {"isunordered", FLOAT_TYPES, "B:TT", compare, .variant = UNORDERED},
    {"isfinite", FLOAT_TYPES, "B:T", classify, .variant = TINY | NORMAL},
    {"isinf", FLOAT_TYPES, "B:T", classify, .variant = INFINITE},
    {"isnan", FLOAT_TYPES, "B:T", classify, .variant = NOT_A_NUMBER},
    {"isnormal", FLOAT_TYPES, "B:T", classify, .variant = NORMAL},
    {"signbit", FLOAT_TYPES, "B:T", .model = sign_bit},
    {"any", SIGNED_TYPES, "N:T", any, .across_lanes = true},
    {"all", SIGNED_TYPES, "N:T", all, .across_lanes = true},
    {"bitselect", ALL_TYPES, "T:TTT", .model = bitselect},
    {"select", ALL_TYPES, "T:TTI T:TTU", .model = choose},
    {0},
};
