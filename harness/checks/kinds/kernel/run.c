#include "checks/kinds/kernel/prepared.h"

#include "base/text.h"
#include "checks/job/objects.h"
#include "checks/kinds/kernel/ask.h"
#include "checks/kinds/kernel/build.h"
#include "checks/kinds/kernel/outputs.h"
#include "checks/kinds/kernel/programs.h"
#include "checks/kinds/kernel/read.h"
#include "checks/kinds/kernel/timing.h"
#include "opencl/trace.h"
#include "os/clock.h"

static bool check_log(struct job *job, const struct kernel_case *plan, cl_program program) {
    if (!plan->expected_log)
        return true;
    const char *log = job_build_log(job, program);
    if (trace_expect_log(strstr(log, plan->expected_log), program, plan->expected_log))
        return true;
    job_symptom(job, STAGE_VALUES, "build-log");
    job_evidence(job, EVIDENCE_BUILD_LOG, log);
    return job_fail(job, "the build log lacks '%s'", plan->expected_log);
}

static void expect_build_failure(struct job *job, const struct kernel_case *plan) {
    cl_program program = programs_create(job, plan->programs.items);
    if (program &&
        job_expect_code(job,
                        OCL(clBuildProgram)(program, 1, &job->device->id, job->options, NULL, NULL),
                        CL_BUILD_PROGRAM_FAILURE))
        check_log(job, plan, program);
}

/* A case may leave out `kernel` when its program has only one. */
static cl_kernel only_kernel(struct job *job, cl_program program) {
    kernel_list kernels = build_all_kernels(job, program);
    if (kernels.count == 1)
        return kernels.items[0];
    job_error(job, "the program has %zu kernels: name one with 'kernel'", kernels.count);
    return NULL;
}

/* A driver may give a kernel a smaller work-group than the case asks for. */
static bool group_fits(struct job *job, const struct kernel_launch *launch, cl_kernel kernel) {
    if (!launch->has_local)
        return true;
    size_t items = 1, limit = 0, extents[16] = {0};
    if (!job_group_limit(job, kernel, &limit) ||
        !job_ok(job, OCL(clGetDeviceInfo)(job->device->id, CL_DEVICE_MAX_WORK_ITEM_SIZES,
                                          sizeof extents, extents, NULL)))
        return false;
    for (cl_uint i = 0; i < launch->dimensions; i++) {
        if (launch->local[i] > extents[i])
            return job_skip(job, "requires %zu work-items in dimension %u (the device has %zu)",
                            launch->local[i], i, extents[i]);
        items *= launch->local[i];
    }
    return items <= limit ||
           job_skip(job, "requires a work-group of %zu (this kernel is allowed %zu)", items, limit);
}

/* In the order of the plan's; NULL after a failure. */
static cl_program *build_programs(struct job *job, const struct kernel_case *plan) {
    cl_program *built = POOL_ARRAY(job->pool, cl_program, plan->programs.count);
    for (size_t i = 0; i < plan->programs.count; i++) {
        const struct kernel_program *program = &plan->programs.items[i];
        built[i] = programs_create(job, program);
        if (job_build_program(job, built[i],
                              i ? programs_options(job, plan, program) : job->options))
            continue;
        if (program->name)
            job_evidence(job, "program", program->name);
        return NULL;
    }
    return built;
}

static bool prepare(struct prepared *run) {
    struct job *job = run->job;
    const struct kernel_case *plan = run->plan;
    run->bindings = POOL_ARRAY(job->pool, struct binding, plan->arguments.count);
    run->kernels = POOL_ARRAY(job->pool, cl_kernel, plan->launches.count);
    for (size_t i = 0; i < plan->arguments.count; i++)
        if (!binding_create(job, &plan->arguments.items[i], &run->bindings[i]))
            return false;
    run->build_started = clock_now();
    const cl_program *programs = build_programs(job, plan);
    if (!programs || !check_log(job, plan, programs[0]))
        return false;
    for (size_t i = 0; i < plan->launches.count; i++) {
        const struct kernel_launch *launch = &plan->launches.items[i];
        cl_program program = programs[launch->program];
        cl_kernel kernel = run->kernels[i] =
            launch->kernel ? job_kernel(job, program, launch->kernel) : only_kernel(job, program);
        if (!kernel || !group_fits(job, launch, kernel))
            return false;
        for (cl_uint a = 0; a < launch->arguments.count; a++)
            if (!binding_set(job, &run->bindings[launch->arguments.items[a]], kernel, a))
                return false;
    }
    return true;
}

static const char *sorted_lines(struct pool *pool, const char *text) {
    string_list lines = text_split(pool, text, "\n");
    text_sort(&lines);
    return text_join(pool, &lines, "\n");
}

static size_t count_wrong_lines(struct pool *pool, const char *expected, const char *printed) {
    string_list right = text_split(pool, expected, "\n"), got = text_split(pool, printed, "\n");
    size_t wrong = 0;
    for (size_t i = 0; i < right.count || i < got.count; i++)
        wrong += i >= right.count || i >= got.count || !text_equal(right.items[i], got.items[i]);
    return wrong;
}

static bool launch_and_check_output(struct prepared *run) {
    struct job *job = run->job;
    if (!prepared_begin_capture(run))
        return false;
    bool launched = prepared_launch(run, NULL);
    const char *printed = prepared_end_capture(run), *expected = run->plan->expected_stdout;
    if (run->plan->any_line_order) {
        printed = sorted_lines(job->pool, printed);
        expected = sorted_lines(job->pool, expected);
    }
    if (!launched || trace_expect_printed(text_equal(printed, expected), run->plan->expected_stdout,
                                          run->plan->any_line_order))
        return launched;
    job_symptom(job, STAGE_VALUES, "printf");
    job_count_wrong(job, count_wrong_lines(job->pool, expected, printed), 0);
    job_evidence(job, "expected_stdout", expected);
    job_evidence(job, "actual_stdout", printed);
    size_t line = 1, start = 0;
    for (size_t i = 0; printed[i] == expected[i]; i++) {
        line += printed[i] == '\n';
        start = printed[i] == '\n' ? i + 1 : start;
    }
    return job_fail(job, "printf output differs in line %zu: expected '%.200s', got '%.200s'", line,
                    pool_strndup(job->pool, expected + start, strcspn(expected + start, "\n")),
                    pool_strndup(job->pool, printed + start, strcspn(printed + start, "\n")));
}

static bool run_once(struct prepared *run) {
    return (run->plan->expected_stdout ? launch_and_check_output(run)
                                       : prepared_launch(run, NULL)) &&
           prepared_verify(run);
}

static void mark_recorded(struct job *job, const char *driver) {
    /* The recording holds for its own inputs alone, whatever --seed says. */
    job->seed = 0;
    job_note(job, "expected values are recorded, not specified");
    job_evidence(job, "recorded_from", driver);
}

static void launch_and_check(struct job *job, const struct kernel_case *plan) {
    struct prepared run = {.job = job, .plan = plan};
    if (plan->recorded)
        mark_recorded(job, plan->recorded);
    if (!prepare(&run) || plan->build == BUILD_SUCCEEDS || !run_once(&run))
        return;
    if (plan->question == ASK_OUTPUTS)
        ask_outputs(&run);
    for (size_t round = 2; round <= run.plan->repeat; round++) {
        job_progress(job);
        if (!prepared_reset(&run) || !run_once(&run)) {
            job_evidence(
                job, "repeat",
                pool_printf(job->pool, "failed in round %zu of %zu", round, run.plan->repeat));
            return;
        }
    }
    if (run.plan->timed)
        prepared_time(&run);
}

static void compare_outputs(struct job *job, const struct kernel_case *plan) {
    struct prepared run = {.job = job, .plan = plan};
    job->seed = plan->recorded ? 0 : job->seed;
    if (prepare(&run) && prepared_launch(&run, NULL))
        outputs_take_step(&run);
}

static void run_case(struct job *job, const void *data) {
    const struct kernel_case *plan = data;
    if (!programs_are_taken(job, plan))
        return;
    job->options = programs_options(job, plan, plan->programs.items);
    if (job->outputs)
        compare_outputs(job, plan);
    else if (plan->question == ASK_SIGNATURES)
        ask_signatures(job);
    else if (plan->build == BUILD_TRACKED)
        build_and_track(job, plan);
    else if (plan->build == BUILD_FAILS)
        expect_build_failure(job, plan);
    else
        launch_and_check(job, plan);
}

const struct case_kind kind_kernel = {
    .keys = NAMES("kernel", "global", "local", "offset", "args", "launches", "expect_build",
                  "expect_log", "expect_stdout", "stdout_order", "repeat", "recorded",
                  "vendor_options", "build", "exclude", "min_work_group", "max_private_memory",
                  "spirv", "spec_constants", "programs", "unchecked"),
    .read = kernel_case_read,
    .run = run_case,
};
