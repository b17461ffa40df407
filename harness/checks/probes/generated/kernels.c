/* The probe `generated-kernels`: a check for each seed. */
#include "checks/probes/probe.h"

#include "base/hash.h"
#include "base/text.h"
#include "checks/probes/generated/findings.h"
#include "checks/probes/generated/generate.h"
#include "checks/probes/generated/launch.h"
#include "checks/probes/generated/print.h"
#include "model/compile_time.h"

#include <math.h>

enum { KERNELS_PER_PROGRAM = 16 };

struct gen_plan {
    struct gen_recipe recipe;
    uint32_t first_seed, count;
    unsigned shrunk_kernels, shrink_steps;
    /* The features, joined by hyphens. */
    const char *label;
};

struct gen_campaign {
    struct job *job;
    const struct gen_plan *with;
    struct seed_ledger ledger;
    /* All but its name. */
    struct gen_caption caption;
};

/* Kernels that share a program. */
struct gen_pack {
    /* NULL when each is to be built by itself. */
    cl_program program;
    double seconds_each;
};

struct gen_entry {
    const char *check, *function, *source;
    struct gen_kernel kernel;
};

static uint32_t read_count(struct reader *reader, const struct node *node, uint32_t min,
                           uint32_t max, uint32_t fallback) {
    return (uint32_t)read_uint(reader, node, min, max, fallback);
}

static const void *read_parameters(struct reader *reader, const struct node *with) {
    struct gen_plan *parameters = POOL_NEW(reader->pool, struct gen_plan);
    struct text label = {.pool = reader->pool};
    node_list features = read_list(reader, read_required(reader, with, "features"));
    LIST_EACH (feature, features) {
        int index = read_choice(reader, *feature, gen_feature_names, 0);
        parameters->recipe.features |= 1U << index;
        text_add_item(&label, "-", "%s", gen_feature_names[index]);
    }
    parameters->label = label.length ? text_string(&label) : "plain";
    parameters->recipe.statements = read_count(reader, node_get(with, "statements"), 1, 100, 12);
    parameters->recipe.shapes = read_count(reader, node_get(with, "shapes"), 1, GEN_MAX_SHAPES, 1);
    parameters->first_seed = read_count(reader, node_get(with, "first_seed"), 0, SEED_MOST, 1);
    parameters->count = read_count(reader, read_required(reader, with, "count"), 1, SEED_MOST, 1);
    parameters->shrunk_kernels = read_count(reader, node_get(with, "shrunk_kernels"), 0, 1000, 2);
    parameters->shrink_steps = read_count(reader, node_get(with, "shrink_steps"), 1, 100000, 120);
    return parameters;
}

static void report_finding(struct job *job, struct seed_finding finding) {
    const char *cause = gen_cause_of(job->pool, finding);
    job_evidence(job, EVIDENCE_CASE_FILE, finding.file);
    job_evidence(job, "shrunk", finding.note);
    if (cause)
        job_evidence(job, "cause", cause);
}

/* Returns the CPU seconds in which the driver may have been compiling. */
static double launch_each_shape(struct job *job, cl_program program,
                                const struct gen_entry *entry) {
    double start = gen_cpu_seconds(job);
    cl_kernel built = job_kernel(job, program, entry->function);
    double seconds = gen_cpu_seconds(job) - start;
    for (size_t shape = 0; shape < entry->kernel.shape_count; shape++) {
        struct gen_kernel single = gen_in_shape(&entry->kernel, shape);
        struct gen_outputs outputs = gen_interpret(job->pool, &single);
        if (outputs.fault) {
            job_error(job, "the generator made a kernel with no right output: %s", outputs.fault);
            break;
        }
        seconds += gen_launch(job, built, &single, &outputs);
    }
    return seconds;
}

static struct gen_pack build_alone(const struct gen_campaign *campaign,
                                   const struct gen_entry *entry) {
    double start = gen_cpu_seconds(campaign->job);
    cl_program program = job_build(campaign->job, entry->source, campaign->caption.options);
    return (struct gen_pack){program, gen_cpu_seconds(campaign->job) - start};
}

static void check_kernel(const struct gen_campaign *campaign, const struct gen_entry *entry,
                         struct gen_pack pack) {
    struct job *job = campaign->job;
    struct gen_failure failure = {&campaign->ledger, &entry->kernel, campaign->caption,
                                  campaign->with->shrink_steps};
    failure.caption.name =
        pool_printf(job->pool, "saved/%s/%s", campaign->with->label, entry->check);
    /* The first try leaves no case file, since a result keeps the first that it is given. */
    if (ledger_begin_seed(&campaign->ledger))
        job_evidence_ahead(job, EVIDENCE_CASE_FILE, gen_find(&failure).file);
    else
        job_evidence_ahead(job, "source", entry->source);
    if (!pack.program)
        pack = build_alone(campaign, entry);
    double seconds = pack.seconds_each + launch_each_shape(job, pack.program, entry);
    ledger_end_seed(&campaign->ledger);
    if (job->of_check.status == STATUS_PASS)
        job_set_facts(job,
                      &(struct facts){.build_s = number_if_finite(ceil(seconds * 1000) / 1000)});
    if (job->of_check.status == STATUS_FAIL)
        report_finding(job, gen_find(&failure));
}

static void fill_entry(const struct gen_campaign *campaign, uint32_t seed,
                       struct gen_entry *entry) {
    struct job *job = campaign->job;
    entry->function = pool_printf(job->pool, "seed_%u", seed);
    entry->kernel = gen_generate(job->pool, &campaign->with->recipe, job->seed, seed);
    entry->source = gen_print_source(job->pool, &entry->kernel, entry->function);
}

/* A driver may go through the whole program to make one kernel. Trying that here, outside the
 * checks, has a crash split the pack and not fall on each of its kernels. */
static bool gives_kernel(cl_program program, const char *function) {
    cl_kernel kernel = OCL(clCreateKernel)(program, function, NULL);
    if (kernel)
        OCL(clReleaseKernel)(kernel);
    return kernel;
}

/* No program, and no failure, if it does not build or takes so long that one kernel may be slow. */
static struct gen_pack build_pack(const struct gen_campaign *campaign,
                                  const struct gen_entry *entries, uint32_t count) {
    struct job *job = campaign->job;
    struct text source = {.pool = job->pool};
    for (uint32_t i = 0; i < count; i++)
        text_add(&source, "%s", entries[i].source);
    job_progress(job);
    double start = gen_cpu_seconds(job);
    cl_program program = job->split ? NULL : job_program(job, text_string(&source));
    bool built =
        program && OCL(clBuildProgram)(program, 1, &job->device->id, campaign->caption.options,
                                       NULL, NULL) == CL_SUCCESS;
    double seconds = gen_cpu_seconds(job) - start;
    bool usable =
        built && seconds < SLOW_COMPILE_SECONDS && gives_kernel(program, entries[0].function);
    return (struct gen_pack){usable ? program : NULL, seconds / count};
}

/* A retry builds the same program as the first try did, settled kernels and all. */
static void check_pack(const struct gen_campaign *campaign, uint32_t first_seed, uint32_t count) {
    struct job *job = campaign->job;
    /* Exploring goes through any number of programs, so each has a pool of its own. */
    struct pool *case_pool = job->pool, *pack_pool = job->pool = pool_new();
    struct gen_entry entries[KERNELS_PER_PROGRAM] = {0};
    bool wanted = false;
    for (uint32_t i = 0; i < count; i++) {
        entries[i].check = seed_check_name(job, first_seed + i);
        wanted = wanted || job_wants(job, entries[i].check);
    }
    for (uint32_t i = 0; i < count && wanted; i++)
        fill_entry(campaign, first_seed + i, &entries[i]);
    struct gen_pack pack = wanted ? build_pack(campaign, entries, count) : (struct gen_pack){0};
    for (uint32_t i = 0; i < count; i++) {
        /* The job keeps the names of its checks. */
        job->pool = case_pool;
        bool begun = job_check(job, "%s", entries[i].check);
        job->pool = pack_pool;
        if (begun)
            check_kernel(campaign, &entries[i], pack);
    }
    job_check_end(job);
    job->pool = case_pool;
    job->of_case.message = pool_strdup(case_pool, job->of_case.message);
    pool_free(pack_pool);
}

static struct gen_caption caption_for(struct job *job, unsigned features) {
    struct gen_caption caption = {
        .description = "a generated kernel gives the output that the host interpreter computed",
        .options = job->options};
    if (features & FEATURES_OF_NEWEST_C && !strstr(job->options, "-cl-std="))
        caption.options = text_trim(
            job->pool, pool_printf(job->pool, "%s %s", job->options, ocl_newest_std(job->device)));
    if (features & FEATURE_GENERIC)
        LIST_PUSH(job->pool, caption.features, "__opencl_c_generic_address_space");
    if (features & FEATURE_SUB_GROUPS)
        LIST_PUSH(job->pool, caption.features, "__opencl_c_subgroups");
    return caption;
}

/* What the device lacks for these kernels, or NULL. */
static const char *lacking(const struct ocl_device *device, unsigned features,
                           const struct gen_caption *caption) {
    if (features & FEATURE_DOUBLES && !ocl_has_extension(device, "cl_khr_fp64"))
        return "cl_khr_fp64";
    if (features & FEATURES_TYPED && (device->c_version < 120 || !device->full_profile))
        return "OpenCL C 1.2 and the full profile";
    if (features & FEATURES_OF_NEWEST_C && device->c_version < 200)
        return "OpenCL C 2.0";
    LIST_EACH (feature, caption->features)
        if (!ocl_has_feature(device, *feature))
            return *feature;
    return NULL;
}

static void run_kernels(struct job *job, const void *parameters) {
    const struct gen_plan *with = parameters;
    struct gen_campaign campaign = {
        .job = job,
        .with = with,
        .ledger = {job, with->shrunk_kernels, .quota_key = "shrunk_kernels"},
        .caption = caption_for(job, with->recipe.features)};
    const char *lack = lacking(job->device, with->recipe.features, &campaign.caption);
    if (lack) {
        job_skip(job, "requires %s", lack);
        return;
    }
    if (!ledger_open(&campaign.ledger,
                     pool_printf(job->pool, "kernels-%x-%u-%u-%u-%s", with->recipe.features,
                                 with->recipe.statements, with->recipe.shapes, with->first_seed,
                                 hash_hex(job->pool, hash_text(0, job->options)))))
        return;
    for (uint32_t done = 0; done < with->count; done += KERNELS_PER_PROGRAM) {
        uint32_t left = with->count - done;
        check_pack(&campaign, with->first_seed + done,
                   left < KERNELS_PER_PROGRAM ? left : KERNELS_PER_PROGRAM);
    }
    if (ledger_explore(&campaign.ledger))
        for (uint32_t seed = with->first_seed + with->count; ledger_admits(&campaign.ledger, seed);
             seed += KERNELS_PER_PROGRAM)
            check_pack(&campaign, seed, KERNELS_PER_PROGRAM);
}

const struct probe probe_generated_kernels = {
    .name = "generated-kernels",
    .keys = NAMES("features", "statements", "shapes", "first_seed", "count", "shrunk_kernels",
                  "shrink_steps"),
    .read = read_parameters,
    .run = run_kernels,
};
