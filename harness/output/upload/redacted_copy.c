#include "output/upload/redacted_copy.h"

#include "base/text.h"
#include "os/files.h"
#include "output/fleet/survey_report.h"
#include "output/report/report.h"
#include "output/upload/redact.h"
#include "output/upload/target.h"

#include <errno.h>

struct copy {
    struct diag *diag;
    const char *from, *to;
    /* Something is left out. */
    bool changed;
};

static bool cannot(const struct copy *copy, const char *what, const char *path) {
    diag_error(copy->diag, path, 0, 0, "cannot %s: %s", what, strerror(errno));
    return false;
}

/* Of the run in the folder `below`. Returns its judgement; NULL after an error, or when nothing is
 * to be left out and the reports are not needed `anyway`. */
static const struct judgement *copy_run(struct pool *pool, struct copy *copy, const char *below,
                                        bool anyway) {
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
static void take_own_lines(struct survey *survey, const json_t *report, const string_list *names) {
    struct pool *pool = survey->pool;
    const json_t *machines = json_object_get(report, "machines");
    string_list repeated = {0}, notes = json_list(pool, report, "notes");
    for (size_t i = 0; i < json_array_size(machines); i++) {
        string_list problems = json_list(pool, json_array_get(machines, i), "problems");
        LIST_EACH (problem, problems)
            if (!text_list_has(&repeated, *problem))
                LIST_PUSH(pool, repeated, *problem);
    }
    survey->problems = json_list(pool, report, "problems");
    survey->problems.count -=
        repeated.count < survey->problems.count ? repeated.count : survey->problems.count;
    LIST_EACH (note, notes) {
        bool own = !text_starts_with(*note, "waiver for ");
        LIST_EACH (name, *names)
            own = own && !text_starts_with(*note, pool_printf(pool, "%s: ", *name)) &&
                  !text_starts_with(*note, pool_printf(pool, "%s, ", *name));
        if (own)
            LIST_PUSH(pool, survey->notes, *note);
    }
}

static void copy_fleet(struct pool *pool, struct copy *copy, const json_t *report) {
    const json_t *machines = json_object_get(report, "machines");
    string_list names = {0};
    for (size_t i = 0; i < json_array_size(machines); i++)
        LIST_PUSH(pool, names, json_text_or(json_array_get(machines, i), "name", ""));
    struct survey survey = survey_new(pool, &names);
    survey.id = json_text_or(json_object_get(report, "run"), "id", "");
    survey.folder = copy->to;
    take_own_lines(&survey, report, &names);
    for (size_t i = 0; i < names.count && !copy->diag->errors; i++) {
        const char *below = json_text(json_array_get(machines, i), "folder");
        struct pool *scratch = pool_new();
        const struct judgement *judgement = below ? copy_run(scratch, copy, below, true) : NULL;
        if (judgement)
            survey_add(&survey, i, judgement);
        survey.columns[i].folder = below;
        pool_free(scratch);
    }
    survey_close(&survey);
    if (!copy->diag->errors && copy->changed && !survey_write_reports(&survey))
        cannot(copy, "write", copy->to);
}

static bool is_whole_fleet(struct pool *pool, const char *folder, const json_t *report) {
    const json_t *machines = json_object_get(report, "machines");
    for (size_t i = 0; i < json_array_size(machines); i++) {
        const char *below = json_text(json_array_get(machines, i), "folder");
        if (below && (strstr(below, "..") || !text_starts_with(below, "machines/") ||
                      !journal_exists(path_join(pool, folder, below))))
            return false;
    }
    return machines;
}

static void copy_without_journal(struct pool *pool, struct copy *copy) {
    const json_t *report =
        json_owned(pool, json_load_file(path_join(pool, copy->from, RESULTS_FILE), 0, NULL));
    const char *fault = copy->to ? NULL : "cannot make a temporary folder";
    if (!fault && is_whole_fleet(pool, copy->from, report))
        copy_fleet(pool, copy, report);
    else if (!fault)
        fault = redact_reports(pool, copy->from, copy->to, &copy->changed);
    if (fault)
        diag_error(copy->diag, NULL, 0, 0, "%s", fault);
}

const char *upload_copy(struct pool *pool, struct diag *diag, const char *folder) {
    struct copy copy = {diag, folder, folder_temporary(pool), false};
    struct pool *scratch = pool_new();
    if (journal_exists(folder))
        copy_run(scratch, &copy, "", false);
    else
        copy_without_journal(scratch, &copy);
    pool_free(scratch);
    return diag->errors ? NULL : copy.changed ? copy.to : folder;
}
