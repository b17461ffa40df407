/* Metrics and their changes, as text. */
#include "output/history/print.h"

#include "base/stats.h"
#include "base/text.h"

#include <math.h>

enum { SPARK_WIDTH = 40 };

static const char *quantity(struct pool *pool, const struct history_answer *answer, double value) {
    int unit = text_index(unit_names, answer->metric.unit);
    return quantity_format(pool, value, unit < 0 ? UNIT_NONE : (enum unit)unit);
}

static const char *size_of_change(const struct screen *screen,
                                  const struct history_answer *answer) {
    struct pool *pool = screen->pool;
    double ratio = answer->change.ratio.value;
    const char *size = ratio <= 0   ? ""
                       : ratio >= 2 ? pool_printf(pool, "x%.1f, ", ratio)
                                    : pool_printf(pool, "%+.0f%%, ", (ratio - 1) * 100);
    bool worse = answer->change.worse;
    return pool_printf(pool, "%s (%s -> %s)",
                       screen_paint(screen, worse ? PAINT_RED : PAINT_GREEN,
                                    pool_printf(pool, "%s%s", size, worse ? "worse" : "better")),
                       quantity(pool, answer, answer->change.before.value),
                       quantity(pool, answer, answer->change.after.value));
}

static const char *change_line(const struct screen *screen, const struct history_answer *answer) {
    const struct answer_change *change = &answer->change;
    struct text line = {.pool = screen->pool};
    text_add(&line, "%s %s", change->kind == SHIFT_CREEP ? "crept from" : "step on",
             change->since->night);
    if (change->kind == SHIFT_CREEP)
        text_add(&line, " to %s", change->latest);
    else if (!text_equal(change->earliest, change->latest))
        text_add(&line, " (between %s and %s)", change->earliest, change->latest);
    text_add(&line, ": %s; %s", size_of_change(screen, answer),
             answer->causes.count   ? print_causes(line.pool, "came with: ", &answer->causes)
             : change->nearby.count ? print_causes(line.pool, "in that time: ", &change->nearby)
                                    : "nothing else is known to have changed");
    return text_string(&line);
}

static void print_change(const struct screen *screen, const struct history_answer *answer,
                         int width) {
    fprintf(screen->out, "  %-*s  %s\n", width, print_place(screen->pool, answer),
            change_line(screen, answer));
}

void print_changes(const struct screen *screen, const answer_list *answers) {
    print_by_name(screen, answers, print_change, NULL);
}

/* A bar for each few runs. The scale covers at least 10%, so that noise does not look large. */
static const char *sparkline(struct pool *pool, const double *values, size_t count) {
    static const char *const bars[] = {"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    size_t width = count < SPARK_WIDTH ? count : SPARK_WIDTH;
    double medians[SPARK_WIDTH], low = INFINITY, high = -INFINITY;
    for (size_t i = 0; i < width; i++) {
        size_t from = i * count / width;
        medians[i] = stats_median(values + from, (i + 1) * count / width - from);
        low = fmin(low, medians[i]);
        high = fmax(high, medians[i]);
    }
    double range = fmax(high - low, 0.1 * fabs(high));
    struct text line = {.pool = pool};
    for (size_t i = 0; i < width; i++)
        text_add(&line, "%s", bars[range > 0 ? lrint(7 * (medians[i] - low) / range) : 0]);
    return text_string(&line);
}

static void print_one_series(const struct screen *screen, const struct history_answer *answer,
                             int width, bool with_points) {
    struct pool *pool = screen->pool;
    size_t count = answer->series.points.count;
    double *values = POOL_ARRAY(pool, double, count);
    for (size_t i = 0; i < count; i++)
        values[i] = answer->series.points.items[i].median;
    fprintf(screen->out, "  %-*s  %4zu run%-1s  latest %11s  %s\n", width,
            print_place(pool, answer), count, text_plural(count),
            quantity(pool, answer, values[count - 1]), sparkline(pool, values, count));
    if (with_points)
        LIST_EACH (point, answer->series.points)
            fprintf(screen->out, "    %s  %s  %12s%s\n", point->night, point->run,
                    quantity(pool, answer, point->median),
                    print_causes(pool, "  ", &point->causes));
    LIST_EACH (change, answer->series.changes)
        fprintf(screen->out, "    %s\n", change_line(screen, change));
}

void print_series(const struct screen *screen, const answer_list *answers) {
    answer_groups groups = print_groups(screen->pool, answers);
    LIST_EACH (group, groups) {
        const struct history_answer *first = (*group)->items;
        fprintf(screen->out, "%s (%s is better)\n", screen_paint(screen, PAINT_BOLD, first->name),
                first->metric.higher_is_better ? "higher" : "lower");
        int width = print_widest_place(screen->pool, *group);
        LIST_EACH (answer, **group)
            print_one_series(screen, answer, width, answers->count == 1);
    }
}
