/* OpenCL C, Miscellaneous Vector Functions and Vector Components. */
#include "checks/probes/language/function.h"
#include "checks/probes/language/model.h"

/* The mask comes last, and indexes the other operands laid end to end. */
static bool shuffle(const struct form_call *call, struct form_answer *answer) {
    size_t sources = call->form->arity - 1, width = call->form->operands[0].width;
    size_t index = call_bits(call, sources) % (sources * width);
    return answer_wrapped(call, answer, call->operands[index / width][index % width]);
}

/* The variant says which of the two halves. */
static bool low_or_high(const struct form_call *call, struct form_answer *answer) {
    size_t first = call->form->variant * call->form->result.width;
    return answer_wrapped(call, answer, call->operands[0][first + call->lane]);
}

static bool even_or_odd(const struct form_call *call, struct form_answer *answer) {
    return answer_wrapped(call, answer, call->operands[0][2 * call->lane + call->form->variant]);
}

static bool low_half_to_odd_lanes(const struct form_call *call, struct form_answer *answer) {
    size_t lane = call->lane;
    return answer_wrapped(call, answer, call->operands[0][lane % 2 ? lane / 2 : lane]);
}

#define POWERS_OF_TWO                                                                              \
    .widths = WIDTH_BIT(2) | WIDTH_BIT(4) | WIDTH_BIT(8) | WIDTH_BIT(16), .across_lanes = true

const struct language_function vector_functions[] = {
    {"shuffle", ALL_TYPES, "T:XU", shuffle, POWERS_OF_TWO},
    {"shuffle2", ALL_TYPES, "T:XXU", shuffle, POWERS_OF_TWO},
    {"lo", ALL_TYPES, "H:T", low_or_high, "a.lo", 0, POWERS_OF_TWO},
    {"hi", ALL_TYPES, "H:T", low_or_high, "a.hi", 1, POWERS_OF_TWO},
    {"even", ALL_TYPES, "H:T", even_or_odd, "a.even", 0, POWERS_OF_TWO},
    {"odd", ALL_TYPES, "H:T", even_or_odd, "a.odd", 1, POWERS_OF_TWO},
    {"assign-odd", ALL_TYPES, "T:T", low_half_to_odd_lanes, "(a.odd = a.lo, a)", POWERS_OF_TWO},
    {0},
};
