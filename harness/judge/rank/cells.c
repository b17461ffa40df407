#include "judge/rank/cells.h"

#include "base/text.h"

/* The findings of one case on one device of one run. */
struct case_tally {
    size_t results, failing, passing;
    const struct finding *worst, *unproven, *skipped, *timed;
};

static void count_finding(struct case_tally *tally, const struct finding *finding) {
    const struct timing *timing = finding->timing;
    tally->results++;
    if (status_is_failure(finding->status)) {
        tally->failing++;
        if (!tally->worst ||
            status_severity(finding->status) > status_severity(tally->worst->status))
            tally->worst = finding;
    } else if (finding->status == STATUS_ERROR ||
               (timing && timing->disturbed &&
                (timing->newly_over_budget || timing->still_over_budget))) {
        tally->unproven = finding;
    } else if (finding->status == STATUS_SKIP) {
        tally->skipped = finding;
    } else {
        tally->passing++;
        tally->timed = timing ? finding : tally->timed;
    }
}

/* struct case_tally by the name of the case. */
static struct map tally_cases(struct pool *pool, const struct judgement *judgement,
                              const struct device *device) {
    struct map tallies = {0};
    LIST_EACH (finding, judgement->findings) {
        if (finding->device != device || !finding->now)
            continue;
        if (!map_get(&tallies, finding->case_name))
            map_put(pool, &tallies, finding->case_name, POOL_NEW(pool, struct case_tally));
        count_finding(map_get(&tallies, finding->case_name), finding);
    }
    return tallies;
}

static const char *failure_words(struct pool *pool, const struct case_tally *tally) {
    const struct finding *worst = tally->worst;
    if (!worst->now->check)
        return worst->message;
    return pool_printf(pool, "%zu of %zu checks; %s: %s", tally->failing, tally->results,
                       worst->now->check, worst->message);
}

static struct rank_cell unproven(const char *label, const char *message) {
    return (struct rank_cell){RANK_UNPROVEN, label, .message = message};
}

static struct rank_cell cell_of(struct pool *pool, const struct run *run,
                                const struct planned_case *wanted, const struct case_tally *tally) {
    const struct planned_case *planned = map_get(&run->planned, wanted->name);
    if (!planned || !tally)
        return (struct rank_cell){RANK_NOT_RUN, .label = "not run"};
    if (run->taint)
        return unproven("error", run->taint);
    if (tally->worst)
        return (struct rank_cell){RANK_FAILED, status_names[tally->worst->status],
                                  .message = failure_words(pool, tally)};
    const struct finding *open = tally->unproven;
    if (open)
        return open->status == STATUS_ERROR ? unproven("error", open->message)
                                            : unproven("unclear", open->timing->disturbed);
    if (!text_equal(planned->hash, wanted->hash))
        return unproven("differs", "it ran in another form: before an edit, at another tier's "
                                   "sizes, or with another seed");
    if (!tally->passing)
        return (struct rank_cell){RANK_SKIPPED, "skip", .message = tally->skipped->message};
    const struct timing *timing = tally->timed ? tally->timed->timing : NULL;
    if (timing && timing->disturbed)
        return (struct rank_cell){RANK_PASSED, "pass",
                                  .message = pool_printf(pool, "no speed: %s", timing->disturbed)};
    return (struct rank_cell){RANK_PASSED, "pass", .timing = timing};
}

static void fill_from(struct pool *pool, struct rank_family *family, size_t index,
                      const struct rank_entrant *entrant) {
    const struct rank_column *column = &family->columns.items[index];
    const struct run *run = entrant->judgement->run;
    const struct side *side = &run->sides[SIDE_NEW];
    const struct device *device = side_device(side, column->device->key);
    if (!device || !text_equal(text_or(side->info.machine, ""), column->machine))
        return;
    struct map tallies = tally_cases(pool, entrant->judgement, device);
    LIST_EACH (row, family->rows) {
        struct rank_cell cell =
            cell_of(pool, run, row->planned, map_get(&tallies, row->planned->name));
        cell.entrant = entrant;
        cell.device = device;
        if (cell.mark > row->cells[index].mark ||
            (cell.mark == row->cells[index].mark && cell.timing))
            row->cells[index] = cell;
    }
}

/* The name of a check that passed in `other` and not in `cell`, or NULL. */
static const char *check_left_out(const struct rank_row *row, const struct rank_cell *cell,
                                  const struct rank_cell *other) {
    const struct case_progress *progress = device_case(other->device, row->planned->name);
    for (size_t i = 0; progress && i < progress->results.count; i++) {
        const struct result *passed = progress->results.items[i];
        const struct result *own = map_get(&cell->device->results, passed->name);
        if (passed->check && passed->status == STATUS_PASS &&
            text_equal(passed->hash, row->planned->hash) &&
            !text_equal(passed->check, CHECK_OF_OUTPUTS) && (!own || own->status != STATUS_PASS))
            return passed->check;
    }
    return NULL;
}

/* A version must not pass by skipping what another version of it does on the same device. */
static void find_gaps(struct pool *pool, const struct rank_family *family, struct rank_row *row) {
    for (size_t i = 0; i < family->columns.count; i++) {
        struct rank_cell *cell = &row->cells[i];
        for (size_t k = 0; cell->mark == RANK_PASSED && k < family->columns.count; k++) {
            const struct rank_cell *other = &row->cells[k];
            const char *check = other->device && text_equal(other->device->key, cell->device->key)
                                    ? check_left_out(row, cell, other)
                                    : NULL;
            if (!check)
                continue;
            cell->mark = RANK_UNPROVEN;
            cell->label = "partial";
            cell->message = pool_printf(pool, "it did not run the check %s, which %s passes", check,
                                        family->columns.items[k].title);
        }
    }
}

void rank_fill_cells(struct pool *pool, struct rank_family *family) {
    size_t columns = family->columns.count;
    LIST_EACH (row, family->rows) {
        row->cells = POOL_ARRAY(pool, struct rank_cell, columns);
        for (size_t i = 0; i < columns; i++)
            row->cells[i].label = "not run";
    }
    for (size_t i = 0; i < columns; i++)
        LIST_EACH (entrant, family->columns.items[i].version->entrants)
            fill_from(pool, family, i, *entrant);
    LIST_EACH (row, family->rows)
        find_gaps(pool, family, row);
}
