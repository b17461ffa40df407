#include "engine/supervise/health.h"

#include "base/rng.h"
#include "base/text.h"
#include "engine/supervise/sickness.h"
#include "os/child.h"
#include "os/clock.h"
#include "os/interrupt.h"
#include "os/kernel_log.h"
#include "os/self.h"

static const double RECOVERY_SECONDS = 300;
enum { PROOF_TRIES = 3 };

static const char *side_of(const struct target *target, struct pool *pool) {
    bool gate = target->supervisor->journal->run->info.mode == MODE_GATE;
    return gate ? pool_printf(pool, "%s on the %s side", target->key, side_names[target->side])
                : target->key;
}

bool health_check_host(struct target *target, const struct exchange *exchange) {
    if (target->tainted || target_check_driver(target))
        return true;
    struct pool *pool = pool_new();
    const char *sickness = sickness_of_host(pool, target->device.driver, exchange);
    if (sickness)
        target_taint(target, "the host cannot run %s: %s", side_of(target, pool), sickness);
    pool_free(pool);
    return target->tainted;
}

struct proof {
    /* The live worker of a proof that passed; or else what went wrong, unless it was interrupted.
     */
    struct worker *worker;
    const struct exchange *failed;
};

static struct proof try_proof(const struct target *target, struct pool *pool, bool fresh) {
    static uint64_t number;
    if (fresh || !number) {
        struct rng rng = rng_stream((uint64_t)self_pid(), (uint64_t)(clock_now() * 1e9));
        number = 1 + rng_below(&rng, INT32_MAX);
    }
    workers_await_dismissed();
    struct worker *worker = target_start_worker(target, NULL, NULL);
    const struct exchange *exchange =
        worker_ask(worker, pool, &(struct request){REQUEST_PROOF, .number = number},
                   target->supervisor->timeout);
    if (exchange->done && exchange_outcome(exchange)->status == STATUS_PASS)
        return (struct proof){.worker = worker};
    worker_stop(worker);
    return (struct proof){.failed = exchange->done ? exchange : NULL};
}

/* A flake that any case would show is no reason to run none. */
static struct proof run_proof(struct target *target, struct pool *pool, bool fresh) {
    struct proof proof = try_proof(target, pool, fresh);
    for (size_t tries = 1; proof.failed && !health_check_host(target, proof.failed); tries++) {
        const struct outcome *outcome = exchange_outcome(proof.failed);
        if (tries == PROOF_TRIES || outcome->status == STATUS_TIMEOUT)
            break;
        proof = try_proof(target, pool, fresh);
        if (proof.worker)
            journal_note(target->supervisor->journal,
                         "the proof kernel failed on %s, then passed: %s", side_of(target, pool),
                         outcome->message);
    }
    return proof;
}

/* Returns how it ended, in words. */
static const char *run_recovery(const struct target *target, struct pool *pool) {
    string_list environment = {0}, inherited = self_environment(pool);
    LIST_PUSH(pool, environment, pool_printf(pool, "CLGATE_DEVICE=%s", target->key));
    LIST_PUSH(pool, environment,
              pool_printf(pool, "CLGATE_PCI=%s", text_or(target->device.info->pci, "")));
    LIST_EACH (entry, inherited)
        LIST_PUSH(pool, environment, *entry);
    struct child child;
    if (!child_start(&child,
                     &(struct child_params){
                         .arguments = text_list_terminated(pool, &target->supervisor->recovery),
                         .environment = text_list_terminated(pool, &environment),
                         .detached = true,
                         .wires[CHILD_STDOUT] = {WIRE_COPY, .of = fileno(stderr)}}))
        return pool_printf(pool, "did not start (%s)", strerror(child.error));
    for (double deadline = clock_now() + RECOVERY_SECONDS; !child_wait(&child, 0.2);) {
        if (interrupt_signal() || clock_now() > deadline) {
            child_kill(&child);
            child_wait(&child, 1);
            return "did not finish in 5 minutes";
        }
    }
    return child.end.signal ? "was killed" : pool_printf(pool, "exited with %d", child.end.code);
}

/* With the compiler's or the driver's first words on it. */
static const char *fault_in_words(struct pool *pool, const struct exchange *exchange) {
    const struct outcome *outcome = exchange_outcome(exchange);
    const char *log = text_or(text_table_get(&outcome->evidence, EVIDENCE_BUILD_LOG),
                              text_or(text_table_get(&outcome->evidence, EVIDENCE_STDERR), ""));
    string_list lines = text_split(pool, log, "\n");
    return lines.count ? pool_printf(pool, "%s (%.300s)", outcome->message, lines.items[0])
                       : outcome->message;
}

static void note_failed_proof(const struct target *target, struct pool *pool,
                              const struct exchange *failed) {
    if (!target->tainted && exchange_outcome(failed)->status != STATUS_ERROR)
        journal_add(
            target->supervisor->journal,
            &(struct record){RECORD_PROOF, target->side, target->key,
                             .failure = pool_printf(pool, "it cannot build and run a kernel: %s",
                                                    fault_in_words(pool, failed))});
}

/* With no crash to blame, the old driver shows whether the machine is at fault. */
static void give_up(struct target *target, struct pool *pool, const struct exchange *failed,
                    const char *when) {
    if (target->old && !target->old->stopped) {
        struct proof old = run_proof(target->old, pool, true);
        worker_stop(old.worker);
        if (old.failed)
            note_failed_proof(target->old, pool, old.failed);
        if (old.worker)
            note_failed_proof(target, pool, failed);
    } else if (!target->old) {
        note_failed_proof(target, pool, failed);
    }
    target_taint(target, "%s %s: %s", side_of(target, pool), when, fault_in_words(pool, failed));
}

/* `after` is for the note. */
static struct proof prove_or_recover(struct target *target, struct pool *pool, bool fresh,
                                     const char *after, bool *was_down) {
    struct proof proof = run_proof(target, pool, fresh);
    *was_down = proof.failed;
    if (!proof.failed || target->tainted || !target->supervisor->recovery.count)
        return proof;
    journal_note(target->supervisor->journal, "%s stopped working %s; the recovery command %s",
                 target->key, after, run_recovery(target, pool));
    return run_proof(target, pool, fresh);
}

struct worker *health_prove(struct target *target) {
    struct pool *pool = pool_new();
    bool was_down;
    struct proof proof = prove_or_recover(target, pool, true, "before its cases", &was_down);
    if (proof.failed && !target->tainted)
        give_up(target, pool, proof.failed, "cannot build and run a kernel");
    pool_free(pool);
    return proof.worker;
}

/* A crash that takes the old side's device down may be the host's doing, and would excuse the new
 * side's failure. It counts once a resumed run has seen it again. */
static bool crash_counts(const struct target *target, const struct checkup *checkup,
                         const char *stopped) {
    const struct case_progress *progress = target_progress(target, checkup->test);
    bool again = false;
    for (size_t i = 0; progress && i < progress->results.count; i++)
        again = again || text_equal(progress->results.items[i]->message, stopped);
    return target->side == SIDE_NEW || again;
}

static void stop_after_crash(struct target *target, struct pool *pool,
                             const struct checkup *checkup, const struct exchange *failed) {
    struct journal *journal = target->supervisor->journal;
    const char *log = kernel_log_since(pool, checkup->since);
    target->stopped = pool_printf(
        journal->run->pool, "not run: the device stopped working after %s", checkup->test->name);
    target->tainted = !crash_counts(target, checkup, target->stopped);
    journal_problem(journal,
                    "%s stopped working after %s, so its other cases were not run; the proof "
                    "kernel: %s%s%s",
                    target->key, checkup->test->name, exchange_outcome(failed)->message,
                    log ? "\nkernel log:\n" : "", log ? log : "");
}

struct worker *health_check(struct target *target, struct checkup *checkup) {
    checkup->was_down = target->stopped;
    if (target->stopped)
        return NULL;
    struct pool *pool = pool_new();
    const char *after = pool_printf(pool, "after %s", checkup->test->name);
    struct proof proof =
        prove_or_recover(target, pool, checkup->no_values, after, &checkup->was_down);
    if (proof.failed && !target->tainted && checkup->fatal)
        stop_after_crash(target, pool, checkup, proof.failed);
    else if (proof.failed && !target->tainted)
        give_up(target, pool, proof.failed, pool_printf(pool, "stopped working %s", after));
    pool_free(pool);
    return proof.worker;
}

struct worker *health_try(const struct target *target) {
    struct pool *pool = pool_new();
    struct worker *worker = target->stopped ? NULL : try_proof(target, pool, true).worker;
    pool_free(pool);
    return worker;
}

void health_blame(const struct exchange *exchange, double since) {
    struct outcome *last = &exchange->outcomes.items[exchange->outcomes.count - 1];
    LIST_PUSH(exchange->pool, last->failure.symptoms, SYMPTOM_DEVICE_DOWN);
    text_table_set(exchange->pool, &last->evidence, EVIDENCE_KERNEL_LOG,
                   kernel_log_of_worker(exchange->pool, since, exchange->pid));
}
