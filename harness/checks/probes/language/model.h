/* The vocabulary of host models: reading a call's operands, and stating its right answer.
 * Each answer_* returns whether the answer is defined, for `return answer_...(...)`. */
#pragma once

#include "checks/probes/language/form.h"

/* Holds any integer operand, and any sum of two. */
__extension__ typedef __int128 wide_int;

/* The operand in the lane that is asked for; a scalar operand serves every lane. */
uint64_t call_bits(const struct form_call *call, size_t operand);
wide_int call_integer(const struct form_call *call, size_t operand);
long double call_real(const struct form_call *call, size_t operand);
long double call_real_at(const struct form_call *call, size_t operand, size_t lane);
/* The number of bits in an element of the first operand. */
unsigned call_bit_count(const struct form_call *call);

/* Reduced modulo the result type's range. */
bool answer_wrapped(const struct form_call *call, struct form_answer *answer, wide_int value);
bool answer_saturated(const struct form_call *call, struct form_answer *answer, wide_int value);
/* As in C: an unsigned result wraps, and a signed one out of range is not defined. */
bool answer_integer(const struct form_call *call, struct form_answer *answer, wide_int value);
/* True is 1 in a scalar and -1 in a vector. */
bool answer_truth(const struct form_call *call, struct form_answer *answer, bool truth);
bool answer_rounded(const struct form_call *call, struct form_answer *answer, long double value,
                    enum rounding rounding);
bool answer_within(const struct form_call *call, struct form_answer *answer, long double value,
                   long double slack);
bool answer_within_ulps(const struct form_call *call, struct form_answer *answer, long double value,
                        long double ulps);
bool answer_accepts(const struct form_answer *answer, const struct scalar_type *type,
                    uint64_t bits);

/* Runs the form's model. Also false for a call that needs what the device lacks. */
bool call_evaluate(const struct form_call *call, struct form_answer *answer);

/* The stored bits of the significand. */
int float_fraction_bits(const struct scalar_type *type);
long double float_epsilon(const struct scalar_type *type);
long double float_smallest_normal(const struct scalar_type *type);
/* A signalling NaN made quiet, since devices need not support those; other values as they are. */
uint64_t float_quieted(const struct scalar_type *type, uint64_t bits);
