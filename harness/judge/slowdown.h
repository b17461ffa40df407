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
    /* For reports: each side's value, the two in that ratio. Only speed_compare sets them. */
    double old_level, new_level;
    /* The ratios at which it blocks and under which it passes. */
    double block_ratio, pass_ratio;
    /* Of the new side, that the decision rests on. */
    size_t processes;
    /* For separate runs. The metric hardly varies, so the host has little hold on it. */
    bool steady;
    /* Likewise: the host was seldom as it had been for the old side, so like was not compared with
     * like. */
    bool unlike_hosts;
};

struct sample_sets {
    const double *old, *new;
    size_t old_count, new_count;
    /* For separate runs, the host's hand-off time beside each sample; both or neither are NULL. */
    const double *old_handoffs, *new_handoffs;
    bool higher_is_better;
    /* How many metrics share the chance of a false alarm. */
    size_t family;
    /* No more samples will come, so the last ones get a look of their own. */
    bool final;
};

enum { SLOWDOWN_FIRST_LOOK = 10, SLOWDOWN_MOST_PAIRS = 80 };
/* A run with no live old side takes its processes in stretches. One that later runs may be held
 * to, or whose driver has changed, is thorough. */
enum { SLOWDOWN_STRETCH = 5, SLOWDOWN_THOROUGH = 25, SLOWDOWN_MOST_ALONE = 60 };

double slowdown_log_cost(const struct sample_sets *samples, double value);
/* For samples taken as adjacent pairs. Looks at set counts, and keeps the first decision. */
struct slowdown slowdown_paired(const struct sample_sets *samples, struct limits limits);
/* For samples from two separate runs, which are compared at their best; see judge/unpaired.c. */
struct slowdown slowdown_unpaired(const struct sample_sets *samples, struct limits limits);
/* The same, for an old side that lacks the host's pace. A slowdown counts only if every stretch of
 * the new side shows it. */
struct slowdown slowdown_without_pace(const struct sample_sets *samples, struct limits limits);
/* The value that the best processes reach, among some in which lower is better. */
double slowdown_floor(const double *costs, size_t count);
/* What comparisons of separate runs share: slower or undecided past the drift limit, else the same.
 */
struct slowdown slowdown_of_drift(double log_ratio, double margin, size_t processes,
                                  struct limits limits);
