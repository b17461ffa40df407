/* Finds out whether a device still works after a crash or hang. */
#include "supervise/target.h"

#include "base/clock.h"
#include "base/interrupt.h"
#include "base/text.h"
#include "supervise/host.h"
#include "supervise/spawn.h"

#include <errno.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

static const double RECOVERY_SECONDS = 300;

/* Returns NULL and the live worker, or what went wrong. */
static const char *run_canary(const struct target *target, struct pool *pool,
                              struct worker **worker) {
    *worker = target_start_worker(target, NULL, NULL);
    const struct exchange *exchange =
        worker_ask(*worker, pool, json_pack("{ss}", "op", "canary"), target->supervisor->timeout);
    if (exchange->done && exchange_outcome(exchange)->status == STATUS_PASS)
        return NULL;
    worker_stop(*worker);
    *worker = NULL;
    return exchange->done ? exchange_outcome(exchange)->message : NULL;
}

/* Returns how it ended, in words. */
static const char *run_recovery(const struct target *target, struct pool *pool) {
    string_list command = {0}, environment = {0};
    LIST_EACH (word, target->supervisor->recovery)
        LIST_PUSH(pool, command, *word);
    LIST_PUSH(pool, command, NULL);
    LIST_PUSH(pool, environment, pool_printf(pool, "CLGATE_DEVICE=%s", target->key));
    LIST_PUSH(pool, environment,
              pool_printf(pool, "CLGATE_PCI=%s", json_text_or(target->device.info, "pci", "")));
    for (char **entry = environ; *entry; entry++)
        LIST_PUSH(pool, environment, *entry);
    LIST_PUSH(pool, environment, NULL);
    pid_t pid = spawn_start(&(struct spawn_params){.arguments = command.items,
                                                   .environment = (char *const *)environment.items,
                                                   .descriptors = (int[]){2, 2},
                                                   .descriptor_count = 2});
    if (pid < 0)
        return pool_printf(pool, "did not start (%s)", strerror(errno));
    int status = 0;
    for (double deadline = clock_now() + RECOVERY_SECONDS; !spawn_wait(pid, 0.2, &status);) {
        if (interrupt_signal() || clock_now() > deadline) {
            kill(-pid, SIGKILL);
            spawn_wait(pid, 1, NULL);
            return "did not finish in 5 minutes";
        }
    }
    return WIFEXITED(status) ? pool_printf(pool, "exited with %d", WEXITSTATUS(status))
                             : "was killed";
}

struct worker *target_check_health(struct target *target, const struct test_case *test,
                                   double since, bool *recovered) {
    struct journal *journal = target->supervisor->journal;
    struct pool *pool = pool_new();
    struct worker *worker;
    const char *fault = run_canary(target, pool, &worker);
    *recovered = fault && target->supervisor->recovery.count;
    if (*recovered) {
        journal_note(journal, "%s stopped working after %s; the recovery command %s", target->key,
                     test->name, run_recovery(target, pool));
        fault = run_canary(target, pool, &worker);
    }
    if (fault) {
        struct pool *lasting = journal->run->pool;
        target->wedged =
            pool_printf(lasting, "not run: the device stopped working after %s", test->name);
        target->kernel_log = pool_strdup(lasting, host_kernel_log(pool, since));
        journal_problem(journal,
                        "%s stopped working after %s, so its other cases were not run; the canary "
                        "kernel: %s%s%s",
                        target->key, test->name, fault, target->kernel_log ? "\nkernel log:\n" : "",
                        target->kernel_log ? target->kernel_log : "");
    }
    pool_free(pool);
    return worker;
}
