#include "engine/prepare.h"

#include "base/text.h"
#include "engine/accepted_side.h"
#include "engine/choose.h"
#include "engine/run_folder.h"
#include "engine/shards.h"
#include "engine/side_problems.h"
#include "model/device.h"
#include "os/host.h"

static const char *text_at(const struct node *body, const char *key) {
    const struct node *node = node_get(body, key);
    return node_is(node, NODE_SCALAR) && !node_is_null(node) ? node->text : NULL;
}

static size_t count_gated_metrics(const case_list *cases) {
    size_t count = 0;
    LIST_EACH (test, *cases)
        for (const struct metric_info *info = (*test)->metrics; info && info->name; info++)
            count += !(info->flags & METRIC_NOT_GATED);
    return count;
}

/* What `merge` needs to prove that the shards cover the selection. */
static const struct whole_selection *whole_of(const struct campaign *campaign) {
    if (!campaign->selection.shards)
        return NULL;
    struct selection unsharded = campaign->selection;
    unsharded.shards = 0;
    case_list cases = inputs_select(campaign->pool, &campaign->suite, &unsharded);
    return shards_describe_whole(campaign->pool, &cases);
}

static void add_plan(const struct campaign *campaign) {
    struct journal *journal = campaign->supervisor.journal;
    struct map timed = {0};
    LIST_EACH (test, campaign->suite)
        if ((*test)->metrics)
            map_put(campaign->pool, &timed, (*test)->name, (void *)*test);
    LIST_EACH (entry, campaign->cases) {
        const struct test_case *test = *entry;
        struct pool *pool = pool_new();
        struct reader reader = {pool, campaign->diag, test->file};
        if (test->notice && !map_get(&journal->run->planned, test->name))
            journal_note(journal, "%s: %s", test->name, test->notice);
        if (!map_get(&journal->run->planned, test->name))
            journal_add(journal,
                        &(struct record){
                            RECORD_CASE,
                            .planned = &(struct planned_case){
                                .name = test->name,
                                .hash = supervisor_case_hash(pool, &campaign->selection, test),
                                .origin = test->origin,
                                .description = text_at(test->body, "description"),
                                .spec = text_at(test->body, "spec"),
                                .tier = test->tier,
                                .sized_by_tier = test->sized_by_tier,
                                .timings_left_out = !test->metrics && map_get(&timed, test->name),
                                .budgets = test->budgets,
                                .tags = read_texts(&reader, node_get(test->body, "tags"))}});
        pool_free(pool);
    }
}

/* A misspelt filter must not hide behind one that matches. */
static void check_selection(const struct campaign *campaign) {
    string_list unmatched =
        choose_unmatched(campaign->pool, &campaign->suite, &campaign->selection);
    LIST_EACH (message, unmatched)
        journal_problem(campaign->supervisor.journal, "%s", *message);
}

static void explain_empty_plan(const struct campaign *campaign) {
    struct selection wider = campaign->selection;
    wider.tier = TIER_EXHAUSTIVE;
    wider.shards = 0;
    case_list matching = inputs_select(campaign->pool, &campaign->suite, &wider);
    struct journal *journal = campaign->supervisor.journal;
    if (!matching.count) {
        if (!journal->run->problems.count)
            journal_problem(journal, "no case matches all of the selection");
        return;
    }
    if (matching.items[0]->tier > campaign->selection.tier)
        journal_problem(journal, "no case is selected; those that match need --tier %s",
                        tier_names[matching.items[0]->tier]);
    else
        journal_problem(journal, "no case falls in this shard");
}

/* A resumed run goes on under the keys that its journal has. */
static void keep_stored_key(const struct side *stored, struct device_info *info) {
    LIST_EACH (device, stored->devices) {
        if (device_was_stored_as(info, (*device)->info)) {
            info->key = (*device)->key;
            info->former_key = NULL;
        }
    }
}

static void discover_side(struct campaign *campaign, enum side_id id) {
    struct campaign_side *side = &campaign->sides[id];
    struct pool *pool = campaign->pool;
    side->discovery = discover_devices(pool, &side->drivers, campaign->supervisor.timeout);
    LIST_EACH (device, side->discovery.devices) {
        keep_stored_key(&campaign->supervisor.journal->run->sides[id], device->info);
        if (!selection_has_device(&campaign->selection.devices, device->info))
            continue;
        discover_identity(pool, device, campaign->supervisor.timeout);
        LIST_PUSH(pool, side->targets,
                  (struct target){.supervisor = &campaign->supervisor,
                                  .side = id,
                                  .device = *device,
                                  .key = device->info->key});
    }
}

static void add_live_side(const struct campaign *campaign, enum side_id id) {
    const struct campaign_side *side = &campaign->sides[id];
    struct journal *journal = campaign->supervisor.journal;
    struct pool *pool = campaign->pool;
    LIST_EACH (target, side->targets) {
        journal_add(journal, &(struct record){RECORD_DEVICE, id, .info = target->device.info});
        if (id == SIDE_NEW)
            run_folder_add_rules(journal, &campaign->plan.judging, campaign->baselines,
                                 target->device.info);
    }
    struct host host = host_describe(pool);
    struct side_info info = {.machine = campaign->plan.machine,
                             .driver = side->params.location,
                             .environment = side->params.environment,
                             .host = &host};
    LIST_EACH (status, side->discovery.drivers)
        if (status->family)
            LIST_PUSH(pool, info.families, status->family);
    LIST_MARK_GIVEN(pool, info.environment);
    LIST_MARK_GIVEN(pool, info.families);
    journal_add(journal, &(struct record){RECORD_SIDE, id, .side_info = &info});
}

/* Results of different cases or drivers must not be mixed into one verdict. */
static const char *resume_obstacle(const struct campaign *campaign) {
    const struct run *run = campaign->supervisor.journal->run;
    struct pool *pool = campaign->pool;
    /* A run that died before it had its devices may have only part of its plan. */
    bool started = run->sides[SIDE_NEW].described;
    if (!codec_equal(&selection_layout, &run->info.selection, &campaign->selection) ||
        (started && run->plan.count != campaign->cases.count))
        return "the selection of cases has changed";
    LIST_EACH (test, campaign->cases) {
        const struct planned_case *planned = map_get(&run->planned, (*test)->name);
        const char *hash = supervisor_case_hash(pool, &campaign->selection, *test);
        if (planned ? !text_equal(planned->hash, hash) : started)
            return pool_printf(pool, "the case %s or its inputs have changed", (*test)->name);
    }
    for (int id = 0; id < SIDE_COUNT; id++) {
        LIST_EACH (target, campaign->sides[id].targets) {
            const struct device *was = side_device(&run->sides[id], target->key);
            if (was && !driver_is_same(was->info, target->device.info))
                return pool_printf(pool, "the driver of %s has changed", target->key);
        }
    }
    return NULL;
}

/* A device that was not there when the run began has no place in its journal. Its absence then may
 * have been the run's problem, which is not mended by leaving it untested now. */
static void leave_out_latecomers(struct campaign *campaign, enum side_id id) {
    struct journal *journal = campaign->supervisor.journal;
    struct campaign_side *side = &campaign->sides[id];
    size_t kept = 0;
    LIST_EACH (target, side->targets) {
        if (side_device(&journal->run->sides[id], target->key))
            side->targets.items[kept++] = *target;
        else
            journal_problem(journal, "%s was not there when the run began; start a new run",
                            target->key);
    }
    side->targets.count = kept;
}

static void note_unchanged_drivers(const struct campaign *campaign) {
    const struct run *run = campaign->supervisor.journal->run;
    LIST_EACH (device, run->sides[SIDE_NEW].devices) {
        if (run_driver_is_unchanged(run, *device))
            journal_note(campaign->supervisor.journal, "both sides have the same driver for %s",
                         (*device)->key);
    }
}

bool campaign_prepare(struct campaign *campaign, const char *id) {
    struct journal *journal = campaign->supervisor.journal;
    bool gate = campaign->sides[SIDE_OLD].live;

    if (!campaign->supervisor.resumed) {
        run_folder_begin(
            journal, &campaign->plan,
            (struct run_info){.id = id,
                              .mode = campaign->plan.mode,
                              .selection = campaign->selection,
                              .gated_metrics = {count_gated_metrics(&campaign->cases), true},
                              .partly_run =
                                  choose_partly_run(campaign->pool, &campaign->suite,
                                                    &campaign->selection, campaign->baselines),
                              .whole = whole_of(campaign),
                              .options = campaign->plan.options});
        add_plan(campaign);
    }
    for (int side = gate ? SIDE_OLD : SIDE_NEW; side < SIDE_COUNT && campaign->cases.count; side++)
        discover_side(campaign, (enum side_id)side);
    if (supervisor_must_stop(&campaign->supervisor))
        return true;
    if (campaign->supervisor.resumed) {
        const char *obstacle = resume_obstacle(campaign);
        if (obstacle) {
            diag_error(campaign->diag, journal->folder, 0, 0, "cannot resume this run: %s",
                       obstacle);
            return false;
        }
        if (journal->run->finished && !journal->run->problems.count)
            journal_note(journal, "this run, of %s, had finished before it was resumed",
                         text_or(journal->run->info.started, "an unknown day"));
        journal_add(journal, &(struct record){.type = RECORD_RESUME});
        add_plan(campaign);
    }
    check_selection(campaign);
    if (!campaign->cases.count) {
        explain_empty_plan(campaign);
        return true;
    }
    /* The new side's record comes last, and so marks a start that is whole. */
    bool started = journal->run->sides[SIDE_NEW].described;
    if (gate)
        campaign_add_side_problems(campaign, SIDE_OLD);
    campaign_add_side_problems(campaign, SIDE_NEW);
    if (!started && gate)
        add_live_side(campaign, SIDE_OLD);
    else if (!started)
        campaign_add_accepted_side(campaign);
    if (!started || !journal->run->sides[SIDE_NEW].devices.count)
        add_live_side(campaign, SIDE_NEW);
    for (int side = 0; side < SIDE_COUNT; side++)
        leave_out_latecomers(campaign, (enum side_id)side);
    if (gate)
        note_unchanged_drivers(campaign);
    return true;
}
