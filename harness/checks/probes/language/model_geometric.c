/* OpenCL C, Geometric Functions, with the bounds of Relative Error as ULPs.
 * The square of any double fits in a long double, so the models need no scaling. */
#include "checks/probes/language/function.h"
#include "checks/probes/language/model.h"

#include <float.h>
#include <math.h>

enum { FAST = 1, GEOMETRIC_LANES = 4 };

/* Of the first operand, or of the difference when there are two. */
struct geometric_vector {
    long double lanes[GEOMETRIC_LANES], length;
    size_t width;
};

static void measure_length(struct geometric_vector *vector) {
    long double squares = 0;
    for (size_t i = 0; i < vector->width; i++)
        squares += vector->lanes[i] * vector->lanes[i];
    vector->length = sqrtl(squares);
}

static struct geometric_vector read_vector(const struct form_call *call) {
    struct geometric_vector vector = {.width = call->form->width};
    for (size_t i = 0; i < vector.width; i++)
        vector.lanes[i] =
            call_real_at(call, 0, i) - (call->form->arity == 2 ? call_real_at(call, 1, i) : 0);
    measure_length(&vector);
    return vector;
}

static bool lanes_are_zero_or_within(const struct geometric_vector *vector, long double low,
                                     long double high) {
    for (size_t i = 0; i < vector->width; i++) {
        long double size = fabsl(vector->lanes[i]);
        if (size != 0 && !(size >= low && size <= high))
            return false;
    }
    return true;
}

/* The fast functions promise nothing where a square overflows or underflows. */
static bool suits_fast(const struct geometric_vector *vector) {
    return lanes_are_zero_or_within(vector, 0x1p-62L, 0x1p62L);
}

/* The error allowed in a sum of products, in `epsilons` of the largest operand's square.
 * NaN where the products could leave the type's range. */
static long double product_slack(const struct form_call *call, size_t lanes, long double epsilons) {
    const struct scalar_type *type = call->form->result.scalar;
    long double square = 0;
    for (size_t i = 0; i < 2 * call->form->width; i++) {
        long double value = call_real_at(call, i % 2, i / 2);
        if (!isfinite(value))
            return NAN;
        if (i < 2 * lanes)
            square = fmaxl(square, value * value);
    }
    if (square > scalar_highest(type) / 8 ||
        (square != 0 && square * float_epsilon(type) < float_smallest_normal(type)))
        return NAN;
    /* The table for double gives these bounds in FLT_EPSILON too. */
    return square * epsilons * fmaxl(float_epsilon(type), FLT_EPSILON);
}

static bool dot(const struct form_call *call, struct form_answer *answer) {
    size_t width = call->form->width;
    long double sum = 0, slack = product_slack(call, width, 2 * (long double)width - 1);
    if (isnan(slack))
        return false;
    for (size_t i = 0; i < width; i++)
        sum += call_real_at(call, 0, i) * call_real_at(call, 1, i);
    return answer_within(call, answer, sum, slack);
}

static bool cross(const struct form_call *call, struct form_answer *answer) {
    long double slack = product_slack(call, 3, 3);
    if (isnan(slack))
        return false;
    if (call->lane == 3)
        return answer_within(call, answer, 0, 0);
    size_t next = (call->lane + 1) % 3, last = (call->lane + 2) % 3;
    return answer_within(call, answer,
                         call_real_at(call, 0, next) * call_real_at(call, 1, last) -
                             call_real_at(call, 0, last) * call_real_at(call, 1, next),
                         slack);
}

static long double by_type(const struct form_call *call, long double for_half,
                           long double for_float, long double for_double) {
    size_t size = call->form->result.scalar->size;
    return size == 2 ? for_half : size == 4 ? for_float : for_double;
}

static bool length(const struct form_call *call, struct form_answer *answer) {
    struct geometric_vector vector = read_vector(call);
    long double n = (long double)vector.width;
    if (call->form->variant == FAST)
        return suits_fast(&vector) && answer_within_ulps(call, answer, vector.length, 8191.5 + n);
    return isfinite(vector.length) &&
           answer_within_ulps(call, answer, vector.length,
                              by_type(call, 0.25 + n / 2, 2.75 + n / 2, 5.5 + n));
}

static bool distance(const struct form_call *call, struct form_answer *answer) {
    const struct scalar_type *type = call->form->result.scalar;
    struct geometric_vector vector = read_vector(call);
    long double ulps = 2 * (long double)vector.width;
    if (call->form->variant == FAST)
        return suits_fast(&vector) &&
               answer_within_ulps(call, answer, vector.length, 8191.5 + ulps);
    /* The difference is a value of the type, which can overflow or be flushed. */
    return lanes_are_zero_or_within(&vector, float_smallest_normal(type), scalar_highest(type)) &&
           answer_within_ulps(call, answer, vector.length, ulps + by_type(call, 0, 2.5, 5.5));
}

static bool answer_direction(const struct form_call *call, struct form_answer *answer,
                             const struct geometric_vector *vector) {
    long double ulps = call->form->variant == FAST ? 8192 : by_type(call, 1, 2, 4.5);
    return answer_within_ulps(call, answer, vector->lanes[call->lane] / vector->length,
                              ulps + (long double)vector->width);
}

static bool has_direction(const struct geometric_vector *vector) {
    return isfinite(vector->length) && vector->length > 0;
}

static bool normalize(const struct form_call *call, struct form_answer *answer) {
    struct geometric_vector vector = read_vector(call);
    if (call->form->variant != FAST)
        return has_direction(&vector) && answer_direction(call, answer, &vector);
    if (vector.length == 0)
        return answer_within(call, answer, 0, 0);
    return suits_fast(&vector) && answer_direction(call, answer, &vector);
}

/* Zeros, NaN and infinities, from Additional Requirements Beyond C99 TC2. Many drivers miss one of
 * these rules, so they have a result of their own that cannot hide a fault on ordinary vectors. */
static bool normalize_edge_cases(const struct form_call *call, struct form_answer *answer) {
    struct geometric_vector vector = read_vector(call);
    if (has_direction(&vector))
        return false;
    if (vector.length == 0)
        return answer_rounded(call, answer, call_real(call, 0), ROUND_NEAREST);
    if (isinf(vector.length)) {
        for (size_t i = 0; i < vector.width; i++)
            vector.lanes[i] = copysignl(isinf(vector.lanes[i]) ? 1 : 0, vector.lanes[i]);
        measure_length(&vector);
    }
    return answer_direction(call, answer, &vector);
}

#define GEOMETRIC(lanes) .widths = (lanes), .across_lanes = true, .full_profile = true
enum { UP_TO_FOUR = WIDTH_BIT(1) | WIDTH_BIT(2) | WIDTH_BIT(3) | WIDTH_BIT(4) };

const struct language_function geometric_functions[] = {
    {"dot", FLOAT_TYPES, "S:TT", dot, GEOMETRIC(UP_TO_FOUR)},
    {"cross", FLOAT_TYPES, "T:TT", cross, GEOMETRIC(WIDTH_BIT(3) | WIDTH_BIT(4))},
    {"length", FLOAT_TYPES, "S:T", length, GEOMETRIC(UP_TO_FOUR)},
    {"distance", FLOAT_TYPES, "S:TT", distance, GEOMETRIC(UP_TO_FOUR)},
    {"normalize", FLOAT_TYPES, "T:T", normalize, GEOMETRIC(UP_TO_FOUR)},
    {"normalize-edge-cases", FLOAT_TYPES, "T:T", normalize_edge_cases, "normalize(a)",
     GEOMETRIC(UP_TO_FOUR)},
    {"fast_length", TYPE_BIT(FLOAT), "S:T", length, .variant = FAST, GEOMETRIC(UP_TO_FOUR)},
    {"fast_distance", TYPE_BIT(FLOAT), "S:TT", distance, .variant = FAST, GEOMETRIC(UP_TO_FOUR)},
    {"fast_normalize", TYPE_BIT(FLOAT), "T:T", normalize, .variant = FAST, GEOMETRIC(UP_TO_FOUR)},
    {0},
};
