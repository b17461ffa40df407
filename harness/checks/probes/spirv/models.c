#include "checks/probes/spirv/models.h"

#include "base/text.h"
#include "checks/probes/language/model.h"

#include <math.h>

/* The remainder that has the sign of the divisor. */
static bool modulo(const struct form_call *call, struct form_answer *answer) {
    wide_int dividend = call_integer(call, 0), divisor = call_integer(call, 1);
    return divisor && answer_integer(call, answer, dividend / divisor) &&
           answer_integer(call, answer, (dividend % divisor + divisor) % divisor);
}

static long double reciprocal_root(long double value) {
    return 1 / sqrtl(value);
}

static const struct {
    const char *name;
    long double (*unary)(long double);
    long double (*binary)(long double, long double);
} math_functions[] = {
#define UNARY(name)                                                                                \
    { #name, .unary = name##l }
#define BINARY(name)                                                                               \
    { #name, .binary = name##l }
    UNARY(acos),      UNARY(acosh),      UNARY(asin),
    UNARY(asinh),     UNARY(atan),       UNARY(atanh),
    UNARY(cbrt),      UNARY(ceil),       UNARY(cos),
    UNARY(cosh),      UNARY(erf),        UNARY(erfc),
    UNARY(exp),       UNARY(exp2),       UNARY(exp10),
    UNARY(expm1),     UNARY(fabs),       UNARY(floor),
    UNARY(log),       UNARY(log2),       UNARY(log10),
    UNARY(log1p),     UNARY(logb),       UNARY(rint),
    UNARY(round),     UNARY(sin),        UNARY(sinh),
    UNARY(sqrt),      UNARY(tan),        UNARY(tanh),
    UNARY(tgamma),    UNARY(trunc),      BINARY(atan2),
    BINARY(copysign), BINARY(fdim),      BINARY(fmax),
    BINARY(fmin),     BINARY(fmod),      BINARY(hypot),
    BINARY(pow),      BINARY(remainder), {"rsqrt", .unary = reciprocal_root},
};

/* Tells whether an instruction is the right function. The accuracy cases judge how good it is. */
static bool roughly(const struct form_call *call, struct form_answer *answer) {
    enum { ULPS = 64 };
    for (size_t k = 0; k < call->form->arity; k++)
        if (!(fabsl(call_real(call, k)) >= 0x1p-6L && fabsl(call_real(call, k)) <= 8))
            return false;
    unsigned index = call->form->variant;
    long double value = math_functions[index].unary
                            ? math_functions[index].unary(call_real(call, 0))
                            : math_functions[index].binary(call_real(call, 0), call_real(call, 1));
    return isfinite(value) && answer_within_ulps(call, answer, value, ULPS);
}

const struct language_function *spirv_model_find(struct pool *pool, const char *name,
                                                 const struct scalar_type *type) {
    const struct language_function *shared = function_find(name, type);
    struct language_function own = {0};
    if (text_equal(name, "modulo"))
        own = (struct language_function){name, SIGNED_TYPES, "T:TT", .model = modulo};
    for (unsigned i = 0; i < COUNT_OF(math_functions); i++)
        if (text_equal(name, math_functions[i].name))
            own = (struct language_function){name,
                                             TYPE_BIT(FLOAT) | TYPE_BIT(DOUBLE),
                                             math_functions[i].unary ? "T:T" : "T:TT",
                                             roughly,
                                             .variant = i,
                                             .full_profile = true};
    bool applies = own.name && (!type || own.types >> (type - scalar_types) & 1);
    return shared || !applies ? shared : pool_copy(pool, &own, sizeof own);
}
