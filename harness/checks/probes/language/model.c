#include "checks/probes/language/model.h"

#include <math.h>

int float_fraction_bits(const struct scalar_type *type) {
    return type->size == 2 ? 10 : type->size == 4 ? 23 : 52;
}

long double float_epsilon(const struct scalar_type *type) {
    return 1 / (long double)(UINT64_C(1) << float_fraction_bits(type));
}

long double float_smallest_normal(const struct scalar_type *type) {
    return type->size == 2 ? 0x1p-14L : type->size == 4 ? 0x1p-126L : 0x1p-1022L;
}

static bool float_is_nan(const struct scalar_type *type, uint64_t bits) {
    uint64_t magnitude = scalar_sign_bit(type) - 1;
    int fraction = float_fraction_bits(type);
    return (bits & magnitude) > magnitude >> fraction << fraction;
}

uint64_t float_quieted(const struct scalar_type *type, uint64_t bits) {
    if (type->class != SCALAR_FLOAT || !float_is_nan(type, bits))
        return bits;
    return bits | UINT64_C(1) << (float_fraction_bits(type) - 1);
}

static long double float_ulp(const struct scalar_type *type, long double value) {
    return ldexpl(float_epsilon(type), ilogbl(fmaxl(fabsl(value), float_smallest_normal(type))));
}

uint64_t call_bits(const struct form_call *call, size_t operand) {
    return call->operands[operand][call->form->operands[operand].width == 1 ? 0 : call->lane];
}

wide_int call_integer(const struct form_call *call, size_t operand) {
    const struct scalar_type *type = call->form->operands[operand].scalar;
    uint64_t bits = call_bits(call, operand);
    return type->class == SCALAR_SIGNED ? (wide_int)scalar_as_signed(type, bits) : (wide_int)bits;
}

long double call_real(const struct form_call *call, size_t operand) {
    return scalar_value(call->form->operands[operand].scalar, call_bits(call, operand));
}

long double call_real_at(const struct form_call *call, size_t operand, size_t lane) {
    return scalar_value(call->form->operands[operand].scalar, call->operands[operand][lane]);
}

unsigned call_bit_count(const struct form_call *call) {
    return 8 * (unsigned)call->form->operands[0].scalar->size;
}

static wide_int saturate(const struct scalar_type *type, wide_int value) {
    bool is_signed = type->class == SCALAR_SIGNED;
    wide_int highest = scalar_mask(type) >> is_signed, lowest = is_signed ? -highest - 1 : 0;
    return value < lowest ? lowest : value > highest ? highest : value;
}

bool answer_wrapped(const struct form_call *call, struct form_answer *answer, wide_int value) {
    answer->match = MATCH_BITS;
    answer->bits = (uint64_t)value & scalar_mask(call->form->result.scalar);
    return true;
}

bool answer_saturated(const struct form_call *call, struct form_answer *answer, wide_int value) {
    return answer_wrapped(call, answer, saturate(call->form->result.scalar, value));
}

bool answer_integer(const struct form_call *call, struct form_answer *answer, wide_int value) {
    const struct scalar_type *type = call->form->result.scalar;
    return (type->class == SCALAR_UNSIGNED || saturate(type, value) == value) &&
           answer_wrapped(call, answer, value);
}

bool answer_truth(const struct form_call *call, struct form_answer *answer, bool truth) {
    return answer_wrapped(call, answer, !truth ? 0 : call->form->result.width == 1 ? 1 : -1);
}

bool answer_rounded(const struct form_call *call, struct form_answer *answer, long double value,
                    enum rounding rounding) {
    const struct scalar_type *type = call->form->result.scalar;
    if (rounding == ROUND_DEFAULT)
        rounding = call->limits[type - scalar_types].rounds_to_zero ? ROUND_ZERO : ROUND_NEAREST;
    uint64_t bits = scalar_from_value(type, value);
    if (rounding != ROUND_NEAREST) {
        /* Neighbouring magnitudes have neighbouring bits, from zero through to infinity. */
        long double nearest = fabsl(scalar_value(type, bits));
        bool outward = rounding == (signbit(value) ? ROUND_DOWN : ROUND_UP);
        if (outward && nearest < fabsl(value))
            bits++;
        else if (!outward && nearest > fabsl(value))
            bits--;
    }
    *answer = (struct form_answer){.match = MATCH_ROUNDED, .bits = bits, .value = value};
    return true;
}

bool answer_within(const struct form_call *call, struct form_answer *answer, long double value,
                   long double slack) {
    answer_rounded(call, answer, value, ROUND_NEAREST);
    if (isfinite(value)) {
        answer->match = MATCH_NEAR;
        answer->slack = slack;
    }
    return true;
}

bool answer_within_ulps(const struct form_call *call, struct form_answer *answer, long double value,
                        long double ulps) {
    long double ulp = isfinite(value) ? float_ulp(call->form->result.scalar, value) : 0;
    return answer_within(call, answer, value, ulps * ulp);
}

bool answer_accepts(const struct form_answer *answer, const struct scalar_type *type,
                    uint64_t bits) {
    if (bits == answer->bits)
        return true;
    if (answer->match == MATCH_BITS)
        return false;
    if (answer->match == MATCH_ROUNDED)
        return float_is_nan(type, bits) && float_is_nan(type, answer->bits);
    long double got = scalar_value(type, bits), highest = scalar_highest(type);
    /* An infinity counts as the number that would follow the largest one. */
    if (isinf(got))
        got = copysignl(highest + float_ulp(type, highest), got);
    return fabsl(got - answer->value) <= answer->slack;
}

/* `floor` is in units of the smallest normal number. */
static bool device_handles(const struct form_call *call, const struct form_slot *slot,
                           long double value, long double floor) {
    const struct float_limits *limits = &call->limits[slot->scalar - scalar_types];
    if (limits->no_infinities && !(fabsl(value) <= scalar_highest(slot->scalar)))
        return false;
    return !limits->no_subnormals || value == 0 ||
           !(fabsl(value) < floor * float_smallest_normal(slot->scalar));
}

static bool is_limited(const struct form_call *call, const struct form_slot *slot) {
    const struct float_limits *limits = &call->limits[slot->scalar - scalar_types];
    return (limits->no_subnormals || limits->no_infinities) && !slot->stored_half;
}

bool call_evaluate(const struct form_call *call, struct form_answer *answer) {
    const struct form *form = call->form;
    for (size_t k = 0; k < form->arity; k++) {
        const struct form_slot *slot = &form->operands[k];
        if (!is_limited(call, slot))
            continue;
        for (size_t lane = 0; lane < slot->width; lane++)
            if ((form->across_lanes || slot->width == 1 || lane == call->lane) &&
                !device_handles(call, slot, call_real_at(call, k, lane), 1))
                return false;
    }
    const struct form_slot *result = &form->result;
    if (!form->model(call, answer))
        return false;
    if (answer->match == MATCH_BITS)
        return float_quieted(result->scalar, answer->bits) == answer->bits;
    /* The error allowed can take a result from just above the subnormals into them. */
    return !is_limited(call, result) ||
           device_handles(call, result, answer->value, answer->match == MATCH_NEAR ? 2 : 1);
}
