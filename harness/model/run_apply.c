/* What each record of a journal does to a run. */
#include "model/record.h"

#include "base/text.h"

static struct case_progress *progress_of(struct run *run, struct device *device, const char *name) {
    struct case_progress *progress = map_get(&device->cases, name);
    if (!progress) {
        progress = POOL_NEW(run->pool, struct case_progress);
        map_put(run->pool, &device->cases, name, progress);
        LIST_PUSH(run->pool, device->case_order, name);
    }
    return progress;
}

static void forget_results(struct run *run, struct device *device, struct case_progress *progress) {
    LIST_EACH (result, progress->results)
        if (map_get(&device->results, (*result)->name) == *result)
            map_put(run->pool, &device->results, (*result)->name, NULL);
    progress->results.count = 0;
    progress->superseded = false;
}

static void apply_result(struct run *run, struct device *device, struct case_progress *progress,
                         const struct record *record) {
    const struct result *result = record->result;
    if (progress->superseded)
        forget_results(run, device, progress);
    struct result *slot = map_get(&device->results, result->name);
    if (!slot || slot->case_name != result->case_name) {
        slot = POOL_NEW(run->pool, struct result);
        map_put(run->pool, &device->results, result->name, slot);
        LIST_PUSH(run->pool, progress->results, slot);
    }
    *slot = *result;
    progress->done = !record->more;
    progress->attempts.count = progress->done ? 0 : progress->attempts.count;
    progress->unfinished = 0;
}

static void apply_to_case(struct run *run, struct device *device, const struct record *record) {
    struct case_progress *progress = progress_of(run, device, record->case_name);
    if (record->type == RECORD_RESULT) {
        apply_result(run, device, progress, record);
    } else if (record->type == RECORD_ATTEMPT) {
        LIST_PUSH(run->pool, progress->attempts, *record->result);
    } else {
        progress->superseded = record->type == RECORD_BEGIN;
        progress->unfinished = progress->superseded ? progress->unfinished + 1 : 0;
    }
}

static const char *apply_to_device(struct run *run, const struct record *record) {
    struct device *device = side_device(&run->sides[record->side], record->device);
    if (!device)
        return "a record names a device that was not announced";
    if (record->type == RECORD_RULES)
        device->rules = *record->rules;
    else if (record->type == RECORD_PROOF)
        device->proof_failure = record->failure;
    else
        apply_to_case(run, device, record);
    return NULL;
}

static void apply_device(struct run *run, struct side *side, struct device_info *info) {
    struct device *device = side_device(side, info->key);
    if (!device) {
        device = POOL_NEW(run->pool, struct device);
        device->key = info->key;
        LIST_PUSH(run->pool, side->devices, device);
    }
    device->info = info;
}

static void apply_case(struct run *run, struct planned_case *planned) {
    planned->hash = text_or(planned->hash, "");
    planned->origin = text_or(planned->origin, "");
    if (!map_get(&run->planned, planned->name)) {
        map_put(run->pool, &run->planned, planned->name, planned);
        LIST_PUSH(run->pool, run->plan, planned);
    }
}

static void apply_waiver(struct run *run, struct waiver waiver) {
    waiver.reason = text_or(waiver.reason, "");
    waiver.expires = text_or(waiver.expires, "0000");
    LIST_PUSH(run->pool, run->info.waivers, waiver);
}

/* A merged run starts with the waivers of one shard, and then gets the records of all. */
static bool has_waiver(const struct run *run, const struct waiver *waiver) {
    LIST_EACH (known, run->info.waivers)
        if (codec_equal(&waiver_layout, known, waiver))
            return true;
    return false;
}

static void apply_message(struct run *run, const struct record *record) {
    const char *message = text_or(record->message, "");
    string_list *list = record->type == RECORD_NOTE ? &run->notes : &run->problems;
    if (!text_list_has(list, message))
        LIST_PUSH(run->pool, *list, message);
    /* Format 1 may not mark it. */
    bool lasts = !record->taints && strstr(message, " was replaced during the run");
    if (record->type == RECORD_PROBLEM && !run->taint_lasts && (record->taints || lasts)) {
        run->taint = message;
        run->taint_lasts = lasts;
    }
}

/* What is cleared is run again. A proof that only the new side failed is a result, and stays. */
static void apply_resume(struct run *run) {
    run->problems.count = 0;
    run->ended = run->finished = false;
    if (run->taint_lasts)
        LIST_PUSH(run->pool, run->problems, run->taint);
    else
        run->taint = NULL;
    LIST_EACH (old, run->sides[SIDE_OLD].devices) {
        struct device *new = side_device(&run->sides[SIDE_NEW], (*old)->key);
        if (new && (*old)->proof_failure)
            new->proof_failure = NULL;
        (*old)->proof_failure = NULL;
    }
}

const char *run_apply(struct run *run, const json_t *json) {
    if (!run->info.id && !text_equal(json_text(json, "type"), "run"))
        return "the journal does not start with a run record";
    struct record record;
    struct result result;
    const char *fault = record_from_json(
        (struct decoder){.pool = run->pool, .shared = &run->shared_texts}, json, &record, &result);
    if (fault)
        return fault;
    switch (record.type) {
    case RECORD_RUN:
        run->info = *record.run;
        run->info.waivers = (waiver_list){0};
        LIST_EACH (waiver, record.run->waivers)
            apply_waiver(run, *waiver);
        break;
    case RECORD_WAIVER:
        if (!has_waiver(run, record.waiver))
            apply_waiver(run, *record.waiver);
        break;
    case RECORD_CASE:
        apply_case(run, (struct planned_case *)record.planned);
        break;
    case RECORD_NOTE:
    case RECORD_PROBLEM:
        apply_message(run, &record);
        break;
    case RECORD_RESUME:
        apply_resume(run);
        break;
    case RECORD_END:
        run->ended = true;
        run->finished = record.finished.value;
        run->duration += record.duration_s.value;
        break;
    case RECORD_SIDE:
        run->sides[record.side].described = true;
        run->sides[record.side].info = *record.side_info;
        break;
    case RECORD_DEVICE:
        apply_device(run, &run->sides[record.side], record.info);
        break;
    default:
        return apply_to_device(run, &record);
    }
    return NULL;
}
