/* The functions whose result is exact or correctly rounded, in the host's IEEE doubles. Rounding a
 * double's sum, product, quotient or root again to a float or a half does no harm. */
#include "checks/math/model.h"

#include <limits.h>

#define DEFINE(name, expression)                                                                   \
    static double rounded_##name(const struct operands *at) {                                      \
        return expression;                                                                         \
    }

DEFINE(add, at->x + at->y)
DEFINE(subtract, at->x - at->y)
DEFINE(multiply, (at->x) * (at->y))
DEFINE(divide, at->x / at->y)
DEFINE(reciprocal, 1 / at->x)
DEFINE(negate, -at->x)
DEFINE(sqrt, at->x < 0 ? (double)NAN : sqrt(at->x))
DEFINE(ceil, ceil(at->x))
DEFINE(floor, floor(at->x))
DEFINE(trunc, trunc(at->x))
DEFINE(rint, rint(at->x))
DEFINE(round, round(at->x))
DEFINE(fabs, fabs(at->x))
DEFINE(copysign, copysign(at->x, at->y))
DEFINE(fdim, fdim(at->x, at->y))
DEFINE(fmax, fmax(at->x, at->y))
DEFINE(fmin, fmin(at->x, at->y))
DEFINE(maxmag, fabs(at->x) > fabs(at->y)   ? at->x
               : fabs(at->y) > fabs(at->x) ? at->y
                                           : fmax(at->x, at->y))
DEFINE(minmag, fabs(at->x) < fabs(at->y)   ? at->x
               : fabs(at->y) < fabs(at->x) ? at->y
                                           : fmin(at->x, at->y))
DEFINE(ldexp, ldexp(at->x, (int)at->y))
DEFINE(logb, logb(at->x))
DEFINE(nan, at->x *(double)NAN)
DEFINE(modf, copysign(isinf(at->x) ? 0 : at->x - trunc(at->x), at->x))
DEFINE(frexp, frexp(at->x, &(int){0}))
DEFINE(frexp_exponent, at->x != 0 && isfinite(at->x) ? logb(at->x) + 1 : 0)
DEFINE(ilogb, at->x == 0 ? INT_MIN : isfinite(at->x) ? logb(at->x) : INT_MAX)
DEFINE(fma, at->format == &format_float ? fmaf((float)at->x, (float)at->y, (float)at->z)
                                        : fma(at->x, at->y, at->z))
DEFINE(unfused, format_round(*at->format, (at->x) * (at->y)) + at->z)

static double rounded_fract(const struct operands *at) {
    if (at->x == 0 || !isfinite(at->x))
        return isnan(at->x) ? at->x : copysign(0, at->x);
    return fmin(at->x - floor(at->x), 1 - 1 / (double)(1ULL << at->format->digits));
}

static double rounded_nextafter(const struct operands *at) {
    if (isnan(at->x) || isnan(at->y) || at->x == at->y)
        return isnan(at->x) ? at->x : at->y;
    int64_t rank = format_rank(at->format, at->x) + (at->y > at->x ? 1 : -1);
    return rank ? format_from_rank(at->format, rank) : copysign(0, at->x);
}

static bool has_remainder(const struct operands *at) {
    return isfinite(at->x) && at->y != 0 && !isnan(at->y);
}

/* In long double, which x86 does in hardware; the C library's double version takes a step a bit. */
DEFINE(fmod, has_remainder(at) ? (double)fmodl(at->x, at->y) : (double)NAN)
DEFINE(remainder, has_remainder(at) ? (double)remainderl(at->x, at->y) : (double)NAN)

static double low_seven_bits(const struct operands *at, double quotient) {
    (void)at;
    return (double)((long)quotient % 128);
}

static double rounded_remquo_quotient(const struct operands *at) {
    if (!has_remainder(at) || isinf(at->y))
        return 0;
    long double divisor = at->y, part = fmodl(at->x, 128 * divisor);
    return low_seven_bits(at, rint((double)((part - remainderl(part, divisor)) / divisor)));
}

static double rounded_gamma_sign(const struct operands *at) {
    if (isnan(at->x) || at->x == -(double)INFINITY)
        return NAN;
    if (at->x > 0 || at->x == floor(at->x))
        return at->x > 0;
    return floor(at->x / 2) * 2 == floor(at->x) && at->x < -1 ? 1 : -1;
}

/* FP_ILOGB0 and FP_ILOGBNAN each have two allowed values. */
static double ilogb_constants(const struct operands *at, double answer) {
    if (at->x == 0 && answer == -INT_MAX)
        return INT_MIN;
    return isnan(at->x) && answer == INT_MIN ? INT_MAX : answer;
}

static long double extended_divide(long double x, long double y) {
    return x / y;
}

static long double extended_reciprocal(long double x, long double y) {
    (void)y;
    return 1 / x;
}

static long double extended_sqrt(long double x, long double y) {
    (void)y;
    return sqrtl(x);
}

#define MODEL(function) .name = #function, .rounded = rounded_##function

const struct math_model rounded_models[] = {
    {MODEL(add)},
    {MODEL(subtract)},
    {MODEL(multiply), .flags = LEAVES_RANGE},
    {MODEL(divide), .extended = extended_divide},
    {MODEL(reciprocal), .extended = extended_reciprocal},
    {MODEL(sqrt), .extended = extended_sqrt},
    {MODEL(negate)},
    {MODEL(ceil)},
    {MODEL(floor)},
    {MODEL(trunc)},
    {MODEL(rint)},
    {MODEL(round)},
    {MODEL(fabs)},
    {MODEL(copysign)},
    {MODEL(fdim)},
    {MODEL(fmax), .flags = ANY_ZERO},
    {MODEL(fmin), .flags = ANY_ZERO},
    {MODEL(maxmag), .flags = ANY_ZERO},
    {MODEL(minmag), .flags = ANY_ZERO},
    {MODEL(ldexp), .flags = LEAVES_RANGE},
    {MODEL(logb)},
    {MODEL(nan)},
    {MODEL(modf)},
    {MODEL(fract)},
    {MODEL(frexp)},
    {MODEL(nextafter)},
    {MODEL(fmod)},
    {MODEL(remainder)},
    {MODEL(fma), .flags = LEAVES_RANGE},
    {MODEL(unfused), .flags = LEAVES_RANGE},
    {MODEL(frexp_exponent), .flags = GIVES_INT},
    {MODEL(gamma_sign), .flags = GIVES_INT},
    {MODEL(ilogb), .flags = GIVES_INT, .normalise = ilogb_constants},
    {MODEL(remquo_quotient), .flags = GIVES_INT, .normalise = low_seven_bits},
    {0},
};
