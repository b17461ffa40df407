/* What a survey has found. Each thread keeps its own, and they are merged at the end. */
#pragma once

#include "checks/math/inputs.h"

enum { MAX_WIDTHS = 6, MAX_LANES = 16, EXAMPLES_KEPT = 3, PLOT_BANDS = 64 };

struct math_example {
    struct math_answer answer;
    size_t width, lane;
    /* The bits of the whole vectors. */
    uint64_t lanes[MAX_OPERANDS][MAX_LANES];
    /* Rises in the order of checking, to choose alike however the threads ran. */
    uint64_t order;
    /* The error over what is allowed. */
    double score;
};

struct wrong_answers {
    uint64_t count;
    /* The first ones, each confirmed by MPFR. A width that only repeats the first has none. */
    struct math_example examples[EXAMPLES_KEPT];
    size_t example_count;
};

struct math_findings {
    /* By the width's place in the survey's list. */
    struct wrong_answers wrong[MAX_WIDTHS][SYMPTOM_COUNT];
    /* The highest score, and the highest of those that may be twice too high. */
    struct math_example worst, worst_in_doubt;
    /* The highest score in each band of the first operand. */
    double plot[PLOT_BANDS];
    /* A bit for each band that has a wrong answer with no error to measure, such as a NaN. */
    uint64_t unmeasured_bands;
    uint64_t not_judged, asked_mpfr;
    /* A sum, so that the order of tiles does not matter. */
    uint64_t digest;
};

void findings_merge(struct math_findings *into, const struct math_findings *from);

/* Bands run from -infinity to +infinity: a binade each near 1, and ever more of them further out.
 */
size_t plot_band(double x);
