/* Half, float and double as sets of numbers. A double holds every value of each. */
#pragma once

#include "model/data/scalar.h"

#include <math.h>
#include <string.h>

struct float_format {
    const struct scalar_type *type;
    /* The OpenCL C name of the unsigned integer of its size. */
    const char *bits_type;
    /* Bits of precision, and the exponent of the largest value. */
    int digits, max_exponent;
    double smallest_normal, largest;
};

extern const struct float_format format_half, format_float, format_double;

static inline uint64_t double_bits(double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static inline double double_from_bits(uint64_t bits) {
    double value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

/* The power of two at or below a positive normal number. */
static inline double double_binade(double magnitude) {
    return double_from_bits(double_bits(magnitude) & 0x7ff0000000000000U);
}

/* Equal bits, or both NaN. */
static inline bool double_same(double a, double b) {
    return (double_bits(a) == double_bits(b)) | ((a != a) & (b != b));
}

/* To nearest even. Has no branch, so that loops over it are vectorised. */
static inline double format_round(struct float_format format, double value) {
    double magnitude = fabs(value);
    double held = magnitude > format.smallest_normal ? magnitude : format.smallest_normal;
    held = held < format.largest ? held : format.largest;
    /* Adding this pushes the bits that the format lacks out of the double. */
    double shift =
        format.digits < 53 ? double_binade(held) * (double)(1ULL << (53 - format.digits)) : 0;
    double rounded = (magnitude + shift) - shift;
    return copysign(rounded > format.largest ? (double)INFINITY : rounded, value);
}

static inline double half_value(uint16_t bits) {
    uint64_t magnitude = bits & 0x7fffU;
    double normal = double_from_bits((magnitude << 42) + ((uint64_t)(1023 - 15) << 52));
    double finite = magnitude < 0x400 ? (double)(bits & 0x3ff) * 0x1p-24 : normal;
    double special = magnitude > 0x7c00 ? (double)NAN : (double)INFINITY;
    return double_from_bits(double_bits(magnitude < 0x7c00 ? finite : special) |
                            (uint64_t)(bits >> 15) << 63);
}

/* A signalling NaN becomes a quiet one. */
double format_value(const struct float_format *format, uint64_t bits);
/* Rounds to nearest even. */
uint64_t format_bits(const struct float_format *format, double value);
bool format_is_signalling(const struct float_format *format, uint64_t bits);
bool format_is_subnormal(const struct float_format *format, double value);
/* The value's place among the format's numbers, where neighbours differ by 1 and both zeros are 0.
 */
int64_t format_rank(const struct float_format *format, double value);
double format_from_rank(const struct float_format *format, int64_t rank);
