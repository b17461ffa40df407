/* The functions that are bounded in ULP, in long double: 11 bits more than a double needs.
 * Operands outside a domain are answered here, since the C library's error paths are slow. */
#include "checks/math/model.h"

#include <float.h>

_Static_assert(LDBL_MANT_DIG >= 64, "the references for doubles need a wider long double");

#define DEFINE(name, expression)                                                                   \
    static long double extended_##name(long double x, long double y) {                             \
        (void)y;                                                                                   \
        return expression;                                                                         \
    }

/* Far enough out that a double result has overflowed or vanished, and a long double has not. */
static long double held(long double x, long double limit) {
    return fabsl(x) > limit && !isinf(x) ? copysignl(limit, x) : x;
}

static long double sine_of_half_turns(long double x) {
    long double nearest = rintl(x), sine = sinl(M_PIl * (x - nearest));
    if (x == nearest && !isinf(x))
        return copysignl(0, x);
    return rintl(nearest / 2) * 2 == nearest ? sine : -sine;
}

static long double cosine_of_half_turns(long double x) {
    long double nearest = rintl(x), part = fabsl(x - nearest);
    long double cosine = part < 0.25L ? cosl(M_PIl * part) : sinl(M_PIl * (0.5L - part));
    return rintl(nearest / 2) * 2 == nearest || cosine == 0 ? cosine : -cosine;
}

static long double extended_powr(long double x, long double y) {
    bool undefined =
        x < 0 || isnan(x) || isnan(y) || (y == 0 && (x == 0 || isinf(x))) || (x == 1 && isinf(y));
    return undefined ? NAN : powl(fabsl(x), y);
}

static long double extended_rootn(long double x, long double y) {
    long degree = (long)y;
    bool odd = degree % 2;
    if (degree == 0 || isnan(x) || (x < 0 && !odd))
        return NAN;
    /* A large logarithm would magnify the rounding of 1 / y, so whole powers of two go first. */
    long whole = x != 0 && isfinite(x) ? ilogbl(x) / degree : 0;
    long double root = ldexpl(powl(ldexpl(fabsl(x), (int)(-whole * degree)), 1 / y), (int)whole);
    return odd ? copysignl(root, x) : root;
}

DEFINE(acos, fabsl(x) > 1 ? NAN : acosl(x))
DEFINE(asin, fabsl(x) > 1 ? NAN : asinl(x))
DEFINE(atan, atanl(x))
DEFINE(atan2, atan2l(x, y))
DEFINE(acospi, fabsl(x) > 1 ? NAN : acosl(x) / M_PIl)
DEFINE(asinpi, fabsl(x) > 1 ? NAN : asinl(x) / M_PIl)
DEFINE(atanpi, atanl(x) / M_PIl)
DEFINE(atan2pi, atan2l(x, y) / M_PIl)
DEFINE(acosh, x < 1 ? NAN : acoshl(x))
DEFINE(asinh, asinhl(x))
DEFINE(atanh, fabsl(x) > 1 ? NAN : atanhl(x))
DEFINE(cbrt, cbrtl(x))
DEFINE(cos, cosl(x))
DEFINE(sin, sinl(x))
DEFINE(tan, tanl(x))
DEFINE(cosh, coshl(held(x, 800)))
DEFINE(sinh, sinhl(held(x, 800)))
DEFINE(tanh, tanhl(x))
DEFINE(cospi, cosine_of_half_turns(x))
DEFINE(sinpi, sine_of_half_turns(x))
DEFINE(tanpi, sine_of_half_turns(x) / cosine_of_half_turns(x))
DEFINE(erf, erfl(x))
DEFINE(erfc, erfcl(held(x, 30)))
DEFINE(exp, expl(held(x, 800)))
DEFINE(exp2, exp2l(held(x, 1200)))
DEFINE(exp10, exp10l(held(x, 400)))
DEFINE(expm1, expm1l(held(x, 800)))
DEFINE(hypot, hypotl(x, y))
DEFINE(lgamma, lgammal_r(x, &(int){0}))
DEFINE(tgamma, x < 0 && x == rintl(x) ? NAN : tgammal(x > 0 ? held(x, 200) : x))
DEFINE(log, x < 0 ? NAN : logl(x))
DEFINE(log2, x < 0 ? NAN : log2l(x))
DEFINE(log10, x < 0 ? NAN : log10l(x))
DEFINE(log1p, x < -1 ? NAN : log1pl(x))
/* So large an exponent is even, and glibc 2.36 gets pow(-inf, -2^63) wrong. */
DEFINE(pow, powl(fabsl(y) >= 0x1p53L ? fabsl(x) : x, y))
DEFINE(rsqrt, x < 0 ? NAN : 1 / sqrtl(x))

#define MODEL(function) .name = #function, .extended = extended_##function

enum { AT_ENDS = PRESCRIBED_AT_ZERO | PRESCRIBED_AT_INFINITY };

const struct math_model extended_models[] = {
    {MODEL(acos), .flags = MONOTONIC},
    {MODEL(asin), .flags = MONOTONIC},
    {MODEL(atan), .flags = MONOTONIC},
    {MODEL(atan2)},
    {MODEL(acospi), .flags = MONOTONIC},
    {MODEL(asinpi), .flags = MONOTONIC},
    {MODEL(atanpi), .flags = MONOTONIC | AT_ENDS},
    {MODEL(atan2pi), .flags = AT_ENDS},
    {MODEL(acosh), .flags = MONOTONIC},
    {MODEL(asinh), .flags = MONOTONIC},
    {MODEL(atanh), .flags = MONOTONIC},
    {MODEL(cbrt)},
    {MODEL(cos), .flags = AT_ENDS},
    {MODEL(sin)},
    {MODEL(tan)},
    {MODEL(cosh), .flags = MONOTONIC | AT_ENDS | LEAVES_RANGE},
    {MODEL(sinh), .flags = MONOTONIC | LEAVES_RANGE},
    {MODEL(tanh), .flags = MONOTONIC | AT_ENDS},
    {MODEL(cospi), .flags = AT_ENDS},
    {MODEL(sinpi)},
    {MODEL(tanpi)},
    {MODEL(erf), .flags = MONOTONIC | AT_ENDS},
    {MODEL(erfc), .flags = MONOTONIC | PRESCRIBED_AT_INFINITY | LEAVES_RANGE},
    {MODEL(exp), .flags = MONOTONIC | AT_ENDS | LEAVES_RANGE},
    {MODEL(exp2), .flags = MONOTONIC | AT_ENDS | LEAVES_RANGE},
    {MODEL(exp10), .flags = MONOTONIC | LEAVES_RANGE},
    {MODEL(expm1), .flags = MONOTONIC | AT_ENDS | LEAVES_RANGE},
    {MODEL(hypot), .flags = AT_ENDS},
    {MODEL(lgamma)},
    {MODEL(tgamma), .flags = LEAVES_RANGE},
    {MODEL(log), .flags = MONOTONIC},
    {MODEL(log2), .flags = MONOTONIC},
    {MODEL(log10), .flags = MONOTONIC},
    {MODEL(log1p), .flags = MONOTONIC},
    {MODEL(pow), .flags = AT_ENDS | PRESCRIBED_AT_ONE | LEAVES_RANGE},
    {MODEL(powr), .flags = AT_ENDS | PRESCRIBED_AT_ONE | LEAVES_RANGE},
    {.name = "pown", .extended = extended_pow, .flags = AT_ENDS | LEAVES_RANGE},
    {MODEL(rootn)},
    {MODEL(rsqrt), .flags = MONOTONIC},
    {0},
};
