/* What a driver may do to the process that it is a guest in. */
#include "tests/faulty_icd/faults.h"

#include <fcntl.h>
#include <fenv.h>
#include <locale.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static void ignore_sigpipe(void) {
    signal(SIGPIPE, SIG_IGN);
}

static void block_sigterm(void) {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &signals, NULL);
}

static void *sleep_for_ever(void *unused) {
    for (;;)
        pause();
    return unused;
}

static void leave_thread(void) {
    pthread_t thread;
    pthread_create(&thread, NULL, sleep_for_ever, NULL);
}

/* One of each aspect that has no fault of its own. */
static void trample(void) {
    fesetround(FE_UPWARD);
    setlocale(LC_ALL, "");
    setenv("FAULTY_WAS_HERE", "yes", true);
    umask(0);
    setrlimit(RLIMIT_NOFILE, &(struct rlimit){200, 200});
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + 1);
    srand48(1);
    open("/dev/null", O_RDONLY);
}

static void hang(void) {
    sleep_for_ever(NULL);
}

static void hang_at_exit(void) {
    atexit(hang);
}

static void abort_at_exit(void) {
    atexit(abort);
}

static void succeed(void) {
    _exit(0);
}

static void succeed_at_exit(void) {
    atexit(succeed);
}

void commit_rudeness(const char *fault) {
    static const struct {
        const char *name;
        void (*commit)(void);
    } faults[] = {
        {"sigpipe", ignore_sigpipe},
        {"sigterm", block_sigterm},
        {"thread", leave_thread},
        {"trample", trample},
        {"hang-at-exit", hang_at_exit},
        {"abort-at-exit", abort_at_exit},
        {"succeed-at-exit", succeed_at_exit},
    };
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++)
        if (strcmp(fault, faults[i].name) == 0)
            faults[i].commit();
}
