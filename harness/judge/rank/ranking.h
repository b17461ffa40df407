/* Cases against the versions of each family of drivers, and the version to recommend. Baselines,
 * policy and waivers excuse nothing here. docs/rank.md has the rules. */
#pragma once

#include "judge/finding.h"

/* A run, of which only the new side counts. */
struct rank_entrant {
    /* As the user gave it: a run's folder, or the driver that was run. */
    const char *argument, *folder;
    /* Its folder within the ranking's, or NULL where it lies elsewhere. */
    const char *link;
    const struct judgement *judgement;
};

typedef LIST(struct rank_entrant) rank_entrant_list;
typedef LIST(const struct planned_case *) rank_case_list;

/* Where several runs have one driver on one device, the last of these that any has holds. */
enum rank_mark { RANK_NOT_RUN, RANK_UNPROVEN, RANK_SKIPPED, RANK_PASSED, RANK_FAILED };

struct rank_cell {
    enum rank_mark mark;
    /* A status, or a word for what stands in its place; and more about it, or NULL. */
    const char *label, *message;
    /* The run that it is from, and that run's device; NULL where it was not run. */
    const struct rank_entrant *entrant;
    const struct device *device;
    /* Sound timings, or NULL; and their speed as a share of the best version's. */
    const struct timing *timing;
    struct maybe_number speed;
};

struct rank_row {
    const struct planned_case *planned;
    /* A version must pass it to be recommended. */
    bool decides;
    /* One for each column. */
    struct rank_cell *cells;
};

/* One driver, on one or more devices and in one or more runs. */
struct rank_version {
    const struct device_info *driver;
    LIST(const struct rank_entrant *) entrants;
    /* On the cases that decide, and that in words. */
    enum verdict verdict;
    const char *summary;
};

/* One version on one device of one machine. */
struct rank_column {
    const struct rank_version *version;
    const char *title, *machine;
    const struct device_info *device;
    /* Over the timed cases that all versions have. */
    struct maybe_number speed;
};

struct rank_family {
    const char *name;
    /* The oldest first. */
    LIST(struct rank_version *) versions;
    LIST(struct rank_column) columns;
    /* Those that decide first, and among them those that not all versions pass. */
    LIST(struct rank_row) rows;
    /* NULL for none. */
    const struct rank_version *recommended;
};

struct ranking {
    LIST(struct rank_family) families;
    /* The user's own cases decide; without any, all do. */
    bool by_own_cases;
    size_t deciding_cases;
    string_list notes, problems;
    /* It passes if some version is recommended, and fails if all versions fail. */
    enum verdict verdict;
};

/* Whether every version passed or skipped it alike, with no speeds to compare. */
bool rank_row_is_plain(const struct rank_family *family, const struct rank_row *row);
/* Whether they are one device of one machine. */
bool rank_columns_compare(const struct rank_column *a, const struct rank_column *b);
