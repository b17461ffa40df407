#include "worker/keeper.h"

#include "os/processes.h"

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

static _Noreturn void keep(pid_t child, const sigset_t *signals, struct worker_page *page) {
    while (!page->ended) {
        if (sigwaitinfo(signals, NULL) == SIGTERM)
            kill(child, SIGKILL);
        int status;
        for (pid_t ended; (ended = waitpid(-1, &status, WNOHANG)) > 0;) {
            if (ended == child) {
                page->wait_status = status;
                page->ended = true;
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

void keeper_start(struct worker_page *page) {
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
        keep(child, &signals, page);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    sigprocmask(SIG_SETMASK, &before, NULL);
    offer_to_memory_killer();
    page->pid = getpid();
    /* The kernel's log gives this name, which holds in every thread and PID namespace. */
    char name[sizeof WORKER_NAME_PREFIX "2147483647"];
    snprintf(name, sizeof name, WORKER_NAME_PREFIX "%d", (int)getpid());
    prctl(PR_SET_NAME, name);
}
