/* The commands that only look: list, check and devices. */
#include "cli/command.h"

#include "base/text.h"
#include "engine/choose.h"
#include "engine/inputs.h"
#include "engine/supervise/unserved_gpus.h"
#include "engine/waiver_check.h"
#include "judge/baseline/recording_earlier.h"
#include "model/device.h"
#include "os/interrupt.h"

static void print_case_json(const struct test_case *test) {
    struct pool *pool = pool_new();
    struct reader reader = {pool, &(struct diag){.pool = pool}, test->file};
    string_list tags = read_texts(&reader, node_get(test->body, "tags"));
    json_t *json = json_owned(pool, json_object());
    json_set_text(json, "name", test->name);
    json_set_text(json, "tier", tier_names[test->tier]);
    json_set_text(json, "file", test->file);
    json_object_set_new(json, "tags", json_from_list(&tags));
    for (const char *const *key = NAMES("description", "spec", "probe", "measure"); *key; key++)
        json_set_text(json, *key, read_text(&reader, node_get(test->body, *key), NULL));
    puts(json_line(pool, json));
    pool_free(pool);
}

static enum exit_code command_list(struct invocation *call) {
    struct run_plan plan = command_plan(call, &call->options.operands, TIER_EXHAUSTIVE);
    struct selection selection = inputs_selection(call->pool, call->diag, &plan);
    case_list suite = inputs_load_cases(call->pool, call->diag, &plan, selection.tier);
    if (call->diag->errors)
        return EXIT_BAD_INPUT;
    case_list selected = inputs_select(call->pool, &suite, &selection);
    LIST_EACH (test, selected) {
        if (call->options.json)
            print_case_json(*test);
        else
            puts((*test)->name);
    }
    string_list unmatched = choose_unmatched(call->pool, &suite, &selection);
    LIST_EACH (message, unmatched)
        fprintf(stderr, "clgate: %s\n", *message);
    if (!selected.count && !unmatched.count)
        fputs("clgate: no case matches the selection\n", stderr);
    return selected.count ? EXIT_NOTHING_WORSE : EXIT_NO_VERDICT;
}

struct recorded_names {
    struct pool *pool;
    string_list names;
};

static void note_recorded(void *context, const struct result *result) {
    struct recorded_names *recorded = context;
    if (!recorded->names.count ||
        !text_equal(recorded->names.items[recorded->names.count - 1], result->case_name))
        LIST_PUSH(recorded->pool, recorded->names, pool_strdup(recorded->pool, result->case_name));
}

/* A waiver is for every run under these settings, and not only for the cases that are checked. */
static void check_waivers(const struct invocation *call, const string_list *recorded) {
    const struct options *options = &call->options;
    struct waiver_surroundings known = {.recorded = *recorded,
                                        .has_own_cases =
                                            options->operands.count || options->plan.cases.count};
    const string_list *sources[] = {&options->operands, &options->plan.cases, &(string_list){0}};
    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        struct run_plan plan = {.cases = *sources[i]};
        if (!plan.cases.count && i + 1 < COUNT_OF(sources))
            continue;
        case_list cases = inputs_load_cases(call->pool, &(struct diag){.pool = call->pool}, &plan,
                                            TIER_EXHAUSTIVE);
        LIST_EXTEND(call->pool, known.cases, cases);
    }
    string_list notes =
        waivers_check(call->pool, call->diag, &options->plan.judging.waivers, &known);
    LIST_EACH (note, notes)
        printf("note: %s\n", text_printable(call->pool, *note, strlen(*note)));
}

static enum exit_code command_check(struct invocation *call) {
    struct run_plan plan = command_plan(call, &call->options.operands, TIER_EXHAUSTIVE);
    string_list folders = inputs_baseline_folders(call->pool, &plan.judging);
    size_t cases = 0, layers = 0;
    /* A case can be right at one tier's sizes and wrong at another's. */
    bool sized = true;
    for (int tier = TIER_EXHAUSTIVE; tier >= 0 && sized; tier--) {
        struct pool *pool = pool_new();
        case_list suite = inputs_load_cases(pool, call->diag, &plan, (enum tier)tier);
        cases = suite.count;
        if (tier == TIER_EXHAUSTIVE)
            layers = baselines_layer_count(
                inputs_load_baselines(pool, call->diag, &plan.judging, &suite));
        sized = false;
        LIST_EACH (test, suite)
            sized = sized || (*test)->sized_by_tier;
        pool_free(pool);
    }
    string_list recordings = recordings_find(call->pool, &folders, NULL);
    struct recorded_names recorded = {.pool = call->pool};
    LIST_EACH (path, recordings)
        recording_read(call->diag, *path,
                       &(struct recording_visitor){.result = note_recorded, .context = &recorded});
    string_list earlier = recordings_find_all_earlier(call->pool, &folders);
    LIST_EACH (path, earlier)
        recording_read(call->diag, *path, &(struct recording_visitor){0});
    if (!call->diag->errors && plan.judging.waivers.count)
        check_waivers(call, &recorded.names);
    if (call->diag->errors)
        return EXIT_BAD_INPUT;
    printf("ok: %zu case%s, %zu baseline layer%s, %zu recording%s\n", cases, text_plural(cases),
           layers, text_plural(layers), recordings.count, text_plural(recordings.count));
    return EXIT_NOTHING_WORSE;
}

static void print_device(struct pool *pool, const struct found_device *device) {
    const struct device_info *info = device->info;
    printf("%zu  %s  %s\n", info->index.value, info->key, device_title(pool, info));
    printf("     %s\n     driver %s, from %s\n", text_or(info->opencl_version, ""),
           text_or(info->driver_version, ""), device->driver->named_by);
    printf("     %zu compute units, %s; doubles: %s, halves: %s, images: %s, 3D image writes: %s\n",
           count_table_get(&info->limits, "max_compute_units").value,
           quantity_format(pool, (double)count_table_get(&info->limits, "global_mem_size").value,
                           UNIT_BYTES),
           text_list_has(&info->extensions, "cl_khr_fp64") ? "yes" : "no",
           text_list_has(&info->extensions, "cl_khr_fp16") ? "yes" : "no",
           info->images.value ? "yes" : "no",
           info->images.value && text_list_has(&info->extensions, "cl_khr_3d_image_writes") ? "yes"
                                                                                            : "no");
}

static enum exit_code command_devices(struct invocation *call) {
    struct pool *pool = call->pool;
    const struct options *options = &call->options;
    struct driver_params params = inputs_driver(pool, &options->plan, SIDE_NEW);
    driver_list drivers = drivers_find(pool, call->diag, &params);
    if (call->diag->errors)
        return EXIT_BAD_INPUT;
    interrupt_catch();
    struct discovery discovery = discover_devices(pool, &drivers, options->plan.timeout);
    json_t *listed = json_owned(pool, json_array());
    LIST_EACH (device, discovery.devices) {
        if (!selection_has_device(&options->plan.selection.devices, device->info))
            continue;
        json_array_append_new(listed, codec_encode(&device_layout, device->info));
        if (!options->json)
            print_device(pool, device);
    }
    string_list absent = inputs_absent_devices(pool, &options->plan, &discovery);
    unserved_gpus gpus =
        params.location ? (unserved_gpus){0} : unserved_gpus_find(pool, &discovery);
    string_list notes = {0};
    LIST_EACH (gpu, gpus)
        LIST_PUSH(pool, notes, gpu->explanation);
    LIST_EACH (status, discovery.drivers)
        if (status->trouble)
            LIST_PUSH(pool, notes,
                      pool_printf(pool, "%s: %s", status->driver->named_by, status->trouble));
    LIST_EACH (message, absent)
        LIST_PUSH(pool, notes, *message);
    if (!json_array_size(listed))
        LIST_PUSH(pool, notes,
                  drivers.count ? "no OpenCL device"
                                : "no OpenCL device: no ICD file names a driver");
    if (options->json)
        puts(json_line(pool, json_owned(pool, json_pack("{sOso}", "devices", listed, "notes",
                                                        json_from_list(&notes)))));
    for (size_t i = 0; !options->json && i < notes.count; i++)
        printf("note: %s\n", notes.items[i]);
    return json_array_size(listed) && !absent.count ? EXIT_NOTHING_WORSE : EXIT_NO_VERDICT;
}

const struct command devices_command = {
    "devices",
    COMMAND_DEVICES,
    command_devices,
    "",
    0,
    0,
    "list the OpenCL devices, and explain GPUs that have none",
    "  clgate devices\n  clgate devices --driver /opt/pocl-7.1 --json\n"};

const struct command list_command = {
    "list",
    COMMAND_LIST,
    command_list,
    "[CASES...]",
    0,
    SIZE_MAX,
    "print the names of the cases, of every tier unless --tier is given",
    "  clgate list --tier nightly --filter 'images/*'\n"};

const struct command check_command = {"check",
                                      COMMAND_CHECK,
                                      command_check,
                                      "[CASES...]",
                                      0,
                                      SIZE_MAX,
                                      "validate cases, baselines and settings; needs no device",
                                      "  clgate check my-cases/ --baselines baselines\n"};
