/* Every model in MPFR, which has the last word. */
#include "checks/math/model.h"

#include <float.h>
#include <limits.h>
#include <stdlib.h>

#include <mpfr.h>

/* What two long doubles hold. The result is rounded, but MPFR says in which direction. */
enum { PRECISION = 128 };

struct precise_arguments {
    const struct float_format *format;
    mpfr_srcptr x, y, z;
    /* `y`, where it is an integer operand. */
    long n;
};

/* Each returns MPFR's ternary value: the sign of what rounding added. */
#define DEFINE(name, expression)                                                                   \
    static int precise_##name(mpfr_ptr out, const struct precise_arguments *at) {                  \
        return expression;                                                                         \
    }

static int set(mpfr_ptr out, double value) {
    return mpfr_set_d(out, value, MPFR_RNDN);
}

static double get(mpfr_srcptr value) {
    return mpfr_get_d(value, MPFR_RNDN);
}

static int by_magnitude(mpfr_ptr out, const struct precise_arguments *at, int wanted) {
    int order = mpfr_unordered_p(at->x, at->y) ? 0 : mpfr_cmpabs(at->x, at->y) * wanted;
    if (order)
        return mpfr_set(out, order > 0 ? at->x : at->y, MPFR_RNDN);
    return (wanted > 0 ? mpfr_max : mpfr_min)(out, at->x, at->y, MPFR_RNDN);
}

static double exponent_or(mpfr_srcptr x, long offset, double at_zero, double at_infinity,
                          double at_nan) {
    if (mpfr_regular_p(x))
        return (double)(mpfr_get_exp(x) + offset);
    return mpfr_zero_p(x) ? at_zero : mpfr_inf_p(x) ? at_infinity : at_nan;
}

DEFINE(reciprocal, mpfr_ui_div(out, 1, at->x, MPFR_RNDN))
/* MPFR gives +inf for -0, where IEEE 754 keeps the sign. */
DEFINE(rsqrt,
       mpfr_zero_p(at->x) ? precise_reciprocal(out, at) : mpfr_rec_sqrt(out, at->x, MPFR_RNDN))
/* MPFR 4.2.0 gives 1 for powr(1, NaN). */
DEFINE(powr, mpfr_nan_p(at->y) ? set(out, NAN) : mpfr_powr(out, at->x, at->y, MPFR_RNDN))
DEFINE(maxmag, by_magnitude(out, at, 1))
DEFINE(minmag, by_magnitude(out, at, -1))
DEFINE(ldexp, mpfr_mul_2si(out, at->x, at->n, MPFR_RNDN))
DEFINE(pown, mpfr_pow_si(out, at->x, at->n, MPFR_RNDN))
DEFINE(rootn, mpfr_rootn_si(out, at->x, at->n, MPFR_RNDN))
DEFINE(lgamma, mpfr_lgamma(out, &(int){0}, at->x, MPFR_RNDN))
DEFINE(fma, mpfr_fma(out, at->x, at->y, at->z, MPFR_RNDN))
DEFINE(nan, set(out, get(at->x) * (double)NAN))
DEFINE(frexp, mpfr_frexp(&(mpfr_exp_t){0}, out, at->x, MPFR_RNDN))
DEFINE(frexp_exponent, set(out, exponent_or(at->x, 0, 0, 0, 0)))
DEFINE(logb, set(out, exponent_or(at->x, -1, -INFINITY, INFINITY, NAN)))
DEFINE(ilogb, set(out, exponent_or(at->x, -1, INT_MIN, INT_MAX, INT_MAX)))

static int precise_unfused(mpfr_ptr out, const struct precise_arguments *at) {
    /* Exact for floats and halves, and rounded once for doubles. */
    mpfr_mul(out, at->x, at->y, MPFR_RNDN);
    return mpfr_add_d(out, at->z, format_round(*at->format, get(out)), MPFR_RNDN);
}

static int precise_fract(mpfr_ptr out, const struct precise_arguments *at) {
    if (!mpfr_regular_p(at->x))
        return mpfr_frac(out, at->x, MPFR_RNDN);
    mpfr_floor(out, at->x);
    int ternary = mpfr_sub(out, at->x, out, MPFR_RNDN);
    double below_one = 1 - ldexp(1, -at->format->digits);
    return mpfr_cmp_d(out, below_one) > 0 ? set(out, below_one) : ternary;
}

static int precise_nextafter(mpfr_ptr out, const struct precise_arguments *at) {
    if (!mpfr_lessgreater_p(at->x, at->y))
        return mpfr_set(out, mpfr_nan_p(at->x) ? at->x : at->y, MPFR_RNDN);
    const struct float_format *format = at->format;
    double x = get(at->x), direction = mpfr_less_p(at->x, at->y) ? 1 : -1;
    if (isinf(x))
        return set(out, copysign(format->largest, x));
    if (fabs(x) <= format->smallest_normal) {
        double next = x + direction * ldexp(format->smallest_normal, 1 - format->digits);
        return set(out, next == 0 ? copysign(0, x) : next);
    }
    mpfr_t next;
    mpfr_init2(next, format->digits);
    mpfr_set(next, at->x, MPFR_RNDN);
    mpfr_nexttoward(next, at->y);
    int ternary = mpfr_set(out, next, MPFR_RNDN);
    mpfr_clear(next);
    return ternary;
}

static int precise_remquo_quotient(mpfr_ptr out, const struct precise_arguments *at) {
    long quotient = 0;
    mpfr_remquo(out, &quotient, at->x, at->y, MPFR_RNDN);
    return set(out, mpfr_nan_p(out) ? 0 : (double)(quotient % 128));
}

static int precise_gamma_sign(mpfr_ptr out, const struct precise_arguments *at) {
    double x = get(at->x);
    if (isnan(x) || x == -(double)INFINITY)
        return set(out, NAN);
    int sign = 0;
    if (x > 0 || !mpfr_integer_p(at->x))
        mpfr_lgamma(out, &sign, at->x, MPFR_RNDN);
    return set(out, sign);
}

#define UNARY(name, function)                                                                      \
    { #name, .unary = (function) }
#define BINARY(name, function)                                                                     \
    { #name, .binary = (function) }
#define OWN(name)                                                                                  \
    { #name, .own = precise_##name }

/* clang-format off */
static const struct precise_model {
    const char *name;
    int (*unary)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t);
    int (*binary)(mpfr_ptr, mpfr_srcptr, mpfr_srcptr, mpfr_rnd_t);
    int (*own)(mpfr_ptr, const struct precise_arguments *);
} table[] = {
    UNARY(acos, mpfr_acos), UNARY(acosh, mpfr_acosh), UNARY(acospi, mpfr_acospi),
    UNARY(asin, mpfr_asin), UNARY(asinh, mpfr_asinh), UNARY(asinpi, mpfr_asinpi),
    UNARY(atan, mpfr_atan), UNARY(atanh, mpfr_atanh), UNARY(atanpi, mpfr_atanpi),
    UNARY(cos, mpfr_cos), UNARY(cosh, mpfr_cosh), UNARY(cospi, mpfr_cospi),
    UNARY(sin, mpfr_sin), UNARY(sinh, mpfr_sinh), UNARY(sinpi, mpfr_sinpi),
    UNARY(tan, mpfr_tan), UNARY(tanh, mpfr_tanh), UNARY(tanpi, mpfr_tanpi),
    UNARY(exp, mpfr_exp), UNARY(exp2, mpfr_exp2), UNARY(exp10, mpfr_exp10),
    UNARY(log, mpfr_log), UNARY(log2, mpfr_log2), UNARY(log10, mpfr_log10),
    UNARY(expm1, mpfr_expm1), UNARY(log1p, mpfr_log1p), UNARY(tgamma, mpfr_gamma),
    UNARY(erf, mpfr_erf), UNARY(erfc, mpfr_erfc), UNARY(sqrt, mpfr_sqrt), UNARY(cbrt, mpfr_cbrt),
    UNARY(ceil, mpfr_rint_ceil), UNARY(floor, mpfr_rint_floor), UNARY(trunc, mpfr_rint_trunc),
    UNARY(rint, mpfr_rint_roundeven), UNARY(round, mpfr_rint_round), UNARY(modf, mpfr_frac),
    UNARY(fabs, mpfr_abs), UNARY(negate, mpfr_neg),
    BINARY(add, mpfr_add), BINARY(subtract, mpfr_sub), BINARY(multiply, mpfr_mul),
    BINARY(divide, mpfr_div), BINARY(atan2, mpfr_atan2), BINARY(atan2pi, mpfr_atan2pi),
    BINARY(copysign, mpfr_copysign), BINARY(fdim, mpfr_dim), BINARY(fmax, mpfr_max),
    BINARY(fmin, mpfr_min), BINARY(fmod, mpfr_fmod), BINARY(remainder, mpfr_remainder),
    BINARY(hypot, mpfr_hypot), BINARY(pow, mpfr_pow), OWN(powr),
    OWN(reciprocal), OWN(rsqrt), OWN(maxmag), OWN(minmag), OWN(ldexp), OWN(pown), OWN(rootn),
    OWN(lgamma), OWN(gamma_sign), OWN(fma), OWN(unfused), OWN(nan), OWN(frexp),
    OWN(frexp_exponent), OWN(logb), OWN(ilogb), OWN(fract), OWN(nextafter), OWN(remquo_quotient),
};
/* clang-format on */

static int evaluate(const char *name, mpfr_ptr out, const struct precise_arguments *at) {
    for (const struct precise_model *entry = table; entry < table + COUNT_OF(table); entry++) {
        if (entry->name[0] != name[0] || strcmp(entry->name, name) != 0)
            continue;
        if (entry->own)
            return entry->own(out, at);
        return entry->unary ? entry->unary(out, at->x, MPFR_RNDN)
                            : entry->binary(out, at->x, at->y, MPFR_RNDN);
    }
    abort();
}

static struct truth split(mpfr_ptr value, int ternary) {
    struct truth truth = {.high = mpfr_get_ld(value, MPFR_RNDN), .exact = !ternary};
    if (truth.high == 0 || !isfinite(truth.high)) {
        truth.exact = truth.exact && !mpfr_regular_p(value);
        truth.low = truth.high == 0 && !truth.exact ? copysignl(LDBL_MIN, truth.high) : 0;
        return truth;
    }
    mpfr_t high;
    mpfr_init2(high, PRECISION);
    mpfr_set_ld(high, truth.high, MPFR_RNDN);
    mpfr_sub(value, value, high, MPFR_RNDN);
    mpfr_clear(high);
    truth.low = mpfr_get_ld(value, MPFR_RNDN);
    /* sin(tiny) is just under tiny, and on which side of a bound that falls can depend on it. */
    if (truth.low == 0 && ternary)
        truth.low = ternary > 0 ? -LDBL_MIN : LDBL_MIN;
    return truth;
}

struct truth model_precise_truth(const struct math_model *model, const struct operands *at) {
    const double values[MAX_OPERANDS] = {at->x, at->y, at->z};
    mpfr_t operands[MAX_OPERANDS], out;
    for (size_t i = 0; i < MAX_OPERANDS; i++) {
        mpfr_init2(operands[i], DBL_MANT_DIG);
        set(operands[i], values[i]);
        /* copysign reads even a NaN's. */
        mpfr_setsign(operands[i], operands[i], signbit(values[i]), MPFR_RNDN);
    }
    mpfr_init2(out, PRECISION);
    long n = fabs(at->y) <= 0x1p31 ? (long)at->y : 0;
    struct truth truth =
        split(out, evaluate(model->name, out,
                            &(struct precise_arguments){at->format, operands[0], operands[1],
                                                        operands[2], n}));
    mpfr_clears(operands[0], operands[1], operands[2], out, (mpfr_ptr)NULL);
    return truth;
}

void model_precise_release(void) {
    mpfr_free_cache2(MPFR_FREE_LOCAL_CACHE);
}
