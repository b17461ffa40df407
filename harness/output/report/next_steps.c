#include "output/report/next_steps.h"

#include "base/text.h"
#include "output/report/cluster.h"
#include "output/report/screen.h"

#include <inttypes.h>
#include <time.h>

enum { WAIVER_SECONDS = 30 * 24 * 60 * 60 };

struct first_failure {
    struct pool *pool;
    const struct run *run;
    const struct finding *finding;
    const char *folder;
};

/* Quoted, and no option. */
static const char *path_word(struct pool *pool, const char *path) {
    return text_shell_quote(pool, *path == '-' ? pool_printf(pool, "./%s", path) : path);
}

static struct text begin_command(const struct first_failure *failure, const char *name) {
    struct text command = {.pool = failure->pool};
    text_add(&command, "%s %s",
             text_shell_quote(failure->pool, text_or(failure->run->info.program, "clgate")), name);
    return command;
}

static void add_device(struct text *command, const struct first_failure *failure) {
    const struct side *sides = failure->run->sides;
    if (sides[SIDE_NEW].devices.count > 1 || sides[SIDE_OLD].devices.count > 1 ||
        failure->run->info.selection.devices.count)
        text_add(command, " --device %s",
                 text_shell_quote(failure->pool, failure->finding->device->key));
}

/* One that takes RUN CASE. */
static const char *command_on_result(const struct first_failure *failure, const char *name) {
    struct text command = begin_command(failure, name);
    text_add(&command, " %s %s", path_word(failure->pool, failure->folder),
             text_shell_quote(failure->pool, failure->finding->name));
    add_device(&command, failure);
    return command.data;
}

static const char *bisect_command_of(const struct first_failure *failure,
                                     const struct planned_case *planned) {
    struct pool *pool = failure->pool;
    const struct side *sides = failure->run->sides;
    const struct selection *selection = &failure->run->info.selection;
    const char *old = sides[SIDE_OLD].info.driver,
               *now = text_or(sides[SIDE_NEW].info.driver, failure->finding->device->info->library);
    bool has_old = old && !text_equal(old, now);
    struct text command = begin_command(failure, "bisect");
    text_add(&command, " %s %s --filter %s", has_old ? path_word(pool, old) : "OLDER_DRIVER",
             path_word(pool, text_or(now, "THIS_DRIVER")),
             text_shell_quote(pool, failure->finding->name));
    if (!case_is_shipped(planned->origin))
        text_add(&command, " --cases %s",
                 path_word(pool, selection_path_of(pool, selection, planned->origin)));
    if (selection->tier != TIER_NIGHTLY)
        text_add(&command, " --tier %s", tier_names[selection->tier]);
    if (selection->seed)
        text_add(&command, " --seed %" PRIu64, selection->seed);
    LIST_EACH (variable, sides[SIDE_NEW].info.environment)
        text_add(&command, " --env %s", text_shell_quote(pool, *variable));
    add_device(&command, failure);
    return command.data;
}

static const char *waive_command_of(const struct first_failure *failure) {
    char date[sizeof "2030-01-31"];
    time_t end = time(NULL) + WAIVER_SECONDS;
    strftime(date, sizeof date, "%F", gmtime_r(&end, &(struct tm){0}));
    return pool_printf(failure->pool, "%s --reason 'under investigation' --expires %s",
                       command_on_result(failure, "waive"), date);
}

struct next_steps next_steps_of(struct pool *pool, const struct judgement *judgement,
                                const char *folder) {
    struct next_steps steps = {0};
    struct clusters blocking = clusters_of(pool, judgement, GROUP_BLOCKING);
    if (!blocking.findings)
        return steps;
    const struct finding *finding = blocking.list.items[0]->first;
    const struct first_failure failure = {pool, judgement->run, finding, folder};
    const struct planned_case *planned = map_get(&judgement->run->planned, finding->case_name);
    /* What is lost or missing has no launch to look into, and a slowdown no wrong one. */
    bool ran = planned && finding->now, failed = ran && status_is_failure(finding->status);
    steps.subject = wording_line(pool, finding->name, SIZE_MAX);
    if (failed)
        LIST_PUSH(pool, steps.commands, command_on_result(&failure, "why"));
    if (ran)
        LIST_PUSH(pool, steps.commands, bisect_command_of(&failure, planned));
    if (failed || (ran && finding->timing))
        LIST_PUSH(pool, steps.commands, command_on_result(&failure, "repro"));
    LIST_PUSH(pool, steps.commands, waive_command_of(&failure));
    return steps;
}

void next_steps_print(FILE *out, const struct next_steps *steps, bool color) {
    if (!steps->subject)
        return;
    struct screen screen = {.out = out, .color = color, .pool = pool_new()};
    fprintf(out, "%s for %s:\n", screen_paint(&screen, PAINT_BOLD, "Next steps"), steps->subject);
    /* Never wrapped, so that they can be pasted. */
    LIST_EACH (command, steps->commands)
        fprintf(out, "  %s\n", text_printable(screen.pool, *command, strlen(*command)));
    pool_free(screen.pool);
}
