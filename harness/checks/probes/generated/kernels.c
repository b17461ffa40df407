/* The probe `generated-kernels`: a check for each seed.
 *
 * A case goes through a new worker after each crash and for each retry, so what it must remember is
 * in files, in a folder of its own:
 *   CHECK.running                  the kernel was begun and never came back: it crashed or hung
 *   fixed/CHECK, explored/CHECK    the shrunk case file; empty when shrinking came to nothing
 *   frontier                       the first seed of the last program explored, and when to stop */
#include "checks/probes/probe.h"

#include "base/hash.h"
#include "base/text.h"
#include "checks/probes/generated/generate.h"
#include "checks/probes/generated/launch.h"
#include "checks/probes/generated/print.h"
#include "checks/probes/generated/reproducer.h"
#include "checks/probes/generated/trial.h"
#include "os/clock.h"
#include "os/files.h"

#include <inttypes.h>
#include <stdlib.h>

enum { KERNELS_PER_PROGRAM = 16, MAX_SEED = 1000000000, MAX_CASE_FILE_BYTES = 1 << 20 };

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
    const char *folder;
    /* Where shrunk kernels go. Known failures among the fixed seeds must not use up the share of
     * explored ones, so each kind has its own. */
    const char *shrunk_folder;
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
    parameters->first_seed = read_count(reader, node_get(with, "first_seed"), 0, MAX_SEED, 1);
    parameters->count = read_count(reader, read_required(reader, with, "count"), 1, MAX_SEED, 1);
    parameters->shrunk_kernels = read_count(reader, node_get(with, "shrunk_kernels"), 0, 1000, 2);
    parameters->shrink_steps = read_count(reader, node_get(with, "shrink_steps"), 1, 100000, 120);
    return parameters;
}

static const char *memory_folder(struct job *job, const struct gen_plan *with) {
    const char *scratch = getenv("CLGATE_RUN_SCRATCH");
    if (!scratch)
        scratch = folder_temporary(job->pool);
    if (!scratch)
        return NULL;
    const char *folder = pool_printf(job->pool, "%s/generated-%zu-%x-%u-%u-%s", scratch,
                                     trial_device_index(job->pool, job), with->recipe.features,
                                     with->recipe.statements, with->first_seed,
                                     hash_hex(job->pool, hash_text(0, job->options)));
    return folder_make(folder) ? folder : NULL;
}

static void remember(const char *path, const char *text) {
    file_replace(path, text, strlen(text));
}

/* The case file that a failure leaves in the run folder, and a word on how far it was shrunk. */
struct saved_case {
    const char *file, *note;
};

static size_t count_lines(struct pool *pool, const char *text) {
    return text_split(pool, text, "\n").count;
}

/* Shrinks a kernel once in a run, and only the case's first few. */
static struct saved_case shrink_once(const struct gen_campaign *campaign,
                                     const struct gen_entry *entry,
                                     const struct gen_caption *caption, const char *whole) {
    struct job *job = campaign->job;
    const char *folder = campaign->shrunk_folder;
    const char *path = path_join(job->pool, folder, entry->check);
    const char *file = file_read(job->pool, path, MAX_CASE_FILE_BYTES, NULL);
    if (!file) {
        if (folder_list(job->pool, folder).count >= campaign->with->shrunk_kernels)
            return (struct saved_case){whole, "no: the case has used up its 'shrunk_kernels'"};
        folder_make(folder);
        remember(path, "");
        file = gen_reproducer(job, &entry->kernel, caption, campaign->with->shrink_steps);
        if (file)
            remember(path, file);
    }
    if (!file || !*file)
        return (struct saved_case){whole, "no: by itself it hangs, or does not always fail"};
    return (struct saved_case){file, pool_printf(job->pool, "from %zu lines of YAML to %zu",
                                                 count_lines(job->pool, whole),
                                                 count_lines(job->pool, file))};
}

/* `program` holds the kernel, or is NULL. */
static void check_kernel(const struct gen_campaign *campaign, const struct gen_entry *entry,
                         cl_program program) {
    struct job *job = campaign->job;
    struct pool *pool = job->pool;
    struct gen_outputs outputs = gen_interpret(pool, &entry->kernel);
    if (outputs.fault) {
        job_error(job, "the generator made a kernel with no right output: %s", outputs.fault);
        return;
    }
    struct gen_caption caption = {
        .name = pool_printf(pool, "saved/%s/%s", campaign->with->label, entry->check),
        .description = "a generated kernel gives the output that the host interpreter computed",
        .options = job->options};
    const char *file = gen_case_file(pool, &entry->kernel, &outputs, &caption);

    /* After a crash there is no process left to shrink in, so the retry does it beforehand. */
    const char *running = pool_printf(pool, "%s/%s.running", campaign->folder, entry->check);
    /* The first try leaves no case file, since a result keeps the first that it is given. */
    if (path_is_file(running))
        job_evidence_ahead(job, EVIDENCE_CASE_FILE,
                           shrink_once(campaign, entry, &caption, file).file);
    else
        job_evidence_ahead(job, "source", entry->source);
    remember(running, "");
    if (!program)
        program = job_build(job, entry->source, job->options);
    gen_launch(job, job_kernel(job, program, entry->function), &entry->kernel, &outputs);
    remove(running);
    if (job->of_check.status == STATUS_FAIL) {
        struct saved_case saved = shrink_once(campaign, entry, &caption, file);
        job_evidence(job, EVIDENCE_CASE_FILE, saved.file);
        job_evidence(job, "shrunk", saved.note);
    }
}

static struct gen_entry make_entry(const struct gen_campaign *campaign, uint32_t seed) {
    struct job *job = campaign->job;
    struct gen_entry entry = {
        .check = job->seed ? pool_printf(job->pool, "seed-%" PRIu64 ".%u", job->seed, seed)
                           : pool_printf(job->pool, "seed-%u", seed),
        .function = pool_printf(job->pool, "seed_%u", seed),
        .kernel = gen_generate(job->pool, &campaign->with->recipe, job->seed, seed)};
    entry.source = gen_print_source(job->pool, &entry.kernel, entry.function);
    return entry;
}

/* NULL, with no failure, when it does not build: each check then builds its own kernel. */
static cl_program build_pack(struct job *job, const char *source) {
    job_progress(job);
    cl_program program = job->split ? NULL : job_program(job, source);
    if (program && OCL(clBuildProgram)(program, 1, &job->device->id, job->options, NULL, NULL))
        return NULL;
    return program;
}

/* A retry builds the same program as the first try did, settled kernels and all. */
static void check_pack(const struct gen_campaign *campaign, uint32_t first_seed, uint32_t count) {
    struct job *job = campaign->job;
    /* Exploring goes through any number of programs, so each has a pool of its own. */
    struct pool *case_pool = job->pool, *pack_pool = job->pool = pool_new();
    struct gen_entry entries[KERNELS_PER_PROGRAM];
    struct text source = {.pool = pack_pool};
    bool wanted = false;
    for (uint32_t i = 0; i < count; i++) {
        entries[i] = make_entry(campaign, first_seed + i);
        text_add(&source, "%s", entries[i].source);
        wanted = wanted || job_wants(job, entries[i].check);
    }
    cl_program program = wanted ? build_pack(job, text_string(&source)) : NULL;
    for (uint32_t i = 0; i < count; i++) {
        /* The job keeps the names of its checks. */
        job->pool = case_pool;
        bool begun = job_check(job, "%s", entries[i].check);
        job->pool = pack_pool;
        if (begun)
            check_kernel(campaign, &entries[i], program);
    }
    job_check_end(job);
    job->pool = case_pool;
    job->of_case.message = pool_strdup(case_pool, job->of_case.message);
    pool_free(pack_pool);
}

static void explore(const struct gen_campaign *campaign, uint32_t seed) {
    struct job *job = campaign->job;
    const char *path = path_join(job->pool, campaign->folder, "frontier");
    const char *saved = file_read_value(job->pool, path);
    unsigned long last_begun = 0;
    double deadline = clock_now() + job->explore_seconds;
    if (saved) {
        char *rest;
        last_begun = strtoul(saved, &rest, 10);
        deadline = (double)strtoull(rest, NULL, 10) / 1000;
    }
    for (; seed <= last_begun || clock_now() < deadline; seed += KERNELS_PER_PROGRAM) {
        if (seed > last_begun)
            remember(path, pool_printf(job->pool, "%u %.0f", seed, deadline * 1000));
        check_pack(campaign, seed, KERNELS_PER_PROGRAM);
    }
}

static void run_kernels(struct job *job, const void *parameters) {
    const struct gen_plan *with = parameters;
    if (with->recipe.features & FEATURE_DOUBLES && !ocl_has_extension(job->device, "cl_khr_fp64")) {
        job_skip(job, "requires cl_khr_fp64");
        return;
    }
    struct gen_campaign campaign = {.job = job, .with = with, .folder = memory_folder(job, with)};
    if (!campaign.folder) {
        job_error(job, "cannot make a scratch folder");
        return;
    }
    campaign.shrunk_folder = path_join(job->pool, campaign.folder, "fixed");
    for (uint32_t done = 0; done < with->count; done += KERNELS_PER_PROGRAM) {
        uint32_t left = with->count - done;
        check_pack(&campaign, with->first_seed + done,
                   left < KERNELS_PER_PROGRAM ? left : KERNELS_PER_PROGRAM);
    }
    campaign.shrunk_folder = path_join(job->pool, campaign.folder, "explored");
    if (job->explore_seconds > 0)
        explore(&campaign, with->first_seed + with->count);
}

const struct probe probe_generated_kernels = {
    .name = "generated-kernels",
    .keys =
        NAMES("features", "statements", "first_seed", "count", "shrunk_kernels", "shrink_steps"),
    .read = read_parameters,
    .run = run_kernels,
};
