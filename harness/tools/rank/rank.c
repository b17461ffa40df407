#include "tools/rank/rank.h"

#include "base/text.h"
#include "engine/choose.h"
#include "engine/inputs.h"
#include "engine/run_folder.h"
#include "engine/supervise/target.h"
#include "judge/rank/assemble.h"
#include "os/files.h"
#include "os/interrupt.h"
#include "os/terminal.h"
#include "output/rank/formats.h"
#include "tools/logged_run.h"

#include <errno.h>

struct ranker {
    struct pool *pool;
    struct diag *diag;
    const struct rank_params *params;
    const char *folder;
};

/* The plan's cases, in the form that a run of it would have. */
static rank_case_list cases_of_plan(const struct ranker *ranker) {
    struct pool *pool = ranker->pool;
    const struct run_plan *plan = &ranker->params->plan;
    struct selection selection = inputs_selection(pool, ranker->diag, plan);
    case_list suite = inputs_load_cases(pool, ranker->diag, plan, selection.tier);
    rank_case_list cases = {0};
    if (ranker->diag->errors)
        return cases;
    string_list unmatched = choose_unmatched(pool, &suite, &selection);
    LIST_EACH (message, unmatched)
        diag_error(ranker->diag, NULL, 0, 0, "%s", *message);
    case_list chosen = inputs_select(pool, &suite, &selection);
    LIST_EACH (test, chosen) {
        struct planned_case planned = {(*test)->name, supervisor_case_hash(pool, &selection, *test),
                                       .origin = (*test)->origin};
        LIST_PUSH(pool, cases, pool_copy(pool, &planned, sizeof planned));
    }
    return cases;
}

static bool is_wanted(const struct rank_params *params, const struct planned_case *planned) {
    const struct selection *selection = &params->plan.selection;
    bool tagged = !selection->tags.count;
    LIST_EACH (tag, selection->tags)
        tagged = tagged || text_list_has(&planned->tags, *tag);
    return tagged && selection_matches_name(&selection->filters, planned->name) &&
           (!params->tier_is_named || planned->tier <= selection->tier);
}

static const char *start_of(const struct run *run) {
    return text_or(run->info.started, "");
}

/* Every case that some run has, in the form of the latest run that has it. */
static rank_case_list cases_of_runs(const struct ranker *ranker,
                                    const rank_entrant_list *entrants) {
    struct pool *pool = ranker->pool;
    struct map latest = {0};
    string_list names = {0};
    LIST_EACH (entrant, *entrants) {
        const struct run *run = entrant->judgement->run;
        LIST_EACH (planned, run->plan) {
            const struct run *known = map_get(&latest, (*planned)->name);
            if (!is_wanted(ranker->params, *planned))
                continue;
            if (!known)
                LIST_PUSH(pool, names, (*planned)->name);
            if (!known || strcmp(start_of(run), start_of(known)) >= 0)
                map_put(pool, &latest, (*planned)->name, (void *)run);
        }
    }
    rank_case_list cases = {0};
    LIST_EACH (name, names)
        LIST_PUSH(pool, cases, map_get(&((struct run *)map_get(&latest, *name))->planned, *name));
    LIST_EACH (filter, ranker->params->plan.selection.filters) {
        bool used = false;
        LIST_EACH (name, names)
            used = used || name_matches(*filter, *name);
        if (!used)
            diag_error(ranker->diag, NULL, 0, 0, "no case of these runs matches the filter '%s'",
                       *filter);
    }
    return cases;
}

/* Returns whether there are any. */
static bool check_drivers(const struct ranker *ranker) {
    bool any = false;
    LIST_EACH (operand, ranker->params->operands) {
        if (operand->run)
            continue;
        struct pool *scratch = pool_new();
        drivers_find(scratch, ranker->diag, &(struct driver_params){.location = operand->argument});
        pool_free(scratch);
        any = true;
    }
    return any;
}

/* With no policy and no baseline, as a run to look into afterwards. NULL on bad input. */
static const struct run *run_driver(const struct ranker *ranker, struct rank_entrant *entrant,
                                    size_t number) {
    struct pool *pool = ranker->pool;
    const char *name = path_name(path_absolute(pool, entrant->argument));
    entrant->link = pool_printf(pool, "%02zu-%s", number, text_slug(pool, name));
    entrant->folder = path_join(pool, ranker->folder, entrant->link);
    struct run_plan plan = ranker->params->plan;
    plan.options = (list_table){0};
    plan.drivers[SIDE_NEW] = entrant->argument;
    plan.judging = (struct judging_plan){.baselines = ""};
    plan.folder.out = entrant->folder;
    if (plan.observer)
        fprintf(stderr, "running on %s\n", entrant->argument);
    return run_into_log(ranker->diag, &plan, path_join(pool, entrant->folder, "output.txt"))
               ? journal_read(pool, ranker->diag, entrant->folder)
               : NULL;
}

/* A run as it would be with only the chosen devices. */
static const struct run *with_chosen_devices(const struct ranker *ranker, const struct run *run) {
    struct run *chosen = pool_copy(ranker->pool, run, sizeof *run);
    struct side *side = &chosen->sides[SIDE_NEW];
    *side = (struct side){side->described, .info = side->info};
    LIST_EACH (device, run->sides[SIDE_NEW].devices)
        if (selection_has_device(&ranker->params->plan.selection.devices, (*device)->info))
            LIST_PUSH(ranker->pool, side->devices, *device);
    return chosen;
}

static rank_entrant_list gather_runs(const struct ranker *ranker) {
    rank_entrant_list entrants = {0};
    LIST_EACH (operand, ranker->params->operands) {
        struct rank_entrant entrant = {operand->argument, .folder = operand->argument};
        const struct run *run =
            operand->run ? operand->run : run_driver(ranker, &entrant, entrants.count + 1);
        if (!run || interrupt_signal())
            break;
        entrant.judgement = judge_run(ranker->pool, with_chosen_devices(ranker, run));
        LIST_PUSH(ranker->pool, entrants, entrant);
    }
    return entrants;
}

static bool write_file(const struct ranker *ranker, const char *name,
                       void (*write)(FILE *, const struct ranking *),
                       const struct ranking *ranking) {
    const char *path = path_join(ranker->pool, ranker->folder, name);
    struct file_draft draft;
    bool opened = file_draft_open(ranker->pool, &draft, path);
    if (opened)
        write(draft.stream, ranking);
    if (opened && file_draft_commit(&draft))
        return true;
    diag_error(ranker->diag, path, 0, 0, "cannot write: %s", strerror(errno));
    return false;
}

static enum exit_code deliver(const struct ranker *ranker, const struct ranking *ranking) {
    bool delivered = write_file(ranker, RANK_PAGE_FILE, rank_write_page, ranking) &&
                     write_file(ranker, RANK_JSON_FILE, rank_write_json, ranking);
    if (ranker->params->json)
        rank_write_json(stdout, ranking);
    else
        rank_print(stdout, ranking, terminal_takes_color(stdout));
    if (delivered && !ranker->params->json)
        printf("report: %s\n", path_join(ranker->pool, ranker->folder, RANK_PAGE_FILE));
    return exit_code_of(ranking->verdict, delivered);
}

enum exit_code rank_operands(struct pool *pool, struct diag *diag,
                             const struct rank_params *params) {
    const struct ranker ranker = {
        pool, diag, params,
        text_or(params->plan.folder.out, path_join(pool, "reports/ranks", run_new_id(pool)))};
    bool from_plan = check_drivers(&ranker) || params->cases_are_named;
    rank_case_list cases = from_plan ? cases_of_plan(&ranker) : (rank_case_list){0};
    interrupt_catch();
    bool ready = !diag->errors && (cases.count || !from_plan);
    rank_entrant_list entrants = ready ? gather_runs(&ranker) : (rank_entrant_list){0};
    if (interrupt_signal()) {
        diag_error(diag, NULL, 0, 0, "interrupted; the runs so far are in %s", ranker.folder);
        return EXIT_NO_VERDICT;
    }
    if (ready && !diag->errors && !params->cases_are_named)
        cases = cases_of_runs(&ranker, &entrants);
    if (!diag->errors && !cases.count)
        diag_error(diag, NULL, 0, 0, "no case is selected; --tier may have to be a later one");
    return diag->errors ? EXIT_BAD_INPUT : deliver(&ranker, rank_runs(pool, &entrants, &cases));
}
