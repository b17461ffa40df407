/* Decides from samples whether a metric got slower. docs/timing.md explains the method. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* As shares: 0.1 is 10% slower. */
struct limits {
    /* For pairs: a proven slowdown past `block` blocks; one proven to be under `pass` passes. */
    double block, pass;
    /* For separate runs: how far an unchanged driver may move from one run to another. */
    double drift;
};

enum speed { SPEED_NOT_COMPARED, SPEED_SAME, SPEED_SLOWER, SPEED_FASTER, SPEED_UNDECIDED };
extern const char *const speed_names[];

struct slowdown {
    enum speed speed;
    /* New cost over old, with its interval: 2 is twice the time, or half the rate. */
    double ratio, low, high;
    /* The ratios at which it blocks and under which it passes. */
    double block_ratio, pass_ratio;
    /* Of the new side, that the decision rests on. */
    size_t processes;
};

struct sample_sets {
    const double *old, *new;
    size_t old_count, new_count;
    bool higher_is_better;
    /* How many metrics share the chance of a false alarm. */
    size_t family;
    /* No more samples will come, so the last ones get a look of their own. */
    bool final;
};

enum { SLOWDOWN_FIRST_LOOK = 10, SLOWDOWN_MOST_PAIRS = 80 };
/* A run with no live old side takes its processes in stretches. */
enum { SLOWDOWN_STRETCH = 5, SLOWDOWN_MOST_ALONE = 6 * SLOWDOWN_STRETCH };

/* For samples taken as adjacent pairs. Looks at set counts, and keeps the first decision. */
struct slowdown slowdown_paired(const struct sample_sets *samples, struct limits limits);
/* For samples from two separate runs. A slowdown counts only if every stretch shows it. */
struct slowdown slowdown_unpaired(const struct sample_sets *samples, struct limits limits);
/* The standard error of the new samples alone, as a share. */
double slowdown_uncertainty(const struct sample_sets *samples);
