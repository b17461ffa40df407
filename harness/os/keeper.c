#include "os/keeper.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

/* Orphans come to the keeper, so killing its children until none is left reaches them all. */
static void kill_descendants(void) {
    while (waitpid(-1, NULL, WNOHANG) >= 0) {
        struct pool *pool = pool_new();
        process_list processes = processes_list(pool);
        LIST_EACH (process, processes)
            if (process->parent == getpid())
                kill(process->pid, SIGKILL);
        pool_free(pool);
        if (waitpid(-1, NULL, 0) < 0 && errno == ECHILD)
            break;
    }
}

static _Noreturn void keep(pid_t child, const sigset_t *signals, struct keeper_report *report) {
    while (!report->ended) {
        if (sigwaitinfo(signals, NULL) == SIGTERM)
            kill(child, SIGKILL);
        int status;
        for (pid_t ended; (ended = waitpid(-1, &status, WNOHANG)) > 0;) {
            if (ended == child) {
                report->wait_status = status;
                report->ended = true;
            }
        }
    }
    kill_descendants();
    _exit(0);
}

/* When memory runs out, the kernel is to take the worker and never clgate or its neighbours. */
static void offer_to_memory_killer(void) {
    FILE *score = fopen("/proc/self/oom_score_adj", "we");
    if (score) {
        fputs("1000", score);
        fclose(score);
    }
}

void keeper_start(struct keeper_report *report, const char *name_prefix) {
    sigset_t signals, before;
    sigemptyset(&signals);
    sigaddset(&signals, SIGTERM);
    sigaddset(&signals, SIGCHLD);
    sigprocmask(SIG_BLOCK, &signals, &before);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    pid_t child = fork();
    if (child < 0) {
        perror("clgate-worker: fork");
        _exit(3);
    }
    if (child > 0)
        keep(child, &signals, report);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    sigprocmask(SIG_SETMASK, &before, NULL);
    offer_to_memory_killer();
    report->pid = getpid();
    /* The kernel's log gives this name, which holds in every thread and PID namespace. */
    char name[32];
    snprintf(name, sizeof name, "%s%d", name_prefix, (int)getpid());
    prctl(PR_SET_NAME, name);
}

static void kill_tree(const process_list *processes, pid_t root) {
    LIST_EACH (process, *processes)
        if (process->parent == root)
            kill_tree(processes, process->pid);
    kill(root, SIGKILL);
}

void keeper_freeze(const struct keeper_report *report) {
    if (report->pid > 0 && !report->ended)
        kill(report->pid, SIGSTOP);
}

void keeper_dismiss(const struct child *keeper) {
    if (keeper->ended)
        return;
    kill(keeper->pid, SIGTERM);
    kill(keeper->pid, SIGCONT);
}

bool keeper_stop(struct child *keeper, const struct keeper_report *report, double seconds) {
    keeper_dismiss(keeper);
    if (child_wait(keeper, seconds)) {
        /* Something killed the keeper, so nobody has cleaned up. */
        if (!report->ended)
            child_kill(keeper);
        return true;
    }
    struct pool *pool = pool_new();
    process_list processes = processes_list(pool);
    kill_tree(&processes, keeper->pid);
    pool_free(pool);
    child_wait(keeper, 1);
    return false;
}

struct process_end keeper_outcome(const struct keeper_report *report) {
    return report->ended ? process_end_of(report->wait_status)
                         : (struct process_end){.signal = SIGKILL};
}
