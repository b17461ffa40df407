#include "tools/why/inquest.h"

#include "opencl/source/headers.h"
#include "os/interrupt.h"
#include "tools/why/expectations.h"
#include "tools/why/variants.h"

enum { USUAL_TRIES = 2, FLAKE_TRIES_AGAIN = 20 };

/* Oclgrind is to see the code that the suspect's own options select. */
static const struct node *with_macros_of(struct pool *pool, const struct node *body,
                                         const struct device_info *device) {
    const struct node *by_vendor = node_get(body, "vendor_options");
    const char *own =
        pool_printf(pool, "%s %s", variant_text(by_vendor, text_or(device->vendor, "")),
                    variant_text(by_vendor, text_or(device->family, "")));
    struct text options = {.pool = pool};
    for (const char *const *flag = NAMES("-D", "-U", "-I", "-cl-std="); *flag; flag++) {
        string_list values = headers_option_values(pool, own, *flag);
        LIST_EACH (value, values)
            text_add(&options, " \"%s%s\"", *flag, *value);
    }
    return options.length ? node_with(pool, body, "vendor_options",
                                      node_with_text(pool, by_vendor, "oclgrind", options.data))
                          : body;
}

struct inquest inquest_open(struct pool *pool, const struct repro_subject *subject,
                            const struct simulator *simulator, double timeout) {
    const struct selection *selection = &subject->run->info.selection;
    const struct device *device = subject->finding->device;
    bool of_outputs = text_equal(subject->check, CHECK_OF_OUTPUTS);
    struct inquest inquest = {pool, subject, simulator,
                              .attempt = {with_macros_of(pool, subject->test->body, device->info),
                                          selection->seed, selection->tier,
                                          of_outputs ? NULL : subject->check,
                                          .time_limit = fmax(timeout, subject->test->timeout)}};
    LIST_EACH (result, device_case(device, subject->result->case_name)->results)
        if (inquest.attempt.check && (*result)->check && *result != subject->result)
            LIST_PUSH(pool, inquest.attempt.settled, (*result)->check);
    const struct node *simulated =
        of_outputs && simulator && variant_is_possible(inquest.attempt.body)
            ? expectations_simulated(simulator, pool, &inquest.attempt)
            : NULL;
    inquest.expects_simulated = simulated;
    inquest.attempt.body = simulated ? simulated : inquest.attempt.body;
    return inquest;
}

void inquest_simulate(struct inquest *inquest) {
    struct pool *pool = inquest->pool;
    if (!inquest->simulator) {
        inquest->simulation.verdict = SIMULATION_UNKNOWN;
        clues_add(pool, &inquest->evidence, "oclgrind",
                  "Oclgrind is absent, so the kernel is unchecked; " SIMULATOR_HOW_TO_GET);
        return;
    }
    /* A capture's checks are its kernels, and all of them run. */
    const char *kernel = node_get(inquest->attempt.body, "capture") ? inquest->attempt.check : NULL;
    inquest->simulation =
        simulator_check_attempt(inquest->simulator, pool, &inquest->attempt, kernel);
    LIST_EXTEND(pool, inquest->evidence, inquest->simulation.clues);
    const struct outcome *outcome = inquest->simulation.outcome;
    if (inquest->simulation.verdict == SIMULATION_CLEAN && !inquest->expects_simulated)
        clues_add(pool, &inquest->evidence, "oclgrind", "Oclgrind %s",
                  outcome_in_words(pool, outcome));
}

static void ask_suspect(struct inquest *inquest) {
    struct pool *pool = inquest->pool;
    const char *name = lineup_name(pool, inquest->subject->finding->device->info);
    if (!inquest->suspect) {
        clues_add(pool, &inquest->evidence, "driver",
                  "%s is not at hand; give it with --driver, and its variables with --env", name);
        return;
    }
    size_t most =
        inquest->subject->result->status == STATUS_FLAKY ? FLAKE_TRIES_AGAIN : USUAL_TRIES;
    const struct outcome *outcome;
    size_t tries = 0;
    do
        outcome = attempt_on(pool, inquest->suspect, &inquest->attempt);
    while (++tries < most && outcome->status == STATUS_PASS);
    clues_add(pool, &inquest->evidence, "driver", "%s, in %zu more %s, %s", name, tries,
              tries == 1 ? "try" : "tries", outcome_in_words(pool, outcome));
    if (!status_is_failure(outcome->status))
        return;
    inquest->failure = outcome;
    if (!variant_is_possible(inquest->attempt.body))
        return;
    const struct node *plain = variant_with_options(pool, inquest->attempt.body, "-cl-opt-disable");
    inquest->unoptimised =
        attempt_on(pool, inquest->suspect, attempt_of(pool, &inquest->attempt, plain));
    clues_add(pool, &inquest->evidence, "optimisation-off", "with -cl-opt-disable, it %s",
              outcomes_are_equally_wrong(outcome, inquest->unoptimised)
                  ? "gives the same wrong values"
                  : outcome_in_words(pool, inquest->unoptimised));
}

void inquest_ask_drivers(struct inquest *inquest, const struct lineup_params *params) {
    struct pool *pool = inquest->pool;
    struct lineup lineup = lineup_find(pool, inquest->subject, params);
    inquest->suspect = lineup.suspect;
    ask_suspect(inquest);
    for (size_t i = 0; i < lineup.others.count && !interrupt_signal(); i++) {
        const struct found_device *other = lineup.others.items[i];
        const struct outcome *outcome = attempt_on(pool, other, &inquest->attempt);
        bool independent =
            !text_equal(other->info->vendor, inquest->subject->finding->device->info->vendor);
        LIST_PUSH(pool, inquest->others, (struct testimony){other, outcome, independent});
        clues_add(pool, &inquest->evidence, "other-driver", "%s %s", lineup_name(pool, other->info),
                  inquest->failure && outcomes_are_equally_wrong(inquest->failure, outcome)
                      ? "gives the same wrong values"
                      : outcome_in_words(pool, outcome));
    }
    if (!lineup.others.count)
        clues_add(pool, &inquest->evidence, "other-driver",
                  "no other driver is at hand; name some with --driver");
}

const struct found_device *inquest_witness(const struct inquest *inquest) {
    const struct found_device *witness = NULL;
    LIST_EACH (other, inquest->others)
        if (other->outcome->status == STATUS_PASS && (!witness || other->is_independent))
            witness = other->device;
    return witness;
}
