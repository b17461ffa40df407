#include "judge/acceptance.h"

#include "model/device.h"

/* The recording goes on asking for what was lost, where that is only waived, or not chosen. */
void acceptance_take_device(struct acceptance *acceptance, const struct judgement *judgement,
                            const struct device *device) {
    struct draft *draft = acceptance->draft;
    const struct device *old = side_device(&judgement->run->sides[SIDE_OLD], device->key);
    struct device_info *info = codec_copy(draft->pool, &device_layout, device->info);
    draft->device = info;
    LIST_EACH (finding, judgement->findings)
        if (finding->loss && finding->device == device &&
            (finding->waived || !selection_matches_name(acceptance->filters, finding->name)))
            capability_restore(draft->pool, info, old->info, finding->loss);
}

static void say_waived(struct acceptance *acceptance, const struct finding *finding) {
    text_add(&acceptance->said, "  kept      %s: what is waived until %s is not recorded\n",
             finding->name, finding->waived_until);
}

static void take_absence(struct acceptance *acceptance, const struct run *run,
                         const struct finding *finding) {
    struct draft *draft = acceptance->draft;
    const struct planned_case *planned = map_get(&run->planned, finding->case_name);
    bool dropped = false;
    if (finding->waived) {
        say_waived(acceptance, finding);
    } else if (text_equal(finding->name, FINDING_OF_DEVICE)) {
        dropped = draft->case_names.count;
        draft->case_names.count = 0;
    } else if (planned && side_device(&run->sides[SIDE_NEW], finding->device->key)) {
        struct draft_size *size = draft_size_for(draft, planned, run->info.selection.tier);
        dropped = map_get(&size->results, finding->name);
        map_put(draft->pool, &size->results, finding->name, NULL);
    } else {
        dropped = draft_drop(draft, finding->case_name, finding->name);
    }
    if (dropped)
        text_add(&acceptance->said, "  dropped   %s\n", finding->name);
}

/* Checks recorded for an earlier form of a case would otherwise be missing for ever. Those of the
 * same form have findings of their own, unless the whole case has taken their place. */
static void drop_outdated(const struct acceptance *acceptance, struct draft_size *size,
                          const struct finding *finding) {
    const struct device *device = finding->device;
    if (!case_is_whole(device_case(device, finding->case_name)) ||
        !selection_matches_name(acceptance->filters, finding->case_name))
        return;
    LIST_EACH (name, size->names) {
        const struct result *recorded = map_get(&size->results, *name);
        if (recorded && !map_get(&device->results, *name) &&
            (!recorded->check || !finding->now->check ||
             !text_equal(recorded->hash, finding->now->hash)))
            map_put(acceptance->draft->pool, &size->results, *name, NULL);
    }
}

static bool is_recorded_driver(const struct draft *draft) {
    return driver_is_same(draft->recorded_device, draft->device);
}

/* A thorough run is a better old side than a quick one. */
static bool is_outdone(const struct result *recorded, const struct metric *now) {
    const struct metric *was = result_metric(recorded, now->name);
    size_t count = now->samples.count;
    return !was || (count >= SLOWDOWN_THOROUGH && 2 * was->samples.count <= count) ||
           (count >= SLOWDOWN_THOROUGH && !LIST_IS_GIVEN(result_conditions(recorded)->handoffs_s));
}

/* New samples of the same speed would be a diff of noise, and let slowdowns add up unseen. */
static bool timings_still_hold(const struct acceptance *acceptance, const struct finding *finding,
                               const struct result *recorded) {
    if (!finding->timing || finding->change != CHANGE_SAME || acceptance->filters->count ||
        !text_equal(recorded->hash, finding->now->hash) || !is_recorded_driver(acceptance->draft))
        return false;
    LIST_EACH (metric, finding->timing->metrics)
        if (metric->gated && (!metric->before || is_outdone(recorded, metric->now)))
            return false;
    return recorded->metrics.count;
}

/* Other tries of the same failure would be a diff of noise too, and may show less of its spread. */
static bool signature_still_holds(const struct draft *draft, const struct finding *finding,
                                  const struct result *recorded) {
    const struct signature *was = &recorded->signature, *is = &finding->now->signature;
    if (!was->tries || !was->failures.count || !is->failures.count || !finding->known ||
        recorded->status != finding->now->status || !text_equal(recorded->hash, finding->now->hash))
        return false;
    if (signature_varies(was))
        return is_recorded_driver(draft);
    return !signature_varies(is) && failure_is_alike(was->failures.items, is->failures.items);
}

static const char *reason_for(const struct acceptance *acceptance, const struct finding *finding,
                              const struct result *earlier) {
    if (!status_is_failure(finding->status))
        return NULL;
    const char *kept = earlier && earlier->status == finding->now->status ? earlier->reason : NULL;
    /* A reason meant for tonight's failures must not replace those given before. */
    bool explained = kept || (finding->known && finding->reason);
    return acceptance->reason && (!explained || acceptance->filters->count) ? acceptance->reason
                                                                            : kept;
}

/* A failure that was a pass is recorded, and blocks again for want of a reason. Nothing else that
 * a waiver lets through could be told from what was always so. */
static bool is_only_waived(const struct acceptance *acceptance, const struct finding *finding) {
    harm_set timed = harm_bit(HARM_SLOWDOWN) | harm_bit(HARM_BUDGET) | harm_bit(HARM_MISSING);
    if (!finding->before || !(finding->waived & ~(finding->timing ? timed : 0)))
        return false;
    if (!(finding->waived & HARMS_OF_FAILURE))
        return true;
    return status_is_failure(finding->before->status) && !finding->known && !acceptance->reason;
}

static void say_taken(struct acceptance *acceptance, const struct finding *finding,
                      const struct result *recorded, const struct result *result) {
    bool failing = status_is_failure(finding->status);
    bool unreviewed = failing && !result->reason && !finding->reason;
    acceptance->unreviewed += unreviewed;
    if (recorded ? recorded->status != result->status : failing)
        text_add(&acceptance->said, "  %-9s %s%s%s%s\n", status_names[finding->status],
                 finding->name, recorded ? ", was " : "",
                 recorded ? status_names[recorded->status] : "", unreviewed ? " (unreviewed)" : "");
    else if (finding->blocks)
        text_add(&acceptance->said, "  %-9s %s: %s\n", finding->timing ? "timing" : "worse",
                 finding->name, finding->why);
}

/* A run that left a case's timings out has nothing to say of them, or of their budgets. */
static bool stays_as_timed(const struct planned_case *planned, const struct finding *finding,
                           const struct result *recorded) {
    return planned->timings_left_out && recorded && recorded->metrics.count &&
           finding->status == STATUS_PASS && text_equal(recorded->hash, finding->now->hash);
}

static void take_result(struct acceptance *acceptance, struct draft_size *size,
                        const struct planned_case *planned, const struct finding *finding) {
    const struct result *recorded = map_get(&size->results, finding->name);
    const struct result *earlier = recorded ? recorded : finding->before;
    if (is_only_waived(acceptance, finding)) {
        if (!size->names.count && text_equal(finding->before->name, finding->name))
            draft_put(acceptance->draft, size, finding->before);
        say_waived(acceptance, finding);
        return;
    }
    struct result result = *finding->now;
    if (stays_as_timed(planned, finding, recorded)) {
        result = *recorded;
        result.status = STATUS_PASS;
        say_taken(acceptance, finding, recorded, &result);
        draft_put(acceptance->draft, size, &result);
        return;
    }
    result.reason = reason_for(acceptance, finding, earlier);
    result.waived_until = finding->waived & HARMS_OF_FAILURE ? finding->waived_until : NULL;
    bool waived = (finding->waived & ~(harm_set)HARMS_OF_FAILURE) && earlier &&
                  earlier->metrics.count && text_equal(earlier->hash, result.hash);
    if (waived || (recorded && timings_still_hold(acceptance, finding, recorded))) {
        result.metrics = earlier->metrics;
        result.conditions = earlier->conditions;
    }
    if (recorded && signature_still_holds(acceptance->draft, finding, recorded)) {
        result.signature = recorded->signature;
        result.wrong = recorded->wrong;
    }
    if (waived)
        say_waived(acceptance, finding);
    say_taken(acceptance, finding, recorded, &result);
    drop_outdated(acceptance, size, finding);
    draft_put(acceptance->draft, size, &result);
}

void acceptance_take(struct acceptance *acceptance, const struct run *run,
                     const struct finding *finding) {
    const struct planned_case *planned = map_get(&run->planned, finding->case_name);
    const struct result *result = finding->now ? finding->now : finding->before;
    /* A run has no other side to hold its outputs against. */
    if (result && text_equal(result->check, CHECK_OF_OUTPUTS))
        return;
    acceptance->accepted++;
    if (finding->loss && finding->waived)
        say_waived(acceptance, finding);
    else if (finding->loss)
        text_add(&acceptance->said, "  lost      %s\n", finding->name);
    else if (finding->now && planned)
        take_result(acceptance,
                    draft_size_for(acceptance->draft, planned, run->info.selection.tier), planned,
                    finding);
    else if (finding->change == CHANGE_MISSING)
        take_absence(acceptance, run, finding);
}
