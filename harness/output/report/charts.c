#include "output/report/charts.h"

#include "base/text.h"
#include "judge/curve.h"
#include "model/metric_info.h"

#include <math.h>

static json_t *new_curves_chart(const char *title, const char *x_label, enum unit unit) {
    return json_pack("{sssosssssss[]s[]}", "kind", "curves", "title", json_from_text(title),
                     "x_label", x_label, "x_unit", unit_names[UNIT_BYTES], "y_unit",
                     unit_names[unit], "series", "marks");
}

static void add_mark(json_t *chart, int side, double size, const char *text) {
    json_array_append_new(
        json_object_get(chart, "marks"),
        json_pack("{sfssso}", "x", size, "side", side_names[side], "text", json_from_text(text)));
}

static void add_curve(struct pool *pool, json_t *chart, int side, const struct curve *curve) {
    if (!curve)
        return;
    json_t *points = json_array();
    LIST_EACH (point, curve->points)
        json_array_append_new(points, json_pack("[ff]", point->size, point->median));
    json_array_append_new(json_object_get(chart, "series"),
                          json_pack("{sossso}", "name", json_from_text(curve->name), "side",
                                    side_names[side], "points", points));
    LIST_EACH (cliff, curve->cliffs)
        if (cliff_is_real(cliff))
            add_mark(
                chart, side, cliff->at,
                pool_printf(pool, "cliff at %s", quantity_format(pool, cliff->at, UNIT_BYTES)));
}

static json_t *crossover_chart(struct pool *pool, const curve_list *sides) {
    json_t *chart = new_curves_chart("The device against the host", "matrix size", UNIT_SECONDS);
    for (int side = 0; side < SIDE_COUNT; side++) {
        const struct curve *host = curve_named(&sides[side], METRIC_HOST_CURVE);
        LIST_EACH (curve, sides[side]) {
            add_curve(pool, chart, side, curve);
            double from = host && curve != host ? curve_crossover(curve, host) : NAN;
            if (!isnan(from))
                add_mark(chart, side, from, pool_printf(pool, "%s wins", curve->name));
        }
    }
    return chart;
}

static void add_curve_charts(struct pool *pool, json_t *charts,
                             const struct result *const *results) {
    curve_list sides[] = {curves_of(pool, results[SIDE_OLD]), curves_of(pool, results[SIDE_NEW])};
    if (curve_named(&sides[SIDE_NEW], METRIC_HOST_CURVE)) {
        json_array_append_new(charts, crossover_chart(pool, sides));
        return;
    }
    LIST_EACH (curve, sides[SIDE_NEW]) {
        json_t *chart = new_curves_chart(curve->name, "size", curve->unit);
        for (int side = 0; side < SIDE_COUNT; side++)
            add_curve(pool, chart, side, curve_named(&sides[side], curve->name));
        json_array_append_new(charts, chart);
    }
}

/* The parts of WHOLE_total, as checks/measures/binary_load.c names them. */
static json_t *parts_of(struct pool *pool, const struct result *result, const char *whole) {
    static const char *const names[] = {"create", "build", "kernels", "launch"};
    json_t *parts = json_owned(pool, json_array());
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const struct metric *part =
            result_metric(result, pool_printf(pool, "%s_%s", whole, names[i]));
        if (part && part->samples.count)
            json_array_append_new(
                parts, json_pack("{sssf}", "name", names[i], "value", metric_median(part)));
    }
    return parts;
}

static void add_stacks_chart(struct pool *pool, json_t *charts,
                             const struct result *const *results) {
    json_t *bars = json_owned(pool, json_array());
    LIST_EACH (metric, results[SIDE_NEW]->metrics) {
        if (!text_ends_with(metric->name, "_total"))
            continue;
        const char *whole = text_without_ending(pool, metric->name, "_total");
        for (int side = 0; side < SIDE_COUNT; side++) {
            json_t *parts = parts_of(pool, results[side], whole);
            if (json_array_size(parts))
                json_array_append_new(bars, json_pack("{sosssO}", "name", json_from_text(whole),
                                                      "side", side_names[side], "parts", parts));
        }
    }
    if (json_array_size(bars))
        json_array_append_new(charts, json_pack("{sssssssO}", "kind", "stacks", "title",
                                                "Where the time to a first result goes", "unit",
                                                unit_names[UNIT_SECONDS], "bars", bars));
}

json_t *charts_of(struct pool *pool, const struct finding *finding) {
    const struct result *results[] = {finding->timing->not_compared ? NULL : finding->before,
                                      finding->now};
    json_t *charts = json_owned(pool, json_array());
    add_curve_charts(pool, charts, results);
    add_stacks_chart(pool, charts, results);
    return json_array_size(charts) ? charts : NULL;
}
