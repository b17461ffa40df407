/* From options to the cases, baselines and devices that they mean. */
#include "cli/command.h"

#include "base/text.h"
#include "engine/durations.h"
#include "engine/shards.h"
#include "os/files.h"
#include "os/install.h"

string_list inputs_case_paths(const struct invocation *call) {
    string_list paths = call->options.operands.count ? call->options.operands : call->options.cases;
    if (!paths.count)
        LIST_PUSH(call->pool, paths, "@suite");
    string_list resolved = {0};
    LIST_EACH (path, paths) {
        const char *shipped = strstr(*path, "@suite");
        const char *rest = shipped && (shipped == *path || shipped[-1] == '/')
                               ? path_below("@suite", shipped)
                               : NULL;
        LIST_PUSH(call->pool, resolved,
                  rest ? path_join(call->pool, install_data(call->pool, "cases"), rest) : *path);
    }
    return resolved;
}

struct selection inputs_selection(const struct invocation *call, enum tier default_tier) {
    const struct options *options = &call->options;
    struct selection selection = {.filters = options->filters,
                                  .devices = options->devices,
                                  .tier =
                                      options->tier < 0 ? default_tier : (enum tier)options->tier,
                                  .shard = options->shard.index,
                                  .shards = options->shard.count,
                                  .seed = options->seed < 0 ? 0 : (uint64_t)options->seed,
                                  .explore = options->explore};
    string_list paths = inputs_case_paths(call);
    LIST_EACH (path, paths)
        LIST_PUSH(call->pool, selection.origins, suite_origin(call->pool, *path));
    if (selection.shards && options->fleet.durations)
        selection.durations = durations_read(call->pool, call->diag, options->fleet.durations);
    return selection;
}

case_list inputs_select(struct pool *pool, const case_list *suite,
                        const struct selection *selection) {
    case_list selected = {0};
    LIST_EACH (test, *suite)
        if ((*test)->tier <= selection->tier &&
            selection_matches_name(&selection->filters, (*test)->name))
            LIST_PUSH(pool, selected, *test);
    if (selection->shards)
        return shards_take(pool, &selected, &selection->durations, selection->shard,
                           selection->shards);
    return selected;
}

string_list inputs_baseline_folders(const struct invocation *call) {
    string_list folders = {0};
    if (call->options.baselines) {
        if (*call->options.baselines)
            LIST_PUSH(call->pool, folders, call->options.baselines);
        return folders;
    }
    const char *shipped = install_data(call->pool, "baselines");
    LIST_PUSH(call->pool, folders, shipped);
    if (path_is_folder("baselines") && !text_equal(path_absolute(call->pool, "baselines"), shipped))
        LIST_PUSH(call->pool, folders, "baselines");
    return folders;
}

json_t *inputs_rules(const struct invocation *call, const struct baselines *baselines,
                     const json_t *device) {
    json_t *rules = record_new("rules", SIDE_NEW, json_text(device, "key"));
    baselines_resolve(baselines, device, rules);
    const struct options *options = &call->options;
    const double given[] = {options->block_limit, options->pass_limit, options->drift_limit};
    static const char *const names[] = {"block", "pass", "drift"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (given[i] >= 0)
            json_set_number(json_object_get(rules, "limits"), names[i], given[i]);
    json_set_flag(rules, "bit_exact", options->bit_exact);
    return rules;
}

size_t inputs_count_devices(const struct discovery *discovery, const char *selector) {
    size_t found = 0;
    LIST_EACH (device, discovery->devices)
        found += selection_matches_device(selector, device->info);
    return found;
}

string_list inputs_absent_devices(const struct invocation *call,
                                  const struct discovery *discovery) {
    string_list absent = {0};
    LIST_EACH (required, call->options.required) {
        size_t found = inputs_count_devices(discovery, required->selector);
        if (found < required->count)
            LIST_PUSH(call->pool, absent,
                      machine_absence(call->pool, required->selector, found, required->count));
    }
    return absent;
}
