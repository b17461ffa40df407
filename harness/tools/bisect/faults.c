#include "tools/bisect/faults.h"

#include "base/text.h"

static const struct result *result_of(const struct visit *visit, const struct finding *finding) {
    return visit->old_side ? finding->before : finding->now;
}

/* A driver that can run no kernel at all has the fault of every case. */
static bool has_failed(const struct visit *visit, const struct finding *finding) {
    enum status status = result_of(visit, finding)->status;
    return status_is_failure(status) ||
           (status == STATUS_ERROR && !visit->old_side && finding->device->proof_failure);
}

/* A whole case's failure stands in for those of its checks. */
static bool is_followed(const struct bisection *bisection, const struct result *result) {
    return !result->check || selection_matches_name(&bisection->filters, result->name) ||
           selection_matches_name(&bisection->filters, result->case_name);
}

static struct fault *find_or_add(struct bisection *bisection, struct fault fault) {
    LIST_EACH (known, bisection->faults)
        if (text_equal((*known)->name, fault.name) && text_equal((*known)->metric, fault.metric) &&
            (*known)->skipped == fault.skipped && text_equal((*known)->lapse, fault.lapse))
            return *known;
    fault.sights = POOL_ARRAY(bisection->pool, enum sight, bisection->drivers.count);
    fault.remarks = POOL_ARRAY(bisection->pool, const char *, bisection->drivers.count);
    LIST_PUSH(bisection->pool, bisection->faults, pool_copy(bisection->pool, &fault, sizeof fault));
    return bisection->faults.items[bisection->faults.count - 1];
}

static bool got_slow(const struct metric_verdict *metric) {
    return (metric->gated && metric->slowdown.speed == SPEED_SLOWER) || metric->over_budget;
}

static void add_faults(struct bisection *bisection, const struct visit *visit, size_t case_index) {
    LIST_EACH (finding, visit->judgement->findings) {
        const struct result *result = result_of(visit, finding);
        if (!result || !text_equal(result->case_name, bisection->cases.items[case_index]->name) ||
            !is_followed(bisection, result))
            continue;
        struct fault fault = {result->name, .case_index = case_index,
                              .skipped = result->status == STATUS_SKIP};
        if (has_failed(visit, finding) || fault.skipped)
            find_or_add(bisection, fault)->flaky |= result->status == STATUS_FLAKY;
        LIST_EACH (lapse, result_facts(result)->lapses)
            if (lapse->least && result->status == STATUS_PASS)
                find_or_add(bisection, (struct fault){result->name, .lapse = lapse->name,
                                                      .case_index = case_index});
        for (size_t i = 0;
             !visit->old_side && finding->timing && i < finding->timing->metrics.count; i++) {
            fault.metric = finding->timing->metrics.items[i].now->name;
            if (got_slow(&finding->timing->metrics.items[i]))
                find_or_add(bisection, fault);
        }
    }
}

struct look {
    enum sight sight;
    const char *remark;
};

static struct look look_at_metric(struct pool *pool, const struct fault *fault,
                                  const struct visit *visit, const struct finding *finding) {
    const struct timing *timing = finding->timing;
    for (size_t i = 0; timing && i < timing->metrics.count; i++) {
        const struct metric_verdict *metric = &timing->metrics.items[i];
        if (!text_equal(metric->now->name, fault->metric))
            continue;
        const char *figure = quantity_format(
            pool, visit->old_side ? metric->old_median : metric->median, metric->now->unit);
        if (visit->old_side)
            return (struct look){metric->was_over_budget ? SIGHT_BAD : SIGHT_GOOD, figure};
        if (metric->over_budget)
            return (struct look){
                timing->disturbed ? SIGHT_UNCLEAR : SIGHT_BAD,
                pool_printf(pool, "%s, where the budget is %s", figure, metric->budget)};
        if (got_slow(metric))
            return (struct look){SIGHT_BAD,
                                 pool_printf(pool, "%s, %.2f times as slow as the oldest", figure,
                                             metric->slowdown.ratio)};
        if (metric->gated && metric->slowdown.speed == SPEED_UNDECIDED)
            return (struct look){SIGHT_UNCLEAR, pool_printf(pool, "%s, too noisy to tell", figure)};
        return (struct look){SIGHT_GOOD, figure};
    }
    return (struct look){SIGHT_UNCLEAR, "not measured"};
}

static struct look look_at_result(const struct fault *fault, const struct visit *visit,
                                  const struct finding *finding) {
    const struct result *result = result_of(visit, finding);
    struct lapse lapse = facts_lapse(result_facts(result), fault->lapse);
    if (result->status == STATUS_PASS)
        return (struct look){lapse.least  ? SIGHT_BAD
                             : lapse.most ? SIGHT_UNCLEAR
                                          : SIGHT_GOOD,
                             lapse.most ? lapse.name : NULL};
    if (fault->lapse)
        return (struct look){SIGHT_UNCLEAR, result->message};
    bool bad = fault->skipped ? result->status == STATUS_SKIP : has_failed(visit, finding);
    return (struct look){bad ? SIGHT_BAD : SIGHT_UNCLEAR, result->message};
}

/* Among devices, one bad sight counts, and then one good one. */
static struct look look_at(const struct bisection *bisection, const struct fault *fault,
                           const struct visit *visit) {
    static const int weights[] = {[SIGHT_UNCLEAR] = 1, [SIGHT_GOOD] = 2, [SIGHT_BAD] = 3};
    const char *case_name = bisection->cases.items[fault->case_index]->name;
    struct look own = {0}, whole = {SIGHT_UNCLEAR, "it has no such result"};
    LIST_EACH (finding, visit->judgement->findings) {
        const struct result *result = result_of(visit, finding);
        if (!result || !text_equal(result->case_name, case_name))
            continue;
        struct look look = fault->metric ? look_at_metric(bisection->pool, fault, visit, finding)
                                         : look_at_result(fault, visit, finding);
        if (text_equal(result->name, fault->name))
            own = weights[look.sight] > weights[own.sight] ? look : own;
        /* The case ended before the check; or the case's fault is absent, and its checks ran. */
        else if (!result->check && result->status != STATUS_PASS)
            whole = look;
        else if (text_equal(fault->name, case_name) && result->status != STATUS_SKIP)
            whole = (struct look){SIGHT_GOOD, NULL};
    }
    return own.sight ? own : whole;
}

static void update_sights(const struct bisection *bisection, struct fault *fault) {
    for (size_t i = 0; i < bisection->drivers.count; i++) {
        const struct bisect_driver *driver = &bisection->drivers.items[i];
        const struct visit *visit = &driver->visits[fault->case_index];
        struct look look = {driver->trouble ? SIGHT_UNCLEAR : SIGHT_UNTRIED, driver->trouble};
        if (visit->judgement)
            look = look_at(bisection, fault, visit);
        /* A flake passes a few tries by luck; and what was once seen to fail is bad for good. */
        if (look.sight == SIGHT_GOOD && fault->flaky && visit->repeat < FLAKE_REPEAT)
            look.sight = driver->trouble ? SIGHT_UNCLEAR : SIGHT_UNTRIED;
        if (fault->sights[i] != SIGHT_BAD || fault->metric) {
            fault->sights[i] = look.sight;
            fault->remarks[i] = look.remark;
        }
    }
    fault->boundary = search_boundary(fault->sights, bisection->drivers.count);
}

void faults_update(struct bisection *bisection) {
    LIST_EACH (driver, bisection->drivers)
        for (size_t i = 0; i < bisection->cases.count; i++)
            if (driver->visits[i].judgement)
                add_faults(bisection, &driver->visits[i], i);
    LIST_EACH (fault, bisection->faults)
        update_sights(bisection, *fault);
}

const char *faults_doubt(const struct bisection *bisection, size_t driver, size_t case_index) {
    const struct bisect_driver *candidate = &bisection->drivers.items[driver];
    const struct visit *visit = &candidate->visits[case_index];
    const char *doubt = "it gave no result that the filter matches";
    if (!visit->judgement)
        return candidate->trouble ? candidate->trouble : "it was not run";
    LIST_EACH (finding, visit->judgement->findings) {
        const struct result *result = result_of(visit, finding);
        if (!result || !text_equal(result->case_name, bisection->cases.items[case_index]->name) ||
            !is_followed(bisection, result))
            continue;
        if (result->status == STATUS_ERROR && !has_failed(visit, finding))
            return result->message;
        if (!visit->old_side && finding->timing && finding->timing->undecided)
            return finding->timing->undecided;
        if (doubt)
            doubt = result->status == STATUS_SKIP ? result->message : NULL;
    }
    return doubt;
}

bool fault_is_loss(const struct fault *fault) {
    return fault->skipped || fault->lapse;
}

bool fault_is_real(const struct fault *fault) {
    return fault->boundary.first_bad != NO_DRIVER &&
           (!fault_is_loss(fault) || fault->boundary.last_good != NO_DRIVER);
}

const char *fault_folder(const struct bisection *bisection, const struct fault *fault) {
    const struct visit *visit =
        &bisection->drivers.items[fault->boundary.first_bad].visits[fault->case_index];
    return visit->old_side ? NULL : visit->folder;
}
