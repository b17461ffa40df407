/* The command `bisect`. */
#include "cli/bisect_step.h"

#include "base/text.h"
#include "os/files.h"
#include "os/interrupt.h"

#include <errno.h>
#include <unistd.h>

/* What `git bisect run` takes for "skip this commit", and the least that makes it stop. */
enum { GIT_CANNOT_TELL = 125, GIT_STOP = 128 };
enum { USUAL_REPEAT = 5 };

/* A filter may name one of a case's checks, which are known only once it runs. */
static bool may_match(struct pool *pool, const char *filter, const char *name, bool as_check) {
    if (!as_check)
        return text_matches(filter, name);
    for (const char *slash = filter; (slash = strchr(slash, '/')); slash++)
        if (slash > filter && slash[-1] != '*' &&
            text_matches(pool_strndup(pool, filter, (size_t)(slash - filter)), name))
            return true;
    return false;
}

static void select_by(struct invocation *call, const struct bisect_steps *steps,
                      const case_list *suite, const char *filter, bool *selected) {
    const struct test_case *beyond = NULL;
    bool found = false;
    for (int as_check = 0; as_check < 2 && !found && !beyond; as_check++) {
        for (size_t i = 0; i < suite->count; i++) {
            if (!may_match(call->pool, filter, suite->items[i]->name, as_check))
                continue;
            if (suite->items[i]->tier > steps->tier)
                beyond = suite->items[i];
            else
                found = selected[i] = true;
        }
    }
    if (!found && beyond)
        diag_error(call->diag, NULL, 0, 0, "the cases that match '%s' need --tier %s", filter,
                   tier_names[beyond->tier]);
    else if (!found)
        diag_error(call->diag, NULL, 0, 0, "no case matches the filter '%s'", filter);
}

static case_list select_cases(struct invocation *call, const struct bisect_steps *steps) {
    case_list selected = {0};
    case_list suite =
        suite_load(call->pool, call->diag, &(struct suite_params){steps->case_paths, steps->tier});
    if (call->diag->errors)
        return selected;
    bool *chosen = POOL_ARRAY(call->pool, bool, suite.count + 1);
    LIST_EACH (filter, call->options.filters)
        select_by(call, steps, &suite, *filter, chosen);
    for (size_t i = 0; i < suite.count; i++)
        if (chosen[i])
            LIST_PUSH(call->pool, selected, suite.items[i]);
    return selected;
}

static void check_usage(struct invocation *call, const case_list *cases) {
    const struct options *options = &call->options;
    size_t drivers = options->operands.count;
    if (!options->filters.count)
        diag_error(call->diag, NULL, 0, 0, "bisect needs --filter GLOB, the cases to follow");
    if (options->triage.git ? drivers > 2 : drivers < 2)
        diag_error(call->diag, NULL, 0, 0, "bisect takes %s",
                   options->triage.git
                       ? "with --git the driver that is built, after a good one for timings"
                       : "two drivers or more, the oldest first");
    if (options->triage.build.count && !options->triage.git)
        diag_error(call->diag, NULL, 0, 0, "--build goes with --git");
    LIST_EACH (test, *cases)
        if (options->triage.git && drivers == 1 && (*test)->metrics &&
            !json_array_size((*test)->budgets))
            diag_error(call->diag, NULL, 0, 0,
                       "%s is timed and has no budget; name a good driver before the built one",
                       (*test)->name);
}

/* A path that is wrong is the user's mistake, except where a commit's build was to make it. */
static void add_drivers(struct invocation *call, struct bisection *bisection) {
    const string_list *locations = &call->options.operands;
    for (size_t i = 0; i < locations->count; i++) {
        struct pool *scratch = pool_new();
        struct diag absent = {.pool = call->pool};
        bool built = call->options.triage.git && i + 1 == locations->count;
        bool tolerated = built || access(locations->items[i], F_OK) == 0;
        drivers_find(scratch, tolerated ? &absent : call->diag,
                     &(struct driver_params){.location = locations->items[i]});
        pool_free(scratch);
        LIST_PUSH(call->pool, bisection->drivers,
                  (struct candidate){locations->items[i],
                                     .trouble = absent.errors ? "no driver there" : NULL});
    }
}

static int judge_commit(struct invocation *call, struct bisection *bisection) {
    static const int codes[] = {
        [SIGHT_GOOD] = 0, [SIGHT_BAD] = 1, [SIGHT_UNCLEAR] = GIT_CANNOT_TELL};
    size_t last = bisection->drivers.count - 1;
    enum sight sight = bisection_judge_last(bisection);
    if (bisection->stopped)
        return GIT_STOP + interrupt_signal();
    LIST_EACH (fault, bisection->faults)
        if (sight == SIGHT_BAD && !(*fault)->skipped && (*fault)->sights[last] == SIGHT_BAD)
            printf("%s%s%s: %s\n", (*fault)->name, (*fault)->metric ? " " : "",
                   (*fault)->metric ? (*fault)->metric : "", (*fault)->remarks[last]);
    for (size_t i = 0; sight == SIGHT_UNCLEAR && i < bisection->cases.count; i++) {
        const char *doubt = faults_doubt(bisection, last, i);
        printf("%s: %s\n", bisection->cases.items[i]->name,
               doubt                                ? doubt
               : bisection->cases.items[i]->metrics ? "no sound timing to compare"
                                                    : "passed");
    }
    printf("%s: %s\n", call->options.operands.items[last],
           sight == SIGHT_GOOD  ? "good"
           : sight == SIGHT_BAD ? "bad"
                                : "cannot tell");
    return codes[sight];
}

/* The cases that no driver gave a clear verdict on, with the newest one's reason. */
static string_list undecided_cases(const struct bisection *bisection) {
    string_list lines = {0};
    for (size_t i = 0; i < bisection->cases.count; i++) {
        const char *reason = NULL;
        bool clear = false;
        for (size_t driver = 0; driver < bisection->drivers.count; driver++) {
            const struct candidate *candidate = &bisection->drivers.items[driver];
            const char *doubt = faults_doubt(bisection, driver, i);
            /* The reference of timings is good only by definition. */
            clear = clear || (!doubt && !candidate->visits[i].old_side);
            reason = doubt && (candidate->visits[i].judgement || !reason) ? doubt : reason;
        }
        if (!clear)
            LIST_PUSH(
                bisection->pool, lines,
                pool_printf(bisection->pool, "%s: %s", bisection->cases.items[i]->name, reason));
    }
    return lines;
}

static enum exit_code search(struct invocation *call, struct bisection *bisection,
                             const char *folder) {
    bisection_search(bisection);
    json_t *found = json_owned(call->pool, bisection_to_json(bisection));
    size_t faults = json_array_size(json_object_get(found, "faults"));
    string_list undecided = undecided_cases(bisection);
    const struct candidate *newest = &bisection->drivers.items[bisection->drivers.count - 1];
    json_object_set_new(found, "undecided", json_from_list(&undecided));
    json_object_set_new(found, "finished", json_boolean(!bisection->stopped));
    const char *line = pool_printf(call->pool, "%s\n", json_line(call->pool, found));
    const char *path = path_join(call->pool, folder, "bisect.json");
    bool saved = file_replace(path, line, strlen(line));
    if (!saved)
        diag_error(call->diag, path, 0, 0, "cannot write: %s", strerror(errno));
    if (call->options.json) {
        fputs(line, stdout);
    } else {
        bisection_print(stdout, bisection, call->program);
        LIST_EACH (entry, undecided)
            printf("\ncannot tell: %s", *entry);
        printf("%s\n%s%zu fault%s in %zu run%s, kept in %s\n", undecided.count ? "\n" : "",
               bisection->stopped ? "stopped early: " : "", faults, text_plural(faults),
               bisection->runs, text_plural(bisection->runs), folder);
    }
    if (faults && !bisection->stopped)
        return EXIT_REGRESSION;
    if (bisection->stopped || undecided.count || newest->trouble)
        return EXIT_NO_VERDICT;
    return saved ? EXIT_NOTHING_WORSE : EXIT_NOT_DELIVERED;
}

static int bisect(struct invocation *call) {
    const struct options *options = &call->options;
    struct invocation without_drivers = *call;
    without_drivers.options.operands = (string_list){0};
    struct bisect_steps steps = {call, inputs_case_paths(&without_drivers),
                                 options->tier < 0 ? TIER_NIGHTLY : (enum tier)options->tier,
                                 options->out};
    struct bisection bisection = {.pool = call->pool,
                                  .cases = select_cases(call, &steps),
                                  .filters = options->filters,
                                  .repeat = json_object_get(options->given, "repeat")
                                                ? (size_t)options->repeat
                                                : USUAL_REPEAT,
                                  .every_driver = options->triage.all,
                                  .run = bisect_step,
                                  .context = &steps};
    check_usage(call, &bisection.cases);
    if (call->diag->errors)
        return EXIT_BAD_INPUT;
    interrupt_catch();
    if (options->triage.build.count && bisect_execute(&options->triage.build, STDERR_FILENO) != 0) {
        puts("the build failed: cannot tell");
        return interrupt_signal() ? GIT_STOP + interrupt_signal() : GIT_CANNOT_TELL;
    }
    add_drivers(call, &bisection);
    /* Under git, a folder that nobody asked for would litter the driver's tree. */
    if (!steps.folder)
        steps.folder = options->triage.git
                           ? folder_temporary(call->pool)
                           : path_join(call->pool, "reports/bisects", folder_new_id(call->pool));
    if (!call->diag->errors && (!steps.folder || !folder_make(steps.folder)))
        diag_error(call->diag, steps.folder, 0, 0, "cannot make the folder: %s", strerror(errno));
    if (call->diag->errors)
        return EXIT_BAD_INPUT;
    return options->triage.git ? judge_commit(call, &bisection)
                               : (int)search(call, &bisection, steps.folder);
}

static enum exit_code command_bisect(struct invocation *call) {
    return (enum exit_code)bisect(call);
}

const struct command bisect_command = {
    "bisect",
    COMMAND_BISECT,
    command_bisect,
    "D1 D2 ... --filter GLOB",
    1,
    SIZE_MAX,
    "find the first bad driver for each failing case or slowed metric",
    "  clgate bisect /opt/pocl-5.0 /opt/pocl-6.0 /opt/pocl-7.1 --filter 'language/barrier/*'\n"
    "  git bisect run clgate bisect --git build/pocl.icd --build 'make -C build' --filter CASE\n"};
