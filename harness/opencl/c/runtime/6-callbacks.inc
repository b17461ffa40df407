//@ new_recorder calls_seen object_seen status_seen turn_seen record
/* The user data of callbacks: how often one was called, and with what the last time. */
struct recorder {
    _Atomic cl_long calls, object, status, turn;
    /* Optional: what the callback calls first. */
    void (*inner_call)(struct recorder *);
    void *function;
    cl_long word[16];
};
#define new_recorder() zeros(sizeof(struct recorder))
#define calls_seen(by) (((struct recorder *)(by))->calls)
#define object_seen(by) ((void *)((struct recorder *)(by))->object)
#define status_seen(by) (((struct recorder *)(by))->status)
#define turn_seen(by) (((struct recorder *)(by))->turn)

static void record(struct recorder *recorder, const void *object, cl_int status) {
    static _Atomic int turns;
    if (!recorder)
        return;
    recorder->object = (intptr_t)object;
    recorder->status = status;
    recorder->turn = ++turns;
    if (recorder->inner_call)
        recorder->inner_call(recorder);
    recorder->calls++;
}

//@ CALL_WITHIN
#include <dlfcn.h>
static void make_inner_call(struct recorder *by) {
#define THREE_WORDS cl_long, cl_long, cl_long
    cl_int (*function)(THREE_WORDS, THREE_WORDS, THREE_WORDS, THREE_WORDS, THREE_WORDS) = by->function;
    cl_long *word = by->word;
    cl_int code = function(word[0], word[1], word[2], word[3], word[4], word[5], word[6], word[7],
                           word[8], word[9], word[10], word[11], word[12], word[13], word[14]);
    if (code)
        fail("a call within a callback returned %d", code);
}

static cl_long call_within(struct recorder *by, const char *name, const cl_long *word) {
    by->inner_call = make_inner_call;
    by->function = dlsym(dlopen(NULL, RTLD_NOW), name);
    memcpy(by->word, word, sizeof by->word);
    if (strstr(name, "Release"))
        (void)disown((void *)word[0]);
    return 0;
}
#define CALL_WITHIN(by, name, ...) call_within(by, name, (cl_long[16]){__VA_ARGS__})

//@ await_callback
static cl_long await_callback(void *recorder) {
    for (int slept = 0; !calls_seen(recorder); slept++, usleep(1000))
        if (slept == 2000)
            fail("the callback was not called within 2 s");
    return calls_seen(recorder);
}

//@ pause_briefly
static int pause_briefly(void) { return usleep(20000); }

//@ complete_later
#include <pthread.h>
static void *complete_after_pause(void *event) {
    pause_briefly();
    clSetUserEventStatus(event, CL_COMPLETE);
    return NULL;
}

static cl_long complete_later(void *event) {
    pthread_t thread;
    if (pthread_create(&thread, NULL, complete_after_pause, event))
        fail("cannot start a thread");
    return 0;
}

//@ on_context
static void CL_CALLBACK on_context(cl_context of, void *to) { record(to, of, 0); }

//@ on_context_error
static void CL_CALLBACK on_context_error(const char *text, const void *more, size_t size, void *to) {
    (void)more, (void)size;
    record(to, text, 0);
}

//@ on_event
static void CL_CALLBACK on_event(cl_event of, cl_int status, void *to) { record(to, of, status); }

//@ on_memory
static void CL_CALLBACK on_memory(cl_mem of, void *to) { record(to, of, 0); }

//@ on_program
static void CL_CALLBACK on_program(cl_program of, void *to) { record(to, of, 0); }

//@ on_svm_free
static void CL_CALLBACK on_svm_free(cl_command_queue of, cl_uint count, void **all, void *to) {
    (void)all;
    record(to, of, count);
}

//@ on_native_kernel
/* Adds 1 to each cl_uint. */
static void CL_CALLBACK on_native_kernel(void *arguments) {
    struct { void *recorder; cl_uint *memory; size_t count; } *given = arguments;
    for (size_t i = 0; given && i < given->count; i++)
        given->memory[i]++;
    if (given)
        record(given->recorder, arguments, 0);
}

