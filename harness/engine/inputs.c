#include "engine/inputs.h"

#include "base/text.h"
#include "engine/choose.h"
#include "engine/durations.h"
#include "engine/shards.h"
#include "os/files.h"
#include "os/install.h"

static string_list case_paths(struct pool *pool, const struct run_plan *plan) {
    string_list paths = plan->cases;
    if (!paths.count)
        LIST_PUSH(pool, paths, "@suite");
    string_list resolved = {0};
    LIST_EACH (path, paths) {
        const char *shipped = strstr(*path, "@suite");
        const char *rest = shipped && (shipped == *path || shipped[-1] == '/')
                               ? path_below("@suite", shipped)
                               : NULL;
        LIST_PUSH(pool, resolved,
                  rest ? path_join(pool, install_data(pool, "cases"), rest) : *path);
    }
    return resolved;
}

case_list inputs_load_cases(struct pool *pool, struct diag *diag, const struct run_plan *plan,
                            enum tier tier) {
    return suite_load(pool, diag, &(struct suite_params){case_paths(pool, plan), tier});
}

struct selection inputs_selection(struct pool *pool, struct diag *diag,
                                  const struct run_plan *plan) {
    struct selection selection = plan->selection;
    string_list paths = case_paths(pool, plan);
    LIST_EACH (path, paths)
        LIST_PUSH(pool, selection.origins, suite_origin(pool, *path));
    if (selection.shards && plan->durations)
        selection.durations = durations_read(pool, diag, plan->durations);
    choose_resolve(pool, diag, plan, &selection);
    return selection;
}

case_list inputs_select(struct pool *pool, const case_list *suite,
                        const struct selection *selection) {
    case_list selected = choose_cases(pool, suite, selection);
    if (selection->shards)
        return shards_take(pool, &selected, &selection->durations, selection->shard,
                           selection->shards);
    return selected;
}

string_list inputs_baseline_folders(struct pool *pool, const struct judging_plan *judging) {
    string_list folders = {0};
    if (judging->baselines) {
        if (*judging->baselines)
            LIST_PUSH(pool, folders, judging->baselines);
        return folders;
    }
    const char *shipped = install_data(pool, "baselines");
    LIST_PUSH(pool, folders, shipped);
    if (path_is_folder("baselines") && !text_equal(path_absolute(pool, "baselines"), shipped))
        LIST_PUSH(pool, folders, "baselines");
    return folders;
}

const struct baselines *inputs_load_baselines(struct pool *pool, struct diag *diag,
                                              const struct judging_plan *judging,
                                              const case_list *suite) {
    string_list folders = inputs_baseline_folders(pool, judging);
    return baselines_load(pool, diag, &folders,
                          suite ? &(struct known_cases){*suite, suite_load_measurements} : NULL);
}

struct driver_params inputs_driver(struct pool *pool, const struct run_plan *plan,
                                   enum side_id side) {
    struct driver_params params = {.location = plan->drivers[side], .cache = plan->cache};
    LIST_EXTEND(pool, params.environment, plan->environment);
    LIST_EXTEND(pool, params.environment, plan->side_environments[side]);
    return params;
}

size_t inputs_count_devices(const struct discovery *discovery, const char *selector) {
    size_t found = 0;
    LIST_EACH (device, discovery->devices)
        found += selection_matches_device(selector, device->info);
    return found;
}

string_list inputs_absent_devices(struct pool *pool, const struct run_plan *plan,
                                  const struct discovery *discovery) {
    string_list absent = {0};
    LIST_EACH (required, plan->required) {
        size_t found = inputs_count_devices(discovery, required->selector);
        if (found < required->count)
            LIST_PUSH(pool, absent,
                      machine_absence(pool, required->selector, found, required->count));
    }
    return absent;
}
