#include "model/run.h"

#include "base/text.h"
#include "os/files.h"

const char *const side_names[] = {"old", "new", NULL};
const char *const run_mode_names[] = {"compare", "run", "gate", NULL};

const struct layout list_table_layout = {LAYOUT_TABLE, .inner = &texts_layout};

static const struct layout_field host_fields[] = {
    FIELD(host, cpu),
    FIELD(host, cores),
    FIELD(host, os),
    FIELD(host, os_kernel),
};
const struct layout host_layout = STRUCT_LAYOUT(host, host_fields);

static const struct layout_field side_fields[] = {
    FIELD(side_info, machine),
    FIELD(side_info, driver),
    FIELD(side_info, run),
    FIELD(side_info, environment),
    FIELD(side_info, families),
    FIELD_OF(side_info, host, POINTER_TO(host_layout)),
    FIELD_OF(side_info, accepted_under, &list_table_layout),
};
const struct layout side_info_layout = STRUCT_LAYOUT(side_info, side_fields);

static const struct layout_field case_fields[] = {
    FIELD(planned_case, name),
    FIELD(planned_case, hash),
    FIELD_OF(planned_case, tier, CHOICE_OF(tier_names)),
    FIELD(planned_case, origin),
    FIELD(planned_case, description),
    FIELD(planned_case, spec),
    FIELD(planned_case, sized_by_tier),
    FIELD(planned_case, timings_left_out),
    FIELD_OF(planned_case, budgets, LIST_OF(budget_layout)),
    FIELD(planned_case, tags),
};
const struct layout planned_case_layout = STRUCT_LAYOUT(planned_case, case_fields);

static const struct layout_field whole_fields[] = {
    FIELD(whole_selection, hash),
    FIELD_ALWAYS(whole_selection, cases),
};
static const struct layout whole = STRUCT_LAYOUT(whole_selection, whole_fields);

static const struct layout_field run_fields[] = {
    FIELD(run_info, id),
    FIELD_OF(run_info, mode, CHOICE_OF(run_mode_names)),
    FIELD(run_info, started),
    FIELD(run_info, clgate_version),
    FIELD(run_info, program),
    FIELD_OF(run_info, selection, &selection_layout),
    FIELD_OF(run_info, policy, LIST_OF(policy_rule_layout)),
    FIELD_OF(run_info, waivers, LIST_OF(waiver_layout)),
    FIELD(run_info, partly_run),
    FIELD(run_info, gated_metrics),
    FIELD_OF(run_info, whole, POINTER_TO(whole)),
    FIELD(run_info, joined),
    FIELD_OF(run_info, options, &list_table_layout),
};
const struct layout run_info_layout = STRUCT_LAYOUT(run_info, run_fields);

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
    return old && driver_is_same(old->info, device->info);
}

string_list list_table_get(const list_table *table, const char *name) {
    LIST_EACH (entry, *table)
        if (text_equal(entry->name, name))
            return entry->texts;
    return (string_list){0};
}
