/* OpenCL C, Common Functions, with the bounds of Relative Error as ULPs. */
#include "checks/probes/language/function.h"
#include "checks/probes/language/model.h"

#include <math.h>

/* Like fmin and fmax, these three may pick either of two zeros. */
static bool clamp(const struct form_call *call, struct form_answer *answer) {
    long double x = call_real(call, 0), low = call_real(call, 1), high = call_real(call, 2);
    return low <= high && answer_within(call, answer, fminl(fmaxl(x, low), high), 0);
}

static bool maximum(const struct form_call *call, struct form_answer *answer) {
    long double x = call_real(call, 0), y = call_real(call, 1);
    return isfinite(x) && isfinite(y) && answer_within(call, answer, x < y ? y : x, 0);
}

static bool minimum(const struct form_call *call, struct form_answer *answer) {
    long double x = call_real(call, 0), y = call_real(call, 1);
    return isfinite(x) && isfinite(y) && answer_within(call, answer, y < x ? y : x, 0);
}

static bool degrees(const struct form_call *call, struct form_answer *answer) {
    return answer_within_ulps(call, answer, call_real(call, 0) * (180 / M_PIl), 2);
}

static bool radians(const struct form_call *call, struct form_answer *answer) {
    return answer_within_ulps(call, answer, call_real(call, 0) * (M_PIl / 180), 2);
}

static bool step(const struct form_call *call, struct form_answer *answer) {
    return answer_rounded(call, answer, call_real(call, 1) < call_real(call, 0) ? 0 : 1,
                          ROUND_NEAREST);
}

static bool sign(const struct form_call *call, struct form_answer *answer) {
    long double x = call_real(call, 0);
    if (isnan(x))
        return answer_within(call, answer, 0, 0);
    return answer_rounded(call, answer, x > 0 ? 1 : x < 0 ? -1 : x, ROUND_NEAREST);
}

/* mix and smoothstep have absolute bounds, which only moderate operands can meet, and only for
 * float. Double is held to the same, and half to what the defining formula gives in its precision.
 */
static bool is_moderate(long double value) {
    return fabsl(value) <= 256;
}

static bool mix(const struct form_call *call, struct form_answer *answer) {
    long double x = call_real(call, 0), y = call_real(call, 1), a = call_real(call, 2);
    if (!is_moderate(x) || !is_moderate(y) || !(a >= 0 && a <= 1))
        return false;
    long double formula = 4 * float_epsilon(call->form->result.scalar) * fmaxl(fabsl(x), fabsl(y));
    return answer_within(call, answer, x + (y - x) * a, fmaxl(1e-3L, formula));
}

static bool smoothstep(const struct form_call *call, struct form_answer *answer) {
    const struct scalar_type *type = call->form->result.scalar;
    long double low = call_real(call, 0), high = call_real(call, 1), x = call_real(call, 2);
    if (!is_moderate(low) || !is_moderate(high) || !is_moderate(x) ||
        high - low < float_smallest_normal(type) / float_epsilon(type))
        return false;
    long double t = fminl(fmaxl((x - low) / (high - low), 0), 1);
    return answer_within(call, answer, t * t * (3 - 2 * t), fmaxl(1e-5L, 8 * float_epsilon(type)));
}

const struct language_function common_functions[] = {
    {"clamp", FLOAT_TYPES, "T:TTT T:TSS", .model = clamp},
    {"max", FLOAT_TYPES, "T:TT T:TS", .model = maximum},
    {"min", FLOAT_TYPES, "T:TT T:TS", .model = minimum},
    {"degrees", FLOAT_TYPES, "T:T", .model = degrees},
    {"radians", FLOAT_TYPES, "T:T", .model = radians},
    {"step", FLOAT_TYPES, "T:TT T:ST", .model = step},
    {"sign", FLOAT_TYPES, "T:T", .model = sign},
    {"mix", FLOAT_TYPES, "T:TTT T:TTS", mix, .full_profile = true},
    {"smoothstep", FLOAT_TYPES, "T:TTT T:SST", smoothstep, .full_profile = true},
    {0},
};
