/* Journal records from their parts. */
#include "model/run.h"

json_t *record_new(const char *type, enum side_id side, const char *device_key) {
    json_t *record = json_pack("{ssss}", "type", type, "side", side_names[side]);
    json_set_text(record, "device", device_key);
    return record;
}

json_t *record_of_proof_failure(enum side_id side, const char *device_key, const char *failure) {
    json_t *record = record_new("proof", side, device_key);
    json_set_text(record, "failure", failure);
    return record;
}

json_t *metric_to_json(const struct metric *metric) {
    json_t *samples = json_array();
    LIST_EACH (sample, metric->samples)
        json_array_append_new(samples, json_real(*sample));
    json_t *json = json_pack("{ssso}", "unit", unit_names[metric->unit], "samples", samples);
    size_t count = metric->samples.count;
    if (count && metric_round(metric, count - 1) != count - 1) {
        json_t *rounds = json_array();
        LIST_EACH (round, metric->rounds)
            json_array_append_new(rounds, json_integer((json_int_t)*round));
        json_object_set_new(json, "rounds", rounds);
    }
    json_set_flag(json, "higher_is_better", metric->higher_is_better);
    json_set_flag(json, "not_gated", !metric->gated);
    return json;
}

json_t *record_from_result(enum side_id side, const char *device_key, const struct result *result) {
    json_t *record = record_new("result", side, device_key);
    json_set_text(record, "case", result->case_name);
    json_set_text(record, "check", result->check);
    json_set_text(record, "status", status_names[result->status]);
    json_set_text(record, "message", result->message && *result->message ? result->message : NULL);
    json_set_text(record, "reason", result->reason);
    json_set_text(record, "waived_until", result->waived_until);
    json_set_number(record, "duration_s", result->duration);
    json_set_text(record, "hash", result->hash);
    json_set_text(record, "tier", tier_names[result->tier]);
    json_set_text(record, "origin", result->origin);
    if (result->wrong)
        json_set_count(record, "wrong", result->wrong);
    json_object_set_new(record, "signature", signature_to_json(&result->signature));
    if (json_object_size(result->evidence))
        json_object_set(record, "evidence", result->evidence);
    if (result->facts)
        json_object_set(record, "facts", result->facts);
    if (result->conditions)
        json_object_set(record, "conditions", result->conditions);
    if (result->metrics.count) {
        json_t *metrics = json_object();
        LIST_EACH (metric, result->metrics)
            json_object_set_new(metrics, metric->name, metric_to_json(metric));
        json_object_set_new(record, "metrics", metrics);
    }
    return record;
}
