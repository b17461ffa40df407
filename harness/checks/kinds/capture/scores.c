#include "checks/kinds/capture/scores.h"

#include "base/hash.h"
#include "base/text.h"
#include "checks/kinds/capture/names.h"
#include "model/selection.h"

struct scoreboard *scores_new(struct job *job, const struct capture_plan *plan) {
    struct scoreboard *board = POOL_NEW(job->pool, struct scoreboard);
    *board = (struct scoreboard){
        {.job = job}, plan, .timeline = {{.pool = job->pool}, .total = plan->outline.launches}};
    LIST_EACH (kernel, plan->outline.kernels) {
        struct kernel_score *score = POOL_NEW(job->pool, struct kernel_score);
        *score =
            (struct kernel_score){*kernel, .fatal = text_list_has(&job->fatal, (*kernel)->name)};
        LIST_EACH (tolerance, plan->tolerances)
            if (name_matches(tolerance->kernel, (*kernel)->name))
                score->tolerance = tolerance;
        map_put(job->pool, &board->kernels, (*kernel)->name, score);
    }
    if (text_list_has(&job->fatal, CHECK_OF_TRANSFERS))
        replay_stop(&board->replay, "the driver does not survive its transfers");
    return board;
}

struct kernel_score *scores_begin(struct scoreboard *board, struct dispatch *dispatch) {
    struct kernel_score *score = map_get(&board->kernels, dispatch->launch->kernel);
    if (!score) {
        replay_stop(&board->replay, "it changed while it was being read");
        return NULL;
    }
    score->launches++;
    replay_blame(&board->replay, score->fatal ? CHECK_OF_TRANSFERS : score->outline->name);
    return dispatch_prepare(dispatch, !score->fatal) ? score : NULL;
}

const char *scores_place(const struct scoreboard *board, const struct dispatch *dispatch) {
    return pool_printf(board->replay.job->pool, "launch %zu of %zu, kernel `%s`",
                       dispatch->launch->number, board->plan->outline.last_launch,
                       dispatch->launch->kernel);
}

void scores_note_obstacle(const struct scoreboard *board, struct kernel_score *score,
                          const struct dispatch *dispatch) {
    if (score->obstacle.message && (!score->obstacle.is_limit || dispatch->obstacle.is_limit))
        return;
    score->obstacle = dispatch->obstacle;
    score->obstacle_place = scores_place(board, dispatch);
}

void scores_note_outputs(struct kernel_score *score, const struct dispatch *dispatch) {
    score->varies = score->varies || dispatch->kernel->traits.ordered;
    LIST_EACH (reached, dispatch->memories)
        if (reached->output.hash != reached->memory->seen.hash)
            score->digest =
                hash_bytes(score->digest, &reached->output.hash, sizeof reached->output.hash);
}

size_t *scores_spread(struct scoreboard *board, struct kernel_score *score, size_t memory) {
    while (score->spreads.count <= memory)
        LIST_PUSH(board->replay.job->pool, score->spreads, 0);
    return &score->spreads.items[memory];
}

struct output_difference scores_compare(const struct kernel_score *score,
                                        const struct dispatch *dispatch, size_t memory,
                                        const void *expected) {
    const struct reached_memory *reached = &dispatch->memories.items[memory];
    const text_table *parameters = &dispatch->kernel->parameters;
    return difference_of(&(struct output_pair){
        reached->memory->seen.bytes, expected, reached->output.bytes, reached->memory->bytes,
        reached->argument < parameters->count ? parameters->items[reached->argument].text : "",
        reached->memory->format, dispatch->kernel->traits, score->tolerance});
}

static void report_wrong(struct job *job, const struct kernel_score *score) {
    job_symptom(job, STAGE_VALUES, "values");
    job_count_wrong(job, score->wrong_values, score->worst);
    job_evidence(job, EVIDENCE_MISMATCHES, text_or(score->mismatches, ""));
    job_evidence(job, EVIDENCE_PICTURES, text_or(score->pictures, ""));
    job_evidence(job, EVIDENCE_CASE_FOLDER, text_or(score->case_folder, ""));
    if (score->wrong_launches > 1)
        job_fail(job, "%s; %zu of its %zu launches are wrong", score->wrong_message,
                 score->wrong_launches, score->launches);
    else
        job_fail(job, "%s", score->wrong_message);
}

static void report_coverage(struct job *job, const struct kernel_score *score) {
    if (score->unexplained && !score->drifted && !score->reordered && job_passing(job))
        job_error(job,
                  "%zu of its %zu launches give other bits, and the capture has only their hashes; "
                  "`clgate gate` can judge them",
                  score->unexplained, score->launches);
    job_note(job, "%zu of %zu launches compared", score->judged, score->launches);
    if (score->drifted)
        job_note(job, "%zu gave other bits, within tolerance", score->drifted);
    if (score->reordered)
        job_note(job, "%zu gave the same values in another order", score->reordered);
    if (score->unjudged)
        job_note(job, "%zu could not be judged: %s", score->unjudged, score->why_unjudged);
}

static void report_kernel(struct job *job, const struct kernel_score *score, bool compared) {
    if (score->wrong_message)
        report_wrong(job, score);
    if (score->obstacle.message)
        replay_report(job, score->obstacle_place, score->obstacle);
    /* Else it would be a skip on both sides. */
    if (score->lost_launch && score->reference_skipped && job->outputs == OUTPUTS_CHECK) {
        job_symptom(job, STAGE_LAUNCH, "limit");
        job_fail(job, "it cannot run some launches that the old driver can");
    }
    if (compared)
        report_coverage(job, score);
    else
        job_note(job, "%zu launch%s", score->launches, score->launches == 1 ? "" : "es");
    if (job_passing(job) && !score->varies && !score->unjudged)
        job_set_facts(job, &(struct facts){.digest = hash_hex(job->pool, score->digest)});
}

static void report_programs(struct replay *replay) {
    struct job *job = replay->job;
    size_t unused = 0;
    LIST_EACH (program, replay->programs)
        unused += !(*program)->kernels.count;
    if (!unused || !job_check(job, CHECK_OF_PROGRAMS))
        return;
    size_t broken = 0;
    LIST_EACH (program, replay->programs) {
        if ((*program)->kernels.count)
            continue;
        program_build(replay, *program);
        struct obstacle obstacle = (*program)->obstacle;
        if (obstacle.message && !obstacle.is_limit)
            job_symptom(job, STAGE_BUILD, "program-%zu", (*program)->number);
        if (obstacle.message && !broken)
            replay_report(job, "a program that is built and not launched", obstacle);
        broken += obstacle.message && !obstacle.is_limit;
    }
    job_note(job, "%zu built", unused);
}

void scores_report(struct scoreboard *board, bool compared) {
    struct job *job = board->replay.job;
    if (board->replay.stopped)
        return;
    LIST_EACH (kernel, board->plan->outline.kernels) {
        const struct kernel_score *score = map_get(&board->kernels, (*kernel)->name);
        if (score->launches && !score->fatal && job_check(job, "%s", (*kernel)->name))
            report_kernel(job, score, compared);
    }
    if (job_check(job, CHECK_OF_TRANSFERS)) {
        job_evidence(job, EVIDENCE_TIMELINE, text_string(&board->timeline.lines));
        if (board->replay.failed_transfer.message)
            replay_report(job, "a transfer", board->replay.failed_transfer);
        if (board->wrong_transfer) {
            job_symptom(job, STAGE_VALUES, "values");
            job_fail(job, "%s", board->wrong_transfer);
        }
    }
    job_check_end(job);
    report_programs(&board->replay);
}
