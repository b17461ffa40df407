#include "output/history/intake.h"

#include "base/text.h"
#include "judge/verdict.h"

/* NULL when it is not among them. */
static const struct device_info *info_with_key(const results_device_list *devices,
                                               const char *key) {
    LIST_EACH (device, *devices)
        if (text_equal(device->info.key, key))
            return &device->info;
    return NULL;
}

static standing_list standings_in(struct pool *pool, const struct results *report) {
    standing_list standings = {0};
    LIST_EACH (ticket, report->tickets)
        LIST_EXTEND(pool, standings, ticket->entries);
    LIST_EACH (waiver, report->waivers)
        if (waiver->standing && !waiver->standing->ticket)
            LIST_PUSH(pool, standings, *waiver->standing);
    return standings;
}

static struct intake_device *device_of(struct pool *pool, const struct results *report,
                                       struct intake *run, const char *key) {
    LIST_EACH (device, run->devices)
        if (text_equal(device->key, key))
            return device;
    const struct device_info *info = info_with_key(&report->devices, key);
    /* A device that is gone still has results, as missing. */
    if (!info)
        info = info_with_key(&report->old_devices, key);
    struct setup setup = {.device = info ? *info : (struct device_info){0},
                          .clgate = report->run.clgate_version,
                          .standings = standings_in(pool, report)};
    LIST_PUSH(pool, run->devices, (struct intake_device){.key = key, .setup = setup});
    return &run->devices.items[run->devices.count - 1];
}

static void add_result(struct pool *pool, struct intake_device *device,
                       const struct results_entry *entry) {
    struct intake_result result = {
        .name = entry->name,
        .case_name = text_or(entry->case_name, entry->name),
        .case_hash = entry->hash,
        .state = entry->change.value == CHANGE_MISSING
                     ? STATE_MISSING
                     : (enum stored_state)text_index(state_names, results_status_name(entry)),
        .blocks = entry->blocks};
    /* What a passing result remarks, such as where a curve falls, differs every night. */
    if (result.state != STATE_PASS || result.blocks) {
        result.message = entry->message;
        result.reason = text_or(entry->exempt, entry->reason);
    }
    LIST_EACH (metric, entry->metrics)
        if (metric->median.given)
            LIST_PUSH(pool, result.figures,
                      (struct intake_figure){.metric = metric->name,
                                             .unit = text_or(metric->unit, ""),
                                             .median = metric->median.value,
                                             .higher_is_better = metric->higher_is_better,
                                             .gated = metric->gated});
    if (result.figures.count)
        setup_add_conditions(pool, &device->setup, entry->conditions);
    device->blocking += result.blocks;
    LIST_PUSH(pool, device->results, result);
}

static const char *read_header(struct pool *pool, const struct results *report,
                               struct intake *run) {
    const struct results_run *about = &report->run;
    if (report->schema > RESULTS_SCHEMA)
        return pool_printf(pool,
                           "it has schema %zu, and this release reads up to %d; "
                           "use a newer clgate",
                           report->schema, RESULTS_SCHEMA);
    if (!about->id || !LIST_IS_GIVEN(report->entries) || !report->verdict.given)
        return "this is not a clgate report: it needs run.id, verdict and results";
    time_t started;
    if (!results_started(report, &started))
        return "run.started is not a time such as 2030-01-31T22:00:00Z";
    *run = (struct intake){.id = about->id,
                           .mode = text_or(about->mode, "run"),
                           .machine = text_or(about->machine, ""),
                           .summary = text_or(report->summary, ""),
                           .started = started,
                           .duration = about->duration_s.value,
                           .shard = about->info->selection.shard,
                           .shards = about->info->selection.shards,
                           .joined = about->info->joined,
                           .simulated = about->simulated,
                           .unsettled = report->problems.count,
                           .link = ""};
    return NULL;
}

const char *intake_read(struct pool *pool, const struct results *report, struct intake *run) {
    const char *fault = read_header(pool, report, run);
    if (fault)
        return fault;
    size_t blocking = 0;
    for (size_t i = 0; i < report->entries.count; i++) {
        const struct results_entry *entry = &report->entries.items[i];
        if (!entry->name || !entry->device || !entry->status.given)
            return pool_printf(pool, "result %zu lacks a name, a device or a known status", i + 1);
        add_result(pool, device_of(pool, report, run, entry->device), entry);
        blocking += entry->blocks;
    }
    if (!run->devices.count)
        device_of(pool, report, run, INTAKE_NO_DEVICE);
    LIST_EACH (device, run->devices)
        device->verdict = verdict_of_part(report->verdict.value, device->blocking, blocking,
                                          report->problems.count);
    return NULL;
}
