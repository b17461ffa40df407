/* Script functions for what happens on another thread: callbacks, and events completed later. */
#include "checks/probes/api/script/helpers.h"

#include "checks/probes/api/script/callbacks.h"
#include "os/clock.h"

#include <pthread.h>

/* A callback that is due comes within microseconds, so only a lost one reaches this. */
enum { CALLBACK_PATIENCE_MS = 2000 };

DEFINE_NAME(callback, value_number(1))
DEFINE_NAME(recorder, value_handle(callback_notes_new()))

static struct callback_notes *given_recorder(const struct helper_call *call) {
    return value_pointer(call->args[0]);
}

DEFINE_NAME(calls, value_number(given_recorder(call)->calls))
DEFINE_NAME(status_seen, value_number(given_recorder(call)->status))
DEFINE_NAME(object_seen, value_handle((void *)given_recorder(call)->object))
DEFINE_NAME(turn, value_number(given_recorder(call)->turn))

static void fail_inner_call(struct job *job, const struct callback_notes *notes) {
    const char *name = ocl_entries[notes->inner_call].name;
    job_wrong_code(job, name, notes->inner_code, true);
    job_fail(job, "within a callback, %s returned %s", name,
             ocl_error_name(job->pool, notes->inner_code));
}

static struct value await(const struct helper_call *call) {
    /* Counted in sleeps, so that a machine that stalls does not use the time up. */
    for (int slept = 0; !given_recorder(call)->calls && slept < CALLBACK_PATIENCE_MS; slept++)
        clock_sleep(1e-3);
    if (!given_recorder(call)->calls)
        job_fail(call->job, "the callback was not called within %d ms", CALLBACK_PATIENCE_MS);
    else if (given_recorder(call)->inner_code)
        fail_inner_call(call->job, given_recorder(call));
    return calls(call);
}

static struct value call_within(const struct helper_call *call) {
    struct callback_notes *notes = given_recorder(call);
    const char *name = value_pointer(call->args[1]);
    const struct value *given = call->args + 2;
    enum ocl_call inner = ocl_call_find(name);
    const struct ocl_entry *entry = &ocl_entries[inner];
    if (!inner || entry->result.role != ROLE_CODE)
        job_error(call->job, "'%s' is no OpenCL call that returns a code", name);
    else if (call->count - 2 != entry->arity)
        job_error(call->job, "the script gives %s another number of arguments than %zu", name,
                  (size_t)entry->arity);
    if (!job_passing(call->job) || !script_offers(call->run, entry))
        return value_number(0);
    for (size_t i = 0; i < entry->arity; i++)
        notes->inner_arguments[i] = (uint64_t)given[i].bits;
    notes->inner_call = inner;
    script_count_reference(call->run, inner, given);
    return value_number(0);
}

static struct value pause_briefly(const struct helper_call *call) {
    (void)call;
    clock_sleep(0.02);
    return value_number(0);
}

struct completion {
    pthread_t thread;
    cl_event event;
};

static void *complete_after_pause(void *context) {
    const struct completion *completion = context;
    clock_sleep(0.02);
    OCL(clSetUserEventStatus)(completion->event, CL_COMPLETE);
    return NULL;
}

static void end_completion(void *context) {
    const struct completion *completion = context;
    pthread_join(completion->thread, NULL);
    OCL(clReleaseEvent)(completion->event);
}

static struct value complete_later(const struct helper_call *call) {
    struct completion *completion = POOL_NEW(call->job->pool, struct completion);
    completion->event = value_pointer(call->args[0]);
    if (!job_ok(call->job, OCL(clRetainEvent)(completion->event)))
        return value_number(0);
    if (pthread_create(&completion->thread, NULL, complete_after_pause, completion))
        job_error(call->job, "cannot start a thread");
    else
        pool_defer(call->job->pool, end_completion, completion);
    return value_number(0);
}

const struct helper callback_helpers[] = {
    /* The function to pass wherever a call takes one, with a recorder() as its user data. */
    {"callback", NULL, callback, VALUE_NUMBER, NULL},
    {"recorder", "", recorder, VALUE_HANDLE, "new_recorder"},
    /* (recorder): see struct callback_notes. `await` gives `calls` once there is one. */
    {"await", "h", await, VALUE_NUMBER, "await_callback"},
    {"calls", "h", calls, VALUE_NUMBER, "calls_seen"},
    {"status_seen", "h", status_seen, VALUE_NUMBER, "status_seen"},
    {"object_seen", "h", object_seen, VALUE_HANDLE, "object_seen"},
    {"turn", "h", turn, VALUE_NUMBER, "turn_seen"},
    /* (recorder, name, arguments...): the callback makes that call, and `await` checks its code. */
    {"call_within", "ht*", call_within, VALUE_NUMBER, "CALL_WITHIN"},
    /* Gives what must not happen yet a chance to. A right driver passes however long it takes. */
    {"pause", "", pause_briefly, VALUE_NUMBER, "pause_briefly"},
    /* (user event): another thread completes it after a pause, so that the script can wait. */
    {"complete_later", "h", complete_later, VALUE_NUMBER, "complete_later"},
    {0},
};
