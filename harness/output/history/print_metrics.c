/* Metrics and their changes, as text. */
#include "output/history/print.h"

#include "base/stats.h"
#include "base/text.h"

#include <math.h>

enum { SPARK_WIDTH = 40 };

static const char *quantity(struct pool *pool, const json_t *entry, double value) {
    int unit = text_index(unit_names, json_text(entry, "unit"));
    return quantity_format(pool, value, unit < 0 ? UNIT_NONE : (enum unit)unit);
}

static const char *size_of_change(const struct screen *screen, const json_t *change) {
    struct pool *pool = screen->pool;
    double ratio = json_number_or(change, "ratio", -1);
    const char *size = ratio <= 0   ? ""
                       : ratio >= 2 ? pool_printf(pool, "x%.1f, ", ratio)
                                    : pool_printf(pool, "%+.0f%%, ", (ratio - 1) * 100);
    bool worse = json_flag(change, "worse");
    return pool_printf(pool, "%s (%s -> %s)",
                       screen_paint(screen, worse ? PAINT_RED : PAINT_GREEN,
                                    pool_printf(pool, "%s%s", size, worse ? "worse" : "better")),
                       quantity(pool, change, json_number_or(change, "before", 0)),
                       quantity(pool, change, json_number_or(change, "after", 0)));
}

static const char *change_line(const struct screen *screen, const json_t *change) {
    struct pool *pool = screen->pool;
    struct text line = {.pool = pool};
    const char *earliest = json_text(change, "earliest"), *latest = json_text(change, "latest");
    bool creep = text_equal(json_text(change, "kind"), "creep");
    text_add(&line, "%s %s", creep ? "crept from" : "step on",
             print_moment(change, "since", "night"));
    if (creep)
        text_add(&line, " to %s", latest);
    else if (!text_equal(earliest, latest))
        text_add(&line, " (between %s and %s)", earliest, latest);
    text_add(&line, ": %s; ", size_of_change(screen, change));
    const char *causes = print_causes(pool, json_object_get(change, "causes"));
    const char *nearby = print_causes(pool, json_object_get(change, "nearby"));
    if (*causes)
        text_add(&line, "came with: %s", causes);
    else if (*nearby)
        text_add(&line, "in that time: %s", nearby);
    else
        text_add(&line, "nothing else is known to have changed");
    return text_string(&line);
}

static void print_change(const struct screen *screen, const json_t *change, int width) {
    fprintf(screen->out, "  %-*s  %s\n", width, print_place(screen->pool, change),
            change_line(screen, change));
}

void print_changes(const struct screen *screen, const json_t *entries) {
    print_by(screen, entries, "metric", print_change, NULL);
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

static void print_points(const struct screen *screen, const json_t *entry) {
    size_t i;
    const json_t *point;
    json_array_foreach (json_object_get(entry, "points"), i, point) {
        const char *causes = print_causes(screen->pool, json_object_get(point, "causes"));
        fprintf(screen->out, "    %s  %s  %12s%s%s\n", json_text(point, "night"),
                json_text(point, "run"),
                quantity(screen->pool, entry, json_number_or(point, "median", 0)),
                *causes ? "  " : "", causes);
    }
}

static void print_series(const struct screen *screen, const json_t *entry, int width, bool alone) {
    struct pool *pool = screen->pool;
    const json_t *points = json_object_get(entry, "points"), *change;
    size_t count = json_array_size(points), i;
    double *values = POOL_ARRAY(pool, double, count);
    for (i = 0; i < count; i++)
        values[i] = json_number_or(json_array_get(points, i), "median", 0);
    fprintf(screen->out, "  %-*s  %4zu run%-1s  latest %11s  %s\n", width, print_place(pool, entry),
            count, text_plural(count), quantity(pool, entry, values[count - 1]),
            sparkline(pool, values, count));
    if (alone)
        print_points(screen, entry);
    json_array_foreach (json_object_get(entry, "changes"), i, change)
        fprintf(screen->out, "    %s\n", change_line(screen, change));
}

void print_metric(const struct screen *screen, const json_t *entries) {
    size_t i, j;
    const json_t *groups = print_groups(screen->pool, entries, "metric"), *group, *entry;
    json_array_foreach (groups, i, group) {
        const json_t *first = json_array_get(group, 0);
        fprintf(screen->out, "%s (%s is better)\n",
                screen_paint(screen, PAINT_BOLD, json_text(first, "metric")),
                json_flag(first, "higher_is_better") ? "higher" : "lower");
        int width = print_widest_place(screen->pool, group);
        json_array_foreach (group, j, entry)
            print_series(screen, entry, width, json_array_size(entries) == 1);
    }
}
