#include "checks/math/samples.h"

#include <limits.h>

static edge_list int_edges(struct pool *pool, const struct float_format *format) {
    const int top = format->max_exponent, bottom = top + format->digits - 2;
    const int magnitudes[] = {1,
                              2,
                              3,
                              4,
                              5,
                              7,
                              16,
                              31,
                              format->digits,
                              top - 1,
                              top,
                              top + 1,
                              bottom,
                              bottom + 1,
                              top + bottom,
                              top + bottom + 1,
                              0x10000,
                              0x1000001,
                              INT_MAX - 1,
                              INT_MAX};
    edge_list edges = {0};
    LIST_PUSH(pool, edges, 0);
    LIST_PUSH(pool, edges, (uint32_t)INT_MIN);
    for (size_t i = 0; i < COUNT_OF(magnitudes); i++) {
        LIST_PUSH(pool, edges, (uint32_t)magnitudes[i]);
        LIST_PUSH(pool, edges, (uint32_t)-magnitudes[i]);
    }
    return edges;
}

edge_list samples_edges(struct pool *pool, const struct float_format *format, char kind) {
    if (kind == 'i')
        return int_edges(pool, format);
    const double epsilon = ldexp(1, 1 - format->digits),
                 tiniest = format->smallest_normal * epsilon;
    const double top = format->max_exponent + 1, bottom = top + format->digits - 2;
    const double magnitudes[] = {0,
                                 INFINITY,
                                 NAN,
                                 1,
                                 tiniest,
                                 format->largest,
                                 format->smallest_normal,
                                 1 + epsilon,
                                 0.5,
                                 3,
                                 2,
                                 1.5,
                                 2.5,
                                 4,
                                 1 - epsilon / 2,
                                 format->smallest_normal - tiniest,
                                 2 * tiniest,
                                 3 * tiniest,
                                 0.25,
                                 0.75,
                                 0.5 - epsilon / 4,
                                 epsilon,
                                 epsilon / 2,
                                 1 / epsilon,
                                 1 / epsilon + 1,
                                 1 / epsilon - 0.5,
                                 2 / epsilon - 1,
                                 2 / epsilon,
                                 sqrt(format->largest),
                                 sqrt(format->smallest_normal),
                                 format->largest / 2,
                                 0x1p-40,
                                 0x1p30,
                                 0x1p31,
                                 0x1p32,
                                 0x1p63,
                                 M_PI,
                                 M_PI_2,
                                 10,
                                 100.5,
                                 M_PI_4,
                                 3 * M_PI_2,
                                 2 * M_PI,
                                 M_E,
                                 M_LN2,
                                 M_SQRT2,
                                 M_SQRT1_2,
                                 3.5,
                                 5,
                                 8,
                                 27,
                                 1000,
                                 0x1p16,
                                 0x1p64,
                                 0x1p100,
                                 top,
                                 top * M_LN2,
                                 (top + 1) * M_LN2,
                                 top * M_LN2 / M_LN10,
                                 top - 2,
                                 (top - 2) * M_LN2,
                                 bottom,
                                 bottom * M_LN2,
                                 bottom * M_LN2 / M_LN10,
                                 format->digits * M_LN2,
                                 format->digits * M_LN2 / 2};
    uint64_t sign = scalar_sign_bit(format->type);
    edge_list edges = {0};
    /* Then their neighbours; that of infinity is a signalling NaN. */
    for (const int *step = (const int[]){0, 1, -1, INT_MAX}; *step != INT_MAX; step++) {
        for (size_t i = 0; i < COUNT_OF(magnitudes); i++) {
            uint64_t bits = (format_bits(format, magnitudes[i]) + (uint64_t)*step) & (sign - 1);
            LIST_PUSH(pool, edges, bits);
            LIST_PUSH(pool, edges, bits | sign);
        }
    }
    return edges;
}

struct sample_draw {
    const struct float_format *format;
    struct rng *rng;
    /* Random, and the same for a whole run. */
    uint64_t choice;
    /* The operands drawn so far. */
    double x, y;
};

/* Of at most `bits` bits, and as often short as long. */
static uint64_t any_length(struct rng *rng, unsigned bits) {
    uint64_t random = rng_next(rng);
    return (random >> 8 & ((1ULL << bits) - 1)) >> ((random & 0xff) * bits >> 8);
}

static uint64_t with_any_sign(const struct sample_draw *draw, uint64_t bits) {
    return bits ^ (rng_next(draw->rng) & 1 ? scalar_sign_bit(draw->format->type) : 0);
}

/* Some steps away: mostly few, and at most half the precision's worth. */
static uint64_t around(const struct sample_draw *draw, double value, unsigned bits) {
    uint64_t steps = any_length(draw->rng, bits), centre = format_bits(draw->format, value);
    return (rng_next(draw->rng) & 1 ? centre + steps : centre - steps) &
           scalar_mask(draw->format->type);
}

static uint64_t near(const struct sample_draw *draw, double value) {
    return with_any_sign(draw, around(draw, value, (unsigned)draw->format->digits / 2));
}

static uint64_t any_bits(const struct sample_draw *draw) {
    return rng_next(draw->rng) & scalar_mask(draw->format->type);
}

static uint64_t with_exponent(const struct sample_draw *draw, int lowest, unsigned count) {
    const struct float_format *format = draw->format;
    uint64_t random = rng_next(draw->rng), mantissa = random & ((1ULL << (format->digits - 1)) - 1);
    uint64_t exponent = (uint64_t)(format->max_exponent + lowest) + ((random >> 56) * count >> 8);
    return with_any_sign(draw, exponent << (format->digits - 1) | mantissa);
}

static uint64_t moderate(const struct sample_draw *draw) {
    return with_exponent(draw, -8, 16);
}

static uint64_t around_precision(const struct sample_draw *draw) {
    int reach = draw->format->digits + 3;
    return with_exponent(draw, -reach, 2 * (unsigned)reach);
}

static uint64_t nearly_subnormal(const struct sample_draw *draw) {
    return with_any_sign(draw, any_length(draw->rng, (unsigned)draw->format->digits + 2));
}

/* Evenly over where exponentials, erfc and tgamma have results in range, and a little further. */
static uint64_t evenly(const struct sample_draw *draw) {
    const double span = draw->format->max_exponent + draw->format->digits + 4;
    const double reaches[] = {1,   1, 4, sqrt(span), span / 5, span * M_LN2 / M_LN10, span * M_LN2,
                              span};
    return format_bits(draw->format,
                       (2 * rng_unit(draw->rng) - 1) * reaches[draw->choice % COUNT_OF(reaches)]);
}

/* Where argument reduction cancels, and where results cross zero or a power of two. */
static uint64_t near_multiple(const struct sample_draw *draw) {
    const double units[] = {M_PI_2, M_PI_2, 0.5, M_LN2};
    double count = (double)(1 + any_length(draw->rng, (unsigned)draw->format->digits));
    return near(draw, count * units[draw->choice % COUNT_OF(units)]);
}

static uint64_t near_one(const struct sample_draw *draw) {
    return with_any_sign(draw, around(draw, 1, (unsigned)draw->format->digits - 1));
}

static uint64_t near_x(const struct sample_draw *draw) {
    return with_any_sign(draw, around(draw, draw->x, (unsigned)draw->format->digits + 2));
}

static uint64_t small_half_integer(const struct sample_draw *draw) {
    return with_any_sign(draw, format_bits(draw->format, (double)any_length(draw->rng, 8) / 2));
}

/* An exponent that takes a power of x anywhere in the range. */
static double power_in_range(const struct sample_draw *draw) {
    int exponent;
    double mantissa = frexp(fabs(draw->x), &exponent), rough_log2 = exponent + 2 * mantissa - 2;
    return (2 * rng_unit(draw->rng) - 1) * draw->format->max_exponent / rough_log2;
}

/* Hosts give the NaN of an invalid operation different signs. */
static double or_one(double value) {
    return isnan(value) ? 1 : value;
}

static uint64_t power(const struct sample_draw *draw) {
    double exponent = or_one(power_in_range(draw));
    return format_bits(draw->format, draw->x < 0 ? rint(exponent) : exponent);
}

static uint64_t near_product(const struct sample_draw *draw) {
    return near(draw, or_one(draw->x * draw->y));
}

static uint64_t int_of_length(const struct sample_draw *draw) {
    const unsigned lengths[] = {3, 6, draw->format == &format_double ? 12 : 9, 31};
    uint32_t magnitude = (uint32_t)any_length(draw->rng, lengths[draw->choice % COUNT_OF(lengths)]);
    return rng_next(draw->rng) & 1 ? magnitude + 1 : -magnitude - 1;
}

static uint64_t int_power(const struct sample_draw *draw) {
    double exponent = power_in_range(draw);
    return (uint32_t)(fabs(exponent) < INT_MAX ? (int32_t)exponent : 0);
}

typedef uint64_t region(const struct sample_draw *draw);

static region *pick_region(struct rng *rng, size_t operand, char kind) {
    static region *const first[] = {any_bits,         any_bits,      any_bits, any_bits,
                                    any_bits,         moderate,      moderate, around_precision,
                                    around_precision, evenly,        evenly,   evenly,
                                    near_multiple,    near_multiple, near_one, nearly_subnormal};
    static region *const second[] = {
        any_bits, any_bits, moderate,           moderate,         near_x,          near_x,
        power,    power,    small_half_integer, around_precision, nearly_subnormal};
    static region *const third[] = {any_bits, moderate, near_product, near_product,
                                    nearly_subnormal};
    static region *const ints[] = {int_of_length, int_of_length, int_power};
    if (kind == 'i')
        return ints[rng_below(rng, COUNT_OF(ints))];
    if (operand == 0)
        return first[rng_below(rng, COUNT_OF(first))];
    return operand == 1 ? second[rng_below(rng, COUNT_OF(second))]
                        : third[rng_below(rng, COUNT_OF(third))];
}

void samples_draw(const struct math_rule *rule, struct rng *rng,
                  uint64_t bits[SAMPLE_RUN][MAX_OPERANDS]) {
    const char *kinds = rule->function.operands;
    for (size_t operand = 0; operand < MAX_OPERANDS && kinds[operand]; operand++) {
        region *from = pick_region(rng, operand, kinds[operand]);
        struct sample_draw draw = {.format = rule->format, .rng = rng, .choice = rng_next(rng)};
        for (size_t i = 0; i < SAMPLE_RUN; i++) {
            draw.x = operand > 0 ? format_value(rule->format, bits[i][0]) : 0;
            draw.y = operand > 1 ? format_value(rule->format, bits[i][1]) : 0;
            bits[i][operand] = from(&draw);
        }
    }
}
