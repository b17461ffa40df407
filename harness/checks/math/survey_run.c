/* Keeps the device and the host's cores busy together: while one batch is checked, the next runs.
 */
#include "checks/math/survey_run.h"

#include "checks/math/batch.h"
#include "checks/math/team.h"

/* The tiles that a thread takes at once, at most: enough for the prefetcher to get going. */
enum { TASK_TILES = 16 };

struct survey_work {
    const struct math_survey *survey;
    struct checker **checkers;
    struct math_batch *batch;
    size_t task_columns;
};

struct survey_place {
    size_t strand, column;
};

static struct survey_place task_start(const struct survey_work *work, size_t task) {
    size_t first = task * work->task_columns;
    return (struct survey_place){first / work->batch->columns, first % work->batch->columns};
}

static void *operand_tile(const struct math_batch *batch, size_t operand,
                          struct survey_place place) {
    const struct math_rule *rule = &batch->survey->rule;
    if (!batch->operands[operand] || inputs_are_ramps(&batch->survey->inputs))
        return batch->operands[operand];
    size_t size = builtin_operand_type(&rule->function, rule->format, operand)->size;
    return (char *)batch->operands[operand] + (place.strand * batch->columns + place.column) * size;
}

static void fill_task(void *context, size_t member, size_t task) {
    (void)member;
    const struct survey_work *work = context;
    struct survey_place place = task_start(work, task);
    for (size_t end = place.column + work->task_columns; place.column < end; place.column += TILE) {
        void *operands[MAX_OPERANDS];
        for (size_t i = 0; i < MAX_OPERANDS; i++)
            operands[i] = operand_tile(work->batch, i, place);
        inputs_write_tile(&work->survey->inputs, place.strand,
                          work->batch->first_column + place.column, operands);
    }
}

static struct math_tile tile_at(const struct math_batch *batch, struct survey_place place) {
    const struct math_survey *survey = batch->survey;
    struct math_tile tile = {
        .strand = place.strand,
        .column = batch->first_column + place.column,
        .order =
            (batch->first_column * STRANDS + place.strand * batch->columns + place.column) / TILE};
    for (size_t i = 0; i < MAX_OPERANDS; i++)
        tile.operands[i] = operand_tile(batch, i, place);
    tile.place = place.strand * batch->columns + place.column;
    tile.is_ramp = inputs_are_ramps(&survey->inputs);
    if (tile.is_ramp)
        tile.offset = inputs_ramp_start(tile.strand, tile.column);
    for (size_t output = 0; output < builtin_output_count(&survey->rule.function); output++) {
        size_t size =
            builtin_output_type(&survey->rule.function, survey->rule.format, output)->size;
        for (size_t width = 0; width < survey->widths.count; width++) {
            const char *row = batch->answers[output][width][place.strand];
            tile.answers[output][width] = row ? row + place.column * size : NULL;
        }
    }
    return tile;
}

static void check_task(void *context, size_t member, size_t task) {
    const struct survey_work *work = context;
    struct survey_place place = task_start(work, task);
    for (size_t end = place.column + work->task_columns; place.column < end; place.column += TILE) {
        struct math_tile tile = tile_at(work->batch, place);
        checker_check(work->checkers[member], &tile);
    }
}

static void share_out(struct team *team, struct survey_work *work, struct math_batch *batch,
                      team_task *task) {
    work->batch = batch;
    team_run(team, STRANDS * batch->columns / work->task_columns, task, work);
}

static bool start(struct team *team, struct survey_work *work, struct math_batch *batch,
                  uint64_t first_column) {
    batch->first_column = first_column;
    if (!inputs_are_ramps(&work->survey->inputs))
        share_out(team, work, batch, fill_task);
    return batch_launch(batch);
}

static bool run_batches(struct job *job, struct team *team, struct survey_work *work,
                        struct math_batch **batches, uint64_t count) {
    const size_t columns = batches[0]->columns;
    if (!start(team, work, batches[0], 0))
        return false;
    for (uint64_t i = 0; i < count; i++) {
        struct math_batch *batch = batches[i % 2];
        if (!batch_fetch(batch) ||
            (i + 1 < count && !start(team, work, batches[(i + 1) % 2], (i + 1) * columns)))
            return false;
        share_out(team, work, batch, check_task);
        if (!batch_release(batch))
            return false;
        job_progress_in_loop(job);
    }
    return true;
}

bool survey_run(struct job *job, const struct math_survey *survey, struct math_findings *findings) {
    struct math_kernels *kernels = POOL_NEW(job->pool, struct math_kernels);
    if (!kernels_build(job, survey, kernels))
        return false;
    size_t columns = batch_columns(job, survey);
    uint64_t count = survey->inputs.count / STRANDS / columns;
    struct math_differences *differences = POOL_NEW(job->pool, struct math_differences);
    struct math_batch *batches[2] = {0};
    for (size_t i = 0; i < (count > 1 ? 2U : 1U); i++) {
        batches[i] = batch_new(job, survey, kernels, differences, columns);
        if (!batches[i])
            return false;
    }
    struct survey_work work = {.survey = survey,
                               .task_columns =
                                   columns < TASK_TILES * TILE ? columns : TASK_TILES * TILE};
    struct team *team = team_new(
        job->pool, count == 1 && columns == TILE ? 1 : STRANDS * columns / work.task_columns);
    work.checkers = POOL_ARRAY(job->pool, struct checker *, team_size(team));
    for (size_t i = 0; i < team_size(team); i++)
        work.checkers[i] =
            checker_new(job->pool, &survey->rule, &survey->widths, vector_units()[0]);
    if (!run_batches(job, team, &work, batches, count))
        return false;
    for (size_t i = 0; i < team_size(team); i++)
        findings_merge(findings, &work.checkers[i]->findings);
    return true;
}
