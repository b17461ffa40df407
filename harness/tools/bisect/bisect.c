#include "tools/bisect/bisect.h"

#include "base/text.h"
#include "engine/inputs.h"
#include "engine/run_folder.h"
#include "os/child.h"
#include "os/disk.h"
#include "os/files.h"
#include "os/interrupt.h"
#include "output/conclusion.h"
#include "tools/bisect/faults.h"
#include "tools/bisect/schedule.h"
#include "tools/bisect/step.h"
#include "tools/bisect/summary.h"

#include <errno.h>

/* What `git bisect run` takes for "skip this commit", and the least that makes it stop. */
enum { GIT_CANNOT_TELL = 125, GIT_STOP = 128 };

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

static void select_by(const struct bisect_steps *steps, const case_list *suite, const char *filter,
                      bool *selected) {
    const struct test_case *beyond = NULL;
    bool found = false;
    for (int as_check = 0; as_check < 2 && !found && !beyond; as_check++) {
        for (size_t i = 0; i < suite->count; i++) {
            if (!may_match(steps->pool, filter, suite->items[i]->name, as_check))
                continue;
            if (suite->items[i]->tier > steps->params->plan.selection.tier)
                beyond = suite->items[i];
            else
                found = selected[i] = true;
        }
    }
    if (!found && beyond)
        diag_error(steps->diag, NULL, 0, 0, "the cases that match '%s' need --tier %s", filter,
                   tier_names[beyond->tier]);
    else if (!found)
        diag_error(steps->diag, NULL, 0, 0, "no case matches the filter '%s'", filter);
}

static case_list select_cases(const struct bisect_steps *steps) {
    case_list selected = {0};
    case_list suite = inputs_load_cases(steps->pool, steps->diag, &steps->params->plan,
                                        steps->params->plan.selection.tier);
    if (steps->diag->errors)
        return selected;
    bool *chosen = POOL_ARRAY(steps->pool, bool, suite.count + 1);
    LIST_EACH (filter, steps->params->plan.selection.filters)
        select_by(steps, &suite, *filter, chosen);
    for (size_t i = 0; i < suite.count; i++)
        if (chosen[i])
            LIST_PUSH(steps->pool, selected, suite.items[i]);
    return selected;
}

static void check_usage(const struct bisect_steps *steps, const case_list *cases) {
    const struct bisect_params *params = steps->params;
    size_t drivers = params->drivers.count;
    if (!params->plan.selection.filters.count)
        diag_error(steps->diag, NULL, 0, 0, "bisect needs --filter GLOB, the cases to follow");
    if (params->git ? drivers > 2 : drivers < 2)
        diag_error(steps->diag, NULL, 0, 0, "bisect takes %s",
                   params->git ? "with --git the driver that is built, after a good one for timings"
                               : "two drivers or more, the oldest first");
    if (params->build.count && !params->git)
        diag_error(steps->diag, NULL, 0, 0, "--build goes with --git");
    LIST_EACH (test, *cases)
        if (params->git && drivers == 1 && (*test)->metrics && !(*test)->budgets.count)
            diag_error(steps->diag, NULL, 0, 0,
                       "%s is timed and has no budget; name a good driver before the built one",
                       (*test)->name);
}

/* A path that is wrong is the user's mistake, except where a commit's build was to make it. */
static void add_drivers(const struct bisect_steps *steps, struct bisection *bisection) {
    const string_list *locations = &steps->params->drivers;
    for (size_t i = 0; i < locations->count; i++) {
        struct pool *scratch = pool_new();
        struct diag absent = {.pool = steps->pool};
        bool built = steps->params->git && i + 1 == locations->count;
        bool tolerated = built || path_exists(locations->items[i]);
        drivers_find(scratch, tolerated ? &absent : steps->diag,
                     &(struct driver_params){.location = locations->items[i]});
        pool_free(scratch);
        LIST_PUSH(steps->pool, bisection->drivers,
                  (struct bisect_driver){locations->items[i],
                                         .trouble = absent.errors ? "no driver there" : NULL});
    }
}

static int judge_commit(const struct bisect_steps *steps, struct bisection *bisection) {
    static const int codes[] = {
        [SIGHT_GOOD] = 0, [SIGHT_BAD] = 1, [SIGHT_UNCLEAR] = GIT_CANNOT_TELL};
    size_t last = bisection->drivers.count - 1;
    enum sight sight = bisection_judge_last(bisection);
    if (bisection->stopped)
        return GIT_STOP + interrupt_signal();
    LIST_EACH (fault, bisection->faults)
        if (sight == SIGHT_BAD && !fault_is_loss(*fault) && (*fault)->sights[last] == SIGHT_BAD)
            printf("%s%s%s: %s\n", (*fault)->name, (*fault)->metric ? " " : "",
                   (*fault)->metric ? (*fault)->metric : "", (*fault)->remarks[last]);
    for (size_t i = 0; sight == SIGHT_UNCLEAR && i < bisection->cases.count; i++) {
        const char *doubt = faults_doubt(bisection, last, i);
        printf("%s: %s\n", bisection->cases.items[i]->name,
               doubt                                ? doubt
               : bisection->cases.items[i]->metrics ? "no sound timing to compare"
                                                    : "passed");
    }
    printf("%s: %s\n", steps->params->drivers.items[last],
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
            const struct bisect_driver *candidate = &bisection->drivers.items[driver];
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

static const struct blame *blame_of(const struct bisect_steps *steps,
                                    const struct bisection *bisection, const struct fault *fault) {
    struct pool *pool = steps->pool;
    const struct run_plan *plan = &steps->params->plan;
    struct subject_params wanted = {fault_folder(bisection, fault), fault->name, fault->metric,
                                    .any_result = true};
    const struct repro_subject *subject =
        wanted.folder ? subject_find(pool, &(struct diag){.pool = pool}, &wanted) : NULL;
    struct lineup_params lineup = {.environment = plan->environment, plan->cache, plan->timeout};
    if (fault->boundary.last_good != NO_DRIVER)
        LIST_PUSH(pool, lineup.drivers,
                  bisection->drivers.items[fault->boundary.last_good].location);
    return subject ? blame_before_vendor(pool, subject, &lineup) : NULL;
}

/* A new driver may only have brought out a bug that the user's kernel always had. */
static void check_own_kernels(const struct bisect_steps *steps, const struct bisection *bisection) {
    enum { MOST_CHECKED = 12 };
    static const struct blame unchecked = {.reason = "`clgate why` checks it"};
    size_t checked = 0;
    LIST_EACH (fault, bisection->faults) {
        if (!fault_is_real(*fault) || fault_is_loss(*fault) ||
            case_is_shipped(bisection->cases.items[(*fault)->case_index]->origin))
            continue;
        const struct blame *blame = checked++ < MOST_CHECKED && !interrupt_signal()
                                        ? blame_of(steps, bisection, *fault)
                                        : NULL;
        (*fault)->blame = blame && !interrupt_signal() ? blame : &unchecked;
    }
}

static enum exit_code search(const struct bisect_steps *steps, struct bisection *bisection,
                             const char *folder) {
    bisection_search(bisection);
    check_own_kernels(steps, bisection);
    json_t *found = json_owned(steps->pool, bisection_to_json(bisection));
    size_t faults = 0;
    LIST_EACH (fault, bisection->faults)
        faults += fault_is_real(*fault);
    string_list undecided = undecided_cases(bisection);
    const struct bisect_driver *newest = &bisection->drivers.items[bisection->drivers.count - 1];
    json_object_set_new(found, "undecided", json_from_list(&undecided));
    json_object_set_new(found, "finished", json_boolean(!bisection->stopped));
    const char *line = pool_printf(steps->pool, "%s\n", json_line(steps->pool, found));
    const char *path = path_join(steps->pool, folder, "bisect.json");
    bool saved = file_replace(path, line, strlen(line));
    if (!saved)
        diag_error(steps->diag, path, 0, 0, "cannot write: %s", strerror(errno));
    if (steps->params->json) {
        fputs(line, stdout);
    } else {
        bisection_print(stdout, bisection, steps->params->plan.folder.program);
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

/* Its output goes to stderr, and an interrupt is passed on to it. */
static bool build_succeeds(struct pool *pool, const string_list *command) {
    const struct child_wire log = {WIRE_COPY, .of = CHILD_STDERR};
    struct child child;
    bool started = child_start(
        &child, &(struct child_params){.arguments = text_list_terminated(pool, command),
                                       .detached = true,
                                       .wires = {[CHILD_STDOUT] = log, [CHILD_STDERR] = log}});
    for (bool told = false; !child_wait(&child, 0.5);) {
        if (interrupt_signal() && !told) {
            child_terminate(&child);
            told = true;
        }
    }
    return started && !child.end.signal && !child.end.code;
}

int bisect_drivers(struct pool *pool, struct diag *diag, const struct bisect_params *params) {
    struct bisect_steps steps = {pool, diag, params, params->plan.folder.out};
    struct bisection bisection = {.pool = pool,
                                  .cases = select_cases(&steps),
                                  .filters = params->plan.selection.filters,
                                  .repeat = params->plan.repeat,
                                  .every_driver = params->all,
                                  .run = bisect_step,
                                  .context = &steps};
    check_usage(&steps, &bisection.cases);
    if (diag->errors)
        return EXIT_BAD_INPUT;
    interrupt_catch();
    if (params->build.count && !build_succeeds(pool, &params->build)) {
        puts("the build failed: cannot tell");
        return interrupt_signal() ? GIT_STOP + interrupt_signal() : GIT_CANNOT_TELL;
    }
    add_drivers(&steps, &bisection);
    /* Under git, a folder that nobody asked for would litter the driver's tree. */
    if (!steps.folder)
        steps.folder = params->git ? folder_temporary(pool)
                                   : path_join(pool, "reports/bisects", run_new_id(pool));
    if (!diag->errors && (!steps.folder || !folder_make(steps.folder)))
        diag_error(diag, steps.folder, 0, 0, "cannot make the folder: %s", strerror(errno));
    if (diag->errors)
        return EXIT_BAD_INPUT;
    return params->git ? judge_commit(&steps, &bisection)
                       : (int)search(&steps, &bisection, steps.folder);
}
