#include "output/history/intake.h"

#include "base/text.h"
#include "base/yaml/read.h"
#include "output/history/setup.h"

#include <time.h>

enum { NEWEST_SCHEMA = 1 };

bool intake_is_summary(const json_t *report) {
    return text_equal(json_text(json_object_get(report, "run"), "mode"), "merge");
}

static const json_t *entry_with_key(const json_t *devices, const char *key) {
    for (size_t i = 0; i < json_array_size(devices); i++)
        if (text_equal(json_text(json_array_get(devices, i), "key"), key))
            return json_array_get(devices, i);
    return NULL;
}

static struct intake_device *device_of(struct pool *pool, const json_t *report, struct intake *run,
                                       const char *key) {
    LIST_EACH (device, run->devices)
        if (text_equal(device->key, key))
            return device;
    const json_t *info = entry_with_key(json_object_get(report, "devices"), key);
    /* A device that is gone still has results, as missing. */
    if (!info)
        info = entry_with_key(json_object_get(report, "old_devices"), key);
    json_t *setup = json_owned(pool, setup_new(info, json_object_get(report, "run")));
    LIST_PUSH(pool, run->devices, (struct intake_device){.key = key, .setup = setup});
    return &run->devices.items[run->devices.count - 1];
}

static void read_figures(struct pool *pool, json_t *metrics, struct intake_result *result) {
    const char *name;
    json_t *metric;
    json_object_foreach (metrics, name, metric)
        if (json_is_number(json_object_get(metric, "median")))
            LIST_PUSH(
                pool, result->figures,
                (struct intake_figure){.metric = name,
                                       .unit = json_text_or(metric, "unit", ""),
                                       .median = json_number_or(metric, "median", 0),
                                       .higher_is_better = json_flag(metric, "higher_is_better"),
                                       .gated = json_flag(metric, "gated")});
}

static bool read_result(struct pool *pool, const json_t *report, const json_t *json,
                        struct intake *run) {
    const char *name = json_text(json, "name"), *key = json_text(json, "device");
    int state = text_index(state_names, json_text_or(json, "status", ""));
    if (!name || !key || state < 0 || state > STATE_ERROR)
        return false;
    struct intake_result result = {.name = name,
                                   .case_name = json_text_or(json, "case", name),
                                   .case_hash = json_text(json, "hash"),
                                   .state = text_equal(json_text(json, "change"), "missing")
                                                ? STATE_MISSING
                                                : (enum state)state,
                                   .blocks = json_flag(json, "blocks")};
    /* What a passing result remarks, such as where a curve falls, differs every night. */
    if (result.state != STATE_PASS || result.blocks) {
        result.message = json_text(json, "message");
        result.reason = json_text_or(json, "exempt", json_text(json, "reason"));
    }
    read_figures(pool, json_object_get(json, "metrics"), &result);
    struct intake_device *device = device_of(pool, report, run, key);
    if (result.figures.count)
        setup_add_conditions(device->setup, json_object_get(json, "conditions"));
    device->blocking += result.blocks;
    LIST_PUSH(pool, device->results, result);
    return true;
}

/* One device's regression does not fail the others of its run. */
static void give_verdicts(const json_t *report, struct intake *run) {
    size_t blocking = 0;
    LIST_EACH (device, run->devices)
        blocking += device->blocking;
    LIST_EACH (device, run->devices) {
        device->verdict = json_text(report, "verdict");
        if (blocking && !device->blocking)
            device->verdict = run->unsettled ? "inconclusive" : "pass";
    }
}

static const char *read_header(struct pool *pool, const json_t *report, struct intake *run) {
    const json_t *about = json_object_get(report, "run");
    const json_t *selection = json_object_get(about, "selection");
    if (json_count(report, "schema") > NEWEST_SCHEMA)
        return pool_printf(pool,
                           "it has schema %zu, and this release reads up to %d; "
                           "use a newer clgate",
                           json_count(report, "schema"), NEWEST_SCHEMA);
    *run = (struct intake){.id = json_text(about, "id"),
                           .mode = json_text_or(about, "mode", "run"),
                           .machine = json_text_or(about, "machine", ""),
                           .summary = json_text_or(report, "summary", ""),
                           .duration = json_number_or(about, "duration_s", 0),
                           .shard = json_count(selection, "shard"),
                           .shards = json_count(selection, "shards"),
                           .joined = json_list(pool, about, "joined"),
                           .simulated = json_flag(about, "simulated"),
                           .unsettled = json_array_size(json_object_get(report, "problems")),
                           .link = ""};
    const char *verdict = json_text_or(report, "verdict", "");
    if (!run->id || !json_is_array(json_object_get(report, "results")) ||
        text_index(NAMES("pass", "fail", "inconclusive"), verdict) < 0)
        return "this is not a clgate report: it needs run.id, verdict and results";
    struct tm parts = {0};
    const char *end = strptime(json_text_or(about, "started", ""), "%Y-%m-%dT%H:%M:%SZ", &parts);
    if (!end || *end)
        return "run.started is not a time such as 2030-01-31T22:00:00Z";
    run->started = timegm(&parts);
    return NULL;
}

const char *intake_read(struct pool *pool, const json_t *report, struct intake *run) {
    const char *fault = read_header(pool, report, run);
    if (fault)
        return fault;
    const json_t *results = json_object_get(report, "results");
    for (size_t i = 0; i < json_array_size(results); i++)
        if (!read_result(pool, report, json_array_get(results, i), run))
            return pool_printf(pool, "result %zu lacks a name, a device or a known status", i + 1);
    if (!run->devices.count)
        device_of(pool, report, run, INTAKE_NO_DEVICE);
    give_verdicts(report, run);
    return NULL;
}
