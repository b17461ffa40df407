/* The commands `run` and `gate`. */
#include "cli/campaign.h"

#include "base/text.h"
#include "engine/supervise/host.h"
#include "judge/baseline/recording.h"
#include "os/clock.h"
#include "os/interrupt.h"

#include <unistd.h>

static const char *machine_label(const struct invocation *call) {
    char host[256] = "";
    if (call->options.machine)
        return call->options.machine;
    gethostname(host, sizeof host - 1);
    return text_slug(call->pool, host);
}

/* `--resume` needs no other option: what is not given again comes from the journal. */
static void inherit_options(struct invocation *call, const struct run *run) {
    struct options *options = &call->options;
    options_inherit(call->pool, call->diag, options, run->options);
    options->operands = options->operands.count ? options->operands : run->selection.origins;
    options->machine = json_text_or(run->sides[SIDE_NEW].info, "machine", options->machine);
}

static void find_drivers(struct campaign *campaign, enum side_id id, const char *location,
                         const string_list *own) {
    const struct invocation *call = campaign->call;
    struct campaign_side *side = &campaign->sides[id];
    side->live = true;
    side->params = (struct driver_params){.location = location, .cache = call->options.cache};
    LIST_EACH (entry, call->options.environment)
        LIST_PUSH(call->pool, side->params.environment, *entry);
    LIST_EACH (entry, *own)
        LIST_PUSH(call->pool, side->params.environment, *entry);
    side->drivers = drivers_find(call->pool, call->diag, &side->params);
}

static void load_inputs(struct campaign *campaign, bool gate) {
    struct invocation *call = campaign->call;
    const struct options *options = &call->options;
    struct pool *pool = call->pool;
    campaign->machine = machine_label(call);
    inputs_adopt_machine(call, campaign->machine);
    campaign->lock = inputs_host_lock(call);
    campaign->selection = inputs_selection(call, gate ? TIER_NIGHTLY : TIER_SMOKE);
    campaign->suite =
        suite_load(pool, call->diag,
                   &(struct suite_params){inputs_case_paths(call), campaign->selection.tier});
    campaign->cases = inputs_select(pool, &campaign->suite, &campaign->selection);
    campaign->baseline_folders = inputs_baseline_folders(call);
    campaign->baselines =
        baselines_load(pool, call->diag, &campaign->baseline_folders,
                       &(struct known_cases){campaign->suite, suite_load_measurements});
    string_list recordings = recordings_find(pool, &campaign->baseline_folders, campaign->machine);
    for (size_t i = 0; !gate && i < recordings.count; i++)
        recording_read(call->diag, recordings.items[i], &(struct recording_visitor){0});
    conclude_check_upload(call);
    if (gate && (!options->old_driver || !options->new_driver))
        diag_error(call->diag, NULL, 0, 0, "gate needs both drivers: --old D --new D");
    if (options->pass_limit >= 0 && options->block_limit > options->pass_limit)
        diag_error(call->diag, NULL, 0, 0, "--block-limit must not be above --pass-limit");
    if (gate)
        find_drivers(campaign, SIDE_OLD, options->old_driver, &options->old_environment);
    find_drivers(campaign, SIDE_NEW, gate ? options->new_driver : options->driver,
                 &options->new_environment);
}

static size_t default_jobs(struct pool *pool) {
    enum { MOST = 4 };
    size_t cores = json_count(host_describe(pool), "cores");
    return cores < MOST ? cores : MOST;
}

static void close_journal(struct journal *journal, double started) {
    if (interrupt_signal())
        journal_problem(journal, "interrupted by %s; --resume continues the run",
                        signal_name(journal->run->pool, interrupt_signal()));
    if (worker_survivors())
        journal_problem(journal, "%zu worker%s outlived SIGKILL, stuck in the kernel",
                        worker_survivors(), text_plural(worker_survivors()));
    journal_add(journal, json_pack("{sssbsf}", "type", "end", "finished",
                                   !interrupt_signal() && !journal->error, "duration_s",
                                   clock_now() - started));
    journal_sync(journal);
    if (journal->error)
        journal_problem(journal, "cannot write the journal in %s: %s", journal->folder,
                        strerror(journal->error));
}

static enum exit_code run_campaign(struct invocation *call, bool gate) {
    double started = clock_now();
    const struct options *options = &call->options;
    const char *id = folder_new_id(call->pool);
    struct journal *journal = folder_to_resume(call) ? folder_open(call, id) : NULL;
    if (journal && journal->run->info && !run_mode_is(journal->run, gate ? "gate" : "run"))
        diag_error(call->diag, journal->folder, 0, 0,
                   "cannot resume this run: it was made by `clgate %s`",
                   json_text_or(journal->run->info, "mode", ""));
    if (call->diag->errors)
        return EXIT_BAD_INPUT;
    if (journal && journal->run->info)
        inherit_options(call, journal->run);
    struct campaign campaign = {.call = call, .progress.quiet = options->quiet};
    interrupt_catch();
    load_inputs(&campaign, gate);
    if (!call->diag->errors && !journal)
        journal = folder_open(call, id);
    if (call->diag->errors || !journal)
        return EXIT_BAD_INPUT;
    campaign.supervisor = (struct supervisor){
        .journal = journal,
        .rules = {(size_t)options->repeat, (size_t)options->retries,
                  /* A gate takes them later, where both sides fail. */
                  .varied_tries = !gate && options->retries ? VARIED_TRIES : 0},
        .jobs = options->jobs > 0 ? (size_t)options->jobs : default_jobs(call->pool),
        .timeout = options->timeout,
        .recovery = options->recovery,
        .resumed = journal->run->info,
        .observe = progress_observe,
        .observer = &campaign.progress,
    };
    host_lock_share(campaign.lock);
    if (!campaign_prepare(&campaign, id))
        return EXIT_BAD_INPUT;
    campaign_execute(&campaign);
    close_journal(journal, started);
    return conclude(call, journal->run, journal->folder);
}

static enum exit_code command_run(struct invocation *call) {
    return run_campaign(call, false);
}

static enum exit_code command_gate(struct invocation *call) {
    return run_campaign(call, true);
}

const struct command run_command = {
    "run",
    COMMAND_RUN,
    command_run,
    "[CASES...]",
    0,
    SIZE_MAX,
    "run cases on every device, and judge them against the baseline",
    "  clgate run\n"
    "  clgate run --tier nightly --device gpu --upload https://reports.example.com/clgate\n"
    "  clgate run my-cases/ --filter 'fp64/*' --driver /opt/pocl-7.1\n"};

const struct command gate_command = {
    "gate",
    COMMAND_GATE,
    command_gate,
    "--old D --new D [CASES...]",
    0,
    SIZE_MAX,
    "run two drivers side by side, and block what the new one makes worse",
    "  clgate gate --old /opt/pocl-6.0 --new /opt/pocl-7.1\n"
    "  clgate gate --old pocl.icd --new pocl.icd --new-env POCL_WORK_GROUP_METHOD=cbs\n"};
