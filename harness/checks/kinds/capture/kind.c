/* The kind of case that replays a program's recorded calls: `capture: {file: NAME.clcap}`. */
#include "checks/kinds/kind.h"

#include "base/text.h"
#include "checks/kinds/capture/answers.h"
#include "checks/kinds/capture/check.h"
#include "checks/kinds/capture/timing.h"
#include "model/selection.h"
#include "os/disk.h"

/* One file gives three cases, and each is read several times. */
static struct clcap_outline outline_of(const char *path) {
    static struct pool *pool;
    static struct map known;
    pool = pool ? pool : pool_new();
    const char *key = pool_printf(pool, "%s %llu", path, (unsigned long long)file_stamp(path));
    if (!map_get(&known, key)) {
        struct clcap_outline outline = clcap_outline_of(pool, path);
        map_put(pool, &known, key, pool_copy(pool, &outline, sizeof outline));
    }
    return *(const struct clcap_outline *)map_get(&known, key);
}

static void read_tolerance(struct reader *reader, const struct node *key, const struct node *node,
                           struct capture_plan *plan) {
    struct kernel_tolerance tolerance = {.kernel = read_text(reader, key, "")};
    if (!read_map(reader, node, "a kernel's tolerance", NAMES("ulp", "abs", "rel", "outliers")))
        return;
    tolerance.bounds =
        (struct tolerance){read_quantity(reader, node_get(node, "ulp"), UNIT_NONE, 0),
                           read_quantity(reader, node_get(node, "abs"), UNIT_NONE, 0),
                           read_quantity(reader, node_get(node, "rel"), UNIT_NONE, 0)};
    tolerance.outliers = read_quantity(reader, node_get(node, "outliers"), UNIT_NONE, 0);
    if (tolerance.outliers >= 1)
        read_error(reader, node_get(node, "outliers"), "the share of outliers must be below 100%%");
    string_list names = {0};
    bool used = false;
    LIST_EACH (kernel, plan->outline.kernels) {
        LIST_PUSH(reader->pool, names, (*kernel)->name);
        used = used || name_matches(tolerance.kernel, (*kernel)->name);
    }
    if (!used && names.count)
        read_error(reader, key, "the capture launches no kernel '%s'%s", tolerance.kernel,
                   text_suggestion(reader->pool, text_list_terminated(reader->pool, &names),
                                   tolerance.kernel));
    LIST_PUSH(reader->pool, plan->tolerances, tolerance);
}

/* Only `clgate capture` gives it. */
static struct keeping read_keeping(struct reader *reader, const struct node *node) {
    size_t numbers[5] = {0};
    for (size_t i = 0; node_is(node, NODE_LIST) && i < node->count && i < COUNT_OF(numbers); i++)
        numbers[i] = read_uint(reader, node->items[i], 0, SIZE_MAX, 0);
    return (struct keeping){numbers[0], numbers[1], numbers[2], numbers[3], numbers[4]};
}

static struct case_plan read_case(struct reader *reader, const struct node *body) {
    static const struct stage cold = {.cold_cache = true};
    const struct node *file = node_get(body, "capture"), *tolerances = node_get(body, "tolerances");
    struct capture_plan *plan = POOL_NEW(reader->pool, struct capture_plan);
    if (read_map(reader, file, "a capture, as in {file: NAME.clcap}", NAMES("file")))
        plan->path = read_text(reader, read_required(reader, file, "file"), NULL);
    if (plan->path)
        plan->outline = outline_of(plan->path);
    if (plan->outline.damage)
        diag_error(reader->diag, plan->path, 0, 0, "%s", plan->outline.damage);
    if (tolerances && read_map(reader, tolerances, "tolerances", NULL))
        for (size_t i = 0; i < tolerances->count; i++)
            read_tolerance(reader, node_key(tolerances, i), node_value(tolerances, i), plan);
    plan->keeping = read_keeping(reader, node_get(body, "keeping"));
    plan->timing =
        read_choice(reader, node_get(body, "timing"), NAMES("stream", "build"), TIMING_NONE);
    struct case_plan read = {
        plan, .metrics = plan->timing == TIMING_NONE ? NULL : capture_metrics(reader->pool, plan)};
    if (plan->timing == TIMING_BUILD) {
        read.stages = &cold;
        read.stage_count = 1;
    }
    if (plan->outline.cut && plan->timing == TIMING_NONE)
        read.notice =
            pool_printf(reader->pool, "its file is cut off, and is replayed up to launch %zu",
                        plan->outline.last_launch);
    return read;
}

static void run_case(struct job *job, const void *data) {
    const struct capture_plan *plan = data;
    if (!job->scratch)
        job_error(job, "a capture cannot be replayed here");
    else if (plan->timing != TIMING_NONE)
        capture_time(job, plan);
    else if (job->outputs == OUTPUTS_SAVE)
        answers_take(job, plan);
    else
        answers_check(job, plan);
}

const struct case_kind kind_capture = {.key = "capture",
                                       .keys = NAMES("capture", "tolerances", "timing"),
                                       .read = read_case,
                                       .run = run_case};
