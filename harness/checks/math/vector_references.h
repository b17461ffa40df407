/* The models in bulk, from SLEEF's double functions. Included once for each vector unit, which
 * defines LANES and SLEEF. A double has 29 bits to spare, so the 3.5 ULP variants will do, and
 * what SLEEF lacks can be derived. */
#pragma once

#include "checks/math/vector.h"

#include <sleef.h>

typedef double lanes __attribute__((vector_size(LANES * sizeof(double)), may_alias));

#define DEFINE(name)                                                                               \
    static void bulk_##name(const double *restrict x, const double *restrict y,                    \
                            double *restrict out)
#define EACH for (size_t i = 0; i < TILE; i++)
#define EACH_VECTOR for (size_t i = 0; i < TILE; i += LANES)
#define AT(array) (*(const lanes *)&(array)[i])
#define STORE(array, value) (*(lanes *)&(array)[i] = (value))

#define UNARY(name, accuracy)                                                                      \
    DEFINE(name) {                                                                                 \
        (void)y;                                                                                   \
        EACH_VECTOR STORE(out, SLEEF(name, accuracy)(AT(x)));                                      \
    }
#define BINARY(name, accuracy)                                                                     \
    DEFINE(name) {                                                                                 \
        EACH_VECTOR STORE(out, SLEEF(name, accuracy)(AT(x), AT(y)));                               \
    }
#define IN_HALF_TURNS(name)                                                                        \
    DEFINE(name##pi) {                                                                             \
        bulk_##name(x, y, out);                                                                    \
        EACH out[i] *= M_1_PI;                                                                     \
    }
#define ARITHMETIC(name, expression)                                                               \
    DEFINE(name) {                                                                                 \
        (void)y;                                                                                   \
        EACH out[i] = expression;                                                                  \
    }

/* clang-format off */
UNARY(acos, u35) UNARY(asin, u35) UNARY(atan, u35) BINARY(atan2, u35)
IN_HALF_TURNS(acos) IN_HALF_TURNS(asin) IN_HALF_TURNS(atan) IN_HALF_TURNS(atan2)
UNARY(acosh, u10) UNARY(asinh, u10) UNARY(atanh, u10)
UNARY(cos, u35) UNARY(sin, u35) UNARY(tan, u35)
UNARY(cosh, u35) UNARY(sinh, u35) UNARY(tanh, u35)
UNARY(exp, u10) UNARY(exp2, u35) UNARY(exp10, u35) UNARY(expm1, u10)
UNARY(log, u35) UNARY(log2, u35) UNARY(log10, u10) UNARY(log1p, u10)
UNARY(erf, u10) UNARY(erfc, u15) UNARY(lgamma, u10) UNARY(tgamma, u10)
UNARY(cbrt, u35) BINARY(hypot, u35) BINARY(pow, u10)
ARITHMETIC(sqrt, sqrt(x[i])) ARITHMETIC(rsqrt, 1 / sqrt(x[i]))
ARITHMETIC(divide, x[i] / y[i]) ARITHMETIC(reciprocal, 1 / x[i])
ARITHMETIC(floor, floor(x[i])) ARITHMETIC(ceil, ceil(x[i])) ARITHMETIC(trunc, trunc(x[i]))
ARITHMETIC(rint, rint(x[i])) ARITHMETIC(fabs, fabs(x[i])) ARITHMETIC(negate, -x[i])
    /* clang-format on */

    /* SLEEF's range for these is limited, and its zeros have other signs than OpenCL's. */
    DEFINE(sinpi) {
    (void)y;
    EACH out[i] = x[i] - 2 * rint(x[i] / 2);
    EACH_VECTOR STORE(out, SLEEF(sincospi, u35)(AT(out)).x);
    EACH out[i] = out[i] == 0 ? copysign(0, x[i]) : out[i];
}

DEFINE(cospi) {
    (void)y;
    EACH out[i] = x[i] - 2 * rint(x[i] / 2);
    EACH_VECTOR STORE(out, SLEEF(sincospi, u35)(AT(out)).y);
    EACH out[i] = out[i] == 0 ? 0 : out[i];
}

DEFINE(tanpi) {
    _Alignas(64) double cosine[TILE];
    bulk_sinpi(x, y, out);
    bulk_cospi(x, y, cosine);
    EACH out[i] /= cosine[i];
}

DEFINE(powr) {
    EACH out[i] = fabs(x[i]);
    EACH_VECTOR STORE(out, SLEEF(pow, u10)(AT(out), AT(y)));
    EACH {
        bool undefined = !(x[i] >= 0) || isnan(y[i]) || (y[i] == 0 && (x[i] == 0 || isinf(x[i]))) ||
                         (x[i] == 1 && isinf(y[i]));
        out[i] = undefined ? (double)NAN : out[i];
    }
}

DEFINE(rootn) {
    EACH out[i] = fabs(x[i]);
    EACH_VECTOR STORE(out, SLEEF(pow, u10)(AT(out), 1 / AT(y)));
    EACH {
        bool odd = y[i] != 2 * rint(y[i] / 2);
        out[i] = odd ? copysign(out[i], x[i]) : y[i] == 0 || x[i] < 0 ? (double)NAN : out[i];
    }
}

#define ENTRY(name)                                                                                \
    { #name, bulk_##name }

static vector_reference *find_reference(const char *model) {
    /* clang-format off */
    static const struct {
        const char *name;
        vector_reference *reference;
    } table[] = {
        ENTRY(acos), ENTRY(asin), ENTRY(atan), ENTRY(atan2), ENTRY(acospi), ENTRY(asinpi),
        ENTRY(atanpi), ENTRY(atan2pi), ENTRY(acosh), ENTRY(asinh), ENTRY(atanh), ENTRY(cos),
        ENTRY(sin), ENTRY(tan), ENTRY(cosh), ENTRY(sinh), ENTRY(tanh), ENTRY(cospi), ENTRY(sinpi),
        ENTRY(tanpi), ENTRY(exp), ENTRY(exp2), ENTRY(exp10), ENTRY(expm1), ENTRY(log), ENTRY(log2),
        ENTRY(log10), ENTRY(log1p), ENTRY(erf), ENTRY(erfc), ENTRY(lgamma), ENTRY(tgamma),
        ENTRY(cbrt), ENTRY(hypot), ENTRY(pow), {"pown", bulk_pow}, ENTRY(powr), ENTRY(rootn),
        ENTRY(sqrt), ENTRY(rsqrt), ENTRY(divide), ENTRY(reciprocal), ENTRY(floor), ENTRY(ceil),
        ENTRY(trunc), ENTRY(rint), ENTRY(fabs), ENTRY(negate),
    };
    /* clang-format on */
    for (size_t i = 0; i < COUNT_OF(table); i++)
        if (strcmp(table[i].name, model) == 0)
            return table[i].reference;
    return NULL;
}
