/* The filter: it proves most answers right, and leaves the rest to rule.c. Included once for each
 * vector unit. The loops have no branches, so that the compiler vectorises them. */
#pragma once

#include "checks/math/vector.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

static uint64_t digest(const void *bytes, size_t size) {
    return XXH3_64bits(bytes, size);
}

static bool rises_by(const uint32_t *words, uint32_t step) {
    uint32_t differences = 0;
    for (uint32_t i = 0; i < TILE; i++)
        differences |= words[i] ^ (words[0] + i * step);
    return !differences;
}

static void widen(const struct scalar_type *type, const void *restrict values, uint32_t offset,
                  double *restrict out) {
    if (type->class != SCALAR_FLOAT) {
        for (size_t i = 0; i < TILE; i++)
            out[i] = ((const int32_t *)values)[i];
    } else if (type->size == sizeof(uint16_t)) {
        for (size_t i = 0; i < TILE; i++)
            out[i] = half_value((uint16_t)(((const uint16_t *)values)[i] + offset));
    } else if (type->size == sizeof(float)) {
        for (size_t i = 0; i < TILE; i++) {
            uint32_t bits = ((const uint32_t *)values)[i] + offset;
            float value;
            memcpy(&value, &bits, sizeof value);
            out[i] = value;
        }
    } else {
        for (size_t i = 0; i < TILE; i++) {
            double value = ((const double *)values)[i];
            out[i] = value != value ? copysign(NAN, value) : value;
        }
    }
}

/* As integers, doubles of one sign order by magnitude, and a maximum of those vectorises. */
static inline struct tile_scores extremes(const double *scores, size_t not_judged) {
    int64_t highest = 0;
    uint64_t lowest = double_bits(-0.0);
    for (size_t i = 0; i < TILE; i++) {
        uint64_t bits = double_bits(scores[i]);
        highest = (int64_t)bits > highest ? (int64_t)bits : highest;
        lowest = bits > lowest ? bits : lowest;
    }
    return (struct tile_scores){double_from_bits((uint64_t)highest), double_from_bits(lowest),
                                not_judged};
}

static inline double clamped(double value, double low, double high) {
    double above = value > low ? value : low;
    return above < high ? above : high;
}

/* 1 over the power of two at or below the magnitude. */
static inline double inverse_binade(double magnitude) {
    return double_from_bits(0x7fe0000000000000U - double_bits(double_binade(magnitude)));
}

/* Any rule might prescribe the result here. */
static inline bool is_special(double x, double y, double reference) {
    return (reference == 0) | (x == 0) | (x == 1) | (fabs(x) == (double)INFINITY) | (y == 0) |
           (fabs(y) == (double)INFINITY);
}

/* `uneven` is a constant: the plain bound of most functions gets a loop without the rest. */
static inline __attribute__((always_inline)) size_t score_tile(const struct math_rule *rule,
                                                               double uncertainty,
                                                               struct tile_values *restrict tile,
                                                               bool uneven) {
    const struct math_bound bound = rule->bound;
    const struct float_format *format = rule->format;
    const bool narrow = format->digits < 53, unbounded = isinf(bound.ulp),
               only_finite = rule->only_finite;
    /* Past these, a double's low part or the inverse of its ULP leaves the range. */
    const double smallest = narrow ? format->smallest_normal : 0x1p-900,
                 largest = narrow ? format->largest : 0x1p1000;
    const double overflow = ldexp(1, format->max_exponent + 1),
                 ulps_in_binade = ldexp(1, format->digits - 1);
    const double nudge = fmax(2 * uncertainty, 0x1p-52), doubt = 4 * uncertainty * ulps_in_binade;
    const double ulp = unbounded ? 1 : bound.ulp, per_ulp = 1 / ulp;
    const double limit = unbounded ? 0x1p1000 : 1 - 0x1p-40 - doubt / ulp;
    const double finite_limit = format->largest * (1 - 0x1p-9),
                 flush_limit = rule->flushes ? format->smallest_normal : 0;
    size_t not_judged = 0;
    for (size_t i = 0; i < TILE; i++) {
        double x = tile->operands[0][i], y = tile->operands[1][i], answer = tile->answers[i];
        double high = tile->high[i], magnitude = fabs(high);
        double below = clamped(magnitude * (1 - nudge), smallest, largest);
        double above = clamped(magnitude * (1 + nudge), smallest, largest);
        double distance = fabs((answer - high) - tile->low[i]);
        double in_ulp = distance * inverse_binade(below) * ulps_in_binade, score = in_ulp * per_ulp;
        bool two_binades = double_binade(below) != double_binade(above);
        bool same = double_same(answer, high),
             in_range = narrow | ((magnitude > smallest) & (magnitude < largest));
        bool overflowed = (magnitude >= overflow) & (answer == copysign(INFINITY, high));
        bool judged = true;
        if (uneven) {
            bool absolute = range_holds(bound.absolute_range, x);
            double allowed = ulp + floor(clamped(fabs(x), 0, 0x1p20) * bound.ulp_per_unit);
            score = (absolute ? distance + magnitude * uncertainty : in_ulp) /
                    (absolute ? bound.absolute : allowed);
            two_binades = two_binades & !absolute;
            bool finite = (magnitude < finite_limit) & (fabs(x) + fabs(y) < (double)INFINITY);
            judged = bound_covers(&bound, x, y) & (finite | !only_finite);
            not_judged += !judged;
            /* With an operand or the result flushed, the error may be far less than it seems. */
            in_range = in_range & (((fabs(x) >= flush_limit) & (fabs(y) >= flush_limit) &
                                    (magnitude >= flush_limit)) |
                                   (score < 0.5));
        }
        bool measured = (score <= limit) & in_range & (same | !is_special(x, y, high));
        double unmeasured = (same | overflowed) ? 0 : SCORE_SUSPECT;
        score = measured ? (two_binades ? -score : score) : unmeasured;
        tile->scores[i] = judged ? score : 0;
    }
    return not_judged;
}

static struct tile_scores filter_bounded(const struct math_rule *rule, double uncertainty,
                                         struct tile_values *tile) {
    const struct math_bound *bound = &rule->bound;
    bool uneven = rule->only_finite || rule->flushes || bound->absolute > 0 ||
                  bound->ulp_per_unit > 0 || bound->only_positive || bound->x.low > 0 ||
                  bound->y.low > 0 || isfinite(bound->x.high) || isfinite(bound->y.high);
    size_t not_judged = uneven ? score_tile(rule, uncertainty, tile, true)
                               : score_tile(rule, uncertainty, tile, false);
    return extremes(tile->scores, not_judged);
}

static struct tile_scores filter_rounded(const struct float_format *format,
                                         struct tile_values *restrict tile) {
    const struct float_format copy = *format;
    for (size_t i = 0; i < TILE; i++)
        tile->scores[i] =
            double_same(tile->answers[i], format_round(copy, tile->high[i])) ? 0 : SCORE_SUSPECT;
    return extremes(tile->scores, 0);
}
