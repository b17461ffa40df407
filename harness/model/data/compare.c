#include "model/data/compare.h"

#include <math.h>
#include <string.h>

/* The value's place among all of its type, with both zeros at 0. */
static long double rank(const struct scalar_type *type, uint64_t bits) {
    if (type->class != SCALAR_FLOAT)
        return scalar_value(type, bits);
    long double magnitude = (long double)(bits & ~scalar_sign_bit(type));
    return bits & scalar_sign_bit(type) ? -magnitude : magnitude;
}

double compare_ulp_distance(const struct scalar_type *type, uint64_t expected, uint64_t actual) {
    bool expected_nan = isnan(scalar_value(type, expected));
    bool actual_nan = isnan(scalar_value(type, actual));
    if (expected_nan || actual_nan)
        return expected_nan == actual_nan ? 0 : INFINITY;
    return (double)fabsl(rank(type, expected) - rank(type, actual));
}

bool compare_value(const struct scalar_type *type, uint64_t expected, uint64_t actual,
                   struct tolerance tolerance) {
    if (expected == actual)
        return true;
    long double right = scalar_value(type, expected), got = scalar_value(type, actual);
    if (!isfinite(right) || !isfinite(got))
        return isnan(right) && isnan(got);
    long double error = fabsl(right - got);
    return (tolerance.ulp > 0 && compare_ulp_distance(type, expected, actual) <= tolerance.ulp) ||
           (tolerance.absolute > 0 && error <= tolerance.absolute) ||
           (tolerance.relative > 0 && error <= tolerance.relative * fabsl(right));
}

struct mismatches compare_arrays(const struct comparison *comparison) {
    const struct scalar_type *type = comparison->type;
    if (!comparison->ignored &&
        memcmp(comparison->expected, comparison->actual, comparison->count * type->size) == 0)
        return (struct mismatches){.checked = comparison->count};
    struct mismatches found = {0};
    for (size_t i = 0; i < comparison->count; i++) {
        if (comparison->ignored && comparison->ignored[i])
            continue;
        found.checked++;
        uint64_t expected = scalar_load(type, comparison->expected, i);
        uint64_t actual = scalar_load(type, comparison->actual, i);
        if (compare_value(type, expected, actual, comparison->tolerance))
            continue;
        if (found.wrong < MISMATCHES_KEPT)
            found.first[found.wrong] = i;
        found.wrong++;
        found.worst_ulp = fmax(found.worst_ulp, compare_ulp_distance(type, expected, actual));
    }
    return found;
}

uint64_t compare_poison(const struct scalar_type *type, uint64_t expected,
                        struct tolerance tolerance) {
    uint64_t pattern = UINT64_C(0xa5a5a5a5a5a5a5a5) & scalar_mask(type);
    /* No tolerance stretches from a number to NaN. */
    uint64_t poison =
        type->class == SCALAR_FLOAT ? pattern | scalar_from_value(type, NAN) : pattern;
    if (!compare_value(type, expected, poison, tolerance))
        return poison;
    return type->class == SCALAR_FLOAT ? pattern : expected ^ scalar_sign_bit(type);
}
