/* results.json. reports/results.schema.json describes it. */
#include "output/report/report.h"

#include "base/text.h"
#include "output/report/charts.h"
#include "output/report/cluster.h"
#include "output/report/explain.h"

#include <math.h>
#include <string.h>

static json_t *metric_json(const struct metric_verdict *verdict) {
    json_t *json = metric_to_json(verdict->now);
    json_object_del(json, "not_gated");
    json_object_set_new(json, "gated", json_boolean(verdict->gated));
    json_set_number(json, "median", verdict->median);
    json_set_count(json, "processes", verdict->now->samples.count);
    json_set_text(json, "budget", verdict->budget);
    json_set_flag(json, "over_budget", verdict->over_budget);
    const struct slowdown *slowdown = &verdict->slowdown;
    json_set_text(json, "speed", speed_names[slowdown->speed]);
    if (verdict->before) {
        json_t *old = metric_to_json(verdict->before);
        json_set_number(json, "old_median", verdict->old_median);
        json_object_set(json, "old_samples", json_object_get(old, "samples"));
        json_object_set(json, "old_rounds", json_object_get(old, "rounds"));
        json_decref(old);
    }
    if (slowdown->speed == SPEED_NOT_COMPARED)
        return json;
    json_set_number(json, "ratio", slowdown->ratio);
    json_set_number(json, "ratio_low", slowdown->low);
    json_set_number(json, "ratio_high", slowdown->high);
    json_set_number(json, "block_ratio", slowdown->block_ratio);
    json_set_number(json, "pass_ratio", slowdown->pass_ratio);
    json_set_count(json, "decided_after", slowdown->processes);
    return json;
}

static void add_timing(json_t *json, const struct finding *finding) {
    json_t *metrics = json_object();
    json_object_set_new(json, "metrics", metrics);
    if (!finding->timing)
        return;
    LIST_EACH (verdict, finding->timing->metrics)
        json_object_set_new(metrics, verdict->now->name, metric_json(verdict));
    json_set_text(json, "not_compared",
                  finding->timing->disturbed ? finding->timing->disturbed
                                             : finding->timing->not_compared);
    json_object_set_new(json, "conditions",
                        codec_encode(&conditions_layout, finding->now->conditions));
}

static void add_facts(json_t *json, const struct finding *finding) {
    json_t *facts = codec_encode(&facts_layout, finding->now ? finding->now->facts : NULL);
    json_object_set(json, "inputs_checked", json_object_get(facts, "inputs_checked"));
    json_object_set(json, "widths", json_object_get(facts, "widths"));
    json_object_set_new(json, "facts", facts);
    json_set_text(json, "drift", finding->drift);
    if (finding->drift)
        json_object_set_new(json, "old_facts", codec_encode(&facts_layout, finding->before->facts));
}

static json_t *finding_json(struct pool *pool, const struct run *run,
                            const struct finding *finding) {
    const struct planned_case *planned = map_get(&run->planned, finding->case_name);
    json_t *json = json_owned(pool, json_object());
    json_set_text(json, "name", finding->name);
    json_set_text(json, "case", finding->case_name);
    json_set_text(json, "machine", text_or(run->sides[SIDE_NEW].info.machine, ""));
    json_set_text(json, "device", finding->device->key);
    json_set_text(json, "status", status_names[finding->status]);
    json_set_text(json, "change", change_names[finding->change]);
    json_object_set_new(json, "blocks", json_boolean(finding->blocks));
    json_set_text(json, "message", wording_message(pool, finding));
    json_set_number(json, "duration_s",
                    finding->now ? round(finding->now->duration * 1e6) / 1e6 : 0);
    json_set_text(json, "hash", planned ? planned->hash : NULL);
    json_set_text(json, "old_status",
                  finding->before ? status_names[finding->before->status] : NULL);
    json_set_flag(json, "known", finding->known);
    json_set_flag(json, "unreviewed", finding->known && !finding->reason);
    json_set_flag(json, "suite_changed", finding->suite_changed);
    json_set_text(json, "reason", finding->reason);
    json_set_text(json, "exempt", finding->exempt);
    if (planned && (wording_group(finding) != GROUP_QUIET || finding->timing)) {
        json_set_text(json, "description", planned->description);
        json_set_text(json, "spec", planned->spec);
        json_set_text(json, "rerun", explain_rerun(pool, run, finding));
    }
    if (finding->now && finding->now->wrong)
        json_set_count(json, "wrong", finding->now->wrong);
    if (finding->now && finding->now->signature.failures.count)
        json_object_set_new(json, "signature", signature_to_json(&finding->now->signature));
    if (finding->before && finding->before->signature.failures.count)
        json_object_set_new(json, "old_signature", signature_to_json(&finding->before->signature));
    if (finding->now && finding->now->evidence.count)
        json_object_set_new(json, "evidence",
                            codec_encode(&text_table_layout, &finding->now->evidence));
    add_facts(json, finding);
    add_timing(json, finding);
    json_object_set(json, "charts", charts_of(pool, finding));
    return json;
}

static json_t *devices_json(struct pool *pool, const struct run *run, enum side_id side) {
    json_t *devices = json_array();
    LIST_EACH (device, run->sides[side].devices) {
        struct device_info info = *(*device)->info;
        info.index_in_driver.given = false;
        json_t *json = codec_encode(&device_layout, &info);
        if (side == SIDE_NEW) {
            string_list changes = wording_driver_changes(pool, run, *device);
            json_set_text(json, "baseline", wording_baseline(pool, run, *device));
            json_object_set_new(json, "changes", json_from_list(&changes));
        }
        json_array_append_new(devices, json);
    }
    return devices;
}

static json_t *counts_json(const char *const *names, const size_t *counts) {
    json_t *json = json_object();
    for (size_t i = 0; names[i]; i++)
        json_set_count(json, names[i], counts[i]);
    return json;
}

static json_t *header_json(struct pool *pool, const struct judgement *judgement) {
    const struct run *run = judgement->run;
    struct run_info info = run->info;
    info.options = (list_table){0};
    json_t *about = codec_encode(&run_info_layout, &info);
    json_set_number(about, "duration_s", run->duration);
    json_set_text(about, "machine", text_or(run->sides[SIDE_NEW].info.machine, ""));
    json_set_text(about, "old_run", run->sides[SIDE_OLD].info.run);
    json_object_set_new(about, "host", codec_encode(&host_layout, run->sides[SIDE_NEW].info.host));
    json_t *json = json_pack("{sissso}", "schema", 1, "verdict", verdict_names[judgement->verdict],
                             "run", about);
    json_set_text(json, "summary", wording_totals(pool, judgement));
    json_object_set_new(json, "problems", json_from_list(&judgement->problems));
    json_object_set_new(json, "notes", json_from_list(&judgement->notes));
    json_object_set_new(json, "waivers", wording_waivers_json(pool, judgement));
    json_object_set_new(json, "causes", clusters_to_json(judgement));
    json_object_set_new(json, "statuses", counts_json(status_names, judgement->statuses));
    json_object_set_new(json, "changes", counts_json(change_names, judgement->changes));
    json_object_set_new(json, "devices", devices_json(pool, run, SIDE_NEW));
    json_object_set_new(json, "old_devices", devices_json(pool, run, SIDE_OLD));
    return json_owned(pool, json);
}

/* One result at a time, so that memory does not grow with their number. */
void report_results_json(const struct judgement *judgement, report_sink *sink, void *context) {
    struct pool *pool = pool_new();
    const char *header = json_line(pool, header_json(pool, judgement));
    const char *separator = ",\"results\":[\n";
    sink(header, strlen(header) - 1, context);
    sink(separator, strlen(separator), context);
    pool_free(pool);
    LIST_EACH (finding, judgement->findings) {
        pool = pool_new();
        bool last = finding == &judgement->findings.items[judgement->findings.count - 1];
        const char *line = pool_printf(pool, "%s%s\n",
                                       json_line(pool, finding_json(pool, judgement->run, finding)),
                                       last ? "" : ",");
        sink(line, strlen(line), context);
        pool_free(pool);
    }
    sink("]}\n", 3, context);
}

static int write_bytes(const char *bytes, size_t size, void *out) {
    return fwrite(bytes, 1, size, out) == size ? 0 : -1;
}

static bool write_json(FILE *out, const struct judgement *judgement) {
    report_results_json(judgement, write_bytes, out);
    return true;
}

const struct report_format format_json = {"results.json", "application/json", write_json};
