#include "judge/rank/assemble.h"

#include "base/text.h"
#include "judge/baseline/version.h"
#include "judge/rank/cells.h"
#include "judge/rank/choice.h"
#include "judge/rank/speeds.h"

static struct rank_family *family_for(struct pool *pool, struct ranking *ranking,
                                      const char *name) {
    LIST_EACH (family, ranking->families)
        if (text_equal(family->name, name))
            return family;
    LIST_PUSH(pool, ranking->families, (struct rank_family){.name = name});
    return &ranking->families.items[ranking->families.count - 1];
}

static const char *version_of(const struct device_info *driver) {
    return text_or(driver->driver_version, "unknown");
}

/* The cards of one run may differ in firmware, and so in identity, under one driver. */
static bool is_of_version(const struct rank_version *version, const struct rank_entrant *entrant,
                          const struct device_info *driver) {
    return text_equal(version_of(version->driver), version_of(driver)) &&
           (driver_is_same(version->driver, driver) ||
            version->entrants.items[version->entrants.count - 1] == entrant);
}

/* Of two builds with one number, the one that was named later counts as the newer. */
static void add_version(struct pool *pool, struct rank_family *family,
                        const struct rank_entrant *entrant, const struct device_info *driver) {
    LIST_EACH (known, family->versions) {
        if (!is_of_version(*known, entrant, driver))
            continue;
        if ((*known)->entrants.items[(*known)->entrants.count - 1] != entrant)
            LIST_PUSH(pool, (*known)->entrants, entrant);
        return;
    }
    struct rank_version *version = POOL_NEW(pool, struct rank_version);
    version->driver = driver;
    LIST_PUSH(pool, version->entrants, entrant);
    LIST_PUSH(pool, family->versions, version);
    struct rank_version **place = &family->versions.items[family->versions.count - 1];
    for (; place > family->versions.items &&
           version_order(version_of(place[-1]->driver), version_of(driver)) > 0;
         place--)
        place[0] = place[-1];
    *place = version;
}

static const char *family_of(const struct device_info *info) {
    return text_or(info->family, "unknown");
}

static void add_columns(struct pool *pool, struct rank_family *family,
                        const struct rank_version *version, const struct side *side) {
    LIST_EACH (device, side->devices) {
        const struct device_info *info = (*device)->info;
        struct rank_column column = {version, .machine = text_or(side->info.machine, ""),
                                     .device = info};
        bool wanted = text_equal(family_of(info), family->name) &&
                      text_equal(version_of(info), version_of(version->driver));
        LIST_EACH (known, family->columns)
            wanted = wanted && !(known->version == version && rank_columns_compare(known, &column));
        if (wanted)
            LIST_PUSH(pool, family->columns, column);
    }
}

/* By version, with a count where that is not enough. */
static void name_columns(struct pool *pool, struct rank_family *family) {
    string_list numbers = {0};
    LIST_EACH (column, family->columns)
        LIST_PUSH(pool, numbers,
                  text_or(version_number(pool, version_of(column->device)), "unknown"));
    for (size_t own = 0; own < numbers.count; own++) {
        size_t alike = 0, before = 0;
        for (size_t i = 0; i < numbers.count; i++) {
            alike += text_equal(numbers.items[i], numbers.items[own]);
            before += i < own && text_equal(numbers.items[i], numbers.items[own]);
        }
        family->columns.items[own].title =
            alike > 1 ? pool_printf(pool, "%s #%zu", numbers.items[own], before + 1)
                      : numbers.items[own];
    }
}

enum { ROW_PLACES = 6 };

static size_t place_of_row(const struct rank_family *family, const struct rank_row *row) {
    bool all_pass = true;
    for (size_t i = 0; i < family->columns.count; i++)
        all_pass = all_pass && row->cells[i].mark == RANK_PASSED;
    size_t interest = rank_row_is_plain(family, row) ? 2 : all_pass;
    return interest + (row->decides ? 0 : ROW_PLACES / 2);
}

static void order_rows(struct pool *pool, struct rank_family *family) {
    size_t count = family->rows.count;
    const struct rank_row *rows = family->rows.items;
    family->rows.items = POOL_ARRAY(pool, struct rank_row, family->rows.capacity);
    family->rows.count = 0;
    for (size_t place = 0; place < ROW_PLACES; place++)
        for (size_t i = 0; i < count; i++)
            if (place_of_row(family, &rows[i]) == place)
                LIST_PUSH(pool, family->rows, rows[i]);
}

static void fill_family(struct pool *pool, struct rank_family *family, const rank_case_list *cases,
                        bool by_own_cases) {
    LIST_EACH (version, family->versions)
        LIST_EACH (entrant, (*version)->entrants)
            add_columns(pool, family, *version, &(*entrant)->judgement->run->sides[SIDE_NEW]);
    name_columns(pool, family);
    LIST_EACH (planned, *cases)
        LIST_PUSH(pool, family->rows,
                  (struct rank_row){*planned, .decides = !by_own_cases ||
                                                         !case_is_shipped((*planned)->origin)});
    rank_fill_cells(pool, family);
    rank_fill_speeds(family);
    order_rows(pool, family);
    rank_choose(pool, family, by_own_cases);
}

static void add_entrant(struct pool *pool, struct ranking *ranking,
                        const struct rank_entrant *entrant) {
    const struct run *run = entrant->judgement->run;
    const struct side *side = &run->sides[SIDE_NEW];
    LIST_EACH (device, side->devices)
        add_version(pool, family_for(pool, ranking, family_of((*device)->info)), entrant,
                    (*device)->info);
    if (!side->devices.count)
        LIST_PUSH(pool, ranking->problems,
                  pool_printf(pool, "%s is left out: %s", entrant->argument,
                              run->problems.count ? run->problems.items[0] : "it has no device"));
    else if (run->info.mode != MODE_RUN)
        LIST_PUSH(
            pool, ranking->notes,
            pool_printf(pool, "%s has two sides, and stands for the new one", entrant->argument));
}

static enum verdict verdict_of_all(const struct ranking *ranking) {
    bool all_fail = !ranking->problems.count;
    LIST_EACH (family, ranking->families) {
        if (family->recommended)
            return VERDICT_PASS;
        LIST_EACH (version, family->versions)
            all_fail = all_fail && (*version)->verdict == VERDICT_FAIL;
    }
    return all_fail ? VERDICT_FAIL : VERDICT_INCONCLUSIVE;
}

const struct ranking *rank_runs(struct pool *pool, const rank_entrant_list *entrants,
                                const rank_case_list *cases) {
    struct ranking *ranking = POOL_NEW(pool, struct ranking);
    size_t own = 0;
    LIST_EACH (planned, *cases)
        own += !case_is_shipped((*planned)->origin);
    ranking->by_own_cases = own;
    ranking->deciding_cases = own ? own : cases->count;
    LIST_EACH (entrant, *entrants)
        add_entrant(pool, ranking, entrant);
    LIST_EACH (family, ranking->families)
        fill_family(pool, family, cases, ranking->by_own_cases);
    ranking->verdict = verdict_of_all(ranking);
    return ranking;
}
