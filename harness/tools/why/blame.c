#include "tools/why/blame.h"

#include "tools/why/expectations.h"
#include "tools/why/inquest.h"
#include "tools/why/known_faults.h"
#include "tools/why/variants.h"

const char *const party_names[] = {"unclear", "kernel", "driver", NULL};

struct party_ruling {
    enum party party;
    const char *reason;
};

static struct party_ruling unclear(const char *reason) {
    return (struct party_ruling){PARTY_UNCLEAR, reason};
}

static struct latitude_trial trial_of(const struct inquest *inquest) {
    return (struct latitude_trial){
        inquest->pool,
        inquest->simulator,
        attempt_of(inquest->pool, &inquest->attempt, inquest->attempt.body),
        inquest->suspect,
        inquest_witness(inquest),
        inquest->failure};
}

static bool passed_elsewhere(const struct inquest *inquest) {
    const struct finding *finding = inquest->subject->finding;
    return inquest_witness(inquest) || (finding->before && finding->before->status == STATUS_PASS &&
                                        text_equal(finding->before->hash, finding->now->hash));
}

static bool suspect_passes(const struct inquest *inquest, const struct node *body) {
    return body && attempt_on(inquest->pool, inquest->suspect,
                              attempt_of(inquest->pool, &inquest->attempt, body))
                           ->status == STATUS_PASS;
}

/* A driver may refuse for a limit or an optional feature, and need not build sloppy source. */
static struct party_ruling rule_on_refusal(const struct inquest *inquest) {
    const struct outcome *failure = inquest->failure, *simulated = inquest->simulation.outcome;
    const char *error = outcome_build_error(inquest->pool, failure);
    bool alike = simulated->status == STATUS_FAIL && failure->failure.stage != STAGE_VALUES &&
                 failure_is_alike(&failure->failure, &simulated->failure) &&
                 text_equal(error, outcome_build_error(inquest->pool, simulated)) &&
                 (error || !text_table_get(&failure->evidence, EVIDENCE_BUILD_LOG));
    if (alike && !passed_elsewhere(inquest))
        return (struct party_ruling){PARTY_KERNEL,
                                     "Oclgrind refuses it in the same way, and no driver takes it"};
    return unclear("the driver refuses it, as it may for a limit, an optional feature or source "
                   "that others only tolerate");
}

static bool hangs_everywhere(const struct inquest *inquest) {
    bool independent = false;
    LIST_EACH (other, inquest->others) {
        if (other->outcome->status != STATUS_TIMEOUT)
            return false;
        independent = independent || other->is_independent;
    }
    return independent && !passed_elsewhere(inquest) &&
           inquest->failure->status == STATUS_TIMEOUT &&
           inquest->failure->failure.stage == STAGE_LAUNCH &&
           inquest->simulation.outcome->status == STATUS_TIMEOUT;
}

static struct party_ruling rule_on_rounding(const struct inquest *inquest) {
    struct latitude_trial trial = trial_of(inquest);
    bool steady = inquest->subject->result->status != STATUS_FLAKY;
    const char *clause = steady ? latitude_of_rounding(&trial) : NULL;
    if (clause)
        return (struct party_ruling){
            PARTY_KERNEL,
            pool_printf(inquest->pool, "the case demands more than OpenCL does: %s", clause)};
    return unclear("the values are off by no more than rounding may explain; hold the tolerance "
                   "against the specification's error bounds");
}

/* Oclgrind does not give the expected values either. */
static struct party_ruling rule_on_expectation(const struct inquest *inquest, bool is_close) {
    bool agree = outcomes_are_equally_wrong(inquest->failure, inquest->simulation.outcome);
    if (!agree && is_close)
        return rule_on_rounding(inquest);
    if (passed_elsewhere(inquest))
        return unclear("Oclgrind fails too, but another driver passes, so the values may rest on "
                       "that driver's own choices");
    if (!agree && !suspect_passes(inquest, expectations_simulated(inquest->simulator, inquest->pool,
                                                                  &inquest->attempt)))
        return unclear("the driver, Oclgrind and the case each have other values");
    if (node_get(inquest->attempt.body, "recorded"))
        return unclear("this driver agrees with Oclgrind, so suspect the recorded values, or the "
                       "driver that gave them");
    return (struct party_ruling){PARTY_KERNEL,
                                 "the case expects the wrong values: the driver agrees with "
                                 "Oclgrind, and no other gives those expected"};
}

/* All that is left to rule out before the driver is blamed. */
static struct party_ruling rule_on_latitude(const struct inquest *inquest, const char *otherwise) {
    struct latitude_trial trial = trial_of(inquest);
    const char *clause = latitude_of_failure(&trial);
    if (clause)
        return unclear(
            pool_printf(inquest->pool, "the driver may be within its rights: %s", clause));
    if (inquest->unoptimised->status == STATUS_PASS && !inquest->simulation.optimised)
        return unclear(
            "it fails only with optimisation, and Oclgrind cannot check optimised code of "
            "it for overflow or aliasing");
    return (struct party_ruling){PARTY_DRIVER, otherwise};
}

static struct party_ruling rule_on_values(const struct inquest *inquest) {
    bool is_close =
        suspect_passes(inquest, expectations_loosened(inquest->pool, inquest->attempt.body));
    if (inquest->simulation.outcome->status != STATUS_PASS)
        return rule_on_expectation(inquest, is_close);
    if (is_close)
        return rule_on_rounding(inquest);
    LIST_EACH (other, inquest->others)
        if (other->is_independent && outcome_has_wrong_values(other->outcome))
            return unclear("another maker's driver fails too, so the kernel may do something "
                           "undefined that Oclgrind does not see");
    if (inquest->expects_simulated && !inquest_witness(inquest))
        return unclear("the case states no values, and no other driver confirms Oclgrind's");
    return rule_on_latitude(inquest,
                            "the kernel is clean, and gives the expected values elsewhere");
}

static struct party_ruling rule_on_death(const struct inquest *inquest) {
    const struct outcome *failure = inquest->failure;
    if (text_list_has(&failure->failure.symptoms, SYMPTOM_KILLED))
        return unclear("the process was killed or starved, which says little of either");
    if (failure->failure.stage == STAGE_BUILD)
        return (struct party_ruling){PARTY_DRIVER,
                                     "its compiler dies or hangs on a kernel that is clean"};
    if (inquest->simulation.outcome->status != STATUS_PASS && !inquest_witness(inquest))
        return unclear("neither Oclgrind nor another driver passes the case");
    return rule_on_latitude(inquest, "the kernel is clean, and runs to its end elsewhere");
}

static struct party_ruling rule_on_own_case(const struct inquest *inquest) {
    const struct outcome *failure = inquest->failure;
    enum simulation_verdict verdict = inquest->simulation.verdict;
    bool wrong_values = outcome_has_wrong_values(failure);
    if (!inquest->simulator)
        return unclear("without Oclgrind, the kernel cannot be cleared");
    if (!variant_is_possible(inquest->attempt.body))
        return unclear("only a kernel case of one source, or a captured launch that was saved, can "
                       "be cleared");
    if (failure->status == STATUS_FAIL && !wrong_values)
        return rule_on_refusal(inquest);
    if (hangs_everywhere(inquest))
        return (struct party_ruling){PARTY_KERNEL, "it finishes on no driver, nor on Oclgrind"};
    if (verdict == SIMULATION_UNSPECIFIED && wrong_values)
        return (struct party_ruling){PARTY_KERNEL,
                                     "it computes values that OpenCL leaves to the driver"};
    if (verdict != SIMULATION_CLEAN)
        return unclear("Oclgrind cannot clear the kernel");
    return wrong_values ? rule_on_values(inquest) : rule_on_death(inquest);
}

static struct party_ruling rule_on_shipped_case(const struct inquest *inquest) {
    const struct outcome *simulated = inquest->simulation.outcome;
    if (text_list_has(&inquest->failure->failure.symptoms, SYMPTOM_KILLED))
        return rule_on_death(inquest);
    if (passed_elsewhere(inquest) ||
        (inquest->simulation.verdict == SIMULATION_CLEAN && simulated->status == STATUS_PASS))
        return (struct party_ruling){PARTY_DRIVER,
                                     "the case follows the specification, and passes elsewhere"};
    return unclear("the case follows the specification, but nothing at hand passes it");
}

static struct party_ruling rule_on_speed(struct inquest *inquest) {
    const struct repro_subject *subject = inquest->subject;
    bool shipped = case_is_shipped(subject->result->origin);
    if (!shipped)
        inquest_simulate(inquest);
    if (inquest->simulation.verdict != SIMULATION_CLEAN)
        return unclear(
            "the speed of a kernel counts against a driver only once Oclgrind has cleared it");
    if (subject->metric->slowdown.speed != SPEED_SLOWER ||
        run_driver_is_unchanged(subject->run, subject->finding->device))
        return unclear("no other driver was shown to be faster; `clgate gate` compares two");
    return (struct party_ruling){PARTY_DRIVER, "the same case is faster on the old driver"};
}

static struct party_ruling rule_on(struct inquest *inquest, const struct lineup_params *params) {
    static const struct party_ruling known_fault = {PARTY_DRIVER,
                                                    "it is a known fault of this driver"};
    const struct repro_subject *subject = inquest->subject;
    bool shipped = case_is_shipped(subject->result->origin);
    bool failed = status_is_failure(subject->result->status);
    if (node_get(subject->test->body, "external"))
        return unclear(
            "the case runs a program; record it with `clgate capture`, and ask about that");
    if (subject->finding->lapsed)
        return unclear("the driver has changed, but only in a way that OpenCL allows");
    if (subject->metric)
        return rule_on_speed(inquest);
    clue_list resemblances = {0};
    bool known = failed && known_faults_match(inquest->pool, subject, &resemblances);
    /* Shipped probes misuse the API on purpose, and are sized for real devices. */
    if (shipped && !variant_is_possible(subject->test->body))
        inquest->simulation.verdict = SIMULATION_UNKNOWN;
    else
        inquest_simulate(inquest);
    if (inquest->simulation.verdict == SIMULATION_FAULTY && !known)
        return (struct party_ruling){PARTY_KERNEL,
                                     "it does something that OpenCL leaves undefined"};
    if (!failed)
        return unclear("the case did not fail in this run");
    inquest_ask_drivers(inquest, params);
    LIST_EXTEND(inquest->pool, inquest->evidence, resemblances);
    if (known)
        return known_fault;
    if (!inquest->failure)
        return unclear(inquest->suspect ? "it does not fail again by itself"
                                        : "the driver that failed is not at hand");
    return shipped ? rule_on_shipped_case(inquest) : rule_on_own_case(inquest);
}

struct blame blame_find(struct pool *pool, const struct repro_subject *subject,
                        const struct simulator *simulator, const struct lineup_params *params) {
    struct inquest inquest = inquest_open(pool, subject, simulator, params->timeout);
    struct party_ruling ruling = rule_on(&inquest, params);
    return (struct blame){ruling.party, ruling.reason, simulator, inquest.evidence,
                          trial_of(&inquest)};
}

const struct blame *blame_before_vendor(struct pool *pool, const struct repro_subject *subject,
                                        const struct lineup_params *params) {
    if (case_is_shipped(subject->result->origin))
        return NULL;
    const struct simulator *simulator = simulator_open(pool, params->timeout);
    struct blame blame = {.reason = "Oclgrind is absent; " SIMULATOR_HOW_TO_GET};
    if (simulator)
        blame = blame_find(pool, subject, simulator, params);
    return pool_copy(pool, &blame, sizeof blame);
}

const char *blame_in_words(struct pool *pool, const struct blame *blame) {
    static const char *const openings[] = {[PARTY_UNCLEAR] = "unclear whose bug it is",
                                           [PARTY_KERNEL] = "the kernel's bug, not the driver's",
                                           [PARTY_DRIVER] = "the driver's fault"};
    return pool_printf(pool, "%s: %s",
                       blame->checked ? openings[blame->party]
                                      : "unchecked, so it may be the kernel's bug",
                       blame->reason);
}
