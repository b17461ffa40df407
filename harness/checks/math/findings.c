#include "checks/math/findings.h"

static void keep_worse(struct math_example *kept, const struct math_example *candidate) {
    if (candidate->score > kept->score ||
        (candidate->score == kept->score && candidate->order < kept->order))
        *kept = *candidate;
}

static void merge_wrong(struct wrong_answers *into, const struct wrong_answers *from) {
    struct wrong_answers merged = {.count = into->count + from->count};
    size_t left = 0, right = 0;
    while (merged.example_count < EXAMPLES_KEPT &&
           left + right < into->example_count + from->example_count) {
        bool take_left = right == from->example_count ||
                         (left < into->example_count &&
                          into->examples[left].order < from->examples[right].order);
        merged.examples[merged.example_count++] =
            take_left ? into->examples[left++] : from->examples[right++];
    }
    *into = merged;
}

void findings_merge(struct math_findings *into, const struct math_findings *from) {
    for (size_t width = 0; width < MAX_WIDTHS; width++)
        for (size_t symptom = 0; symptom < SYMPTOM_COUNT; symptom++)
            merge_wrong(&into->wrong[width][symptom], &from->wrong[width][symptom]);
    keep_worse(&into->worst, &from->worst);
    keep_worse(&into->worst_in_doubt, &from->worst_in_doubt);
    for (size_t band = 0; band < PLOT_BANDS; band++)
        into->plot[band] = fmax(into->plot[band], from->plot[band]);
    into->unmeasured_bands |= from->unmeasured_bands;
    into->not_judged += from->not_judged;
    into->asked_mpfr += from->asked_mpfr;
    into->digest += from->digest;
}

/* The exponent at which each band of one sign starts. The page's accuracy.js has them too. */
static const int band_exponents[PLOT_BANDS / 2] = {
    -1023, -512, -126, -64, -32, -24, -16, -12, -8, -6, -5, -4, -3, -2, -1,  0,
    1,     2,    3,    4,   5,   6,   7,   8,   10, 12, 16, 24, 32, 64, 128, 512};

size_t plot_band(double x) {
    int exponent = (int)(double_bits(x) >> 52 & 0x7ff) - 1023;
    size_t band = 0;
    for (size_t step = PLOT_BANDS / 4; step; step /= 2)
        band += band_exponents[band + step] <= exponent ? step : 0;
    return signbit(x) ? PLOT_BANDS / 2 - 1 - band : PLOT_BANDS / 2 + band;
}
