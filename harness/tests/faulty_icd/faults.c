#include "tests/faulty_icd/faults.h"

#include <dlfcn.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <unistd.h>

enum { MAX_LINE = 256 };

/* Every later launch of the process computes a wrong value; or is refused. */
static bool poisoned, spoilt;

const char *setting(const char *name, const char *fallback) {
    const char *value = getenv(name);
    return value ? value : fallback;
}

static FILE *open_state(const char *name, const char *mode) {
    char path[PATH_MAX];
    const char *folder = getenv("FAULTY_STATE");
    if (!folder)
        return NULL;
    snprintf(path, sizeof path, "%s/%s", folder, name);
    return fopen(path, mode);
}

static void append_state(const char *name, const char *word) {
    FILE *file = open_state(name, "ae");
    if (file) {
        fprintf(file, "%d %s\n", getpid(), word);
        fclose(file);
    }
}

__attribute__((constructor)) static void note_loading(void) {
    Dl_info library;
    if (dladdr(&poisoned, &library))
        append_state("loaded", library.dli_fname);
}

bool state_exists(const char *name) {
    FILE *file = open_state(name, "re");
    bool exists = file;
    if (file)
        fclose(file);
    return exists;
}

/* In all processes, this launch included; of every kernel for NULL. */
static size_t launches_of(const char *kernel) {
    FILE *file = open_state("launches", "re");
    size_t count = 0;
    for (char name[MAX_LINE]; file && fscanf(file, "%*s %255s", name) == 1;)
        count += !kernel || strcmp(name, kernel) == 0;
    if (file)
        fclose(file);
    return count;
}

/* As on a GPU that is busy with one process's endless kernel. The lock ends with the process. */
static bool lock_device(int how) {
    FILE *file = open_state("busy", "ae");
    bool locked = !file || flock(fileno(file), how) == 0;
    if (file && how != LOCK_EX)
        fclose(file);
    return locked;
}

static _Noreturn void block(void) {
    for (;;)
        pause();
}

/* It leaves the process group and ignores polite signals, as a driver's daemon might. */
static void fork_daemon(void) {
    if (fork() != 0)
        return;
    setsid();
    signal(SIGTERM, SIG_IGN);
    signal(SIGHUP, SIG_IGN);
    block();
}

static void bloat(void) {
    int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE;
    if (mmap(NULL, 320 << 20, PROT_READ | PROT_WRITE, flags, -1, 0) == MAP_FAILED)
        abort();
}

/* Two processes that launch within a second of each other both die. */
static void crash_in_a_crowd(void) {
    FILE *lock = open_state("crowd", "ae"), *deaths = open_state("deaths", "a+e");
    if (!lock || !deaths)
        abort();
    off_t before = lseek(fileno(deaths), 0, SEEK_END);
    bool second = flock(fileno(lock), LOCK_EX | LOCK_NB) != 0;
    for (int i = 0; i < 100 && !second && lseek(fileno(deaths), 0, SEEK_END) == before; i++)
        usleep(10000);
    if (second || lseek(fileno(deaths), 0, SEEK_END) != before) {
        append_state("deaths", "crowd");
        raise(SIGSEGV);
    }
    fclose(lock);
    fclose(deaths);
}

/* As on a GPU in exclusive mode. A claim that is kept ends with the process. */
static bool claim_device(bool keep) {
    FILE *file = open_state("claim", "ae");
    bool is_free = file && flock(fileno(file), LOCK_EX | LOCK_NB) == 0;
    if (file && !keep)
        fclose(file);
    return is_free;
}

static void litter(void) {
    FILE *file = fopen("broken.dot", "we");
    if (file)
        fclose(file);
}

/* The number in "NAME:NUMBER", `fallback` for a bare NAME, or 0 for another fault. */
static size_t amount(const char *fault, const char *name, size_t fallback) {
    size_t length = strlen(name);
    if (strncmp(fault, name, length) != 0)
        return 0;
    if (fault[length] == ':')
        return strtoul(fault + length + 1, NULL, 10);
    return fault[length] ? 0 : fallback;
}

static bool is(const char *fault, const char *name) {
    return strcmp(fault, name) == 0;
}

/* Returns whether the faults after this one apply. */
static bool commit(const char *fault, const char *kernel, struct fault_effects *effects) {
    if (is(fault, "wedge"))
        append_state("wedged", kernel);
    if (is(fault, "crash") || is(fault, "wedge"))
        raise(SIGSEGV);
    if (is(fault, "abort")) {
        fputs("assertion failed in the faulty driver\n", stderr);
        abort();
    }
    if (is(fault, "killed"))
        raise(SIGKILL);
    if (is(fault, "unplug"))
        append_state("unplugged", kernel);
    if (is(fault, "exit"))
        exit(0);
    for (volatile bool spinning = is(fault, "spin"); spinning;)
        continue;
    if (is(fault, "stop"))
        raise(SIGSTOP);
    if (is(fault, "block") || (is(fault, "hog") && lock_device(LOCK_EX)))
        block();
    if (is(fault, "fork"))
        fork_daemon();
    for (size_t lines = amount(fault, "noise", 1); lines--;)
        puts("{\"type\": \"end\", \"status\": \"pass\"} is noise from the driver");
    for (char **entry = environ; is(fault, "environment") && *entry; entry++)
        append_state("environment", *entry);
    if (amount(fault, "sleep", 200))
        usleep((useconds_t)amount(fault, "sleep", 200) * 1000);
    if (is(fault, "bloat"))
        bloat();
    if (is(fault, "crowd"))
        crash_in_a_crowd();
    if (is(fault, "look"))
        append_state("looks", claim_device(false) ? "free" : "claimed");
    effects->refused = effects->refused || (is(fault, "claim") && !claim_device(true));
    /* "await:k" goes on once the kernel k has been launched. */
    while (strncmp(fault, "await:", strlen("await:")) == 0 && !launches_of(strchr(fault, ':') + 1))
        usleep(1000);
    commit_rudeness(fault);
    if (is(fault, "litter"))
        litter();
    effects->further += amount(fault, "further", 1);
    /* From 1 to N wrong values, in turn. */
    size_t varieties = amount(fault, "vary", 3);
    if (varieties)
        effects->wrong += 1 + launches_of(kernel) % varieties;
    poisoned = poisoned || is(fault, "poison");
    spoilt = spoilt || is(fault, "spoil");
    effects->refused = effects->refused || spoilt || is(fault, "refuse");
    effects->idle = effects->idle || is(fault, "idle");
    effects->wrong += amount(fault, "wrong", 1);
    /* Wrong in the first launch, and in every second or Nth one from there. */
    size_t period = amount(fault, "flaky", 2);
    if (period)
        effects->wrong += launches_of(kernel) % period == 1;
    /* "on:3+crash" crashes in the kernel's third launch only, "until:3+crash" in the first three.
     */
    if (amount(fault, "until", 1))
        return launches_of(kernel) <= amount(fault, "until", 1);
    return !amount(fault, "on", 1) || amount(fault, "on", 1) == launches_of(kernel);
}

static struct fault_effects commit_all(const char *name) {
    char faults[MAX_LINE], *rest = NULL;
    snprintf(faults, sizeof faults, "%s", name);
    size_t length = strlen(name);
    for (const char *at = setting("FAULTY_FAULTS", ""); *at; at += strspn(at, " ")) {
        size_t width = strcspn(at, " ");
        if (strncmp(at, name, length) == 0 && at[length] == '=')
            snprintf(faults, sizeof faults, "%.*s", (int)(width - length - 1), at + length + 1);
        at += width;
    }
    struct fault_effects effects = {0};
    const char *fault = strtok_r(faults, "+", &rest);
    while (fault && commit(fault, name, &effects))
        fault = strtok_r(NULL, "+", &rest);
    return effects;
}

struct fault_effects faults_at_step(const char *step) {
    return commit_all(step);
}

static const char *read_state(const char *name) {
    static char text[MAX_LINE];
    FILE *file = open_state(name, "re");
    if (!file)
        return NULL;
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    return text;
}

const char *faults_at_build(const char *source) {
    char name[MAX_LINE] = "", fault[2 * MAX_LINE];
    const char *kernel = strstr(source, "void ");
    if (kernel)
        sscanf(kernel, "void %255[^(]", name);
    snprintf(fault, sizeof fault, "%s=unbuilt", name);
    if (strstr(setting("FAULTY_FAULTS", ""), fault) || faults_at_step("@build").refused)
        return "error: the faulty driver builds no such thing";
    return read_state("no-builds");
}

static void pause_if_asked(void) {
    const char *number = read_state("pause");
    if (!number || strtoul(number, NULL, 10) != launches_of(NULL))
        return;
    append_state("paused", "");
    while (state_exists("pause"))
        usleep(1000);
}

struct fault_effects faults_at_launch(const char *kernel, size_t device) {
    append_state("launches", kernel);
    pause_if_asked();
    if (spoilt || state_exists("wedged") || state_exists("unplugged") ||
        !lock_device(LOCK_SH | LOCK_NB))
        return (struct fault_effects){.refused = true};
    if (poisoned)
        return (struct fault_effects){.wrong = 1};
    const char *only = getenv("FAULTY_ONLY_ON");
    if (only && strtoul(only, NULL, 10) != device)
        return (struct fault_effects){0};
    return commit_all(kernel);
}
