/* Fills in a run's results.json from its judgement. */
#include "output/report/formats.h"

#include "base/text.h"
#include "output/report/charts.h"
#include "output/report/cluster.h"
#include "output/report/explain.h"
#include "output/report/gaps.h"

static struct results_metric metric_of(const struct metric_verdict *verdict) {
    const struct metric *now = verdict->now;
    const struct slowdown *slowdown = &verdict->slowdown;
    struct results_metric metric = {.name = now->name,
                                    .unit = unit_names[now->unit],
                                    .samples = now->samples,
                                    .rounds = metric_stored_rounds(now),
                                    .higher_is_better = now->higher_is_better,
                                    .gated = verdict->gated,
                                    .median = number_if_finite(verdict->median),
                                    .processes = now->samples.count,
                                    .budget = verdict->budget,
                                    .over_budget = verdict->over_budget,
                                    .speed = slowdown->speed};
    if (verdict->before) {
        metric.old_median = number_if_finite(verdict->old_median);
        metric.old_samples = verdict->before->samples;
        metric.old_rounds = metric_stored_rounds(verdict->before);
    }
    if (slowdown->speed != SPEED_NOT_COMPARED) {
        metric.level = number_if_finite(slowdown->new_level);
        metric.old_level = number_if_finite(slowdown->old_level);
        metric.ratio = number_if_finite(slowdown->ratio);
        metric.ratio_low = number_if_finite(slowdown->low);
        metric.ratio_high = number_if_finite(slowdown->high);
        metric.block_ratio = number_if_finite(slowdown->block_ratio);
        metric.pass_ratio = number_if_finite(slowdown->pass_ratio);
        metric.decided_after = (struct maybe_count){slowdown->processes, true};
    }
    return metric;
}

static json_t *signature_of(struct pool *pool, const struct result *result) {
    return result->signature.failures.count
               ? json_owned(pool, signature_to_json(&result->signature))
               : NULL;
}

static void add_new_side(struct pool *pool, struct results_entry *entry,
                         const struct finding *finding) {
    const struct result *now = finding->now;
    entry->duration_s = round(now->duration * 1e6) / 1e6;
    entry->wrong = now->wrong;
    entry->signature = signature_of(pool, now);
    entry->evidence = now->evidence.count ? now->evidence : (text_table){0};
    entry->inputs_checked = result_facts(now)->inputs_checked;
    entry->widths = result_facts(now)->widths;
    entry->facts = now->facts;
    if (!finding->timing)
        return;
    LIST_EACH (verdict, finding->timing->metrics)
        LIST_PUSH(pool, entry->metrics, metric_of(verdict));
    entry->not_compared = text_or(finding->timing->disturbed, finding->timing->not_compared);
    entry->conditions = now->conditions;
    entry->charts = charts_of(pool, finding);
}

static struct results_entry entry_of(struct pool *pool, const struct run *run,
                                     const struct finding *finding) {
    const struct planned_case *planned = map_get(&run->planned, finding->case_name);
    struct results_entry entry = {.name = finding->name,
                                  .case_name = finding->case_name,
                                  .machine = text_or(run->sides[SIDE_NEW].info.machine, ""),
                                  .device = finding->device->key,
                                  .status = {finding->status, true},
                                  .change = {finding->change, true},
                                  .blocks = finding->blocks,
                                  .message = wording_message(pool, finding),
                                  .hash = planned ? planned->hash : NULL,
                                  .known = finding->known,
                                  .unreviewed = finding->known && !finding->reason,
                                  .suite_changed = finding->suite_changed,
                                  .reason = finding->reason,
                                  .exempt = finding->exempt,
                                  .drift = finding->drift};
    if (planned && (finding_group(finding) != GROUP_QUIET || finding->timing)) {
        entry.description = planned->description;
        entry.spec = planned->spec;
        entry.rerun = explain_rerun(pool, run, finding);
    }
    if (finding->now)
        add_new_side(pool, &entry, finding);
    if (finding->before) {
        entry.old_status.value = finding->before->status;
        entry.old_status.given = true;
        entry.old_signature = signature_of(pool, finding->before);
        bool unanswered = finding->status != STATUS_PASS && !entry.facts;
        entry.old_facts = finding->drift || unanswered ? finding->before->facts : NULL;
    }
    return entry;
}

static results_device_list devices_of(struct pool *pool, const struct run *run, enum side_id side) {
    results_device_list devices = {0};
    LIST_MARK_GIVEN(pool, devices);
    LIST_EACH (device, run->sides[side].devices) {
        struct results_device entry = {.info = *(*device)->info};
        entry.info.index_in_driver.given = false;
        if (side == SIDE_NEW) {
            entry.baseline = wording_baseline(pool, run, *device);
            entry.changes = wording_driver_changes(pool, run, *device);
            LIST_MARK_GIVEN(pool, entry.changes);
        }
        LIST_PUSH(pool, devices, entry);
    }
    return devices;
}

static void add_causes(struct pool *pool, struct results *header,
                       const struct judgement *judgement) {
    LIST_MARK_GIVEN(pool, header->causes);
    for (enum finding_group group = GROUP_BLOCKING; group < GROUP_QUIET; group++) {
        struct clusters clusters = clusters_of(pool, judgement, group);
        LIST_EACH (cluster, clusters.list) {
            struct results_cause cause = {.group = group,
                                          .title = cluster_title(pool, *cluster),
                                          .count = cluster_size(*cluster)};
            for (size_t i = 0; i < cause.count; i++)
                LIST_PUSH(pool, cause.results,
                          (size_t)(cluster_member(*cluster, i) - judgement->findings.items));
            LIST_PUSH(pool, header->causes, cause);
        }
    }
}

static count_table counts_of(struct pool *pool, const char *const *names, const size_t *counts) {
    count_table table = {0};
    for (size_t i = 0; names[i]; i++)
        count_table_set(pool, &table, names[i], counts[i]);
    return table;
}

static void write_header(struct results_writer *writer, const struct judgement *judgement) {
    struct pool *pool = pool_new();
    const struct run *run = judgement->run;
    struct run_info info = run->info;
    info.options = (list_table){0};
    struct results header = {.schema = RESULTS_SCHEMA,
                             .verdict = {judgement->verdict, true},
                             .summary = wording_totals(pool, judgement),
                             .run = {.info = &info,
                                     .duration_s = number_if_finite(run->duration),
                                     .machine = text_or(run->sides[SIDE_NEW].info.machine, ""),
                                     .old_run = run->sides[SIDE_OLD].info.run,
                                     .host = run->sides[SIDE_NEW].info.host},
                             .problems = judgement->problems,
                             .notes = judgement->notes,
                             .statuses = counts_of(pool, status_names, judgement->statuses),
                             .changes = counts_of(pool, change_names, judgement->changes),
                             .devices = devices_of(pool, run, SIDE_NEW),
                             .old_devices = devices_of(pool, run, SIDE_OLD)};
    standing_list standings = standings_of(pool, judgement);
    for (size_t i = 0; i < judgement->waivers.count; i++)
        LIST_PUSH(pool, header.waivers,
                  report_waiver(pool, &judgement->waivers.items[i], &standings.items[i]));
    header.tickets = tickets_of(pool, &standings);
    header.not_judged = gaps_of(pool, judgement);
    LIST_MARK_GIVEN(pool, header.not_judged);
    add_causes(pool, &header, judgement);
    results_begin(writer, &header);
    pool_free(pool);
}

struct results_waiver report_waiver(struct pool *pool, const struct waiver_use *use,
                                    const struct standing *standing) {
    return (struct results_waiver){*use->waiver, use->expired, use->results,
                                   tickets_entry(pool, standing), standing};
}

void report_results(struct results_writer *writer, const struct judgement *judgement) {
    write_header(writer, judgement);
    LIST_EACH (finding, judgement->findings) {
        struct pool *pool = pool_new();
        struct results_entry entry = entry_of(pool, judgement->run, finding);
        results_add(writer, &entry);
        pool_free(pool);
    }
    results_end(writer);
}

bool report_json(FILE *out, struct pool *pool, const struct judgement *judgement) {
    (void)pool;
    report_results(&(struct results_writer){.out = out, .put = fputs}, judgement);
    return true;
}
