#include "model/data/scalar.h"

#include "base/text.h"

#include <ctype.h>
#include <errno.h>
#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

_Static_assert(LDBL_MANT_DIG >= 64, "long double must hold every 64-bit integer");
_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "values are loaded low byte first");

const struct scalar_type scalar_types[TYPE_COUNT] = {
    {"char", 1, SCALAR_SIGNED},     {"uchar", 1, SCALAR_UNSIGNED}, {"short", 2, SCALAR_SIGNED},
    {"ushort", 2, SCALAR_UNSIGNED}, {"int", 4, SCALAR_SIGNED},     {"uint", 4, SCALAR_UNSIGNED},
    {"long", 8, SCALAR_SIGNED},     {"ulong", 8, SCALAR_UNSIGNED}, {"half", 2, SCALAR_FLOAT},
    {"float", 4, SCALAR_FLOAT},     {"double", 8, SCALAR_FLOAT},
};

bool vector_type_parse(const char *name, struct vector_type *type) {
    static const char *const suffixes[] = {"", "2", "3", "4", "8", "16", NULL};
    static const size_t widths[] = {1, 2, 3, 4, 8, 16};
    for (size_t i = 0; i < TYPE_COUNT; i++) {
        if (!text_starts_with(name, scalar_types[i].name))
            continue;
        int suffix = text_index(suffixes, name + strlen(scalar_types[i].name));
        if (suffix < 0)
            return false;
        size_t width = widths[suffix];
        *type = (struct vector_type){&scalar_types[i], width, width == 3 ? 4 : width};
        return true;
    }
    return false;
}

const char *const *scalar_type_names(struct pool *pool) {
    const char **names = POOL_ARRAY(pool, const char *, TYPE_COUNT + 1);
    for (size_t i = 0; i < TYPE_COUNT; i++)
        names[i] = scalar_types[i].name;
    return names;
}

uint64_t scalar_load(const struct scalar_type *type, const void *array, size_t index) {
    uint64_t bits = 0;
    memcpy(&bits, (const char *)array + index * type->size, type->size);
    return bits;
}

void scalar_store(const struct scalar_type *type, void *array, size_t index, uint64_t bits) {
    memcpy((char *)array + index * type->size, &bits, type->size);
}

uint64_t scalar_mask(const struct scalar_type *type) {
    return UINT64_MAX >> (64 - 8 * type->size);
}

uint64_t scalar_sign_bit(const struct scalar_type *type) {
    return UINT64_C(1) << (8 * type->size - 1);
}

int64_t scalar_as_signed(const struct scalar_type *type, uint64_t bits) {
    return (int64_t)(bits & scalar_sign_bit(type) ? bits | ~scalar_mask(type) : bits);
}

static long double half_value(uint64_t bits) {
    int exponent = (int)(bits >> 10 & 0x1f);
    long double fraction = (long double)(bits & 0x3ff), magnitude;
    if (exponent == 0x1f)
        magnitude = fraction != 0 ? NAN : INFINITY;
    else
        magnitude = exponent ? ldexpl(fraction + 1024, exponent - 25) : ldexpl(fraction, -24);
    return bits & 0x8000 ? -magnitude : magnitude;
}

static uint64_t half_bits(long double value) {
    uint64_t sign = signbit(value) ? 0x8000 : 0;
    long double magnitude = fabsl(value);
    if (isnan(value))
        return sign | 0x7e00;
    if (magnitude >= 65520)
        return sign | 0x7c00;
    int exponent = magnitude < 0x1p-14L ? -14 : ilogbl(magnitude);
    /* The leading bit, and a carry out of the rounding, add into the exponent field. */
    uint64_t significand = (uint64_t)rintl(ldexpl(magnitude, 10 - exponent));
    return sign | (((uint64_t)(exponent + 14) << 10) + significand);
}

union float_bits {
    float single;
    double wide;
    uint32_t single_bits;
    uint64_t wide_bits;
};

long double scalar_value(const struct scalar_type *type, uint64_t bits) {
    if (type->class == SCALAR_SIGNED)
        return (long double)scalar_as_signed(type, bits);
    if (type->class == SCALAR_UNSIGNED)
        return (long double)bits;
    if (type->size == 2)
        return half_value(bits);
    union float_bits value = {.wide_bits = bits};
    return type->size == 4 ? value.single : value.wide;
}

uint64_t scalar_from_value(const struct scalar_type *type, long double value) {
    if (type->class == SCALAR_SIGNED)
        return (uint64_t)(int64_t)rintl(value) & scalar_mask(type);
    if (type->class == SCALAR_UNSIGNED)
        return (uint64_t)rintl(value);
    if (type->size == 2)
        return half_bits(value);
    return type->size == 4 ? (union float_bits){.single = (float)value}.single_bits
                           : (union float_bits){.wide = (double)value}.wide_bits;
}

long double scalar_highest(const struct scalar_type *type) {
    if (type->class == SCALAR_FLOAT)
        return type->size == 2 ? 65504 : type->size == 4 ? FLT_MAX : DBL_MAX;
    return (long double)(scalar_mask(type) >> (type->class == SCALAR_SIGNED));
}

long double scalar_lowest(const struct scalar_type *type) {
    if (type->class == SCALAR_UNSIGNED)
        return 0;
    return -scalar_highest(type) - (type->class == SCALAR_SIGNED);
}

const char *scalar_parse(const struct scalar_type *type, const char *text, uint64_t *bits) {
    const char *digits = text + (*text == '-' || *text == '+');
    /* YAML spells them .inf and .nan. */
    if (*digits == '.' && isalpha((unsigned char)digits[1]))
        digits++;
    char *end;
    errno = 0;
    long double value = strtold(digits, &end);
    if (end == digits || *end || !(isalnum((unsigned char)*digits) || *digits == '.'))
        return "is not a number";
    bool overflowed = errno == ERANGE, finite = isfinite(value), zero = value == 0;
    /* Parse at the type's own precision, since rounding twice can differ from rounding once. */
    if (type == SCALAR(FLOAT))
        value = strtof(digits, NULL);
    else if (type == SCALAR(DOUBLE))
        value = strtod(digits, NULL);
    value = *text == '-' ? -value : value;

    if (type->class != SCALAR_FLOAT && (!finite || value != rintl(value)))
        return "is not a whole number";
    if (type->class != SCALAR_FLOAT &&
        (value < scalar_lowest(type) || value > scalar_highest(type)))
        return "is out of range";
    *bits = scalar_from_value(type, value);
    long double stored = scalar_value(type, *bits);
    if (overflowed || (finite && isinf(stored)))
        return "is out of range";
    return !zero && stored == 0 ? "is too small, and would become zero" : NULL;
}

const char *scalar_format(struct pool *pool, const struct scalar_type *type, uint64_t bits) {
    long double value = scalar_value(type, bits);
    int hex_digits = (int)type->size * 2;
    if (type->class != SCALAR_FLOAT)
        return pool_printf(pool, "%.0Lf (0x%0*" PRIx64 ")", value, hex_digits, bits);
    int precision = type->size == 2 ? 5 : type->size == 4 ? 9 : 17;
    return pool_printf(pool, "%.*Lg (0x%0*" PRIx64 ")", precision, value, hex_digits, bits);
}
