/* Pairs up the two sides of a run, finds what is missing, and reaches the verdict. */
#include "judge/judge.h"

#include "base/text.h"
#include "judge/policy.h"
#include "judge/result.h"
#include "judge/verdict.h"

const char *const change_names[] = {"same",    "regressed",    "improved", "new",
                                    "missing", "inconclusive", NULL};
const char *const verdict_names[] = {"pass", "fail", "inconclusive", NULL};

struct judging {
    struct pool *pool;
    const struct run *run;
    struct judgement *judgement;
};

static void add(const struct judging *judging, const struct finding *finding) {
    struct judgement *judgement = judging->judgement;
    LIST_PUSH(judging->pool, judgement->findings, *finding);
    judgement->statuses[finding->status]++;
}

/* Once the policy has had its say. */
static void count(struct judgement *judgement, const struct finding *finding) {
    judgement->changes[finding->change]++;
    judgement->blocking += finding->blocks;
    judgement->exempt += finding->exempt != NULL;
    judgement->unclear += finding->doubts && !finding->blocks;
    judgement->known += finding->known;
    judgement->unreviewed += finding->known && !finding->reason;
    judgement->timings_not_compared +=
        finding->timing && (finding->timing->not_compared || finding->timing->disturbed);
}

static void add_missing(const struct judging *judging, const struct device *device,
                        const struct result *before, const char *message) {
    /* What never ran is no loss. */
    bool ran = before->status != STATUS_SKIP && before->status != STATUS_ERROR;
    add(judging, &(struct finding){.name = before->name,
                                   .case_name = before->case_name,
                                   .device = device,
                                   .before = before,
                                   .status = STATUS_SKIP,
                                   .change = CHANGE_MISSING,
                                   .message = message,
                                   .harms = ran ? harm_bit(HARM_MISSING) : 0,
                                   .blocks = ran});
}

static const struct result *result_named(const struct device *device, const char *name) {
    return device ? map_get(&device->results, name) : NULL;
}

/* A check that passed, or else the first that ran, or NULL. */
static const struct result *best_check(const struct case_progress *progress) {
    const struct result *best = NULL;
    for (size_t i = 0; progress && i < progress->results.count; i++) {
        const struct result *result = progress->results.items[i];
        if (result->status == STATUS_PASS)
            return result;
        best = !best && status_is_failure(result->status) ? result : best;
    }
    return best;
}

/* A case that is skipped or dies as a whole stands for the checks that the other side has. */
static const struct result *old_counterpart(const struct device *old, const struct result *now) {
    const struct result *before = result_named(old, now->name);
    if (before)
        return before;
    if (!now->check)
        return now->status == STATUS_PASS ? NULL : best_check(device_case(old, now->case_name));
    before = result_named(old, now->case_name);
    return before && before->status != STATUS_PASS ? before : NULL;
}

/* A gate's old side that never got to the case may have done anything. */
static const struct result *old_gap(const struct judging *judging, const struct device *old,
                                    const struct planned_case *planned) {
    const struct case_progress *progress = device_case(old, planned->name);
    if (!old || judging->run->info.mode != MODE_GATE || (progress && progress->done))
        return NULL;
    struct result gap = {.name = planned->name,
                         .case_name = planned->name,
                         .hash = planned->hash,
                         .message = "",
                         .status = STATUS_ERROR};
    return pool_copy(judging->pool, &gap, sizeof gap);
}

/* Timings that were not asked for are not missed. */
static const struct result *as_selected(const struct judging *judging,
                                        const struct result *before) {
    if (!before || !before->metrics.count || !judging->run->info.selection.correctness_only)
        return before;
    struct result *untimed = pool_copy(judging->pool, before, sizeof *before);
    untimed->metrics.count = 0;
    untimed->conditions = NULL;
    return untimed;
}

static size_t checks_that_passed(const struct case_progress *progress) {
    size_t count = 0;
    for (size_t i = 0; progress && i < progress->results.count; i++)
        count += progress->results.items[i]->status == STATUS_PASS;
    return count;
}

static void judge_case(const struct judging *judging, const struct device *device,
                       const struct device *old, const struct planned_case *planned) {
    const struct case_progress *now = device_case(device, planned->name);
    const struct case_progress *before = device_case(old, planned->name);
    if (!now || !now->done) {
        add(judging, &(struct finding){.name = planned->name,
                                       .case_name = planned->name,
                                       .device = device,
                                       .before = result_named(old, planned->name),
                                       .status = STATUS_ERROR,
                                       .change = CHANGE_INCONCLUSIVE,
                                       .message = now && now->unfinished
                                                      ? "not finished: the run died while it ran"
                                                      : "not run: the run stopped early"});
        return;
    }
    /* A case that is reported as a whole need not list each check that it lost. */
    bool explained = false;
    const struct result *gap = old_gap(judging, old, planned);
    LIST_EACH (result, now->results) {
        struct finding finding = {
            .name = (*result)->name,
            .case_name = planned->name,
            .device = device,
            .now = *result,
            .before = gap ? gap : as_selected(judging, old_counterpart(old, *result)),
            .weight = (*result)->check ? 1 : checks_that_passed(before)};
        judge_result(judging->pool, judging->run, &finding);
        explained = explained || finding.status == STATUS_ERROR ||
                    (finding.blocks && !(*result)->check && finding.status != STATUS_FLAKY);
        add(judging, &finding);
    }
    /* Which checks a case yields depends on its inputs, and when exploring, on the time. */
    if (!before || explained || judging->run->info.selection.explore > 0)
        return;
    LIST_EACH (result, before->results)
        if ((*result)->check && text_equal((*result)->hash, planned->hash) &&
            !result_named(device, (*result)->name))
            add_missing(judging, device, *result, "the case no longer yields this check");
}

/* Whether the run would have had this case, had it still been in the suite. */
static bool selection_covers(const struct selection *selection, const struct result *result) {
    /* A timed case that failed may have no figures to be told by. */
    bool maybe_timed = result->metrics.count || (!result->check && result->status != STATUS_PASS);
    return selection->shards <= 1 && result->tier <= selection->tier &&
           !selection_is_by_trait(selection) && !(selection->correctness_only && maybe_timed) &&
           selection_matches_name(&selection->filters, result->case_name) &&
           selection_holds_origin(selection, result->origin);
}

/* `device` is NULL when the whole device has gone. */
static void judge_vanished(const struct judging *judging, const struct device *device,
                           const struct device *old) {
    struct selection selection = judging->run->info.selection;
    string_list origins = {0};
    LIST_EACH (origin, selection.origins)
        LIST_PUSH(judging->pool, origins, *origin);
    LIST_EACH (name, old->case_order) {
        const struct planned_case *now = map_get(&judging->run->planned, *name);
        const struct case_progress *was = device_case(old, *name);
        if (now && was->results.count)
            selection_follow_move(judging->pool, &selection, was->results.items[0]->origin,
                                  now->origin, &origins);
    }
    selection.origins = origins;
    LIST_EACH (name, old->case_order) {
        bool planned = map_get(&judging->run->planned, *name);
        LIST_EACH (result, device_case(old, *name)->results) {
            if (planned ? !device : selection_covers(&selection, *result))
                add_missing(judging, device ? device : old, *result,
                            device ? "the case is no longer in the suite" : "the device is gone");
        }
    }
}

static void judge_capabilities(const struct judging *judging, const struct device *device,
                               const struct device *old) {
    loss_list losses = capability_losses(judging->pool, old->info, device->info,
                                         judging->run->info.mode == MODE_GATE);
    LIST_EACH (loss, losses)
        add(judging, &(struct finding){.name = loss->name,
                                       .case_name = loss->name,
                                       .device = device,
                                       .loss = loss,
                                       .status = STATUS_SKIP,
                                       .change = CHANGE_REGRESSED,
                                       .message = loss->message,
                                       .harms = harm_bit(HARM_CAPABILITY),
                                       .blocks = true});
}

/* Between separate runs of one driver, it is the host that has changed. */
static void judge_proof(const struct judging *judging, const struct device *device,
                        const struct device *old) {
    if (!device->proof_failure || old->proof_failure ||
        (judging->run->info.mode != MODE_GATE && run_driver_is_unchanged(judging->run, device)))
        return;
    add(judging, &(struct finding){.name = FINDING_OF_PROOF,
                                   .case_name = FINDING_OF_PROOF,
                                   .device = device,
                                   .status = STATUS_FAIL,
                                   .change = CHANGE_REGRESSED,
                                   .message = device->proof_failure,
                                   .why = "the old driver could build and run a kernel",
                                   .harms = harm_bit(HARM_FAIL),
                                   .blocks = true});
}

static void add_problem(const struct judging *judging, const char *problem) {
    LIST_PUSH(judging->pool, judging->judgement->problems, problem);
}

/* A container that got a new host name must not leave its accepted run behind. */
static void check_label(const struct judging *judging, const struct device *device) {
    struct pool *pool = judging->pool;
    const struct side_info *info = &judging->run->sides[SIDE_OLD].info;
    string_list labels = list_table_get(&info->accepted_under, device->key);
    if (labels.count)
        add_problem(judging,
                    pool_printf(pool,
                                "%s has no accepted run on '%s', but has one on '%s'; if that is "
                                "this machine, set CLGATE_MACHINE to its label, and if not, accept "
                                "this run",
                                device->key, text_or(info->machine, ""),
                                text_join(pool, &labels, "', '")));
}

static void judge_device(const struct judging *judging, const struct device *device) {
    const struct run *run = judging->run;
    struct judgement *judgement = judging->judgement;
    const struct device *old = side_device(&run->sides[SIDE_OLD], device->key);
    size_t skips = judgement->statuses[STATUS_SKIP], findings = judgement->findings.count;
    LIST_EACH (planned, run->plan)
        judge_case(judging, device, old, *planned);
    bool all_skipped =
        judgement->statuses[STATUS_SKIP] - skips == judgement->findings.count - findings;
    if (old) {
        judge_vanished(judging, device, old);
        judge_capabilities(judging, device, old);
        judge_proof(judging, device, old);
    } else {
        check_label(judging, device);
    }
    if (all_skipped && run->plan.count)
        LIST_PUSH(judging->pool, judgement->notes,
                  pool_printf(judging->pool, "every case was skipped on %s", device->key));
}

/* A run that names its driver says nothing of the machine's other drivers. */
static bool device_is_expected(const struct run *run, const struct device *old) {
    const struct side_info *now = &run->sides[SIDE_NEW].info;
    if (!selection_has_device(&run->info.selection.devices, old->info))
        return false;
    if (!now->driver || run->sides[SIDE_OLD].info.driver)
        return true;

    return text_list_has(&now->families, old->info->family);
}

/* It is missed even where the old side has none of this run's cases. */
static void judge_lost_device(const struct judging *judging, const struct device *old) {
    size_t blocking = 0, first = judging->judgement->findings.count;
    judge_vanished(judging, NULL, old);
    for (size_t i = first; i < judging->judgement->findings.count; i++)
        blocking += judging->judgement->findings.items[i].blocks;
    if (!blocking)
        add(judging, &(struct finding){.name = FINDING_OF_DEVICE,
                                       .case_name = FINDING_OF_DEVICE,
                                       .device = old,
                                       .status = STATUS_SKIP,
                                       .change = CHANGE_MISSING,
                                       .message = "the device is gone",
                                       .harms = harm_bit(HARM_MISSING),
                                       .blocks = true});
}

static void find_problems(const struct judging *judging) {
    const struct run *run = judging->run;
    const struct judgement *judgement = judging->judgement;
    LIST_EACH (problem, run->problems)
        add_problem(judging, *problem);
    size_t errors = judgement->statuses[STATUS_ERROR];
    size_t unclear = judgement->unclear;
    if (!run->finished && !run->problems.count)
        add_problem(judging, "the run did not finish; --resume continues it");
    if (errors)
        add_problem(judging, pool_printf(judging->pool, "%zu case%s did not run to a result",
                                         errors, text_plural(errors)));
    if (unclear)
        add_problem(judging, pool_printf(judging->pool, "%zu result%s could not be judged", unclear,
                                         text_plural(unclear)));
    if (judgement->problems.count)
        return;
    if (!judgement->findings.count)
        add_problem(judging, "no case ran");
    else if (judgement->statuses[STATUS_SKIP] == judgement->findings.count)
        add_problem(judging, "every case was skipped, so nothing was tested");
}

struct judgement *judge_run(struct pool *pool, const struct run *run) {
    struct judgement *judgement = POOL_NEW(pool, struct judgement);
    struct judging judging = {pool, run, judgement};
    judgement->run = run;
    judgement->findings.capacity = run->plan.count * run->sides[SIDE_NEW].devices.count;
    judgement->findings.items = POOL_ARRAY(pool, struct finding, judgement->findings.capacity);
    LIST_EACH (note, run->notes)
        LIST_PUSH(pool, judgement->notes, *note);
    LIST_EACH (device, run->sides[SIDE_NEW].devices)
        judge_device(&judging, *device);
    /* Until the new side has been searched, nothing can be called missing from it. */
    bool searched = run->sides[SIDE_NEW].described;
    LIST_EACH (old, run->sides[SIDE_OLD].devices)
        if (searched && !side_device(&run->sides[SIDE_NEW], (*old)->key) &&
            device_is_expected(run, *old))
            judge_lost_device(&judging, *old);
    policy_apply(pool, judgement);
    LIST_EACH (finding, judgement->findings)
        count(judgement, finding);
    find_problems(&judging);
    judgement->verdict = verdict_of(judgement->blocking, judgement->problems.count);
    return judgement;
}
