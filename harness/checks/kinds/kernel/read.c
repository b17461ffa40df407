#include "checks/kinds/kernel/read.h"

#include "base/text.h"
#include "checks/kinds/kernel/argument_read.h"
#include "checks/kinds/kernel/programs.h"

enum { MAX_ARGUMENTS = 1024, MAX_LAUNCHES = 10000 };

static cl_uint read_extents(struct reader *reader, const struct node *node, uint64_t min,
                            size_t extents[3]) {
    node_list items = read_list(reader, node);
    if (node && (items.count < 1 || items.count > 3)) {
        read_error(reader, node, "expected 1 to 3 sizes, found %zu", items.count);
        return 0;
    }
    for (size_t i = 0; i < items.count; i++)
        extents[i] = read_uint(reader, items.items[i], min, UINT64_C(1) << 40, 1);
    return (cl_uint)items.count;
}

static bool read_optional_extents(struct reader *reader, const struct node *node, uint64_t min,
                                  cl_uint dimensions, size_t extents[3]) {
    cl_uint count = read_extents(reader, node, min, extents);
    if (count && dimensions && count != dimensions)
        read_error(reader, node, "has %u size%s, but 'global' has %u", count, text_plural(count),
                   dimensions);
    return count;
}

/* An entry names one of the case's first `shared` arguments, or is an argument of its own. */
static size_t read_reference(struct reader *reader, const struct node *node, size_t shared,
                             struct kernel_case *plan) {
    if (node->kind != NODE_SCALAR) {
        LIST_PUSH(reader->pool, plan->arguments,
                  argument_read(reader, node, plan->arguments.count));
        return plan->arguments.count - 1;
    }
    const char **names = POOL_ARRAY(reader->pool, const char *, shared + 1);
    for (size_t i = 0; i < shared; i++)
        names[i] = plan->arguments.items[i].label;
    uint64_t position;
    if (parse_uint(node->text, &position) && position < shared)
        return position;
    return (size_t)read_choice(reader, node, names, 0);
}

/* A launch takes from the case whatever it does not say itself. */
static const struct node *inherited(const struct node *launch, const struct node *body,
                                    const char *key) {
    return node_get(launch, key) ? node_get(launch, key) : node_get(body, key);
}

static void read_launch(struct reader *reader, const struct node *node, const struct node *body,
                        size_t shared, struct kernel_case *plan) {
    struct kernel_launch launch = {.kernel =
                                       read_text(reader, inherited(node, body, "kernel"), NULL)};
    if (!inherited(node, body, "global"))
        read_error(reader, node, "missing key 'global'");
    launch.dimensions = read_extents(reader, inherited(node, body, "global"), 1, launch.global);
    launch.has_local = read_optional_extents(reader, inherited(node, body, "local"), 1,
                                             launch.dimensions, launch.local);
    launch.has_offset = read_optional_extents(reader, inherited(node, body, "offset"), 0,
                                              launch.dimensions, launch.offset);
    const struct node *own = node == body ? NULL : node_get(node, "args");
    node_list references = read_list(reader, own);
    LIST_EACH (reference, references)
        LIST_PUSH(reader->pool, launch.arguments, read_reference(reader, *reference, shared, plan));
    for (size_t i = 0; !own && i < shared; i++)
        LIST_PUSH(reader->pool, launch.arguments, i);
    programs_read_choice(reader, node, plan, &launch);
    LIST_PUSH(reader->pool, plan->launches, launch);
}

/* An output that no launch is given would fail on every driver, or pass on all. */
static void check_all_passed(struct reader *reader, const node_list *shared,
                             const struct kernel_case *plan) {
    for (size_t i = 0; i < shared->count; i++) {
        bool passed = false;
        LIST_EACH (launch, plan->launches)
            LIST_EACH (position, launch->arguments)
                passed = passed || *position == i;
        if (!passed)
            read_error(reader, shared->items[i], "no launch takes the argument '%s'",
                       plan->arguments.items[i].label);
    }
}

static bool checks_output(const struct kernel_case *plan) {
    bool checks = plan->expected_stdout;
    LIST_EACH (argument, plan->arguments)
        checks = checks || argument_is_checked(argument);
    return checks;
}

static void read_launches(struct reader *reader, const struct node *body,
                          struct kernel_case *plan) {
    size_t errors = reader->diag->errors;
    node_list arguments = read_list(reader, node_get(body, "args"));
    node_list launches = read_list(reader, node_get(body, "launches"));
    if (arguments.count > MAX_ARGUMENTS)
        read_error(reader, node_get(body, "args"), "past the limit of %d arguments", MAX_ARGUMENTS);
    if (launches.count > MAX_LAUNCHES)
        read_error(reader, node_get(body, "launches"), "past the limit of 10,000 launches");
    if (reader->diag->errors != errors)
        return;
    LIST_EACH (node, arguments) {
        struct kernel_argument argument = argument_read(reader, *node, plan->arguments.count);
        LIST_EACH (earlier, plan->arguments)
            if (text_equal(earlier->label, argument.label))
                read_error(reader, *node, "duplicate argument name '%s'", argument.label);
        LIST_PUSH(reader->pool, plan->arguments, argument);
    }
    bool arguments_valid = reader->diag->errors == errors;
    LIST_EACH (node, launches)
        if (read_map(reader, *node, "a launch",
                     NAMES("program", "kernel", "global", "local", "offset", "args")))
            read_launch(reader, *node, body, arguments.count, plan);
    if (!launches.count)
        read_launch(reader, body, body, arguments.count, plan);

    if (reader->diag->errors == errors) {
        check_all_passed(reader, &arguments, plan);
        programs_check_all_used(reader, plan);
    }
    bool unchecked = read_bool(reader, node_get(body, "unchecked"), false);
    if (!checks_output(plan) && !plan->timed && !unchecked && plan->question != ASK_OUTPUTS &&
        arguments_valid)
        read_error(reader, body,
                   "the case checks nothing: give an argument 'expect', or the case "
                   "'expect_stdout', 'expect_build' or 'budgets'");
}

static const struct stage cold = {.cold_cache = true};

static struct case_plan plan_launches(const struct kernel_case *plan) {
    static const struct metric_info metrics[] = {
        {"compile_time", UNIT_SECONDS, 0},
        {"kernel_time", UNIT_SECONDS, 0},
        {"device_time", UNIT_SECONDS, METRIC_NOT_GATED},
        {0},
    };
    enum outputs_use outputs = !checks_output(plan) ? OUTPUTS_ALWAYS
                               : plan->recorded     ? OUTPUTS_WHERE_BOTH_FAIL
                                                    : OUTPUTS_UNUSED;
    if (plan->times_compile)
        return (struct case_plan){plan, metrics, &cold, 1, .outputs = outputs};
    return (struct case_plan){plan, plan->timed ? metrics + 1 : NULL, .outputs = outputs};
}

/* Any name may be some driver's own, but not one that is a slip from these. */
static void read_vendor_options(struct reader *reader, const struct node *node) {
    const char *const *known = NAMES("pocl", "nvidia", "amd", "intel", "mesa", "rusticl", "clover",
                                     "intel-cpu", "intel-gpu", "intel-fpga");
    if (!read_map(reader, node, "vendor_options", NULL))
        return;
    for (size_t i = 0; i < node->count; i++) {
        const char *name = node_key(node, i)->text;
        for (size_t k = 0; known[k] && text_index(known, name) < 0; k++)
            if (text_distance(known[k], name) <= 1)
                read_error(reader, node_key(node, i), "unknown vendor '%s'; did you mean '%s'?",
                           name, known[k]);
        read_text(reader, node_value(node, i), NULL);
    }
}

static void refuse_keys(struct reader *reader, const struct node *body, const char *const *keys,
                        const char *why) {
    for (; *keys; keys++)
        if (node_get(body, *keys))
            read_error(reader, node_get(body, *keys), "'%s' has no use %s", *keys, why);
}

#define LAUNCH_KEYS                                                                                \
    "global", "local", "offset", "args", "launches", "expect_stdout", "repeat", "recorded",        \
        "programs", "unchecked"

/* By now a glob has become one case for each file. */
static struct case_plan read_tracked_build(struct reader *reader, const struct node *body,
                                           struct kernel_case *plan) {
    static const struct metric_info metrics[] = {{"build_time", UNIT_SECONDS, 0}, {0}};
    const struct node *build = node_get(body, "build");
    bool wanted = false;
    if (!node_is(build, NODE_SCALAR) || !parse_bool(build->text, &wanted) || !wanted)
        read_error(reader, build, "beside 'source' or 'file', write 'build: true'");
    refuse_keys(reader, body, NAMES(LAUNCH_KEYS, "kernel", "expect_build", "expect_log"),
                "beside 'build', which only builds");
    refuse_keys(reader, body, NAMES("exclude"), "without a glob in 'build'");
    plan->build = BUILD_TRACKED;
    return plan->timed ? (struct case_plan){plan, metrics, &cold, .stage_count = 1}
                       : (struct case_plan){.data = plan};
}

struct case_plan kernel_case_read(struct reader *reader, const struct node *body) {
    struct kernel_case *plan = POOL_NEW(reader->pool, struct kernel_case);
    plan->build = (enum build_expectation)read_choice(reader, node_get(body, "expect_build"),
                                                      NAMES("success", "failure"), BUILD_SUCCEEDS);
    plan->expected_log = read_text(reader, node_get(body, "expect_log"), NULL);
    plan->expected_stdout = read_text(reader, node_get(body, "expect_stdout"), NULL);
    plan->any_line_order =
        read_choice(reader, node_get(body, "stdout_order"), NAMES("exact", "any"), 0);
    if (node_get(body, "stdout_order") && !node_get(body, "expect_stdout"))
        read_error(reader, node_get(body, "stdout_order"), "'stdout_order' needs 'expect_stdout'");
    plan->repeat = read_uint(reader, node_get(body, "repeat"), 1, 1000000, 1);
    plan->timed = node_get(body, "budgets");
    plan->times_compile = node_get(node_get(body, "budgets"), "compile_time");
    plan->needs = requires_read(reader, node_get(body, "requires"));
    programs_read(reader, body, plan);
    plan->question = (enum kernel_question)read_choice(reader, node_get(body, "ask"),
                                                       NAMES("signatures", "outputs"), ASK_NOTHING);
    plan->recorded = read_text(reader, node_get(body, "recorded"), NULL);
    plan->min_work_group = read_uint(reader, node_get(body, "min_work_group"), 1, UINT32_MAX, 0);
    plan->max_private_memory =
        read_bytes(reader, node_get(body, "max_private_memory"), NO_MEMORY_LIMIT);
    plan->vendor_options = node_get(body, "vendor_options");
    read_vendor_options(reader, plan->vendor_options);

    if (node_get(body, "build"))
        return read_tracked_build(reader, body, plan);
    refuse_keys(reader, body, NAMES("exclude", "min_work_group", "max_private_memory"),
                "without 'build'");
    if (!node_get(body, "expect_build")) {
        plan->build = BUILD_THEN_LAUNCH;
        if (plan->programs.count || node_get(body, "args"))
            read_launches(reader, body, plan);
        return plan_launches(plan);
    }
    refuse_keys(reader, body, NAMES(LAUNCH_KEYS, "budgets"),
                "beside 'expect_build', which launches nothing");
    return (struct case_plan){.data = plan};
}
