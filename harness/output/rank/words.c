#include "output/rank/formats.h"

#include "base/text.h"
#include "output/report/wording.h"

const char *rank_argument(const struct rank_version *version) {
    return version->entrants.items[0]->argument;
}

const char *rank_choice_words(struct pool *pool, const struct ranking *ranking,
                              const struct rank_family *family) {
    const struct rank_version *chosen = family->recommended;
    const char *cases = ranking->by_own_cases ? "your own cases" : "these cases";
    if (chosen)
        return pool_printf(pool, "%s (%s), the newest that passes %s",
                           driver_name(pool, chosen->driver), rank_argument(chosen), cases);
    bool all_fail = true;
    LIST_EACH (version, family->versions)
        all_fail = all_fail && (*version)->verdict == VERDICT_FAIL;
    return pool_printf(pool, "no version of %s %s %s", family->name,
                       all_fail ? "passes" : "is shown to pass", cases);
}

const char *rank_speed_words(struct pool *pool, struct maybe_number speed) {
    double percent = 100 * speed.value;
    return speed.given ? pool_printf(pool, percent < 1 ? "%.1g%%" : "%.0f%%", percent) : "";
}

const char *rank_cell_words(struct pool *pool, const struct rank_cell *cell) {
    return pool_printf(pool, "%s%s%s", cell->label, cell->speed.given ? " " : "",
                       rank_speed_words(pool, cell->speed));
}

const char *rank_row_story(struct pool *pool, const struct rank_family *family,
                           const struct rank_row *row) {
    enum { LONGEST_STORY = 200 };
    const struct rank_cell *told = NULL;
    for (const struct rank_cell *cell = row->cells; cell < row->cells + family->columns.count;
         cell++)
        if (cell->message && (!told || told->mark != RANK_FAILED || cell->mark == RANK_FAILED))
            told = cell;
    return told ? pool_printf(pool, "%s: %s", family->columns.items[told - row->cells].title,
                              wording_line(pool, told->message, LONGEST_STORY))
                : NULL;
}

static bool has_speeds(const struct ranking *ranking) {
    LIST_EACH (family, ranking->families)
        LIST_EACH (row, family->rows)
            for (size_t i = 0; i < family->columns.count; i++)
                if (row->cells[i].speed.given)
                    return true;
    return false;
}

string_list rank_all_notes(struct pool *pool, const struct ranking *ranking) {
    string_list notes = {0};
    if (!ranking->by_own_cases)
        LIST_PUSH(pool, notes,
                  "none of the cases is your own, so all of them decide; --cases names yours");
    if (has_speeds(ranking))
        LIST_PUSH(pool, notes,
                  "a percentage is speed as a share of the best version's, from separate runs; "
                  "`clgate gate` tells a small difference from noise");
    LIST_EXTEND(pool, notes, ranking->notes);
    return notes;
}
