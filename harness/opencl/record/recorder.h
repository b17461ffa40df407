/* Writes records for any number of threads, and gives each object an id. */
#pragma once

#include "opencl/extent.h"
#include "opencl/record/encoding.h"

#include <pthread.h>

struct recorded_object {
    size_t id;
    struct ocl_image_layout image;
};

/* Host memory that has an id. */
struct host_memory {
    size_t id;
    const unsigned char *start;
    size_t bytes;
    /* The device uses it in place, so that it outlives the call that it was given to. */
    bool shared;
    /* Of a mapping: whether the host writes it; and of an image's, the ids of its pitches. */
    bool mapped, written;
    struct ocl_box box;
    size_t row_pitch_id, slice_pitch_id;
};

struct ocl_recorder {
    /* How host data is recorded. It is called with the lock held. At first, as it is. */
    struct ocl_operand (*describe)(const void *data, size_t bytes);
    pthread_mutex_t lock;
    /* `scratch` lasts while the lock is held. */
    struct pool *pool, *scratch;
    struct record_stream stream;
    size_t last_id;
    struct map objects;
    LIST(struct host_memory) blocks;
};

/* It uses `pool` from any thread, so nothing else may. */
struct ocl_recorder *recorder_new(struct pool *pool, FILE *file);
void recorder_lock(struct ocl_recorder *recorder);
void recorder_unlock(struct ocl_recorder *recorder);

/* The rest need the lock. */

/* Stamps it with the thread and the time, and returns its sequence. */
size_t recorder_add(struct ocl_recorder *recorder, struct ocl_record record);
#define RECORD(recorder, of_kind, ...) RECORD_CHECKED(recorder, of_kind, true, __VA_ARGS__)
#define RECORD_CHECKED(recorder, of_kind, holds, ...)                                              \
    recorder_add(recorder,                                                                         \
                 (struct ocl_record){OCL_RECORD_##of_kind, .broken = !(holds),                     \
                                     .operands = OPERANDS((recorder)->scratch, __VA_ARGS__)})

/* From now on the handle is this object, whatever it was before. */
void recorder_bind(struct ocl_recorder *recorder, const void *handle, struct recorded_object as);
/* An object that was made before the recording began. */
void recorder_give(struct ocl_recorder *recorder, const void *handle, const char *name);
/* Its id is 0 when the recorder has not seen it made. */
struct recorded_object recorder_find(const struct ocl_recorder *recorder, const void *handle);
struct ocl_operand recorder_handle(const struct ocl_recorder *recorder, const void *handle);
