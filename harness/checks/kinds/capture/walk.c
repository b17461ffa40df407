#include "checks/kinds/capture/walk.h"

#include "checks/kinds/capture/calls.h"
#include "checks/kinds/capture/memory.h"
#include "checks/kinds/capture/names.h"
#include "opencl/clcap/file.h"
#include "opencl/clcap/stream.h"
#include "os/clock.h"

static void put_contents(struct replay *replay, const struct ocl_record *record) {
    struct replay_object *memory = object_find(replay, operand_at(record->operands, 0).id);
    struct ocl_operand data = operand_at(record->operands, 1);
    double started = clock_now();
    if (memory && (!data.bytes || data.size != memory->bytes || memory->sort == REPLAY_SAMPLER))
        replay_stop(replay, "the contents of a buffer have the wrong size");
    else if (memory && memory->handle)
        memory_write(replay, memory, data.bytes);
    replay->transfer_seconds += clock_now() - started;
}

static void take_launch(struct replay *replay, const struct ocl_record *record,
                        const struct walk_visitor *visitor) {
    struct captured_launch launch;
    struct dispatch dispatch = {replay, pool_new(), .launch = &launch};
    if (launch_from_record(dispatch.pool, record, &launch))
        visitor->launch(visitor->context, &dispatch);
    else
        replay_stop(replay, "a launch is malformed");
    dispatch_end(&dispatch);
}

static void take_other(struct replay *replay, const struct ocl_record *record) {
    replay_blame(replay, CHECK_OF_TRANSFERS);
    if (record->kind == OCL_RECORD_CALL && clcap_holds_call(record->call)) {
        replay_call(replay, record);
    } else if (record->kind == OCL_RECORD_CONTENTS) {
        put_contents(replay, record);
    } else if (record->kind == OCL_RECORD_PROGRAM) {
        program_declare(replay, record);
    } else {
        objects_release_all(replay);
        replay->program_ids = (struct map){0};
    }
}

bool replay_walk(struct replay *replay, const char *path, const struct walk_visitor *visitor) {
    struct pool *pool = pool_new();
    struct clcap_reader *reader = clcap_open(pool, path);
    for (const struct ocl_record *record; !replay->stopped && (record = clcap_next(reader));) {
        if (record->kind == OCL_RECORD_LAUNCH) {
            take_launch(replay, record, visitor);
            continue;
        }
        take_other(replay, record);
        if (visitor->other)
            visitor->other(visitor->context, record);
    }
    if (reader->damage)
        replay_stop(replay, "%s", reader->damage);
    replay_blame(replay, CHECK_OF_TRANSFERS);
    objects_release_all(replay);
    pool_free(pool);
    return !replay->stopped;
}
