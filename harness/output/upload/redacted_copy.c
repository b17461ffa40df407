#include "output/upload/redacted_copy.h"

#include "base/text.h"
#include "os/files.h"
#include "output/report/report.h"
#include "output/upload/redact.h"

#include <errno.h>

struct redacted_copy {
    struct diag *diag;
    const char *from, *to;
    /* Something is left out. */
    bool changed;
};

static bool cannot(const struct redacted_copy *copy, const char *what, const char *path) {
    diag_error(copy->diag, path, 0, 0, "cannot %s: %s", what, strerror(errno));
    return false;
}

/* Of the run in the folder `below`. Returns its judgement; NULL after an error, or when nothing is
 * to be left out and the reports are not needed `anyway`. */
static const struct judgement *copy_run(struct pool *pool, struct redacted_copy *copy,
                                        const char *below, bool anyway) {
    const char *from = path_join(pool, copy->from, below);
    const struct run *whole = journal_read(pool, copy->diag, from);
    if (!whole)
        return NULL;
    bool changed = false;
    const char *journal = redact_journal(pool, whole, from, &changed);
    /* The reports may know of results that a full disk kept out of the journal. */
    copy->changed = copy->changed || changed || !whole->ended;
    if (!journal)
        cannot(copy, "read the journal", from);
    if (!journal || (!copy->changed && !anyway))
        return NULL;
    const char *to = copy->to ? path_join(pool, copy->to, below) : NULL;
    if (!to) {
        diag_error(copy->diag, NULL, 0, 0, "cannot make a temporary folder");
        return NULL;
    }
    if (!file_replace(path_join(pool, to, JOURNAL_FILE), journal, strlen(journal))) {
        cannot(copy, "write", to);
        return NULL;
    }
    const struct run *redacted = journal_read(pool, copy->diag, to);
    struct judgement *judgement = redacted ? redact_judgement(pool, whole, redacted) : NULL;
    if (judgement && changed)
        LIST_PUSH(pool, judgement->notes, REDACTED_NOTE);
    return judgement && (reports_write(to, judgement) || cannot(copy, "write", to)) ? judgement
                                                                                    : NULL;
}

/* A fleet's own lines come before those that it repeats of its machines and waivers. */
static void take_own_lines(struct fleet_survey *survey, const struct results *report,
                           const string_list *names) {
    struct pool *pool = survey->pool;
    string_list repeated = {0};
    LIST_EACH (machine, report->machines)
        LIST_EACH (problem, machine->problems)
            if (!text_list_has(&repeated, *problem))
                LIST_PUSH(pool, repeated, *problem);
    survey->problems = report->problems;
    survey->problems.count -=
        repeated.count < survey->problems.count ? repeated.count : survey->problems.count;
    LIST_EACH (note, report->notes) {
        bool own = !text_starts_with(*note, "waiver");
        LIST_EACH (name, *names)
            own = own && !text_starts_with(*note, pool_printf(pool, "%s: ", *name)) &&
                  !text_starts_with(*note, pool_printf(pool, "%s, ", *name));
        if (own)
            LIST_PUSH(pool, survey->notes, *note);
    }
}

static void copy_fleet(struct pool *pool, struct redacted_copy *copy,
                       const struct results *report) {
    string_list names = {0};
    LIST_EACH (machine, report->machines)
        LIST_PUSH(pool, names, text_or(machine->name, ""));
    struct fleet_survey survey = fleet_survey_new(pool, &names);
    survey.id = text_or(report->run.id, "");
    survey.folder = copy->to;
    take_own_lines(&survey, report, &names);
    for (size_t i = 0; i < names.count && !copy->diag->errors; i++) {
        const char *below = report->machines.items[i].folder;
        struct pool *scratch = pool_new();
        const struct judgement *judgement = below ? copy_run(scratch, copy, below, true) : NULL;
        if (judgement)
            fleet_survey_add(&survey, i, judgement);
        survey.columns.items[i].folder = below;
        pool_free(scratch);
    }
    fleet_survey_close(&survey);
    if (!copy->diag->errors && copy->changed && !reports_write_fleet(&survey))
        cannot(copy, "write", copy->to);
}

static bool is_whole_fleet(struct pool *pool, const char *folder, const struct results *report) {
    LIST_EACH (machine, report->machines) {
        const char *below = machine->folder;
        if (below && (strstr(below, "..") || !text_starts_with(below, "machines/") ||
                      !journal_exists(path_join(pool, folder, below))))
            return false;
    }
    return LIST_IS_GIVEN(report->machines);
}

static void copy_without_journal(struct pool *pool, struct redacted_copy *copy) {
    const struct results *report =
        results_load(pool, path_join(pool, copy->from, RESULTS_FILE), NULL);
    const char *fault = copy->to ? NULL : "cannot make a temporary folder";
    if (!fault && report && is_whole_fleet(pool, copy->from, report))
        copy_fleet(pool, copy, report);
    else if (!fault)
        fault = redact_reports(pool, copy->from, copy->to, &copy->changed);
    if (fault)
        diag_error(copy->diag, NULL, 0, 0, "%s", fault);
}

const char *upload_copy(struct pool *pool, struct diag *diag, const char *folder) {
    struct redacted_copy copy = {diag, folder, folder_temporary(pool), false};
    struct pool *scratch = pool_new();
    if (journal_exists(folder))
        copy_run(scratch, &copy, "", false);
    else
        copy_without_journal(scratch, &copy);
    pool_free(scratch);
    return diag->errors ? NULL : copy.changed ? copy.to : folder;
}
