#include "opencl/record/recorder.h"

#include "os/clock.h"

static struct ocl_operand as_it_is(const void *data, size_t bytes) {
    return OPERAND(DATA, .bytes = data, .size = bytes);
}

struct ocl_recorder *recorder_new(struct pool *pool, FILE *file) {
    struct ocl_recorder *recorder = POOL_NEW(pool, struct ocl_recorder);
    *recorder = (struct ocl_recorder){as_it_is, .pool = pool, .stream = {pool, .file = file}};
    pthread_mutex_init(&recorder->lock, NULL);
    return recorder;
}

void recorder_lock(struct ocl_recorder *recorder) {
    pthread_mutex_lock(&recorder->lock);
    recorder->scratch = pool_new();
}

void recorder_unlock(struct ocl_recorder *recorder) {
    pool_free(recorder->scratch);
    pthread_mutex_unlock(&recorder->lock);
}

size_t recorder_add(struct ocl_recorder *recorder, struct ocl_record record) {
    static atomic_size_t threads;
    static _Thread_local size_t thread;
    record.thread = thread = thread ? thread : ++threads;
    record.time = clock_now();
    return record_write(&recorder->stream, &record);
}

static struct recorded_object *slot_of(const struct ocl_recorder *recorder, const void *handle) {
    char key[32];
    snprintf(key, sizeof key, "%p", handle);
    return map_get(&recorder->objects, key);
}

void recorder_bind(struct ocl_recorder *recorder, const void *handle, struct recorded_object as) {
    struct recorded_object *slot = slot_of(recorder, handle);
    if (slot)
        *slot = as;
    else if (handle)
        map_put(recorder->pool, &recorder->objects, pool_printf(recorder->pool, "%p", handle),
                pool_copy(recorder->pool, &as, sizeof as));
}

void recorder_give(struct ocl_recorder *recorder, const void *handle, const char *name) {
    recorder_bind(recorder, handle, (struct recorded_object){.id = ++recorder->last_id});
    RECORD(recorder, GIVEN, operand_object(recorder->last_id), operand_text(name));
}

struct recorded_object recorder_find(const struct ocl_recorder *recorder, const void *handle) {
    const struct recorded_object *slot = slot_of(recorder, handle);
    return slot ? *slot : (struct recorded_object){0};
}

struct ocl_operand recorder_handle(const struct ocl_recorder *recorder, const void *handle) {
    size_t id = recorder_find(recorder, handle).id;
    return id ? operand_object(id) : handle ? OPERAND(OPAQUE, .id = 0) : OPERAND(NULL, .id = 0);
}
