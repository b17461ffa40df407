#include "output/fleet/survey.h"

#include "base/text.h"
#include "output/report/wording.h"

#include <stdlib.h>

enum { LONGEST_MESSAGE = 300 };

struct survey survey_new(struct pool *pool, const string_list *machines) {
    struct survey survey = {.pool = pool,
                            .columns = POOL_ARRAY(pool, struct column, machines->count),
                            .column_count = machines->count};
    for (size_t i = 0; i < machines->count; i++) {
        survey.columns[i] = (struct column){.machine = machines->items[i],
                                            .verdict = VERDICT_INCONCLUSIVE,
                                            .summary = "did not report",
                                            .incomplete = true};
        LIST_PUSH(pool, survey.columns[i].problems, "did not report");
    }
    return survey;
}

static struct cell cell_of(const struct finding *finding) {
    switch (wording_group(finding)) {
    case GROUP_BLOCKING:
        return (struct cell){.mark = MARK_BLOCKING,
                             .label = finding->now && finding->status == STATUS_SKIP
                                          ? "lost"
                                          : wording_label(finding)};
    case GROUP_UNCLEAR:
        return (struct cell){.mark = MARK_UNCLEAR, .label = wording_label(finding)};
    case GROUP_EXEMPT:
        return (struct cell){.mark = MARK_EXEMPT, .label = "exempt"};
    case GROUP_DRIFTED:
        return (struct cell){.mark = MARK_DRIFTED, .label = "drifted"};
    case GROUP_IMPROVED:
        return (struct cell){.mark = MARK_IMPROVED, .label = "improved"};
    case GROUP_KNOWN:
        return (struct cell){.mark = MARK_KNOWN, .label = "known"};
    case GROUP_QUIET:
        break;
    }
    return (struct cell){.mark = finding->status == STATUS_SKIP ? MARK_SKIPPED : MARK_PASSED,
                         .label = status_names[finding->status]};
}

static struct row *row_named(struct survey *survey, const char *name) {
    struct row *row = map_get(&survey->rows_by_name, name);
    if (row)
        return row;
    row = POOL_NEW(survey->pool, struct row);
    row->name = pool_strdup(survey->pool, name);
    row->cells = POOL_ARRAY(survey->pool, struct cell, survey->column_count);
    map_put(survey->pool, &survey->rows_by_name, row->name, row);
    LIST_PUSH(survey->pool, survey->rows, row);
    return row;
}

static void add_finding(struct survey *survey, size_t column, const struct finding *finding) {
    struct pool *pool = survey->pool;
    struct row *row = row_named(survey, finding->case_name);
    struct cell cell = cell_of(finding);
    if (cell.mark <= row->cells[column].mark)
        return;
    if (cell.mark > MARK_PASSED) {
        cell.result = pool_strdup(pool, finding->name);
        cell.device = pool_strdup(pool, finding->device->key);
        cell.message = wording_line(pool, wording_message(pool, finding), LONGEST_MESSAGE);
    }
    row->cells[column] = cell;
    row->mark = cell.mark > row->mark ? cell.mark : row->mark;
}

static string_list copy_lines(struct pool *pool, const string_list *lines) {
    string_list copy = {0};
    LIST_EACH (line, *lines)
        LIST_PUSH(pool, copy, wording_line(pool, *line, SIZE_MAX));
    return copy;
}

static void add_waiver(struct survey *survey, const struct waiver_use *waiver) {
    LIST_EACH (known, survey->waivers) {
        if (known->expired == waiver->expired &&
            codec_equal(&waiver_layout, known->waiver, waiver->waiver)) {
            known->results += waiver->results;
            return;
        }
    }
    struct waiver_use copy = *waiver;
    copy.waiver = codec_copy(survey->pool, &waiver_layout, waiver->waiver);
    LIST_PUSH(survey->pool, survey->waivers, copy);
}

void survey_add(struct survey *survey, size_t index, const struct judgement *judgement) {
    struct pool *pool = survey->pool;
    const struct run *run = judgement->run;
    struct column *column = &survey->columns[index];
    column->run_id = pool_strdup(pool, run->info.id);
    column->verdict = judgement->verdict;
    column->summary = wording_totals(pool, judgement);
    column->problems = copy_lines(pool, &judgement->problems);
    column->notes = copy_lines(pool, &judgement->notes);
    LIST_EACH (waiver, judgement->waivers)
        add_waiver(survey, waiver);
    column->incomplete = judgement->problems.count;
    LIST_EACH (device, run->sides[SIDE_NEW].devices)
        LIST_PUSH(
            pool, column->devices,
            pool_printf(pool, "%s: %s", (*device)->key, wording_device(pool, (*device)->info)));
    LIST_EACH (finding, judgement->findings)
        add_finding(survey, index, finding);
    const char *started = text_or(run->info.started, "");
    if (!survey->started || strcmp(started, survey->started) < 0)
        survey->started = pool_strdup(pool, started);
}

static int compare_rows(const void *left, const void *right) {
    const struct row *a = *(struct row *const *)left, *b = *(struct row *const *)right;
    /* Passes and skips are not told apart. */
    if (a->mark != b->mark && (a->mark > MARK_PASSED || b->mark > MARK_PASSED))
        return a->mark > b->mark ? -1 : 1;
    return strcmp(a->name, b->name);
}

static void fill_gaps(struct survey *survey, size_t index) {
    struct column *column = &survey->columns[index];
    size_t gaps = 0;
    LIST_EACH (row, survey->rows) {
        if ((*row)->cells[index].label)
            continue;
        gaps++;
        (*row)->cells[index] = column->incomplete
                                   ? (struct cell){.mark = MARK_ABSENT, .label = "absent"}
                                   : (struct cell){.mark = MARK_NOT_SELECTED, .label = "-"};
    }
    if (gaps && !column->incomplete)
        LIST_PUSH(survey->pool, column->notes,
                  pool_printf(survey->pool, "the selection left out %zu of the fleet's %zu cases",
                              gaps, survey->rows.count));
}

void survey_close(struct survey *survey) {
    if (survey->rows.count)
        qsort(survey->rows.items, survey->rows.count, sizeof(struct row *), compare_rows);
    size_t verdicts[VERDICT_INCONCLUSIVE + 1] = {0}, silent = 0;
    for (size_t i = 0; i < survey->column_count; i++) {
        fill_gaps(survey, i);
        verdicts[survey->columns[i].verdict]++;
        silent += !survey->columns[i].run_id;
    }
    bool all_passed = survey->column_count && verdicts[VERDICT_PASS] == survey->column_count;
    survey->verdict = verdicts[VERDICT_FAIL]                  ? VERDICT_FAIL
                      : all_passed && !survey->problems.count ? VERDICT_PASS
                                                              : VERDICT_INCONCLUSIVE;
    struct text summary = {.pool = survey->pool};
    text_add(&summary, "%zu of %zu machine%s passed", verdicts[VERDICT_PASS], survey->column_count,
             text_plural(survey->column_count));
    if (verdicts[VERDICT_FAIL])
        text_add(&summary, ", %zu failed", verdicts[VERDICT_FAIL]);
    if (verdicts[VERDICT_INCONCLUSIVE] > silent)
        text_add(&summary, ", %zu gave no verdict", verdicts[VERDICT_INCONCLUSIVE] - silent);
    if (silent)
        text_add(&summary, ", %zu did not report", silent);
    if (survey->problems.count)
        text_add(&summary, "; %zu input%s not counted", survey->problems.count,
                 text_plural(survey->problems.count));
    survey->summary = text_string(&summary);
}

size_t survey_count_news(const struct survey *survey) {
    size_t count = 0;
    while (count < survey->rows.count && survey->rows.items[count]->mark >= MARK_IMPROVED)
        count++;
    return count;
}

/* Adds "MACHINE, MACHINE: LINE" for each line, so that what ails a whole fleet is said once. */
static void add_by_machine(struct pool *pool, string_list *all, const struct survey *survey,
                           bool problems) {
    struct map machines_by_line = {0};
    string_list lines = {0};
    for (size_t i = 0; i < survey->column_count; i++) {
        const struct column *column = &survey->columns[i];
        const string_list *own = problems ? &column->problems : &column->notes;
        LIST_EACH (line, *own) {
            const char *others = map_get(&machines_by_line, *line);
            if (!others)
                LIST_PUSH(pool, lines, *line);
            map_put(pool, &machines_by_line, *line,
                    pool_printf(pool, "%s%s%s", others ? others : "", others ? ", " : "",
                                column->machine));
        }
    }
    LIST_EACH (line, lines)
        LIST_PUSH(
            pool, *all,
            pool_printf(pool, "%s: %s", (const char *)map_get(&machines_by_line, *line), *line));
}

string_list survey_all_problems(struct pool *pool, const struct survey *survey) {
    string_list all = copy_lines(pool, &survey->problems);
    add_by_machine(pool, &all, survey, true);
    return all;
}

string_list survey_all_notes(struct pool *pool, const struct survey *survey) {
    string_list all = copy_lines(pool, &survey->notes);
    add_by_machine(pool, &all, survey, false);
    LIST_EACH (waiver, survey->waivers)
        LIST_PUSH(pool, all, pool_printf(pool, "waiver for %s", wording_waiver(pool, waiver)));
    return all;
}

struct row_story survey_story(struct pool *pool, const struct survey *survey,
                              const struct row *row) {
    struct row_story story = {0};
    for (size_t i = 0; i < survey->column_count; i++) {
        if (row->cells[i].mark != row->mark)
            continue;
        story.cell = story.cell ? story.cell : &row->cells[i];
        LIST_PUSH(pool, story.machines, survey->columns[i].machine);
    }
    return story;
}
