#include "output/report/results.h"

#include "base/text.h"

#define ENTRIES_KEY "results"

static const struct layout_field metric_fields[] = {
    FIELD(results_metric, unit),
    FIELD_ALWAYS(results_metric, samples),
    FIELD(results_metric, rounds),
    FIELD(results_metric, higher_is_better),
    FIELD_ALWAYS(results_metric, gated),
    FIELD(results_metric, median),
    FIELD_ALWAYS(results_metric, processes),
    FIELD(results_metric, budget),
    FIELD(results_metric, over_budget),
    FIELD_OF(results_metric, speed, CHOICE_OF(speed_names)),
    FIELD(results_metric, old_median),
    FIELD(results_metric, old_samples),
    FIELD(results_metric, old_rounds),
    FIELD(results_metric, level),
    FIELD(results_metric, old_level),
    FIELD(results_metric, ratio),
    FIELD(results_metric, ratio_low),
    FIELD(results_metric, ratio_high),
    FIELD(results_metric, block_ratio),
    FIELD(results_metric, pass_ratio),
    FIELD(results_metric, decided_after),
};
static const struct layout metric_layout = STRUCT_LAYOUT(results_metric, metric_fields);

static const struct layout_field entry_fields[] = {
    FIELD(results_entry, name),
    FIELD_AS(results_entry, case_name, "case", false),
    FIELD(results_entry, machine),
    FIELD(results_entry, device),
    FIELD_OF(results_entry, status, MAYBE_CHOICE_OF(status_names)),
    FIELD_OF(results_entry, change, MAYBE_CHOICE_OF(change_names)),
    FIELD_ALWAYS(results_entry, blocks),
    FIELD(results_entry, message),
    FIELD_ALWAYS(results_entry, duration_s),
    FIELD(results_entry, hash),
    FIELD_OF(results_entry, old_status, MAYBE_CHOICE_OF(status_names)),
    FIELD(results_entry, known),
    FIELD(results_entry, unreviewed),
    FIELD(results_entry, suite_changed),
    FIELD(results_entry, reason),
    FIELD(results_entry, exempt),
    FIELD(results_entry, description),
    FIELD(results_entry, spec),
    FIELD(results_entry, rerun),
    FIELD(results_entry, wrong),
    FIELD(results_entry, signature),
    FIELD(results_entry, old_signature),
    FIELD(results_entry, evidence),
    FIELD(results_entry, inputs_checked),
    FIELD(results_entry, widths),
    FIELD_OF(results_entry, facts, POINTER_TO(facts_layout)),
    FIELD(results_entry, drift),
    FIELD_OF(results_entry, old_facts, POINTER_TO(facts_layout)),
    FIELD_ALWAYS_OF(results_entry, metrics, TABLE_OF(metric_layout)),
    FIELD(results_entry, not_compared),
    FIELD_OF(results_entry, conditions, POINTER_TO(conditions_layout)),
    FIELD(results_entry, charts),
};
static const struct layout entry_layout = STRUCT_LAYOUT(results_entry, entry_fields);

static const struct layout_field run_fields[] = {
    FIELDS_OF(results_run, info, POINTER_TO(run_info_layout)),
    FIELD(results_run, mode),
    FIELD(results_run, duration_s),
    FIELD(results_run, machine),
    FIELD(results_run, old_run),
    FIELD_OF(results_run, host, POINTER_TO(host_layout)),
    FIELD(results_run, clgate_version),
    FIELD(results_run, id),
    FIELD(results_run, started),
    FIELD(results_run, simulated),
};
static const struct layout run_layout = STRUCT_LAYOUT(results_run, run_fields);

static const struct layout_field device_fields[] = {
    FIELDS_OF(results_device, info, &device_layout),
    FIELD(results_device, baseline),
    FIELD(results_device, changes),
};
static const struct layout judged_device_layout = STRUCT_LAYOUT(results_device, device_fields);

static const struct layout_field waiver_fields[] = {
    FIELDS_OF(results_waiver, waiver, &waiver_layout),
    FIELD_ALWAYS(results_waiver, expired),
    FIELD_ALWAYS(results_waiver, results),
    FIELD(results_waiver, summary),
    FIELD_OF(results_waiver, standing, POINTER_TO(standing_layout)),
};
const struct layout results_waiver_layout = STRUCT_LAYOUT(results_waiver, waiver_fields);

static const struct layout_field cause_fields[] = {
    FIELD_OF(results_cause, group, CHOICE_OF(group_names)),
    FIELD_ALWAYS(results_cause, results),
    FIELD(results_cause, title),
    FIELD_ALWAYS(results_cause, count),
};
static const struct layout cause_layout = STRUCT_LAYOUT(results_cause, cause_fields);

static const struct layout_field machine_fields[] = {
    FIELD_OF(results_machine, verdict, MAYBE_CHOICE_OF(verdict_names)),
    FIELD_ALWAYS(results_machine, reported),
    FIELD(results_machine, name),
    FIELD(results_machine, summary),
    FIELD(results_machine, run),
    FIELD(results_machine, folder),
    FIELD_ALWAYS(results_machine, devices),
    FIELD_ALWAYS(results_machine, problems),
};
static const struct layout machine_layout = STRUCT_LAYOUT(results_machine, machine_fields);

static const struct layout_field header_fields[] = {
    FIELD(results, schema),
    FIELD_OF(results, verdict, MAYBE_CHOICE_OF(verdict_names)),
    FIELD_OF(results, run, &run_layout),
    FIELD(results, summary),
    FIELD_ALWAYS(results, problems),
    FIELD_ALWAYS(results, notes),
    FIELD_ALWAYS_OF(results, waivers, LIST_OF(results_waiver_layout)),
    FIELD_ALWAYS_OF(results, tickets, LIST_OF(ticket_layout)),
    FIELD(results, not_judged),
    FIELD_OF(results, causes, LIST_OF(cause_layout)),
    FIELD(results, statuses),
    FIELD(results, changes),
    FIELD_OF(results, devices, LIST_OF(judged_device_layout)),
    FIELD_OF(results, old_devices, LIST_OF(judged_device_layout)),
    FIELD_OF(results, machines, LIST_OF(machine_layout)),
    FIELD_OF(results, matrix, TABLE_OF(text_table_layout)),
};
static const struct layout header_layout = STRUCT_LAYOUT(results, header_fields);

struct results *results_decode(struct pool *pool, const json_t *json) {
    struct decoder decoder = {.pool = pool, .borrows = true};
    struct results *results = POOL_NEW(pool, struct results);
    results->run.info = POOL_NEW(pool, struct run_info);
    codec_decode(decoder, &header_layout, json, results);
    const json_t *entries = json_object_get(json, ENTRIES_KEY);
    if (!json_is_array(entries))
        return results;
    /* What is no object becomes an empty entry, for the reader to refuse. */
    size_t count = results->entries.count = json_array_size(entries);
    results->entries.capacity = count + 1;
    results->entries.items = POOL_ARRAY(pool, struct results_entry, count + 1);
    for (size_t i = 0; i < count; i++)
        codec_decode(decoder, &entry_layout, json_array_get(entries, i),
                     &results->entries.items[i]);
    return results;
}

struct results *results_load(struct pool *pool, const char *path, json_error_t *error) {
    const json_t *json = json_owned(pool, json_load_file(path, 0, error));
    return json ? results_decode(pool, json) : NULL;
}

bool results_are_of_fleet(const struct results *results) {
    return text_equal(results->run.mode, RESULTS_MODE_OF_FLEET);
}

bool results_started(const struct results *results, time_t *started) {
    struct tm parts = {0};
    const char *end = strptime(text_or(results->run.started, ""), "%Y-%m-%dT%H:%M:%SZ", &parts);
    *started = end && !*end ? timegm(&parts) : 0;
    return end && !*end;
}

const char *results_part(struct pool *pool, const struct results *results) {
    if (results_are_of_fleet(results))
        return "fleet";
    const struct selection *selection = &results->run.info->selection;
    const char *tier = tier_names[selection->tier];
    return selection->shards
               ? pool_printf(pool, "%s-%zu-of-%zu", tier, selection->shard, selection->shards)
               : tier;
}

const char *results_verdict_name(const struct results *results) {
    return results->verdict.given ? verdict_names[results->verdict.value] : "";
}

const char *results_status_name(const struct results_entry *entry) {
    return entry->status.given ? status_names[entry->status.value] : "";
}

void results_begin(struct results_writer *writer, const struct results *header) {
    struct pool *pool = pool_new();
    const char *object = json_line(pool, json_owned(pool, codec_encode(&header_layout, header)));
    writer->put(pool_printf(pool, "%.*s,\"" ENTRIES_KEY "\":[", (int)strlen(object) - 1, object),
                writer->out);
    pool_free(pool);
}

static void put_entry(struct results_writer *writer, const json_t *entry) {
    struct pool *pool = pool_new();
    writer->put(writer->entries++ ? ",\n" : "\n", writer->out);
    writer->put(json_line(pool, entry), writer->out);
    pool_free(pool);
}

void results_add(struct results_writer *writer, const struct results_entry *entry) {
    json_t *json = codec_encode(&entry_layout, entry);
    put_entry(writer, json);
    json_decref(json);
}

bool results_add_all_of(struct results_writer *writer, const char *path) {
    json_t *json = json_load_file(path, 0, NULL);
    bool found = json;
    const json_t *entries = json_object_get(json, ENTRIES_KEY);
    for (size_t i = 0; i < json_array_size(entries); i++)
        put_entry(writer, json_array_get(entries, i));
    json_decref(json);
    return found;
}

void results_end(struct results_writer *writer) {
    writer->put("\n]}\n", writer->out);
}
