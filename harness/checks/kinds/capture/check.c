#include "checks/kinds/capture/check.h"

#include "base/text.h"
#include "checks/kinds/capture/extract.h"
#include "checks/kinds/capture/memory.h"
#include "checks/kinds/capture/names.h"
#include "checks/kinds/capture/pictures.h"
#include "checks/kinds/capture/unsteady.h"
#include "checks/kinds/capture/walk.h"
#include "checks/measures/stopwatch.h"
#include "os/clock.h"
#include "os/files.h"

#include <math.h>
#include <stdlib.h>

/* A race may touch this many times the values that it was seen to. */
enum { SPREAD_MARGIN = 8, MOST_CONFIRMATIONS = 300 };
static const double CONFIRMING_SECONDS = 3;

struct launch_check {
    struct scoreboard *board;
    struct kernel_score *score;
    struct dispatch *dispatch;
    const struct memory_answer *answers;
    /* It starts from the reference's inputs. */
    bool comparable;
    bool wrong, drifted, reordered;
    const char *why_unjudged;
};

static const char *label_of(const struct dispatch *dispatch, size_t memory) {
    size_t argument = dispatch->memories.items[memory].argument;
    const text_table *parameters = &dispatch->kernel->parameters;
    if (argument < parameters->count && *parameters->items[argument].name)
        return pool_printf(dispatch->pool, "argument `%s`", parameters->items[argument].name);
    return argument == SIZE_MAX ? "shared memory"
                                : pool_printf(dispatch->pool, "argument %zu", argument);
}

static void check_inputs(struct launch_check *check) {
    struct dispatch *dispatch = check->dispatch;
    struct replay *replay = dispatch->replay;
    for (size_t i = 0; i < dispatch->memories.count; i++) {
        struct replay_object *memory = dispatch->memories.items[i].memory;
        struct snapshot wanted = check->answers[i].before;
        memory_refresh(replay, memory);
        if (!memory->handle || memory->seen.hash == wanted.hash)
            continue;
        /* A reference has no hash of what it could not make; and a gate's keeps an input only where
         * it had to leave out a transfer. */
        bool explained =
            memory->root->loose || !wanted.hash || (wanted.bytes && replay->job->outputs);
        if (!explained && !check->board->wrong_transfer)
            check->board->wrong_transfer = pool_printf(
                replay->job->pool, "before %s, %s does not hold what was written or copied to it",
                scores_place(check->board, dispatch), label_of(dispatch, i));
        memory->root->loose = true;
        if (wanted.bytes)
            memory_write(replay, memory, wanted.bytes);
    }
    check->comparable = true;
    for (size_t i = 0; i < dispatch->memories.count; i++) {
        struct replay_object *memory = dispatch->memories.items[i].memory;
        memory_refresh(replay, memory);
        check->comparable = check->comparable && memory->seen.hash == check->answers[i].before.hash;
    }
}

/* NULL where only their hash is known. */
static const void *expected_bytes(const struct launch_check *check, size_t memory) {
    struct snapshot after = check->answers[memory].after,
                    seen = check->dispatch->memories.items[memory].memory->seen;
    return after.hash == seen.hash ? seen.bytes : after.bytes;
}

static const char *mismatch_at(struct pool *pool, const struct output_difference *found,
                               size_t index, const void *expected, const void *actual) {
    const struct scalar_type *type = found->type.scalar;
    return pool_printf(pool, "[%zu]: expected %s, got %s", index,
                       scalar_format(pool, type, scalar_load(type, expected, index)),
                       scalar_format(pool, type, scalar_load(type, actual, index)));
}

static void note_wrong(struct launch_check *check, size_t memory,
                       const struct output_difference *found) {
    struct kernel_score *score = check->score;
    struct dispatch *dispatch = check->dispatch;
    struct pool *pool = dispatch->replay->job->pool;
    check->wrong = true;
    score->wrong_values += found ? found->wrong : 1;
    score->worst = fmax(score->worst, found ? found->worst : 0);
    if (score->mismatches || (score->wrong_message && !found))
        return;
    const char *place = pool_printf(pool, "%s, %s", scores_place(check->board, dispatch),
                                    label_of(dispatch, memory));
    if (!found) {
        score->wrong_message = pool_printf(pool, "%s: its integers have another hash", place);
        return;
    }
    const void *expected = expected_bytes(check, memory),
               *actual = dispatch->memories.items[memory].output.bytes;
    struct text lines = {.pool = pool};
    for (size_t i = 0; i < found->wrong && i < MISMATCHES_KEPT; i++)
        text_add_item(&lines, "\n", "%s",
                      mismatch_at(pool, found, found->first[i], expected, actual));
    score->mismatches = text_string(&lines);
    if (!score->wrong_message)
        score->wrong_message = pool_printf(
            pool, "%s: %zu of %zu values differ; %s %s", place, found->wrong, found->values,
            found->type.scalar->name, mismatch_at(pool, found, found->first[0], expected, actual));
    score->pictures = pictures_of(pool, dispatch->memories.items[memory].memory, found->type.scalar,
                                  expected, actual);
    score->case_folder =
        extract_case(dispatch, &(struct extracted_output){memory, expected, found, place});
}

static size_t spread_of(const struct launch_check *check, size_t memory) {
    size_t learnt = *scores_spread(check->board, check->score, memory),
           kept = check->answers[memory].spread;
    return learnt > kept ? learnt : kept;
}

static void judge_by_hash(struct launch_check *check, size_t memory) {
    struct kernel_traits traits = check->dispatch->kernel->traits;
    bool may_vary = traits.atomics || spread_of(check, memory) || check->score->tolerance;
    if (!may_vary && !traits.floats && !traits.doubles &&
        check->dispatch->memories.items[memory].memory->sort != REPLAY_IMAGE) {
        note_wrong(check, memory, NULL);
        return;
    }
    check->score->unexplained += !may_vary && !check->why_unjudged;
    check->why_unjudged = "the capture has only their hashes";
}

static bool is_reordering(const struct dispatch *dispatch) {
    return dispatch->kernel->traits.ordered &&
           dispatch_bag(dispatch) == dispatch->launch->answer.bag;
}

static void judge_output(struct launch_check *check, size_t memory) {
    const void *expected = expected_bytes(check, memory);
    if (!expected) {
        judge_by_hash(check, memory);
        return;
    }
    struct output_difference found =
        scores_compare(check->score, check->dispatch, memory, expected);
    size_t spread = spread_of(check, memory);
    check->reordered = check->reordered || found.reordered;
    check->drifted = check->drifted || (!found.wrong && !found.reordered);
    if (!found.wrong)
        return;
    if (check->dispatch->replay->job->outputs == OUTPUTS_CONFIRM)
        unsteady_note(check->board, check->score, memory, 1 + found.wrong);
    else if (spread > 1 && (check->dispatch->kernel->traits.ordered ||
                            found.wrong <= SPREAD_MARGIN * (spread - 1)))
        check->why_unjudged = "the reference driver does not repeat its own output";
    else
        note_wrong(check, memory, &found);
}

static void judge_outputs(struct launch_check *check) {
    const struct dispatch *dispatch = check->dispatch;
    for (size_t i = 0; i < dispatch->memories.count && !dispatch->replay->stopped; i++) {
        const struct snapshot *output = &dispatch->memories.items[i].output;
        if (!output->bytes || output->hash == check->answers[i].after.hash)
            continue;
        if (is_reordering(dispatch)) {
            check->reordered = true;
            return;
        }
        judge_output(check, i);
    }
}

static void confirm(struct launch_check *check) {
    struct dispatch *dispatch = check->dispatch;
    double deadline = clock_now() + CONFIRMING_SECONDS / (double)check->score->outline->launches;
    for (size_t round = 0; round < MOST_CONFIRMATIONS && clock_now() < deadline; round++) {
        replay_blame(dispatch->replay, check->score->outline->name);
        dispatch_rewind(dispatch);
        if (!dispatch_run(dispatch))
            return;
        dispatch_read_outputs(dispatch);
        judge_outputs(check);
    }
}

static void take_reference_outputs(const struct launch_check *check) {
    struct dispatch *dispatch = check->dispatch;
    bool rewritten = false;
    for (size_t i = 0; i < dispatch->memories.count; i++) {
        struct reached_memory *reached = &dispatch->memories.items[i];
        struct replay_object *memory = reached->memory;
        bool right = reached->output.hash == check->answers[i].after.hash;
        if (!right && reached->output.bytes && expected_bytes(check, i)) {
            memory_write(dispatch->replay, memory, expected_bytes(check, i));
            right = rewritten = true;
        }
        if (!right || memory == memory->root)
            memory->root->loose = !right;
    }
    for (size_t i = 0; rewritten && i < dispatch->memories.count; i++) {
        free((void *)dispatch->memories.items[i].output.bytes);
        dispatch->memories.items[i].output = (struct snapshot){0};
    }
}

static void count_launch(const struct launch_check *check) {
    struct kernel_score *score = check->score;
    bool unjudged = check->why_unjudged && !check->wrong;
    score->wrong_launches += check->wrong;
    score->unjudged += unjudged;
    score->judged += !unjudged;
    score->drifted += check->drifted;
    score->reordered += check->reordered;
    score->why_unjudged = score->why_unjudged ? score->why_unjudged : check->why_unjudged;
}

/* Saves the launch first, in case it is the one that the worker does not survive. */
static bool run_suspect(const struct launch_check *check) {
    struct dispatch *dispatch = check->dispatch;
    struct job *job = dispatch->replay->job;
    const char *place = scores_place(check->board, dispatch),
               *folder = extract_case(dispatch, &(struct extracted_output){.description = place});
    job_evidence_ahead(job, folder ? EVIDENCE_CASE_FOLDER : "launch", text_or(folder, place));
    bool ran = dispatch_run(dispatch);
    job_evidence_ahead(job, "last_good_launch", place);
    if (folder)
        folder_remove(folder);
    return ran;
}

static void check_launch(void *context, struct dispatch *dispatch) {
    const struct launch_answer *answer = &dispatch->launch->answer;
    struct job *job = dispatch->replay->job;
    struct launch_check check = {context, scores_begin(context, dispatch), dispatch,
                                 .answers = answer->memories.items};
    if (!check.score)
        return;
    if (!answer->given)
        replay_stop(dispatch->replay, "it has no answers, since the driver that it was made on "
                                      "could not replay it; `clgate gate` needs none");
    if (!dispatch->replay->stopped)
        check_inputs(&check);
    if (dispatch->replay->stopped)
        return;
    bool ran = text_list_has(&job->suspects, dispatch->launch->kernel) ? run_suspect(&check)
                                                                       : dispatch_run(dispatch);
    timeline_add(&check.board->timeline, dispatch->launch->number, check.score->outline->name,
                 answer->nanoseconds, dispatch->nanoseconds);
    dispatch_read_outputs(dispatch);
    check.score->reference_skipped = check.score->reference_skipped || !answer->ran;
    if (!ran) {
        scores_note_obstacle(check.board, check.score, dispatch);
        check.score->lost_launch =
            check.score->lost_launch || (answer->ran && dispatch->obstacle.is_limit);
    } else if (!answer->ran || !check.comparable) {
        check.why_unjudged = answer->ran ? "their inputs differ from the reference's"
                                         : "the reference driver could not run them";
        count_launch(&check);
    } else {
        scores_note_outputs(check.score, dispatch);
        judge_outputs(&check);
        count_launch(&check);
        if (job->outputs == OUTPUTS_CONFIRM && job_wants(job, check.score->outline->name))
            confirm(&check);
    }
    if (!dispatch->replay->stopped)
        take_reference_outputs(&check);
}

void answers_check(struct job *job, const struct capture_plan *plan) {
    struct scoreboard *board = scores_new(job, plan);
    const char *path =
        job->outputs ? path_join(job->pool, job->scratch, SCRATCH_REFERENCE) : plan->path;
    if (!path_is_file(path))
        replay_stop(&board->replay,
                    "the old driver did not get through it, so there is nothing to compare with");
    unsteady_load(board);
    if (stopwatch_use_events(job) &&
        replay_walk(&board->replay, path, &(struct walk_visitor){check_launch, .context = board}) &&
        job->outputs != OUTPUTS_CONFIRM)
        scores_report(board, true);
}
