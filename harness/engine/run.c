/* A run from start to end: load, prepare, execute, close. */
#include "engine/engine.h"

#include "base/text.h"
#include "engine/prepare.h"
#include "engine/run_folder.h"
#include "judge/baseline/recording.h"
#include "os/clock.h"
#include "os/interrupt.h"

static void adopt_machine(struct pool *pool, struct run_plan *plan) {
    plan->machine = plan->machine ? plan->machine : text_slug(pool, host_name(pool));
    const struct machine *machine = machine_named(&plan->fleet, plan->machine);
    if (!machine)
        return;
    if (machine->driver && !plan->driver_is_chosen && plan->mode != MODE_GATE)
        plan->drivers[SIDE_NEW] = machine->driver;
    if (machine->environment.count && !plan->environment_is_chosen)
        plan->environment = machine->environment;
    /* A run that picks its own driver or devices is no report of the declared ones. */
    if (plan->selection.devices.count || plan->driver_is_chosen || plan->mode == MODE_GATE)
        return;
    required_devices required = {0};
    LIST_EXTEND(pool, required, plan->required);
    LIST_EXTEND(pool, required, machine->devices);
    plan->required = required;
    LIST_EACH (device, machine->devices)
        LIST_PUSH(pool, plan->selection.devices, device->selector);
}

static void load_inputs(struct campaign *campaign) {
    struct pool *pool = campaign->pool;
    struct diag *diag = campaign->diag;
    const struct run_plan *plan = &campaign->plan;
    if (plan->lock || plan->selection.shards)
        campaign->lock = host_lock_open(pool, diag, plan->lock);
    campaign->selection = inputs_selection(pool, diag, plan);
    campaign->suite = inputs_load_cases(pool, diag, plan, plan->selection.tier);
    campaign->cases = inputs_select(pool, &campaign->suite, &campaign->selection);
    campaign->baseline_folders = inputs_baseline_folders(pool, &plan->judging);
    campaign->baselines = inputs_load_baselines(pool, diag, &plan->judging, &campaign->suite);
    string_list recordings = recordings_find(pool, &campaign->baseline_folders, plan->machine);
    for (size_t i = 0; plan->mode == MODE_RUN && i < recordings.count; i++)
        recording_read(diag, recordings.items[i], &(struct recording_visitor){0});
    for (enum side_id id = plan->mode == MODE_GATE ? SIDE_OLD : SIDE_NEW; id < SIDE_COUNT; id++) {
        struct campaign_side *side = &campaign->sides[id];
        side->live = true;
        side->params = inputs_driver(pool, plan, id);
        side->drivers = drivers_find(pool, diag, &side->params);
    }
}

static struct supervisor supervisor_for(const struct run_plan *plan, struct journal *journal) {
    return (struct supervisor){
        .journal = journal,
        .rules = {plan->repeat, plan->retries,
                  /* A gate takes them later, where both sides fail. */
                  .varied_tries = plan->mode == MODE_RUN && plan->retries ? VARIED_TRIES : 0},
        .jobs = plan->jobs,
        .timeout = plan->timeout,
        .recovery = plan->recovery,
        .resumed = journal->run->info.id,
        .observer = plan->observer,
    };
}

static void close_journal(struct journal *journal, double started, size_t survivors) {
    if (interrupt_signal())
        journal_problem(journal, "interrupted by %s; --resume continues the run",
                        signal_name(journal->run->pool, interrupt_signal()));
    if (survivors)
        journal_problem(journal, "%zu worker%s outlived SIGKILL, stuck in the kernel", survivors,
                        text_plural(survivors));
    journal_end(journal, !interrupt_signal() && !journal->error, clock_now() - started);
    journal_sync(journal);
    if (journal->error)
        journal_problem(journal, "cannot write the journal in %s: %s", journal->folder,
                        strerror(journal->error));
}

/* The cases and the label need not be given again. */
static bool take_over(struct campaign *campaign, const struct journal *journal) {
    const struct run *run = journal->run;
    struct run_plan *plan = &campaign->plan;
    if (run->info.mode != plan->mode) {
        diag_error(campaign->diag, journal->folder, 0, 0,
                   "cannot resume this run: it was made by `clgate %s`",
                   run_mode_names[run->info.mode]);
        return false;
    }
    plan->cases = plan->cases.count ? plan->cases : run->info.selection.origins;
    plan->machine = text_or(run->sides[SIDE_NEW].info.machine, plan->machine);
    return true;
}

struct journal *engine_run(struct pool *pool, struct diag *diag, const struct run_plan *plan) {
    double started = clock_now();
    size_t survivors = worker_survivors();
    const char *id = run_new_id(pool);
    struct campaign campaign = {.pool = pool, .diag = diag, .plan = *plan};
    struct journal *journal = NULL;
    if (run_folder_to_resume(pool, &plan->folder)) {
        journal = run_folder_open(pool, diag, &plan->folder, id);
        if (!journal || (journal->run->info.id && !take_over(&campaign, journal)))
            return NULL;
    }
    adopt_machine(pool, &campaign.plan);
    load_inputs(&campaign);
    if (!diag->errors && !journal)
        journal = run_folder_open(pool, diag, &plan->folder, id);
    if (diag->errors || !journal)
        return NULL;
    campaign.supervisor = supervisor_for(plan, journal);
    host_lock_share(campaign.lock);
    if (!campaign_prepare(&campaign, id))
        return NULL;
    campaign_execute(&campaign);
    close_journal(journal, started, worker_survivors() - survivors);
    return journal;
}
