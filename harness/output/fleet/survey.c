#include "output/fleet/survey.h"

#include "base/text.h"
#include "judge/verdict.h"
#include "output/report/tickets.h"
#include "output/report/wording.h"

#include <stdlib.h>

enum { LONGEST_MESSAGE = 300 };

struct fleet_survey fleet_survey_new(struct pool *pool, const string_list *machines) {
    struct fleet_survey survey = {.pool = pool};
    LIST_EACH (machine, *machines) {
        struct fleet_column column = {.machine = *machine,
                                      .verdict = VERDICT_INCONCLUSIVE,
                                      .summary = "did not report",
                                      .incomplete = true};
        LIST_PUSH(pool, column.problems, "did not report");
        LIST_PUSH(pool, survey.columns, column);
    }
    return survey;
}

static struct fleet_cell cell_of(const struct finding *finding) {
    switch (finding_group(finding)) {
    case GROUP_BLOCKING:
        return (struct fleet_cell){.mark = MARK_BLOCKING,
                                   .label = finding->now && finding->status == STATUS_SKIP
                                                ? "lost"
                                                : wording_label(finding)};
    case GROUP_UNCLEAR:
        return (struct fleet_cell){.mark = MARK_UNCLEAR, .label = wording_label(finding)};
    case GROUP_EXEMPT:
        return (struct fleet_cell){.mark = MARK_EXEMPT, .label = "exempt"};
    case GROUP_DRIFTED:
        return (struct fleet_cell){.mark = MARK_DRIFTED, .label = "drifted"};
    case GROUP_IMPROVED:
        return (struct fleet_cell){.mark = MARK_IMPROVED, .label = "improved"};
    case GROUP_KNOWN:
        return (struct fleet_cell){.mark = MARK_KNOWN, .label = "known"};
    case GROUP_QUIET:
        break;
    }
    return (struct fleet_cell){.mark = finding->status == STATUS_SKIP ? MARK_SKIPPED : MARK_PASSED,
                               .label = status_names[finding->status]};
}

static struct fleet_row *row_named(struct fleet_survey *survey, const char *name) {
    struct fleet_row *row = map_get(&survey->rows_by_name, name);
    if (row)
        return row;
    row = POOL_NEW(survey->pool, struct fleet_row);
    row->name = pool_strdup(survey->pool, name);
    row->cells = POOL_ARRAY(survey->pool, struct fleet_cell, survey->columns.count);
    map_put(survey->pool, &survey->rows_by_name, row->name, row);
    LIST_PUSH(survey->pool, survey->rows, row);
    return row;
}

static void add_finding(struct fleet_survey *survey, size_t column, const struct finding *finding) {
    struct pool *pool = survey->pool;
    struct fleet_row *row = row_named(survey, finding->case_name);
    struct fleet_cell cell = cell_of(finding);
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

static struct fleet_waiver *same_waiver(struct fleet_survey *survey, const struct waiver_use *use) {
    LIST_EACH (known, survey->waivers)
        if (known->use.expired == use->expired &&
            codec_equal(&waiver_layout, known->use.waiver, use->waiver))
            return known;
    struct waiver_use copy = {codec_copy(survey->pool, &waiver_layout, use->waiver),
                              .expired = use->expired};
    LIST_PUSH(survey->pool, survey->waivers, (struct fleet_waiver){.use = copy});
    return &survey->waivers.items[survey->waivers.count - 1];
}

static void add_standings(struct fleet_survey *survey, const struct judgement *judgement) {
    struct pool *scratch = pool_new();
    standing_list standings = standings_of(scratch, judgement);
    standings_merge(survey->pool, &survey->standings, &standings);
    for (size_t i = 0; i < judgement->waivers.count; i++) {
        struct fleet_waiver *waiver = same_waiver(survey, &judgement->waivers.items[i]);
        waiver->use.results += judgement->waivers.items[i].results;
        standings_merge(survey->pool, &waiver->standing,
                        &(standing_list){&standings.items[i], 1, 1});
    }
    pool_free(scratch);
}

void fleet_survey_add(struct fleet_survey *survey, size_t index,
                      const struct judgement *judgement) {
    struct pool *pool = survey->pool;
    const struct run *run = judgement->run;
    struct fleet_column *column = &survey->columns.items[index];
    column->run_id = pool_strdup(pool, run->info.id);
    column->verdict = judgement->verdict;
    column->summary = wording_totals(pool, judgement);
    column->problems = copy_lines(pool, &judgement->problems);
    column->notes = copy_lines(pool, &judgement->notes);
    add_standings(survey, judgement);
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
    const struct fleet_row *a = *(struct fleet_row *const *)left,
                           *b = *(struct fleet_row *const *)right;
    /* Passes and skips are not told apart. */
    if (a->mark != b->mark && (a->mark > MARK_PASSED || b->mark > MARK_PASSED))
        return a->mark > b->mark ? -1 : 1;
    return strcmp(a->name, b->name);
}

static void fill_gaps(struct fleet_survey *survey, size_t index) {
    struct fleet_column *column = &survey->columns.items[index];
    size_t gaps = 0;
    LIST_EACH (row, survey->rows) {
        if ((*row)->cells[index].label)
            continue;
        gaps++;
        (*row)->cells[index] = column->incomplete
                                   ? (struct fleet_cell){.mark = MARK_ABSENT, .label = "absent"}
                                   : (struct fleet_cell){.mark = MARK_NOT_SELECTED, .label = "-"};
    }
    if (gaps && !column->incomplete)
        LIST_PUSH(survey->pool, column->notes,
                  pool_printf(survey->pool, "the selection left out %zu of the fleet's %zu cases",
                              gaps, survey->rows.count));
}

static const char *summary_of(const struct fleet_survey *survey,
                              const struct verdict_tally *tally) {
    size_t silent = 0;
    LIST_EACH (column, survey->columns)
        silent += !column->run_id;
    struct text summary = {.pool = survey->pool};
    text_add(&summary, "%zu of %zu machine%s passed", tally->runs[VERDICT_PASS],
             survey->columns.count, text_plural(survey->columns.count));
    if (tally->runs[VERDICT_FAIL])
        text_add(&summary, ", %zu failed", tally->runs[VERDICT_FAIL]);
    if (tally->runs[VERDICT_INCONCLUSIVE] > silent)
        text_add(&summary, ", %zu gave no verdict", tally->runs[VERDICT_INCONCLUSIVE] - silent);
    if (silent)
        text_add(&summary, ", %zu did not report", silent);
    if (survey->problems.count)
        text_add(&summary, "; %zu input%s not counted", survey->problems.count,
                 text_plural(survey->problems.count));
    return text_string(&summary);
}

/* The fleet's problems or notes, then "MACHINE, MACHINE: LINE" for each of its machines' lines, so
 * that what ails a whole fleet is said once. */
static string_list all_lines(const struct fleet_survey *survey, bool problems) {
    struct pool *pool = survey->pool;
    string_list all = copy_lines(pool, problems ? &survey->problems : &survey->notes);
    struct map machines_by_line = {0};
    string_list lines = {0};
    LIST_EACH (column, survey->columns) {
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
            pool, all,
            pool_printf(pool, "%s: %s", (const char *)map_get(&machines_by_line, *line), *line));
    return all;
}

void fleet_survey_close(struct fleet_survey *survey) {
    struct pool *pool = survey->pool;
    if (survey->rows.count)
        qsort(survey->rows.items, survey->rows.count, sizeof(struct fleet_row *), compare_rows);
    LIST_EACH (row, survey->rows)
        survey->news += (*row)->mark >= MARK_IMPROVED;
    struct verdict_tally tally = {0};
    for (size_t i = 0; i < survey->columns.count; i++) {
        fill_gaps(survey, i);
        tally.runs[survey->columns.items[i].verdict]++;
    }
    survey->verdict = verdict_of_several(&tally, survey->problems.count);
    survey->summary = summary_of(survey, &tally);
    survey->all_problems = all_lines(survey, true);
    survey->all_notes = all_lines(survey, false);
    LIST_EACH (waiver, survey->waivers)
        if (!waiver->use.waiver->ticket)
            LIST_PUSH(pool, survey->all_notes,
                      pool_printf(pool, "waiver: %s", tickets_entry(pool, waiver->standing.items)));
}

struct fleet_story fleet_story(struct pool *pool, const struct fleet_survey *survey,
                               const struct fleet_row *row) {
    struct fleet_story story = {0};
    for (size_t i = 0; i < survey->columns.count; i++) {
        if (row->cells[i].mark != row->mark)
            continue;
        story.cell = story.cell ? story.cell : &row->cells[i];
        LIST_PUSH(pool, story.machines, survey->columns.items[i].machine);
    }
    return story;
}
