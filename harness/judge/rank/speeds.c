#include "judge/rank/speeds.h"

#include "base/text.h"

static bool is_timed_rival(const struct rank_family *family, const struct rank_row *row, size_t own,
                           size_t other) {
    return row->cells[other].timing && row->cells[other].mark == RANK_PASSED &&
           rank_columns_compare(&family->columns.items[own], &family->columns.items[other]);
}

/* One that is too short or too noisy to gate still says how fast a driver is. */
static bool tells_speed(const struct metric_verdict *metric) {
    enum unit unit = metric->now->unit;
    return metric->median > 0 && unit != UNIT_BYTES && (unit != UNIT_NONE || metric->gated);
}

/* Higher is faster. NaN where the metric is absent, or tells no speed. */
static double log_speed(const struct timing *timing, const char *name) {
    LIST_EACH (metric, timing->metrics)
        if (text_equal(metric->now->name, name) && tells_speed(metric))
            return metric->now->higher_is_better ? log(metric->median) : -log(metric->median);
    return NAN;
}

/* The mean over the metrics that all its rivals have too; NaN for none. */
static double mean_log_speed(const struct rank_family *family, const struct rank_row *row,
                             size_t own) {
    double sum = 0;
    size_t count = 0;
    LIST_EACH (metric, row->cells[own].timing->metrics) {
        bool shared = true;
        for (size_t i = 0; i < family->columns.count; i++)
            shared = shared && (!is_timed_rival(family, row, own, i) ||
                                !isnan(log_speed(row->cells[i].timing, metric->now->name)));
        sum += shared ? log_speed(row->cells[own].timing, metric->now->name) : 0;
        count += shared;
    }
    return count ? sum / (double)count : NAN;
}

static void fill_row(const struct rank_family *family, struct rank_row *row) {
    for (size_t own = 0; own < family->columns.count; own++) {
        if (!is_timed_rival(family, row, own, own))
            continue;
        double best = -INFINITY;
        size_t rivals = 0;
        for (size_t i = 0; i < family->columns.count; i++) {
            if (is_timed_rival(family, row, own, i)) {
                best = fmax(best, mean_log_speed(family, row, i));
                rivals++;
            }
        }
        if (rivals > 1)
            row->cells[own].speed = number_if_finite(exp(mean_log_speed(family, row, own) - best));
    }
}

static bool has_any_speed(const struct rank_family *family, size_t column) {
    LIST_EACH (row, family->rows)
        if (row->cells[column].speed.given)
            return true;
    return false;
}

/* The geometric mean over the rows in which every rival that has any speed has one. */
static double overall_speed(const struct rank_family *family, const bool *timed, size_t own) {
    const struct rank_column *columns = family->columns.items;
    double sum = 0;
    size_t count = 0;
    LIST_EACH (row, family->rows) {
        bool shared = row->cells[own].speed.given;
        for (size_t i = 0; i < family->columns.count; i++)
            shared = shared && (!timed[i] || row->cells[i].speed.given ||
                                !rank_columns_compare(&columns[own], &columns[i]));
        sum += shared ? log(row->cells[own].speed.value) : 0;
        count += shared;
    }
    return count ? exp(sum / (double)count) : NAN;
}

void rank_fill_speeds(struct rank_family *family) {
    struct rank_column *columns = family->columns.items;
    size_t count = family->columns.count;
    struct pool *pool = pool_new();
    bool *timed = POOL_ARRAY(pool, bool, count);
    double *overall = POOL_ARRAY(pool, double, count);
    LIST_EACH (row, family->rows)
        fill_row(family, row);
    for (size_t i = 0; i < count; i++)
        timed[i] = has_any_speed(family, i);
    for (size_t i = 0; i < count; i++)
        overall[i] = overall_speed(family, timed, i);
    for (size_t own = 0; own < count; own++) {
        double best = 0;
        for (size_t i = 0; i < count; i++)
            best = rank_columns_compare(&columns[own], &columns[i]) ? fmax(best, overall[i]) : best;
        columns[own].speed = number_if_finite(overall[own] / best);
    }
    pool_free(pool);
}
