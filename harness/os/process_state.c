#include "os/process_state.h"

#include "base/hash.h"
#include "base/text.h"
#include "os/files.h"
#include "os/habits.h"
#include "os/interrupt.h"
#include "os/self.h"

#include <fcntl.h>
#include <fpu_control.h>
#include <locale.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <unistd.h>

struct state_reader {
    struct pool *pool;
    struct process_state state;
};

static void add_setting(struct state_reader *reader, struct process_setting setting) {
    LIST_PUSH(reader->pool, reader->state.settings, setting);
}

static void add_text(struct state_reader *reader, enum aspect aspect, const char *name,
                     const char *value) {
    add_setting(reader, (struct process_setting){
                            aspect, name, .value = pool_strdup(reader->pool, text_or(value, ""))});
}

static void add_number(struct state_reader *reader, enum aspect aspect, const char *name,
                       long long value) {
    add_text(reader, aspect, name, pool_printf(reader->pool, "%lld", value));
}

static void add_bytes(struct state_reader *reader, enum aspect aspect, const char *name,
                      const void *bytes, size_t size) {
    add_number(reader, aspect, name, (long long)hash_bytes(0, bytes, size));
}

static void read_handler(struct state_reader *reader, int number) {
    struct sigaction action;
    if (sigaction(number, NULL, &action) != 0)
        return;
    const char *words = action.sa_handler == SIG_DFL            ? "is reset"
                        : action.sa_handler == SIG_IGN          ? "is ignored"
                        : habit_owns_handler(action.sa_handler) ? "has other flags"
                                                                : "goes to the driver";
    /* Flags mean something only to a handler. */
    int flags = habit_owns_handler(action.sa_handler) ? action.sa_flags : 0;
    add_setting(reader,
                (struct process_setting){ASPECT_SIGNAL_HANDLERS, signal_name(reader->pool, number),
                                         pool_printf(reader->pool, "%s %d", words, flags), words});
}

static void read_signals(struct state_reader *reader) {
    sigset_t blocked;
    pthread_sigmask(SIG_BLOCK, NULL, &blocked);
    for (int number = 1; number < NSIG; number++) {
        read_handler(reader, number);
        const char *words = sigismember(&blocked, number) == 1 ? "is blocked" : "is unblocked";
        add_setting(reader,
                    (struct process_setting){ASPECT_SIGNAL_MASKS, signal_name(reader->pool, number),
                                             words, words});
    }
    stack_t stack;
    sigaltstack(NULL, &stack);
    add_number(reader, ASPECT_SIGNAL_HANDLERS, "the signal stack", (intptr_t)stack.ss_sp);
    static const char *const timers[] = {[ITIMER_REAL] = "the alarm",
                                         [ITIMER_VIRTUAL] = "the virtual timer",
                                         [ITIMER_PROF] = "the profiling timer"};
    for (size_t which = 0; which < COUNT_OF(timers); which++) {
        enum { HOUR_SECONDS = 3600 };
        struct itimerval timer = {0};
        getitimer((__itimer_which_t)which, &timer);
        add_number(reader, ASPECT_SIGNAL_HANDLERS, timers[which],
                   timerisset(&timer.it_value) + (timer.it_value.tv_sec > HOUR_SECONDS));
    }
}

static void read_floating_point(struct state_reader *reader) {
    fpu_control_t control;
    _FPU_GETCW(control);
    add_number(reader, ASPECT_FLOATING_POINT, "the floating-point control word", control);
#ifdef __SSE__
    enum { TRAPS = 0x1f80, ROUNDING = 0x6000, FLUSHING = 0x8040 };
    unsigned mode = __builtin_ia32_stmxcsr();
    add_number(reader, ASPECT_FLOATING_POINT, "the mask of traps", mode & TRAPS);
    add_number(reader, ASPECT_FLOATING_POINT, "the rounding mode", mode & ROUNDING);
    add_number(reader, ASPECT_FLOATING_POINT, "the flushing of denormals", mode & FLUSHING);
#endif
}

/* Neither generator moves on by being read. */
static void read_generators(struct state_reader *reader) {
    enum { DEFAULT_STATE_BYTES = 128 };
    static int32_t spare[DEFAULT_STATE_BYTES / sizeof(int32_t)];
    char *state = initstate(1, (char *)spare, sizeof spare);
    add_bytes(reader, ASPECT_RANDOM_NUMBERS, "the state of rand", state, DEFAULT_STATE_BYTES);
    setstate(state);
    unsigned short seed[3] = {0};
    memcpy(seed, seed48(seed), sizeof seed);
    add_bytes(reader, ASPECT_RANDOM_NUMBERS, "the state of drand48", seed, sizeof seed);
    seed48(seed);
}

static void read_surroundings(struct state_reader *reader) {
    struct pool *pool = reader->pool;
    add_text(reader, ASPECT_LOCALE, "the locale", setlocale(LC_ALL, NULL));
    add_number(reader, ASPECT_LOCALE, "the thread's locale", (intptr_t)uselocale((locale_t)0));
    string_list variables = self_environment(pool);
    LIST_EACH (entry, variables)
        add_text(reader, ASPECT_ENVIRONMENT,
                 pool_printf(pool, "$%.*s", (int)strcspn(*entry, "="), *entry), *entry);
    add_text(reader, ASPECT_FOLDER, "the working folder", path_absolute(pool, "."));
    mode_t mask = umask(S_IRWXG | S_IRWXO);
    umask(mask);
    add_number(reader, ASPECT_FOLDER, "the umask", mask);
}

static void read_limits(struct state_reader *reader) {
    /* After the heading, a line is a name, two spaces or more, and the limits. */
    const char *table = file_read_value(reader->pool, "/proc/self/limits");
    string_list lines = text_split(reader->pool, text_or(table, ""), "\n");
    LIST_EACH (line, lines) {
        const char *gap = strstr(*line, "  ");
        if (gap)
            add_text(reader, ASPECT_LIMITS,
                     pool_printf(reader->pool, "'%.*s'", (int)(gap - *line), *line), gap);
    }
    add_number(reader, ASPECT_LIMITS, "the right to dump core", prctl(PR_GET_DUMPABLE));
    add_number(reader, ASPECT_LIMITS, "the right to gain privileges",
               prctl(PR_GET_NO_NEW_PRIVS, 0, 0, 0, 0));
    add_number(reader, ASPECT_LIMITS, "the personality", personality(0xffffffff));
}

static void read_scheduling(struct state_reader *reader) {
    cpu_set_t cores = {0};
    sched_getaffinity(0, sizeof cores, &cores);
    add_bytes(reader, ASPECT_SCHEDULING, "the thread's set of cores", &cores, sizeof cores);
    add_number(reader, ASPECT_SCHEDULING, "the thread's priority", getpriority(PRIO_PROCESS, 0));
    add_number(reader, ASPECT_SCHEDULING, "the thread's policy", sched_getscheduler(0));
    add_number(reader, ASPECT_SCHEDULING, "the thread's timer slack", prctl(PR_GET_TIMERSLACK));
    add_text(reader, ASPECT_SCHEDULING, "the process's name",
             file_read_value(reader->pool, "/proc/self/comm"));
}

static void read_descriptors(struct state_reader *reader) {
    string_list paths = folder_list(reader->pool, "/proc/self/fd");
    LIST_EACH (path, paths) {
        int flags = fcntl((int)strtol(path_name(*path), NULL, 10), F_GETFD);
        reader->state.descriptors += flags >= 0;
        reader->state.inheritable += flags >= 0 && !(flags & FD_CLOEXEC);
    }
    static const char *const standard[] = {"standard input", "standard output", "standard error"};
    for (int fd = 0; fd < (int)COUNT_OF(standard); fd++) {
        struct stat file = {0};
        fstat(fd, &file);
        add_text(reader, ASPECT_DESCRIPTORS, standard[fd],
                 pool_printf(reader->pool, "%lu %d %d", (unsigned long)file.st_ino,
                             fcntl(fd, F_GETFD), fcntl(fd, F_GETFL)));
    }
}

/* All of them, for a thread that has gone. */
static unsigned long long signals_blocked_in(struct pool *pool, const char *task) {
    const char *status = file_read(pool, path_join(pool, task, "status"), 1 << 16, NULL);
    const char *field = status ? strstr(status, "SigBlk:") : NULL;
    return field ? strtoull(field + strlen("SigBlk:"), NULL, 16) : ~0ULL;
}

static void read_threads(struct state_reader *reader) {
    struct pool *pool = reader->pool;
    unsigned long long own = signals_blocked_in(pool, "/proc/self");
    string_list tasks = folder_list(pool, "/proc/self/task");
    reader->state.threads = tasks.count;
    LIST_EACH (task, tasks) {
        const char *children = file_read_value(pool, path_join(pool, *task, "children"));
        reader->state.children += text_split(pool, text_or(children, ""), " ").count;
        reader->state.unmasked_threads += (own & ~signals_blocked_in(pool, *task)) != 0;
    }
}

struct process_state process_state_read(struct pool *pool) {
    struct state_reader reader = {.pool = pool};
    read_signals(&reader);
    read_floating_point(&reader);
    read_generators(&reader);
    read_surroundings(&reader);
    read_limits(&reader);
    read_scheduling(&reader);
    read_descriptors(&reader);
    read_threads(&reader);
    return reader.state;
}
