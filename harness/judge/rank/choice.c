#include "judge/rank/choice.h"

#include "base/text.h"
#include "judge/verdict.h"

/* How a version did on the rows; the names are of the first of each sort. */
struct version_score {
    size_t passed, failed, unproven, others_failed;
    const char *first_failed, *first_unproven;
};

/* The suite has cases for what a whole family lacks. The user's own are meant to run. */
static bool is_gap(const struct rank_family *family, const struct rank_row *row, size_t column) {
    enum rank_mark mark = row->cells[column].mark;
    if (mark != RANK_SKIPPED)
        return mark < RANK_SKIPPED;
    bool ran_elsewhere = false;
    for (size_t i = 0; i < family->columns.count; i++)
        ran_elsewhere = ran_elsewhere || row->cells[i].mark > RANK_SKIPPED;
    return ran_elsewhere || !case_is_shipped(row->planned->origin);
}

static void score_row(struct pool *pool, struct version_score *score,
                      const struct rank_family *family, const struct rank_version *version,
                      const struct rank_row *row) {
    const struct rank_cell *gap = NULL;
    bool failed = false, passed = false;
    for (size_t i = 0; i < family->columns.count; i++) {
        if (family->columns.items[i].version != version)
            continue;
        failed = failed || row->cells[i].mark == RANK_FAILED;
        passed = passed || row->cells[i].mark == RANK_PASSED;
        gap = is_gap(family, row, i) ? &row->cells[i] : gap;
    }
    if (!row->decides)
        score->others_failed += failed;
    else if (failed && !score->failed++)
        score->first_failed = row->planned->name;
    else if (!failed && gap && !score->unproven++)
        score->first_unproven = pool_printf(pool, "%s (%s)", row->planned->name, gap->label);
    else
        score->passed += passed && !failed && !gap;
}

/* A device that another version has on a machine where this one ran, or NULL. */
static const char *lacking_device(const struct rank_family *family,
                                  const struct rank_version *version) {
    LIST_EACH (other, family->columns) {
        bool on_machine = false, has_it = false;
        LIST_EACH (own, family->columns) {
            if (own->version != version)
                continue;
            on_machine = on_machine || text_equal(own->machine, other->machine);
            has_it = has_it || rank_columns_compare(own, other);
        }
        if (on_machine && !has_it)
            return other->device->key;
    }
    return NULL;
}

/* Why its passes prove too little, or NULL. */
static const char *doubt_of(struct pool *pool, const struct rank_family *family,
                            const struct rank_version *version, const struct version_score *score) {
    LIST_EACH (entrant, version->entrants) {
        const struct run *run = (*entrant)->judgement->run;
        if (run->problems.count || !run->finished)
            return pool_printf(pool, "its run has no verdict: %s",
                               run->problems.count ? run->problems.items[0] : "it did not finish");
    }
    const char *device = lacking_device(family, version);
    if (device)
        return pool_printf(pool, "no evidence on the device %s", device);
    if (score->unproven)
        return pool_printf(pool, "no evidence for %zu case%s%s %s", score->unproven,
                           text_plural(score->unproven), score->unproven > 1 ? ", such as" : ":",
                           score->first_unproven);
    return score->passed ? NULL : "no case ran";
}

static void judge_version(struct pool *pool, const struct rank_family *family,
                          struct rank_version *version, bool by_own_cases) {
    struct version_score score = {0};
    LIST_EACH (row, family->rows)
        score_row(pool, &score, family, version, row);
    const char *doubt = doubt_of(pool, family, version, &score);
    version->verdict = verdict_of(score.failed, doubt != NULL);
    struct text summary = {.pool = pool};
    const char *whose = by_own_cases ? " of your own" : "";
    if (score.failed)
        text_add(&summary, "fails %zu case%s%s%s %s", score.failed, text_plural(score.failed),
                 whose, score.failed > 1 ? ", such as" : ":", score.first_failed);
    else if (doubt)
        text_add(&summary, "%s", doubt);
    else
        text_add(&summary, "passes %zu case%s%s", score.passed, text_plural(score.passed), whose);
    if (score.others_failed)
        text_add(&summary, "; fails %zu of the shipped suite", score.others_failed);
    version->summary = summary.data;
}

void rank_choose(struct pool *pool, struct rank_family *family, bool by_own_cases) {
    LIST_EACH (version, family->versions) {
        judge_version(pool, family, *version, by_own_cases);
        family->recommended = (*version)->verdict == VERDICT_PASS ? *version : family->recommended;
    }
}
