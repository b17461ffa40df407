/* The probe `generated-sequences`: a check for each seed. */
#include "checks/probes/probe.h"

#include "checks/probes/api/sequences/actions.h"
#include "checks/probes/api/sequences/generate.h"
#include "checks/probes/api/sequences/script_case.h"
#include "checks/probes/api/sequences/shrink.h"
#include "checks/probes/seeds/ledger.h"
#include "checks/probes/seeds/trial.h"
#include "os/clock.h"
#include "os/resources.h"

enum { MAX_STEPS = 1000, USUAL_SIZE = 70000 };
/* What shrinking may take, on a driver or a recipe that makes each try slow. */
static const double LEAST_SECONDS = 10, SECONDS_A_TRY = 0.1;
/* A result's evidence holds no more. */
enum { MAX_CASE_FILE_BYTES = 64 << 10 };
/* A crash costs a new process. */
enum { TRIES_FOR_A_CRASH = 2, TRIES_FOR_A_RACE = 5 };

struct seq_parameters {
    struct seq_recipe recipe;
    struct leak_rule leaks;
    uint64_t first_seed, count, shrunk_sequences, shrink_steps;
    /* The features, joined by hyphens. */
    const char *label;
};

struct seq_campaign {
    struct script_run run;
    const struct seq_parameters *with;
    struct seq_traits traits;
    struct seed_ledger ledger;
};

static const void *read_parameters(struct reader *reader, const struct node *with) {
    struct seq_parameters *given = POOL_NEW(reader->pool, struct seq_parameters);
    struct seq_recipe *recipe = &given->recipe;
    const struct node *features = read_required(reader, with, "features");
    node_list names = read_list(reader, features);
    struct text label = {.pool = reader->pool};
    LIST_EACH (name, names) {
        int feature = read_choice(reader, *name, seq_feature_names, 0);
        recipe->features |= 1U << feature;
        text_add_item(&label, "-", "%s", seq_feature_names[feature]);
    }
    if (recipe->features & SEQ_DEVICES && recipe->features & (SEQ_USM | SEQ_COMMAND_BUFFERS))
        read_error(reader, features, "'devices' goes with neither 'usm' nor 'command-buffers'");
    given->label = label.length ? text_string(&label) : "plain";
    recipe->steps = (unsigned)read_uint(reader, node_get(with, "steps"), 0, MAX_STEPS, 40);
    recipe->size = read_bytes(reader, node_get(with, "size"), USUAL_SIZE);
    if (!recipe->size || recipe->size > (uint64_t)1 << 40)
        read_error(reader, node_get(with, "size"), "the size must be from 1 byte to 1024GiB");
    given->first_seed = read_uint(reader, node_get(with, "first_seed"), 0, SEED_MOST, 1);
    given->count = read_uint(reader, read_required(reader, with, "count"), 1, SEED_MOST, 1);
    given->shrunk_sequences = read_uint(reader, node_get(with, "shrunk_sequences"), 0, 1000, 1);
    given->shrink_steps = read_uint(reader, node_get(with, "shrink_steps"), 1, 100000, 120);
    given->leaks = leak_rule_read(reader, with);
    return given;
}

static struct seq_traits traits_of(const struct ocl_device *device, unsigned features) {
    enum { HOST_USM = 0x4190, SHARED_USM = 0x4192, ANY_ALIGNMENT = 4096 };
    struct seq_traits traits = {.alignment = ANY_ALIGNMENT,
                                .largest_buffer =
                                    ocl_device_number(device->id, CL_DEVICE_MAX_MEM_ALLOC_SIZE)};
    /* The other device may offer less. */
    if (features & SEQ_DEVICES)
        return traits;
    cl_ulong alignment = ocl_device_number(device->id, CL_DEVICE_MEM_BASE_ADDR_ALIGN) / 8;
    traits.alignment = alignment ? alignment : ANY_ALIGNMENT;
    traits.out_of_order = ocl_device_number(device->id, CL_DEVICE_QUEUE_PROPERTIES) &
                          CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE;
    traits.fine_grain =
        ocl_device_number(device->id, CL_DEVICE_SVM_CAPABILITIES) & CL_DEVICE_SVM_FINE_GRAIN_BUFFER;
    traits.migrates_svm = device->version >= 210;
    traits.host_usm = features & SEQ_USM && ocl_device_number(device->id, HOST_USM);
    traits.shared_usm = features & SEQ_USM && ocl_device_number(device->id, SHARED_USM);
    return traits;
}

static void run_statements(struct seq_campaign *campaign, const string_list *statements,
                           struct leak_rule leaks) {
    struct job *job = campaign->run.job;
    struct diag diag = {.pool = job->pool};
    struct reader reader = {job->pool, &diag, "sequence"};
    const char *text = seq_case_parameters(job->pool, &campaign->with->recipe, statements, leaks);
    const struct node *with = node_parse_text(job->pool, &diag, "sequence", text).items[0];
    definition_list definitions = script_read_definitions(&reader, with);
    const struct term *script = script_read(&reader, node_get(with, "script"), &definitions);
    if (diag.messages.count)
        job_error(job, "the generator wrote a wrong script: %s", diag.messages.items[0]);
    else
        script_run_check(&campaign->run, script, leaks);
}

struct seq_trials {
    struct trial_worker worker;
    const char *name;
    const struct seq_plan *plan;
    struct leak_rule leaks;
    enum trial_outcome wanted;
    uint64_t left;
    double deadline;
};

static enum trial_outcome run_trial(struct seq_trials *trials, const string_list *statements) {
    struct pool *pool = pool_new();
    enum trial_outcome outcome =
        trial_run(&trials->worker,
                  seq_case_file(pool, trials->name, trials->plan, statements, trials->leaks));
    pool_free(pool);
    /* A worker keeps the objects of a case that failed. */
    if (trials->plan->recipe.size >= SEQ_LONG_BYTES)
        trial_stop(&trials->worker);
    return outcome;
}

static enum seq_answer try_variant(void *context, const string_list *statements) {
    struct seq_trials *trials = context;
    if (!trials->left || clock_now() > trials->deadline)
        return SEQ_STOP;
    enum trial_outcome outcome = run_trial(trials, statements);
    trials->left -= seq_least(outcome == TRIAL_CRASHED ? TRIES_FOR_A_CRASH : 1, trials->left);
    return outcome == TRIAL_NO_ANSWER  ? SEQ_STOP
           : outcome == trials->wanted ? SEQ_STILL_FAILS
                                       : SEQ_FAULT_LOST;
}

/* A race does not show every time. */
static enum trial_outcome first_trouble(struct seq_trials *trials, const string_list *statements) {
    enum trial_outcome outcome = TRIAL_PASSED;
    for (int i = 0; i < TRIES_FOR_A_RACE && outcome == TRIAL_PASSED; i++)
        outcome = run_trial(trials, statements);
    return outcome;
}

struct seq_failure {
    const struct seq_campaign *campaign;
    const struct seq_plan *plan;
    const char *name;
};

static const char *shrunk_file(const void *context) {
    const struct seq_failure *failure = context;
    const struct seq_campaign *campaign = failure->campaign;
    const struct seq_plan *plan = failure->plan;
    struct job *job = campaign->run.job;
    struct seq_trials trials = {{.job = job},
                                failure->name,
                                plan,
                                campaign->with->leaks,
                                .left = campaign->with->shrink_steps,
                                .deadline = clock_now() +
                                            SECONDS_A_TRY * (double)campaign->with->shrink_steps +
                                            LEAST_SECONDS};
    string_list statements = seq_statements(job->pool, plan);
    trials.wanted = first_trouble(&trials, &statements);
    bool fails = trials.wanted != TRIAL_PASSED && trials.wanted != TRIAL_NO_ANSWER;
    if (fails) {
        statements = seq_shrink(job->pool, *plan, try_variant, &trials);
        /* An earlier variant may have spoilt the process. */
        trial_stop(&trials.worker);
        fails = first_trouble(&trials, &statements) == trials.wanted;
    }
    trial_stop(&trials.worker);
    return fails ? seq_case_file(job->pool, failure->name, plan, &statements, trials.leaks) : NULL;
}

static void save_failure(const struct seq_campaign *campaign, const struct seq_plan *plan,
                         void (*attach)(struct job *, const char *key, const char *text)) {
    struct job *job = campaign->run.job;
    struct seq_failure failure = {
        campaign, plan,
        pool_printf(job->pool, "saved/sequences/%s/%s", campaign->with->label, job->check)};
    string_list statements = seq_statements(job->pool, plan);
    const char *whole =
        seq_case_file(job->pool, failure.name, plan, &statements, campaign->with->leaks);
    struct seed_finding finding = ledger_find(&campaign->ledger, whole, shrunk_file, &failure);
    attach(job, "shrunk", finding.note);
    if (strlen(finding.file) <= MAX_CASE_FILE_BYTES)
        attach(job, EVIDENCE_CASE_FILE, finding.file);
}

static void check_seed(struct seq_campaign *campaign, uint64_t seed) {
    struct job *job = campaign->run.job;
    if (!job_check(job, "%s", seed_check_name(job, seed)))
        return;
    struct pool *pool = job->pool = pool_new();
    struct seq_plan plan =
        seq_generate(pool, campaign->with->recipe, campaign->traits, job->seed, (uint32_t)seed);
    string_list statements = seq_statements(pool, &plan);
    if (ledger_begin_seed(&campaign->ledger))
        save_failure(campaign, &plan, job_evidence_ahead);
    run_statements(campaign, &statements, campaign->with->leaks);
    ledger_end_seed(&campaign->ledger);
    if (job->of_check.status == STATUS_FAIL)
        save_failure(campaign, &plan, job_evidence);
    bool passed = job_passing(job);
    job_check_end(job);
    job->pool = campaign->run.lasting;
    /* A faulty driver may still use the sequence's host memory. */
    if (passed)
        pool_free(pool);
    else
        script_keep_pool(&campaign->run, pool);
}

static bool open_ledger(struct seq_campaign *campaign) {
    const struct seq_parameters *with = campaign->with;
    struct job *job = campaign->run.job;
    campaign->ledger =
        (struct seed_ledger){job, with->shrunk_sequences, .quota_key = "shrunk_sequences"};
    return ledger_open(&campaign->ledger,
                       pool_printf(job->pool, "sequences-%x-%u-%" PRIu64 "-%" PRIu64 "-%zu",
                                   with->recipe.features, with->recipe.steps, with->recipe.size,
                                   with->first_seed, with->leaks.rounds));
}

static void run_sequences(struct job *job, const void *parameters) {
    const struct seq_parameters *with = parameters;
    struct seq_campaign campaign = {{.job = job, .lasting = job->pool},
                                    with,
                                    .traits = traits_of(job->device, with->recipe.features)};
    job->source = seq_kernel_source(&with->recipe);
    string_list requirements = seq_requirements(job->pool, &with->recipe);
    run_statements(&campaign, &requirements, (struct leak_rule){0});
    if (with->recipe.size > resources_physical_bytes() / 4)
        job_skip(job, "requires a host with %" PRIu64 " bytes of memory", with->recipe.size * 4);
    if (job_passing(job) && open_ledger(&campaign)) {
        for (uint64_t i = 0; i < with->count; i++)
            check_seed(&campaign, with->first_seed + i);
        if (ledger_explore(&campaign.ledger))
            for (uint64_t seed = with->first_seed + with->count;
                 ledger_admits(&campaign.ledger, seed); seed++)
                check_seed(&campaign, seed);
    }
    script_end_scope(&campaign.run, &campaign.run.of_case);
}

const struct probe probe_generated_sequences = {
    .name = "generated-sequences",
    .keys = NAMES("features", "steps", "size", "first_seed", "count", "shrunk_sequences",
                  "shrink_steps", "leak_rounds", "max_leak"),
    .read = read_parameters,
    .run = run_sequences,
};
