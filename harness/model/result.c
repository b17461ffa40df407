#include "model/result.h"

#include "base/stats.h"
#include "base/text.h"

static const struct layout_field conditions_fields[] = {
    FIELD(conditions, settings),      FIELD(conditions, load),
    FIELD(conditions, calibration_s), FIELD(conditions, calibration_drift),
    FIELD(conditions, load_drift),    FIELD(conditions, loops_s),
    FIELD(conditions, handoffs_s),
};
const struct layout conditions_layout = STRUCT_LAYOUT(conditions, conditions_fields);

static const struct layout_field metric_fields[] = {
    FIELD_OF(metric, unit, CHOICE_OF(unit_names)),
    FIELD_ALWAYS(metric, samples),
    FIELD(metric, rounds),
    FIELD(metric, higher_is_better),
};
static const struct layout metric_layout = STRUCT_LAYOUT(metric, metric_fields);

static const struct layout_field fields[] = {
    FIELD_AS(result, case_name, "case", false),
    FIELD(result, check),
    FIELD_OF(result, status, CHOICE_OF(status_names)),
    FIELD(result, message),
    FIELD(result, reason),
    FIELD(result, waived_until),
    FIELD_AS(result, duration, "duration_s", true),
    FIELD(result, hash),
    FIELD_OF(result, tier, CHOICE_OF(tier_names)),
    FIELD(result, origin),
    FIELD(result, wrong),
    FIELD(result, evidence),
    FIELD_OF(result, facts, POINTER_TO(facts_layout)),
    FIELD_OF(result, conditions, POINTER_TO(conditions_layout)),
};
static const struct layout result_layout = STRUCT_LAYOUT(result, fields);

const struct facts *result_facts(const struct result *result) {
    static const struct facts none;
    return result->facts ? result->facts : &none;
}

const struct conditions *result_conditions(const struct result *result) {
    static const struct conditions none;
    return result->conditions ? result->conditions : &none;
}

size_t metric_round(const struct metric *metric, size_t sample) {
    return sample < metric->rounds.count ? metric->rounds.items[sample] : sample;
}

double metric_in_round(const struct metric *metric, size_t round) {
    for (size_t i = round < metric->samples.count ? round + 1 : metric->samples.count; i--;)
        if (metric_round(metric, i) == round)
            return metric->samples.items[i];
    return NAN;
}

const struct metric *result_metric(const struct result *result, const char *name) {
    for (size_t i = 0; result && i < result->metrics.count; i++)
        if (text_equal(result->metrics.items[i].name, name))
            return &result->metrics.items[i];
    return NULL;
}

double metric_median(const struct metric *metric) {
    return metric ? stats_median(metric->samples.items, metric->samples.count) : NAN;
}

count_list metric_stored_rounds(const struct metric *metric) {
    size_t count = metric->samples.count;
    return count && metric_round(metric, count - 1) != count - 1 ? metric->rounds : (count_list){0};
}

static json_t *metric_to_json(const struct metric *metric) {
    struct metric stored = *metric;
    stored.rounds = metric_stored_rounds(metric);
    json_t *json = codec_encode(&metric_layout, &stored);
    json_set_flag(json, "not_gated", !metric->gated);
    return json;
}

json_t *result_to_json(const struct result *result) {
    struct result stored = *result;
    stored.message = result->message && *result->message ? result->message : NULL;
    json_t *json = codec_encode(&result_layout, &stored);
    json_object_set_new(json, "signature", signature_to_json(&result->signature));
    json_t *metrics = result->metrics.count ? json_object() : NULL;
    LIST_EACH (metric, result->metrics)
        json_object_set_new(metrics, metric->name, metric_to_json(metric));
    json_object_set_new(json, "metrics", metrics);
    return json;
}

static void read_metrics(struct decoder decoder, json_t *metrics, struct result *result) {
    const char *name;
    json_t *json;
    json_object_foreach (metrics, name, json) {
        struct metric metric = {.name = codec_keep_text(decoder, name),
                                .gated = !json_flag(json, "not_gated")};
        codec_decode(decoder, &metric_layout, json, &metric);
        if (metric.samples.count)
            LIST_PUSH(decoder.pool, result->metrics, metric);
    }
}

static void set_name(struct pool *pool, struct result *result) {
    result->name = result->check
                       ? pool_printf(pool, "%s/%s", text_or(result->case_name, ""), result->check)
                       : result->case_name;
}

bool result_from_json(struct decoder decoder, const json_t *json, struct result *result) {
    *result = (struct result){.hash = "", .origin = "", .message = "", .status = STATUS_COUNT};
    codec_decode(decoder, &result_layout, json, result);
    set_name(decoder.pool, result);
    read_metrics(decoder, json_object_get(json, "metrics"), result);
    result->signature = signature_from_json(decoder.pool, json_object_get(json, "signature"));
    if (result->status == STATUS_COUNT)
        return false;
    /* A failure that was stored without a signature is judged by what it has. */
    if (status_is_failure(result->status) && !result->signature.failures.count) {
        result->signature.tries = 0;
        LIST_PUSH(decoder.pool, result->signature.failures,
                  (struct failure){.status = result->status,
                                   .symptoms = result_facts(result)->symptoms,
                                   .wrong = result->wrong,
                                   .times = 1});
    }
    return true;
}

struct result result_copy(struct pool *pool, const struct result *result) {
    json_t *json = result_to_json(result);
    struct result copy;
    result_from_json((struct decoder){.pool = pool}, json, &copy);
    copy.sized_for = pool_strdup(pool, result->sized_for);
    json_decref(json);
    return copy;
}
