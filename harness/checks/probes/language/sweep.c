#include "checks/probes/language/sweep.h"

#include "base/text.h"
#include "checks/probes/language/pack.h"
#include "checks/probes/language/verify.h"

node_list sweep_read_items(struct reader *reader, const struct node *with, const char *key) {
    const struct node *node = read_required(reader, with, key);
    node_list items = read_list(reader, node);
    if (node && !items.count)
        read_error(reader, node, "'%s' is empty, so the case would check nothing", key);
    return items;
}

type_list sweep_read_types(struct reader *reader, const struct node *with, const char *key) {
    type_list types = {0};
    node_list items = sweep_read_items(reader, with, key);
    LIST_EACH (item, items) {
        int id = read_choice(reader, *item, scalar_type_names(reader->pool), -1);
        if (id >= 0)
            LIST_PUSH(reader->pool, types, &scalar_types[id]);
    }
    return types;
}

rounding_list sweep_read_roundings(struct reader *reader, const struct node *with) {
    rounding_list modes = {0};
    node_list items = read_list(reader, node_get(with, "rounding"));
    LIST_EACH (item, items)
        LIST_PUSH(reader->pool, modes,
                  (enum rounding)read_choice(reader, *item, rounding_names, ROUND_DEFAULT));
    if (!modes.count)
        LIST_PUSH(reader->pool, modes, ROUND_DEFAULT);
    return modes;
}

struct sweep sweep_read(struct reader *reader, const struct node *with) {
    static const size_t widths[] = {1, 2, 3, 4, 8, 16};
    struct sweep sweep = {
        .types = sweep_read_types(reader, with, "types"),
        .values = read_uint(reader, node_get(with, "values"), 128, 1 << 16, 1024),
        .pack = read_uint(reader, node_get(with, "pack"), 1, 256, 48),
    };
    node_list items = read_list(reader, node_get(with, "widths"));
    LIST_EACH (item, items)
        LIST_PUSH(reader->pool, sweep.widths,
                  widths[read_choice(reader, *item, NAMES("1", "2", "3", "4", "8", "16"), 0)]);
    for (size_t i = 0; !items.count && i < COUNT_OF(widths); i++)
        LIST_PUSH(reader->pool, sweep.widths, widths[i]);
    return sweep;
}

struct form_check sweep_check(struct pool *pool, const struct sweep *sweep, const char *name,
                              const struct scalar_type *type) {
    return (struct form_check){
        .name = sweep->types.count == 1 ? name : pool_printf(pool, "%s/%s", name, type->name)};
}

static const char *missing_for_slot(const struct ocl_device *device, const struct form_slot *slot) {
    if (slot->scalar == SCALAR(DOUBLE))
        return ocl_has_extension(device, "cl_khr_fp64") ? NULL : "cl_khr_fp64";
    if (slot->scalar == SCALAR(HALF) && !slot->stored_half)
        return ocl_has_extension(device, "cl_khr_fp16") ? NULL : "cl_khr_fp16";
    if (slot->scalar->size == 8 && !device->full_profile)
        return ocl_has_feature(device, "__opencl_c_int64") ? NULL : "64-bit integers";
    return NULL;
}

static const char *missing_for_check(struct job *job, const struct form_check *check) {
    if (job->device->c_version < check->c_version)
        return pool_printf(job->pool, "OpenCL C %u.%u", check->c_version / 100,
                           check->c_version / 10 % 10);
    if (check->full_profile && !job->device->full_profile)
        return "the full profile, which alone bounds the error";
    LIST_EACH (form, check->forms) {
        const char *missing = missing_for_slot(job->device, &form->result);
        for (size_t k = 0; !missing && k < form->arity; k++)
            missing = missing_for_slot(job->device, &form->operands[k]);
        if (missing)
            return missing;
    }
    return NULL;
}

static struct float_limits query_limits(const struct ocl_device *device, cl_device_info query) {
    cl_device_fp_config config = ocl_device_number(device->id, query);
    return (struct float_limits){
        .no_subnormals = !(config & CL_FP_DENORM),
        .no_infinities = !(config & CL_FP_INF_NAN),
        .rounds_to_zero = (config & CL_FP_ROUND_TO_ZERO) && !(config & CL_FP_ROUND_TO_NEAREST),
    };
}

struct sweep_runner {
    struct job *job;
    struct input_plan plan;
    size_t values;
};

static void report_check(struct sweep_runner *runner, const struct form_data *forms, size_t count) {
    struct job *job = runner->job;
    struct form_findings found = verify_forms(job->pool, &runner->plan, forms, count);
    if (!found.wrong)
        return;
    job_fail(job, "%zu of %zu values are wrong, in %zu of %zu overloads; %s", found.wrong,
             found.checked, found.forms.count, count, found.examples.items[0]);
    job_count_wrong(job, found.wrong, found.worst_ulp);
    job_evidence(job, "overloads", text_join(job->pool, &found.forms, "\n"));
    job_evidence(job, EVIDENCE_MISMATCHES, text_join(job->pool, &found.examples, "\n"));
}

static bool fill_pack(struct sweep_runner *runner, const struct pack *pack) {
    LIST_EACH (data, pack->forms)
        if (!inputs_fill(&runner->plan, data))
            return job_error(runner->job, "found no operands for which %s is defined",
                             data->form->label);
    return true;
}

static void report_run_failure(struct job *job, const struct pack *pack, const char *context) {
    job_wrong_code(job, pack->failed_call, pack->code, true);
    job_fail(job, "%s returned %s %s", pack->failed_call, ocl_error_name(job->pool, pack->code),
             context);
    job_evidence(job, EVIDENCE_BUILD_LOG, pack->build_log ? pack->build_log : "");
    job_evidence(job, "source", pack->source);
}

/* Builds and launches inside the check, so that whatever happens is blamed on it. False when the
 * program did not run, or is not known to. */
static bool run_alone(struct sweep_runner *runner, const struct form_check *check) {
    struct job *job = runner->job;
    if (!job_check(job, "%s", check->name))
        return false;
    struct pool *pool = pool_new();
    struct pack pack = pack_compose(pool, check, 1, runner->values);
    job_evidence_ahead(job, "source", pack.source);
    bool ran = fill_pack(runner, &pack) && pack_run(job, &pack);
    if (ran)
        report_check(runner, pack.forms.items, pack.forms.count);
    else if (pack.failed_call)
        report_run_failure(
            job, &pack,
            pool_printf(pool, "for %s and its other overloads", check->forms.items[0].label));
    job_check_end(job);
    pool_free(pool);
    return ran;
}

static void report_pack(struct sweep_runner *runner, const struct pack *pack,
                        const struct form_check *checks, size_t count) {
    const struct form_data *forms = pack->forms.items;
    for (size_t i = 0; i < count; forms += checks[i++].forms.count)
        if (job_check(runner->job, "%s", checks[i].name))
            report_check(runner, forms, checks[i].forms.count);
    job_check_end(runner->job);
}

/* A program keeps the checks that are already settled: a compiler fault depends on the code around
 * it, and a retry must meet the same code. Returns as run_alone does. */
static bool run_packed(struct sweep_runner *runner, const struct form_check *checks, size_t count) {
    struct job *job = runner->job;
    if (count == 1)
        return run_alone(runner, checks);
    bool wanted = false;
    for (size_t i = 0; i < count; i++)
        wanted = wanted || job_wants(job, checks[i].name);
    if (!wanted)
        return false;
    struct pool *pool = pool_new();
    struct pack pack = pack_compose(pool, checks, count, runner->values);
    bool ran = fill_pack(runner, &pack) && pack_run(job, &pack);
    if (ran) {
        report_pack(runner, &pack, checks, count);
    } else if (pack.failed_call) {
        bool first_ran = run_packed(runner, checks, count / 2);
        if (run_packed(runner, checks + count / 2, count - count / 2) && first_ran)
            report_run_failure(job, &pack,
                               pool_printf(pool,
                                           "for %s to %s in one program, but not for its halves",
                                           checks[0].name, checks[count - 1].name));
    }
    pool_free(pool);
    return ran;
}

void sweep_run(struct job *job, const struct sweep *sweep, const form_check_list *checks) {
    form_check_list runnable = {0};
    LIST_EACH (check, *checks) {
        const char *missing = missing_for_check(job, check);
        if (!missing && check->forms.count)
            LIST_PUSH(job->pool, runnable, *check);
        else if (!job_check(job, "%s", check->name))
            continue;
        else if (missing)
            job_skip(job, "needs %s", missing);
        else
            job_error(job, "it has no overload at any of the case's widths");
    }
    job_check_end(job);

    struct sweep_runner runner = {job, inputs_plan(job->pool, job->seed), sweep->values};
    runner.plan.limits[TYPE_FLOAT] = query_limits(job->device, CL_DEVICE_SINGLE_FP_CONFIG);
    runner.plan.limits[TYPE_HALF] = ocl_has_extension(job->device, "cl_khr_fp16")
                                        ? query_limits(job->device, CL_DEVICE_HALF_FP_CONFIG)
                                        : runner.plan.limits[TYPE_FLOAT];
    size_t most = job->split ? 1 : sweep->pack, programs = (runnable.count + most - 1) / most;
    for (size_t i = 0; i < programs; i++) {
        size_t from = runnable.count * i / programs, to = runnable.count * (i + 1) / programs;
        run_packed(&runner, runnable.items + from, to - from);
    }
}
