#include "checks/kinds/capture/answers.h"

#include "checks/kinds/capture/memory.h"
#include "checks/kinds/capture/names.h"
#include "checks/kinds/capture/scores.h"
#include "checks/kinds/capture/walk.h"
#include "checks/measures/stopwatch.h"
#include "opencl/clcap/file.h"
#include "os/clock.h"
#include "os/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* Of each kernel in a file that is to last: they are kept in full, and run again to see what
 * varies. */
enum { FIRST_LAUNCHES = 2, REPEATS = 2, REPEATS_WITH_ATOMICS = 32 };
static const double REPEATING_SECONDS = 0.5;

struct answering {
    struct scoreboard *board;
    struct keeping keeping;
    /* NULL where nothing is written. */
    struct clcap_writer *writer;
    /* Launches are left out, so each that is kept comes with its inputs, in place of all transfers.
     */
    bool thins;
};

static void pass_on(void *context, const struct ocl_record *record) {
    const struct answering *answering = context;
    const struct ocl_entry *entry = &ocl_entries[record->call];
    bool thins = answering->thins && record->kind == OCL_RECORD_CALL;
    if (!answering->writer || (thins && entry->parameters[0].object == OBJECT_QUEUE))
        return;
    struct pool *pool = pool_new();
    struct ocl_record copy = *record;
    if (thins && record->call == OCL_CALL_clCreateBuffer && record->operands.count > entry->arity) {
        copy.operands = operands_copy(pool, record->operands.items, record->operands.count);
        copy.operands.items[ocl_parameter_index(entry, "host_ptr")] = OPERAND(NULL, .id = 0);
        copy.operands.items[ocl_parameter_index(entry, "flags")].number &=
            ~(uint64_t)(CL_MEM_COPY_HOST_PTR | CL_MEM_USE_HOST_PTR);
    }
    clcap_write(answering->writer, &copy);
    pool_free(pool);
}

static void write_inputs(const struct answering *answering, struct dispatch *dispatch) {
    LIST_EACH (reached, dispatch->memories) {
        struct replay_object *memory = reached->memory;
        if (memory->handle &&
            (memory->root->has_views || memory->written_hash != memory->seen.hash))
            clcap_write(answering->writer,
                        &(struct ocl_record){
                            OCL_RECORD_CONTENTS,
                            .operands = OPERANDS(dispatch->pool, operand_object(memory->id),
                                                 OPERAND(DATA, .bytes = memory->seen.bytes,
                                                         .size = memory->bytes))});
    }
}

/* Leaves the outputs of its last run. */
static void look_for_spread(struct scoreboard *board, struct kernel_score *score,
                            struct dispatch *dispatch) {
    size_t count = dispatch->memories.count,
           repeats = dispatch->kernel->traits.atomics ? REPEATS_WITH_ATOMICS : REPEATS;
    struct snapshot *first = POOL_ARRAY(dispatch->pool, struct snapshot, count);
    for (size_t i = 0; i < count; i++) {
        struct snapshot output = dispatch->memories.items[i].output;
        const struct snapshot *seen = &dispatch->memories.items[i].memory->seen;
        first[i] = (struct snapshot){
            output.hash, .bytes = output.hash == seen->hash
                                      ? seen->bytes
                                      : pool_copy(dispatch->pool, output.bytes, output.size)};
    }
    double deadline = clock_now() + REPEATING_SECONDS;
    for (size_t round = 0; round < repeats && (!round || clock_now() < deadline); round++) {
        dispatch_rewind(dispatch);
        dispatch_run(dispatch);
        dispatch_read_outputs(dispatch);
        for (size_t i = 0; i < count && !board->replay.stopped; i++) {
            if (dispatch->memories.items[i].output.hash == first[i].hash)
                continue;
            size_t *known = scores_spread(board, score, i),
                   spread = 1 + scores_compare(score, dispatch, i, first[i].bytes).wrong;
            *known = spread > *known ? spread : *known;
        }
    }
}

static bool keeps_in_full(const struct answering *answering, const struct dispatch *dispatch) {
    struct keeping keeping = answering->keeping;
    size_t size = clcap_size(answering->writer), launches = dispatch->kernel->launches;
    /* Ever fewer of the later ones, so that the end of a long job is seen too. */
    bool chosen = launches <= FIRST_LAUNCHES ||
                  (!(launches & (launches - 1)) && size < 2 * keeping.ample_bytes);
    return !keeping.most_bytes || size < (chosen ? keeping.most_bytes : keeping.ample_bytes);
}

static void write_launch(const struct answering *answering, struct kernel_score *score,
                         struct dispatch *dispatch) {
    struct captured_launch launch = *dispatch->launch;
    bool full = keeps_in_full(answering, dispatch), ran = !dispatch->obstacle.message;
    launch.answer = (struct launch_answer){
        true, ran, dispatch->nanoseconds,
        .bag = dispatch->kernel->traits.ordered ? dispatch_bag(dispatch) : 0};
    for (size_t i = 0; i < dispatch->memories.count; i++) {
        struct replay_object *memory = dispatch->memories.items[i].memory;
        struct memory_answer answer = {memory->seen, dispatch->memories.items[i].output,
                                       *scores_spread(answering->board, score, i)};
        bool changed = answer.after.hash != answer.before.hash;
        if (!full || !memory->root->loose)
            answer.before = (struct snapshot){.hash = answer.before.hash};
        if (!full || !changed)
            answer.after = (struct snapshot){.hash = answer.after.hash};
        LIST_PUSH(dispatch->pool, launch.answer.memories, answer);
    }
    LIST_EACH (reached, dispatch->memories) {
        struct replay_object *memory = reached->memory;
        if (full ? memory == memory->root : reached->output.hash != memory->seen.hash)
            memory->root->loose = !full;
        memory->written_hash = reached->output.hash;
    }
    struct ocl_record record = launch_to_record(dispatch->pool, &launch);
    clcap_write(answering->writer, &record);
}

static void take_launch(void *context, struct dispatch *dispatch) {
    struct answering *answering = context;
    struct keeping keeping = answering->keeping;
    struct scoreboard *board = answering->board;
    size_t number = dispatch->launch->number;
    struct kernel_score *score =
        keeping.last && number > keeping.last ? NULL : scores_begin(board, dispatch);
    if (!score)
        return;
    score->launches -= number < keeping.first;
    if (number < keeping.first || (keeping.every && (score->launches - 1) % keeping.every)) {
        dispatch->kernel->launches -= dispatch_run(dispatch);
        return;
    }
    LIST_EACH (reached, dispatch->memories)
        memory_refresh(&board->replay, reached->memory);
    if (answering->writer && answering->thins)
        write_inputs(answering, dispatch);
    bool ran = dispatch_run(dispatch);
    size_t launches = dispatch->kernel->launches;
    if (!ran) {
        scores_note_obstacle(board, score, dispatch);
        dispatch_take_answer(dispatch);
    }
    dispatch_read_outputs(dispatch);
    if (board->replay.stopped)
        return;
    if (ran && keeping.most_bytes && launches <= FIRST_LAUNCHES)
        look_for_spread(board, score, dispatch);
    dispatch->kernel->launches = launches;
    scores_note_outputs(score, dispatch);
    if (answering->writer)
        write_launch(answering, score, dispatch);
}

void answers_take(struct job *job, const struct capture_plan *plan) {
    enum { QUICK = 1, LASTING = 6 };
    struct keeping keeping = plan->keeping;
    struct answering answering = {scores_new(job, plan), keeping,
                                  .thins = keeping.first > 1 || keeping.every > 1};
    struct replay *replay = &answering.board->replay;
    const char *path = path_join(job->pool, job->scratch, SCRATCH_REFERENCE);
    if (!path_is_file(path) &&
        !(answering.writer = clcap_create(job->pool, path, keeping.most_bytes ? LASTING : QUICK)))
        replay_stop(replay, "cannot write %s: %s", path, strerror(errno));
    if (stopwatch_use_events(job) &&
        replay_walk(replay, plan->path, &(struct walk_visitor){take_launch, pass_on, &answering}) &&
        answering.writer && !clcap_commit(answering.writer))
        replay_stop(replay, "cannot write %s: %s", path, strerror(errno));
    scores_report(answering.board, false);
}
