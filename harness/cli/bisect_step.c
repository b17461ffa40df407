#include "cli/bisect_step.h"

#include "base/text.h"
#include "os/child.h"
#include "os/files.h"
#include "os/interrupt.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

int bisect_execute(const string_list *words, int output) {
    struct pool *pool = pool_new();
    const struct child_wire log = {WIRE_COPY, .of = output};
    struct child child;
    bool started = child_start(
        &child, &(struct child_params){.arguments = text_list_terminated(pool, words),
                                       .detached = true,
                                       .wires = {[CHILD_STDOUT] = log, [CHILD_STDERR] = log}});
    for (bool told = false; !child_wait(&child, 0.5);) {
        if (interrupt_signal() && !told) {
            child_terminate(&child);
            told = true;
        }
    }
    pool_free(pool);
    errno = child.error;
    return started ? W_EXITCODE(child.end.code, child.end.signal) : -1;
}

static void add_each(struct pool *pool, string_list *words, const char *option,
                     const string_list *values) {
    LIST_EACH (value, *values)
        LIST_PUSH(pool, *words, pool_printf(pool, "--%s=%s", option, *value));
}

static void add_number(struct pool *pool, string_list *words, const char *option, double value,
                       const char *unit) {
    if (value >= 0)
        LIST_PUSH(pool, *words, pool_printf(pool, "--%s=%.12g%s", option, value, unit));
}

/* With no settings and no baseline: nothing is excused, and nothing uploaded. */
static void add_options(const struct bisect_steps *steps, bool gate, string_list *words) {
    struct pool *pool = steps->call->pool;
    const struct options *options = &steps->call->options;
    LIST_PUSH(pool, *words, "--settings=/dev/null");
    LIST_PUSH(pool, *words, "--baselines=");
    LIST_PUSH(pool, *words, "--quiet");
    LIST_PUSH(pool, *words, pool_printf(pool, "--tier=%s", tier_names[steps->tier]));
    if (options->cache)
        LIST_PUSH(pool, *words, pool_printf(pool, "--cache=%s", options->cache));
    if (options->seed >= 0)
        LIST_PUSH(pool, *words, pool_printf(pool, "--seed=%lld", (long long)options->seed));
    add_each(pool, words, "device", &options->devices);
    add_each(pool, words, "env", &options->environment);
    add_number(pool, words, "jobs", (double)options->jobs, "");
    add_number(pool, words, "samples", (double)options->samples, "");
    add_number(pool, words, "timeout", options->timeout, "s");
    add_number(pool, words, "time-limit", options->time_limit, "s");
    add_number(pool, words, "block-limit", gate ? options->block_limit * 100 : -1, "%");
    add_number(pool, words, "pass-limit", gate ? options->pass_limit * 100 : -1, "%");
}

static string_list command_for(const struct bisection *bisection, size_t driver, size_t reference,
                               const index_list *cases, const char *folder, size_t repeat) {
    const struct bisect_steps *steps = bisection->context;
    struct pool *pool = bisection->pool;
    bool gate = reference != NO_DRIVER;
    string_list words = {0};
    LIST_PUSH(pool, words, path_absolute(pool, "/proc/self/exe"));
    LIST_PUSH(pool, words, gate ? "gate" : "run");
    if (gate)
        LIST_PUSH(pool, words,
                  pool_printf(pool, "--old=%s", bisection->drivers.items[reference].location));
    LIST_PUSH(pool, words,
              pool_printf(pool, "--%s=%s", gate ? "new" : "driver",
                          bisection->drivers.items[driver].location));
    LIST_PUSH(pool, words, pool_printf(pool, "--out=%s", folder));
    add_number(pool, &words, "repeat", (double)repeat, "");
    add_options(steps, gate, &words);
    LIST_EACH (index, *cases)
        LIST_PUSH(pool, words,
                  pool_printf(pool, "--filter=%s", bisection->cases.items[*index]->name));
    LIST_PUSH(pool, words, "--");
    LIST_EACH (path, steps->case_paths)
        LIST_PUSH(pool, words, *path);
    return words;
}

/* Numbered after those that are there, as `git bisect run` comes back to the same folder. */
static const char *new_folder(const struct bisection *bisection, size_t driver) {
    struct pool *pool = bisection->pool;
    const char *parent = ((const struct bisect_steps *)bisection->context)->folder;
    const char *name = path_name(path_absolute(pool, bisection->drivers.items[driver].location));
    const char *folder;
    size_t number = folder_list(pool, parent).count;
    do
        folder = pool_printf(pool, "%s/%02zu-%s", parent, ++number, text_slug(pool, name));
    while (path_is_folder(folder));
    return folder;
}

static void note_side(struct pool *pool, struct candidate *driver, const struct run *run,
                      enum side_id id) {
    const struct side *side = &run->sides[id];
    if (side->devices.count) {
        const json_t *device = side->devices.items[0]->info;
        driver->version = pool_printf(pool, "%s %s", json_text_or(device, "platform", ""),
                                      json_text_or(device, "driver_version", ""));
    } else {
        const string_list *said = run->notes.count ? &run->notes : &run->problems;
        driver->trouble = pool_printf(pool, "no device; %s", text_join(pool, said, "; "));
    }
}

static void take_run(struct bisection *bisection, size_t driver, size_t reference,
                     const index_list *cases, struct visit visit) {
    struct candidate *drivers = bisection->drivers.items;
    note_side(bisection->pool, &drivers[driver], visit.judgement->run, SIDE_NEW);
    if (reference != NO_DRIVER)
        note_side(bisection->pool, &drivers[reference], visit.judgement->run, SIDE_OLD);
    if (drivers[driver].trouble || (reference != NO_DRIVER && drivers[reference].trouble))
        return;
    LIST_EACH (index, *cases) {
        visit.old_side = false;
        drivers[driver].visits[*index] = visit;
        visit.old_side = true;
        if (reference != NO_DRIVER && !drivers[reference].visits[*index].judgement)
            drivers[reference].visits[*index] = visit;
    }
}

bool bisect_step(struct bisection *bisection, size_t driver, size_t reference,
                 const index_list *cases, size_t repeat) {
    struct pool *pool = bisection->pool;
    struct invocation *call = ((const struct bisect_steps *)bisection->context)->call;
    const char *folder = new_folder(bisection, driver),
               *log = path_join(pool, folder, "output.txt");
    if (!call->options.quiet)
        fprintf(stderr, "run %zu: %zu case%s on %s%s%s\n", bisection->runs, cases->count,
                text_plural(cases->count), bisection->drivers.items[driver].location,
                reference == NO_DRIVER ? "" : ", timed beside ",
                reference == NO_DRIVER ? "" : bisection->drivers.items[reference].location);
    bool timed = bisection->cases.items[cases->items[0]]->metrics;
    string_list words =
        command_for(bisection, driver, reference, cases, folder, timed ? 1 : repeat);
    int output = folder_make(folder) ? open(log, O_WRONLY | O_CREAT | O_CLOEXEC, 0666) : -1;
    int status = output < 0 ? -1 : bisect_execute(&words, output);
    if (status < 0)
        diag_error(call->diag, folder, 0, 0, "cannot start a run here: %s", strerror(errno));
    close(output);
    if (status < 0 || interrupt_signal())
        return false;
    if (!WIFEXITED(status) || WEXITSTATUS(status) == EXIT_BAD_INPUT) {
        const char *said = file_read_value(pool, log);
        diag_error(call->diag, folder, 0, 0, "the run did not end with a verdict: %s",
                   said ? said : "");
        return false;
    }
    const struct run *run = journal_read(pool, call->diag, folder);
    if (run)
        take_run(bisection, driver, reference, cases,
                 (struct visit){judge_run(pool, run), folder, .repeat = repeat});
    return run;
}
