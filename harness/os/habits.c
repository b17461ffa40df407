#include "os/habits.h"

#include <fenv.h>
#include <locale.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static void follow_group_leader(void) {
    for (int resource = 0; resource < RLIM_NLIMITS; resource++) {
        struct rlimit limit;
        if (prlimit(getpgrp(), (__rlimit_resource_t)resource, NULL, &limit) == 0)
            setrlimit((__rlimit_resource_t)resource, &limit);
    }
    cpu_set_t cores;
    if (sched_getaffinity(getpgrp(), sizeof cores, &cores) == 0)
        sched_setaffinity(0, sizeof cores, &cores);
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, (id_t)getpgrp()));
}

/* A driver that raises a soft limit to the hard one shows only where the two differ. */
static void lower_descriptor_limit(void) {
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) == 0 && limit.rlim_cur == limit.rlim_max) {
        limit.rlim_cur--;
        setrlimit(RLIMIT_NOFILE, &limit);
    }
}

/* A crash stays a crash. */
static void handle(int number) {
    if (number == SIGSEGV || number == SIGBUS || number == SIGILL || number == SIGFPE ||
        number == SIGABRT || number == SIGTRAP || number == SIGSYS) {
        signal(number, SIG_DFL);
        raise(number);
    }
}

bool habit_owns_handler(void (*handler)(int)) {
    return handler == handle;
}

static void set_signals(void (*handler)(int), const sigset_t *blocked) {
    for (int number = 1; number < NSIG; number++)
        sigaction(number, &(struct sigaction){.sa_handler = handler, .sa_flags = SA_RESTART}, NULL);
    sigprocmask(SIG_SETMASK, blocked, NULL);
}

static void configure(void) {
    enum { DAY_SECONDS = 86400 };
    static char stack[1 << 16];
    sigset_t blocked;
    sigemptyset(&blocked);
    sigaddset(&blocked, SIGHUP);
    sigaddset(&blocked, SIGWINCH);
    set_signals(handle, &blocked);
    sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
    alarm(DAY_SECONDS);
    fesetround(FE_TOWARDZERO);
    setlocale(LC_ALL, "");
    setenv("LC_ALL", "C", true);
    umask(S_IWGRP | S_IRWXO);
}

void habit_adopt(enum habit habit) {
    follow_group_leader();
    lower_descriptor_limit();
    sigset_t none;
    sigemptyset(&none);
    set_signals(SIG_DFL, &none);
    umask(S_IWGRP | S_IWOTH);
    /* The locale in use always differs from the environment's, so that adopting that shows. */
    setenv("LC_ALL", "C.UTF-8", true);
    if (habit == HABIT_CONFIGURED)
        configure();
    if (habit == HABIT_TRAPPING)
        feenableexcept(FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW);
    if (habit == HABIT_IGNORING_CHILDREN)
        signal(SIGCHLD, SIG_IGN);
}
