/* The fleet's one verdict, and the matrix of cases by machine that shows where it comes from. */
#pragma once

#include "judge/judge.h"

/* What a machine made of a case, the most urgent last. */
enum mark {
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
struct cell {
    enum mark mark;
    const char *label;
    /* That result, its device and its message; NULL for a pass or a skip. */
    const char *result, *device, *message;
};

struct row {
    const char *name;
    /* One for each column. */
    struct cell *cells;
    /* The most urgent of its cells, but for those that are absent. */
    enum mark mark;
};

struct column {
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

struct survey {
    struct pool *pool;
    const char *id, *started;
    /* The report's folder. */
    const char *folder;
    struct column *columns;
    size_t column_count;
    /* After survey_close: the most urgent first, then by name. */
    LIST(struct row *) rows;
    struct map rows_by_name;
    /* Those that belong to no one machine. */
    string_list problems, notes;
    /* Each once, with its results on all machines. */
    LIST(struct waiver_use) waivers;
    enum verdict verdict;
    const char *summary;
};

/* Every machine starts as one that did not report. */
struct survey survey_new(struct pool *pool, const string_list *machines);
/* Copies what it needs, so the judgement may go. */
void survey_add(struct survey *survey, size_t column, const struct judgement *judgement);
void survey_close(struct survey *survey);

/* The rows from the first on that are worth a look. */
size_t survey_count_news(const struct survey *survey);
/* The fleet's problems, and those of each machine after its name. */
string_list survey_all_problems(struct pool *pool, const struct survey *survey);
/* Likewise its notes, among which are the waivers. */
string_list survey_all_notes(struct pool *pool, const struct survey *survey);

/* What went wrong in a row: its first most urgent cell, and the machines that are as bad. */
struct row_story {
    const struct cell *cell;
    string_list machines;
};
struct row_story survey_story(struct pool *pool, const struct survey *survey,
                              const struct row *row);
