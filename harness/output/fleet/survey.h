/* The fleet's one verdict, and the matrix of cases by machine that shows where it comes from. */
#pragma once

#include "judge/judge.h"
#include "judge/standing.h"
#include "output/report/next_steps.h"

/* What a machine made of a case, the most urgent last. */
enum fleet_mark {
    MARK_NOT_SELECTED,
    MARK_SKIPPED,
    MARK_PASSED,
    MARK_KNOWN,
    MARK_ABSENT,
    MARK_IMPROVED,
    MARK_DRIFTED,
    MARK_EXEMPT,
    MARK_UNCLEAR,
    MARK_BLOCKING,
};

/* It shows the most urgent of the case's results on the machine's devices. */
struct fleet_cell {
    enum fleet_mark mark;
    const char *label;
    /* That result, its device and its message; NULL for a pass or a skip. */
    const char *result, *device, *message;
};

struct fleet_row {
    const char *name;
    /* One for each column. */
    struct fleet_cell *cells;
    /* The most urgent of its cells, but for those that are absent. */
    enum fleet_mark mark;
};

struct fleet_column {
    const char *machine;
    /* Its joined run: the id, and the folder within the fleet's. NULL when it did not report. */
    const char *run_id, *folder;
    enum verdict verdict;
    const char *summary;
    /* "KEY: NAME, driver VERSION" for each device. */
    string_list devices;
    string_list problems, notes;
    /* Some of its cases may never have been heard of. */
    bool incomplete;
};

/* With its results on all machines. */
struct fleet_waiver {
    struct waiver_use use;
    /* Holds one. */
    standing_list standing;
};

struct fleet_survey {
    struct pool *pool;
    const char *id, *started;
    /* The report's folder. */
    const char *folder;
    LIST(struct fleet_column) columns;
    /* After fleet_survey_close: the most urgent first, then by name. */
    LIST(struct fleet_row *) rows;
    struct map rows_by_name;
    /* Those that belong to no one machine. */
    string_list problems, notes;
    LIST(struct fleet_waiver) waivers;
    /* Those of the waivers again, and of the known failures that have a ticket. */
    standing_list standings;
    /* For the first machine that fails. */
    struct next_steps next_steps;

    /* fleet_survey_close sets the rest. */
    enum verdict verdict;
    const char *summary;
    /* How many rows, from the first on, are worth a look. */
    size_t news;
    /* The fleet's own, then each machine's after its name. The waivers that have no ticket are
     * among the notes. */
    string_list all_problems, all_notes;
};

/* Every machine starts as one that did not report. */
struct fleet_survey fleet_survey_new(struct pool *pool, const string_list *machines);
/* Copies what it needs, so the judgement may go. */
void fleet_survey_add(struct fleet_survey *survey, size_t column,
                      const struct judgement *judgement);
void fleet_survey_close(struct fleet_survey *survey);

/* What went wrong in a row: its first most urgent cell, and the machines that are as bad. */
struct fleet_story {
    const struct fleet_cell *cell;
    string_list machines;
};
struct fleet_story fleet_story(struct pool *pool, const struct fleet_survey *survey,
                               const struct fleet_row *row);
