#include "tools/merge/merge.h"

#include "base/text.h"
#include "engine/durations.h"
#include "engine/run_folder.h"
#include "os/files.h"
#include "os/terminal.h"
#include "output/report/report.h"
#include "tools/merge/join.h"

#include <errno.h>

/* The declared ones in their order, then any other that reported. */
static string_list machine_names(struct pool *pool, const machine_list *fleet,
                                 const struct arrivals *arrivals) {
    string_list names = {0};
    LIST_EACH (machine, *fleet)
        LIST_PUSH(pool, names, machine->name);
    LIST_EACH (run, arrivals->runs)
        if (!text_list_has(&names, run->machine))
            LIST_PUSH(pool, names, run->machine);
    return names;
}

/* Labels that are not declared may differ only in what a file name cannot hold. */
static const char *free_slug(struct pool *pool, const struct fleet_survey *survey,
                             const char *machine) {
    const char *slug = text_slug(pool, machine), *name = slug;
    for (size_t n = 2; path_is_folder(pool_printf(pool, "%s/machines/%s", survey->folder, name));
         n++)
        name = pool_printf(pool, "%s-%zu", slug, n);
    return name;
}

/* Returns whether all its files were written. */
static bool add_joined(struct pool *pool, struct diag *diag, struct fleet_survey *survey,
                       size_t index, const struct roll_call *roll_call) {
    struct fleet_column *column = &survey->columns.items[index];
    const char *slug = free_slug(pool, survey, column->machine);
    const char *folder = pool_printf(survey->pool, "machines/%s", slug);
    struct journal *journal =
        journal_open(pool, diag, path_join(pool, survey->folder, folder), false);
    if (!journal)
        return false;
    join_shards(journal, column->machine, roll_call);
    LIST_EACH (shard, roll_call->shards)
        run_folder_copy_saved_cases(journal, shard->arrival.folder);
    const struct judgement *judgement = judge_run(pool, journal->run);
    fleet_survey_add(survey, index, judgement);
    if (!survey->next_steps.subject)
        survey->next_steps = next_steps_of(survey->pool, judgement, journal->folder);
    if (journal->error)
        diag_error(diag, journal->folder, 0, 0, "cannot write the journal: %s",
                   strerror(journal->error));
    /* Those of part of a suite would balance the next night worse than the ones in use. */
    const char *durations = pool_printf(pool, "%s/durations/%s.yaml", survey->folder, slug);
    bool measured = roll_call->complete && journal->run->sides[SIDE_NEW].devices.count;
    if (measured && !durations_write(journal->run, durations))
        diag_error(diag, durations, 0, 0, "cannot write: %s", strerror(errno));
    column->folder = reports_write(journal->folder, judgement) ? folder : NULL;
    return column->folder && !diag->errors;
}

static bool add_machine(struct diag *diag, const machine_list *fleet, struct fleet_survey *survey,
                        size_t index, const struct arrivals *arrivals) {

    const char *name = survey->columns.items[index].machine;
    const struct machine *declared = machine_named(fleet, name);
    struct pool *pool = pool_new();
    arrival_list runs = arrivals_of(pool, arrivals, name);
    struct roll_call roll_call =
        runs.count ? roll_call_take(pool, &runs, declared) : (struct roll_call){0};
    if (fleet->count && !declared)
        LIST_PUSH(pool, roll_call.notes,
                  "it is not declared in the fleet, so it will not be missed");
    bool written = !roll_call.shards.count || add_joined(pool, diag, survey, index, &roll_call);
    pool_free(pool);
    return written;
}

/* The same runs give the same id, so that sending a merge twice makes no duplicate. */
static const char *merge_id(struct pool *pool, const struct arrivals *arrivals) {
    string_list ids = {0};
    LIST_EACH (run, arrivals->runs)
        LIST_PUSH(pool, ids, run->id);
    return pool_printf(pool, "%s-fleet", ids.count ? join_ids(pool, &ids) : run_new_id(pool));
}

static void make_folder(struct pool *pool, struct diag *diag, const char *folder) {

    if (journal_exists(folder) || path_is_folder(path_join(pool, folder, "machines")))
        diag_error(diag, folder, 0, 0, "the folder already holds runs; choose another --out");
    else if (!folder_make(path_join(pool, folder, "durations")) ||
             !folder_make(path_join(pool, folder, "machines")))
        diag_error(diag, folder, 0, 0, "cannot write the folder: %s", strerror(errno));
}

static enum exit_code merge(struct pool *pool, struct diag *diag, const struct merge_params *params,
                            const struct arrivals *arrivals) {

    string_list names = machine_names(pool, &params->fleet, arrivals);
    struct fleet_survey survey = fleet_survey_new(pool, &names);
    survey.id = merge_id(pool, arrivals);
    survey.folder = params->out ? params->out : path_join(pool, "reports/fleet", run_new_id(pool));
    survey.problems = arrivals->problems;
    make_folder(pool, diag, survey.folder);
    if (diag->errors)
        return EXIT_BAD_INPUT;
    if (!params->fleet.count)
        LIST_PUSH(pool, survey.notes,
                  "the settings declare no fleet, so a machine that did not report is not missed");
    bool delivered = true;
    for (size_t i = 0; i < names.count; i++)
        delivered = add_machine(diag, &params->fleet, &survey, i, arrivals) && delivered;
    fleet_survey_close(&survey);
    fleet_print(stdout, &survey, terminal_takes_color(stdout));
    if (reports_write_fleet(&survey))
        printf("report: %s\n", path_join(pool, survey.folder, "report.html"));
    else
        delivered = false;
    next_steps_print(stdout, &survey.next_steps, terminal_takes_color(stdout));
    delivered = delivered && send_reports(pool, diag, params->upload, survey.id, survey.folder);
    return exit_code_of(survey.verdict, delivered);
}

enum exit_code merge_runs(struct pool *pool, struct diag *diag, const struct merge_params *params) {
    struct arrivals arrivals = arrivals_find(pool, &params->folders, params->max_age);
    if (params->fleet.count || arrivals.runs.count)
        return merge(pool, diag, params, &arrivals);
    diag_error(diag, NULL, 0, 0, "there is no run to merge%s%s",
               arrivals.problems.count ? ": " : "", text_join(pool, &arrivals.problems, "; "));
    return EXIT_BAD_INPUT;
}
