#include "model/run.h"

#include "base/stats.h"
#include "base/text.h"
#include "model/device_record.h"
#include "os/files.h"

#include <math.h>

const char *const side_names[] = {"old", "new", NULL};

struct run *run_new(struct pool *pool) {
    struct run *run = POOL_NEW(pool, struct run);
    run->pool = pool;
    return run;
}

struct device *side_device(const struct side *side, const char *key) {
    LIST_EACH (device, side->devices)
        if (text_equal((*device)->key, key))
            return *device;
    return NULL;
}

const struct case_progress *device_case(const struct device *device, const char *case_name) {
    return device ? map_get(&device->cases, case_name) : NULL;
}

bool case_is_whole(const struct case_progress *progress) {
    bool whole = progress && progress->done;
    for (size_t i = 0; whole && i < progress->results.count; i++)
        whole = progress->results.items[i]->status != STATUS_ERROR;
    return whole;
}

bool case_is_shipped(const char *origin) {
    return origin && path_below("@suite", origin);
}

bool run_driver_is_unchanged(const struct run *run, const struct device *device) {
    const struct device *old = side_device(&run->sides[SIDE_OLD], device->key);
    return old && device_identity_is_same(old->info, device->info);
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

bool run_mode_is(const struct run *run, const char *mode) {
    return text_equal(json_text(run->info, "mode"), mode);
}

/* Names, hashes and messages recur on every side and device. */
static const char *intern(struct run *run, const char *text) {
    char *kept = text ? map_get(&run->interned, text) : NULL;
    if (text && !kept) {
        kept = pool_strdup(run->pool, text);
        map_put(run->pool, &run->interned, kept, kept);
    }
    return kept;
}

static json_t *keep(struct run *run, const json_t *value) {
    return json_owned(run->pool, json_incref((json_t *)value));
}

static enum tier tier_of(const json_t *record) {
    int tier = text_index(tier_names, json_text(record, "tier"));
    return tier < 0 ? TIER_SMOKE : (enum tier)tier;
}

static struct case_progress *progress_of(struct run *run, struct device *device, const char *name) {
    struct case_progress *progress = map_get(&device->cases, name);
    if (!progress) {
        progress = POOL_NEW(run->pool, struct case_progress);
        map_put(run->pool, &device->cases, intern(run, name), progress);
        LIST_PUSH(run->pool, device->case_order, intern(run, name));
    }
    return progress;
}

static void read_metrics(struct run *run, json_t *metrics, struct result *result) {
    const char *name;
    json_t *json;
    json_object_foreach (metrics, name, json) {
        int unit = text_index(unit_names, json_text(json, "unit"));
        struct metric metric = {.name = intern(run, name),
                                .unit = unit < 0 ? UNIT_NONE : (enum unit)unit,
                                .higher_is_better = json_flag(json, "higher_is_better"),
                                .gated = !json_flag(json, "not_gated")};
        const json_t *samples = json_object_get(json, "samples");
        for (size_t i = 0; i < json_array_size(samples); i++)
            LIST_PUSH(run->pool, metric.samples, json_number_value(json_array_get(samples, i)));
        const json_t *rounds = json_object_get(json, "rounds");
        for (size_t i = 0; i < json_array_size(rounds); i++)
            LIST_PUSH(run->pool, metric.rounds,
                      (size_t)json_integer_value(json_array_get(rounds, i)));
        if (metric.samples.count)
            LIST_PUSH(run->pool, result->metrics, metric);
    }
}

static void forget_results(struct run *run, struct device *device, struct case_progress *progress) {
    LIST_EACH (result, progress->results)
        if (map_get(&device->results, (*result)->name) == *result)
            map_put(run->pool, &device->results, (*result)->name, NULL);
    progress->results.count = 0;
    progress->superseded = false;
}

/* A failure that was stored without a signature is judged by what it has. */
static void read_signature(struct run *run, const json_t *record, struct result *result) {
    result->signature = signature_from_json(run->pool, json_object_get(record, "signature"));
    if (status_is_failure(result->status) && !result->signature.failures.count) {
        result->signature.tries = 0;
        LIST_PUSH(run->pool, result->signature.failures,
                  (struct failure){.status = result->status,
                                   .symptoms = json_list(run->pool, result->facts, "symptoms"),
                                   .wrong = result->wrong,
                                   .times = 1});
    }
}

static struct result read_result(struct run *run, const json_t *record, enum status status) {
    struct result result = {
        .case_name = intern(run, json_text(record, "case")),
        .check = intern(run, json_text(record, "check")),
        .hash = intern(run, json_text_or(record, "hash", "")),
        .origin = intern(run, json_text_or(record, "origin", "")),
        .message = intern(run, json_text_or(record, "message", "")),
        .reason = intern(run, json_text(record, "reason")),
        .waived_until = intern(run, json_text(record, "waived_until")),
        .tier = tier_of(record),
        .status = status,
        .duration = json_number_or(record, "duration_s", 0),
        .wrong = json_count(record, "wrong"),
        .evidence = keep(run, json_object_get(record, "evidence")),
        .facts = keep(run, json_object_get(record, "facts")),
        .conditions = keep(run, json_object_get(record, "conditions")),
    };
    result.name = result.check ? pool_printf(run->pool, "%s/%s", result.case_name, result.check)
                               : result.case_name;
    read_metrics(run, json_object_get(record, "metrics"), &result);
    read_signature(run, record, &result);
    return result;
}

static const char *apply_result(struct run *run, struct device *device, const json_t *record) {
    int status = text_index(status_names, json_text(record, "status"));
    if (status < 0)
        return "a result has no valid status";
    struct result result = read_result(run, record, (enum status)status);
    struct case_progress *progress = progress_of(run, device, result.case_name);
    if (text_equal(json_text(record, "type"), "attempt")) {
        LIST_PUSH(run->pool, progress->attempts, result);
        return NULL;
    }
    if (progress->superseded)
        forget_results(run, device, progress);
    struct result *slot = map_get(&device->results, result.name);
    if (!slot || slot->case_name != result.case_name) {
        slot = POOL_NEW(run->pool, struct result);
        map_put(run->pool, &device->results, result.name, slot);
        LIST_PUSH(run->pool, progress->results, slot);
    }
    *slot = result;
    progress->done = !json_flag(record, "more");
    progress->attempts.count = progress->done ? 0 : progress->attempts.count;
    progress->unfinished = 0;
    return NULL;
}

static const char *apply_to_device(struct run *run, struct side *side, const char *type,
                                   const json_t *record) {
    const char *key = json_text(record, "device"), *case_name = json_text(record, "case");
    struct device *device = side_device(side, key);
    if (!device)
        return "a record names a device that was not announced";
    if (text_equal(type, "rules")) {
        device->rules = keep(run, record);
        return NULL;
    }
    if (text_equal(type, "proof")) {
        device->proof_failure = intern(run, json_text(record, "failure"));
        return NULL;
    }
    if (!case_name)
        return "a record names no case";
    if (text_equal(type, "result") || text_equal(type, "attempt"))
        return apply_result(run, device, record);
    struct case_progress *progress = progress_of(run, device, case_name);
    progress->superseded = text_equal(type, "begin");
    progress->unfinished = progress->superseded ? progress->unfinished + 1 : 0;
    return NULL;
}

static const char *apply_to_side(struct run *run, const char *type, const json_t *record) {
    int id = text_index(side_names, json_text(record, "side"));
    if (id < 0)
        return "a record names no side";
    struct side *side = &run->sides[id];
    if (text_equal(type, "side")) {
        side->info = keep(run, record);
        return NULL;
    }
    if (!text_equal(type, "device"))
        return apply_to_device(run, side, type, record);
    json_t *info = json_object_get(record, "info");
    if (!json_text(info, "key"))
        return "a device has no key";
    struct device *device = side_device(side, json_text(info, "key"));
    if (!device) {
        device = POOL_NEW(run->pool, struct device);
        device->key = intern(run, json_text(info, "key"));
        LIST_PUSH(run->pool, side->devices, device);
    }
    device->info = keep(run, info);
    return NULL;
}

static const char *apply_case(struct run *run, const json_t *record) {
    struct planned_case *planned = POOL_NEW(run->pool, struct planned_case);
    *planned = (struct planned_case){
        .name = intern(run, json_text(record, "name")),
        .hash = intern(run, json_text_or(record, "hash", "")),
        .origin = intern(run, json_text_or(record, "origin", "")),
        .description = intern(run, json_text(record, "description")),
        .spec = intern(run, json_text(record, "spec")),
        .tier = tier_of(record),
        .sized_by_tier = json_flag(record, "sized_by_tier"),
        .budgets = keep(run, json_object_get(record, "budgets")),
        .tags = json_list(run->pool, record, "tags"),
    };
    if (!planned->name)
        return "a case has no name";
    if (!map_get(&run->planned, planned->name)) {
        map_put(run->pool, &run->planned, planned->name, planned);
        LIST_PUSH(run->pool, run->plan, planned);
    }
    return NULL;
}

static void add_once(struct run *run, string_list *list, const json_t *record) {
    const char *message = intern(run, json_text_or(record, "message", ""));
    if (!text_list_has(list, message))
        LIST_PUSH(run->pool, *list, message);
}

static void apply_problem(struct run *run, const json_t *record) {
    const char *message = intern(run, json_text_or(record, "message", ""));
    add_once(run, &run->problems, record);
    bool marked = json_flag(record, "taints");
    bool lasts = !marked && strstr(message, " was replaced during the run");
    if (!run->taint_lasts && (marked || lasts)) {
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

const char *run_apply(struct run *run, const json_t *record) {
    static const char *const of_a_side[] = {"side",    "device",  "rules",  "proof", "begin",
                                            "abandon", "attempt", "result", NULL};
    const char *type = json_text_or(record, "type", "");
    if (text_equal(type, "run")) {
        if (json_count(record, "schema") != 1)
            return "the journal needs a newer clgate: this one reads schema 1";
        run->info = json_owned(run->pool, json_copy((json_t *)record));
        run->options = keep(run, json_object_get(record, "options"));
        json_object_del(run->info, "options");
        run->selection = selection_from_json(run->pool, json_object_get(record, "selection"));
        return json_text(record, "id") ? NULL : "the run has no id";
    }
    if (!run->info)
        return "the journal does not start with a run record";
    if (text_index(of_a_side, type) >= 0)
        return apply_to_side(run, type, record);
    if (text_equal(type, "case"))
        return apply_case(run, record);
    if (text_equal(type, "problem")) {
        apply_problem(run, record);
    } else if (text_equal(type, "note")) {
        add_once(run, &run->notes, record);
    } else if (text_equal(type, "resume")) {
        apply_resume(run);
    } else if (text_equal(type, "end")) {
        run->ended = true;
        run->finished = json_flag(record, "finished");
        run->duration += json_number_or(record, "duration_s", 0);
    } else {
        return "unknown type of record";
    }
    return NULL;
}
