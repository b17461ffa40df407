#include "output/history/series_changes.h"

#include "base/stats.h"
#include "output/history/witnesses.h"

#include <math.h>

/* 0 for logarithms. A series that touches zero, such as a count of leaks, is taken in shares of
 * its largest value instead. */
static double linear_scale(const struct metric_series *series) {
    if (series_is_positive(series))
        return 0;
    double largest = 0;
    for (size_t i = 0; i < series->count; i++)
        largest = fmax(largest, fabs(series->values[i]));
    return largest > 0 ? largest : 1;
}

/* Taking out the host's noise can leak another case's change in, so the figures as measured must
 * show a good part of the change too. */
static bool shows_in(const double *measured, size_t count, const shift_list *changes,
                     const struct shift *change) {
    size_t from = change > changes->items ? change[-1].last : 0;
    size_t to = change + 1 < changes->items + changes->count ? change[1].first : count;
    size_t middle = (change->first + change->last) / 2;
    if (from >= middle || middle >= to)
        return true;
    double seen = stats_trimmed_mean(measured + middle, to - middle).mean -
                  stats_trimmed_mean(measured + from, middle - from).mean;
    return seen / (change->after - change->before) > (change->creep ? 0.25 : 0.4);
}

shift_list series_changes(struct pool *pool, struct series_set *set,
                          const struct metric_series *series, double least) {
    struct pool *scratch = pool_new();
    double scale = linear_scale(series), *measured = POOL_ARRAY(scratch, double, series->count);
    for (size_t i = 0; i < series->count; i++)
        measured[i] = scale ? series->values[i] / scale : log(series->values[i]);
    if (!set->witnesses)
        set->witnesses = witnesses_choose(set);
    struct shift_search search = {
        .values = scale ? measured : witnesses_correct(scratch, set->witnesses, series, measured),
        .count = series->count,
        .events = series_events(scratch, set->track, series)};
    shift_list all = changes_find(scratch, &search, POOL_ARRAY(scratch, double, series->count));
    shift_list kept = {0};
    LIST_EACH (found, all) {
        if (fabs(found->after - found->before) < log1p(least) ||
            !shows_in(measured, series->count, &all, found))
            continue;
        struct shift change = *found;
        change.before = scale ? change.before * scale : exp(change.before);
        change.after = scale ? change.after * scale : exp(change.after);
        LIST_PUSH(pool, kept, change);
    }
    pool_free(scratch);
    return kept;
}
