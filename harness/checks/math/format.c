#include "checks/math/format.h"

#include <float.h>

const struct float_format format_half = {SCALAR(HALF), "ushort", 11, 15, 0x1p-14, 65504};
const struct float_format format_float = {SCALAR(FLOAT), "uint", 24, 127, FLT_MIN, FLT_MAX};
const struct float_format format_double = {SCALAR(DOUBLE), "ulong", 53, 1023, DBL_MIN, DBL_MAX};

double format_value(const struct float_format *format, uint64_t bits) {
    if (format == &format_half)
        return half_value((uint16_t)bits);
    if (format == &format_double) {
        double value = double_from_bits(bits);
        return isnan(value) ? copysign(NAN, value) : value;
    }
    float value;
    memcpy(&value, &(uint32_t){(uint32_t)bits}, sizeof value);
    return value;
}

static uint64_t half_bits(double value) {
    double magnitude = fabs(format_round(format_half, value));
    uint64_t sign = signbit(value) ? 0x8000 : 0;
    if (!isfinite(magnitude))
        return sign | (isnan(magnitude) ? 0x7e00 : 0x7c00);
    if (magnitude < format_half.smallest_normal)
        return sign | (uint64_t)(magnitude * 0x1p24);
    return sign | ((double_bits(magnitude) >> 42) - ((1023 - 15) << 10));
}

uint64_t format_bits(const struct float_format *format, double value) {
    if (format != &format_float)
        return format == &format_half ? half_bits(value) : double_bits(value);
    uint32_t bits;
    memcpy(&bits, &(float){(float)value}, sizeof bits);
    return bits;
}

bool format_is_signalling(const struct float_format *format, uint64_t bits) {
    return !(bits >> (format->digits - 2) & 1) && isnan(format_value(format, bits));
}

bool format_is_subnormal(const struct float_format *format, double value) {
    return value != 0 && fabs(value) < format->smallest_normal;
}

int64_t format_rank(const struct float_format *format, double value) {
    int64_t magnitude = (int64_t)format_bits(format, fabs(value));
    return signbit(value) ? -magnitude : magnitude;
}

double format_from_rank(const struct float_format *format, int64_t rank) {
    return rank < 0 ? -format_value(format, (uint64_t)-rank) : format_value(format, (uint64_t)rank);
}
