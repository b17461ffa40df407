/* The trace's file, and the names that it gives to objects. */
#include "opencl/trace/recorder.h"

#include "os/clock.h"
#include "os/files.h"

#include <fcntl.h>
#include <pthread.h>
#include <unistd.h>

struct recorder recorder;

static pthread_mutex_t lock = PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP;

bool trace_is_recording(void) {
    return recorder.pool;
}

bool recorder_in_wanted_check(void) {
    return text_equal(*recorder.params.running_check, recorder.params.check);
}

bool recorder_enter(void) {
    if (!trace_is_recording())
        return false;
    pthread_mutex_lock(&lock);
    bool inside = recorder.params.check && recorder_in_wanted_check();
    if (recorder.check_began && !inside) {
        ranges_flush();
        recorder_leave();
        return false;
    }
    recorder.check_began = inside;
    return true;
}

void recorder_leave(void) {
    pthread_mutex_unlock(&lock);
}

void recorder_write(const char *kind, json_t *record) {
    ranges_flush();
    struct pool *pool = pool_new();
    json_set_text(json_owned(pool, record), "kind", kind);
    const char *line = pool_printf(pool, "%s\n", json_line(pool, record));
    if (!file_write_all(recorder.fd, line, strlen(line))) {
        perror(recorder.params.path);
        _exit(3);
    }
    pool_free(pool);
    LIST_PUSH(recorder.pool, recorder.lines, clock_now());
}

static json_t *text_record(const char *format, va_list args) {
    return json_pack("{so}", "text", json_from_text(pool_vprintf(recorder.pool, format, args)));
}

void recorder_say(const char *kind, const char *format, ...) {
    va_list args;
    va_start(args, format);
    recorder_write(kind, text_record(format, args));
    va_end(args);
}

void recorder_expect(bool holds, const char *format, ...) {
    va_list args;
    va_start(args, format);
    json_t *record = text_record(format, args);
    va_end(args);
    json_set_flag(record, "broken", !holds && !recorder.standing_in);
    recorder_write("expect", record);
}

void trace_refuse(const char *why) {
    if (!recorder_enter())
        return;
    recorder_say("refuse", "%s", why);
    recorder_leave();
}

const char *recorder_new_name(const char *stem) {
    size_t *count = map_get(&recorder.counters, stem);
    if (!count) {
        count = POOL_NEW(recorder.pool, size_t);
        map_put(recorder.pool, &recorder.counters, pool_strdup(recorder.pool, stem), count);
    }
    return pool_printf(recorder.pool, "%s%zu", stem, ++*count);
}

struct traced_object *object_add(const void *handle, const char *name) {
    struct traced_object *object = POOL_NEW(recorder.pool, struct traced_object);
    object->name = name;
    map_put(recorder.pool, &recorder.objects, pool_printf(recorder.pool, "%p", handle), object);
    return object;
}

const struct traced_object *object_find(const void *handle) {
    char key[32];
    snprintf(key, sizeof key, "%p", handle);
    return handle ? map_get(&recorder.objects, key) : NULL;
}

const char *object_name(const void *handle) {
    const struct traced_object *object = object_find(handle);
    if (handle && !object)
        trace_refuse("it uses an object that came from a query");
    return object ? object->name : "NULL";
}

static void note_call(enum ocl_call call) {
    const char *name = ocl_call_name((int)call);
    if (call == OCL_CALL_clGetEventProfilingInfo)
        timing_saw_events();
    if (calls_are_wrapped(call) || text_starts_with(name, "clGet") || !recorder_enter())
        return;
    recorder_say("refuse", "it calls %s", name);
    recorder_leave();
}

bool trace_start(const struct trace_params *params) {
    recorder.fd = open(params->path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    if (recorder.fd < 0)
        return false;
    recorder.pool = pool_new();
    recorder.params = *params;
    object_add(params->device->id, "device");
    object_add(params->context, "context");
    object_add(params->queue, "queue");
    calls_wrap();
    ocl_watch(&(struct ocl_watcher){.called = note_call});
    return true;
}
