#include "os/interrupt.h"

#include "os/clock.h"

#include <signal.h>
#include <unistd.h>

static volatile sig_atomic_t caught, caught_at;

static void on_signal(int number) {
    /* `timeout` and CI runners signal both the process and its group, so twice at once is once. */
    sig_atomic_t now = (sig_atomic_t)time(NULL);
    if (caught && now - caught_at > 1)
        _exit(3);
    if (!caught)
        caught_at = now;
    caught = number;
}

void interrupt_catch(void) {
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    /* Under nohup it stays ignored. */
    if (signal(SIGHUP, SIG_IGN) != SIG_IGN)
        sigaction(SIGHUP, &action, NULL);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

int interrupt_signal(void) {
    return caught;
}

/* glibc has these only since 2.32. */
const char *signal_name(struct pool *pool, int number) {
#define NAMED(name) [name] = #name
    static const char *const names[] = {
        NAMED(SIGHUP),    NAMED(SIGINT),  NAMED(SIGQUIT), NAMED(SIGILL),    NAMED(SIGTRAP),
        NAMED(SIGABRT),   NAMED(SIGBUS),  NAMED(SIGFPE),  NAMED(SIGKILL),   NAMED(SIGUSR1),
        NAMED(SIGSEGV),   NAMED(SIGUSR2), NAMED(SIGPIPE), NAMED(SIGALRM),   NAMED(SIGTERM),
        NAMED(SIGSTKFLT), NAMED(SIGXCPU), NAMED(SIGXFSZ), NAMED(SIGVTALRM), NAMED(SIGPROF),
        NAMED(SIGPOLL),   NAMED(SIGPWR),  NAMED(SIGSYS)};
#undef NAMED
    return number > 0 && (size_t)number < COUNT_OF(names) && names[number]
               ? names[number]
               : pool_printf(pool, "signal %d", number);
}
