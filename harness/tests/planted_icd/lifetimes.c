/* Objects that the driver frees while it still needs them. */
#include "tests/planted_icd/planted.h"

#include <signal.h>
#include <stdlib.h>

struct callback {
    event_callback notify;
    void *user;
};

static _Thread_local cl_event calling_back;

static void call_back(cl_event event, cl_int status, void *data) {
    struct callback callback = *(struct callback *)data;
    free(data);
    cl_event outer = calling_back;
    calling_back = event;
    callback.notify(event, status, callback.user);
    calling_back = outer;
}

static cl_int follow_callback(cl_event event, cl_int status, event_callback notify, void *user) {
    if (!notify || queue_of(event))
        return real.clSetEventCallback(event, status, notify, user);
    struct callback *callback = malloc(sizeof *callback);
    *callback = (struct callback){notify, user};
    cl_int error = real.clSetEventCallback(event, status, call_back, callback);
    if (error)
        free(callback);
    return error;
}

static cl_int abort_in_own_callback(cl_event event) {
    if (event == calling_back && fires())
        abort();
    return real.clReleaseEvent(event);
}

static struct handles spoiled_contexts;

static cl_int note_unfinished_user_event(cl_event event) {
    cl_context context = NULL;
    if (!real.clGetEventInfo(event, CL_EVENT_CONTEXT, sizeof context, &context, NULL) &&
        !queue_of(event) && status_of(event) > CL_COMPLETE)
        handles_add(&spoiled_contexts, context);
    return real.clReleaseEvent(event);
}

static cl_int crash_with_spoiled_context(cl_context context) {
    if (handles_have(&spoiled_contexts, context) && fires())
        raise(SIGSEGV);
    handles_remove(&spoiled_contexts, context);
    return real.clReleaseContext(context);
}

/* Events of commands that a launch waits for, and that only their creator holds. */
static struct handles awaited;

static cl_int launch_without_retaining(cl_command_queue queue, cl_kernel kernel, LAUNCH_RANGE,
                                       WAIT_LIST) {
    cl_int error = real.clEnqueueNDRangeKernel(queue, kernel, RANGE, WAITS);
    for (cl_uint i = 0; !error && i < waits; i++)
        if (queue_of(events[i]))
            handles_add(&awaited, events[i]);
    return error;
}

static cl_int keep_awaited(cl_event event) {
    handles_remove(&awaited, event);
    return real.clRetainEvent(event);
}

static cl_int crash_without_awaited(cl_event event) {
    if (handles_have(&awaited, event) && status_of(event) > CL_COMPLETE && fires())
        raise(SIGSEGV);
    handles_remove(&awaited, event);
    return real.clReleaseEvent(event);
}

const struct fault lifetime_faults[] = {
    {"release-in-callback", "crash", "callback sequence", "pocl/pocl/issues/1431",
     "releasing a user event in its own callback aborts", UNSEEN,
     .hooks = {.clSetEventCallback = follow_callback, .clReleaseEvent = abort_in_own_callback}},
    {"unfinished-user-event", "crash", "release context sequence",
     "toaarnio/webcl-firefox/issues/51",
     "releasing a context crashes after a user event was released with no status set", UNSEEN,
     .hooks = {.clReleaseEvent = note_unfinished_user_event,
               .clReleaseContext = crash_with_spoiled_context}},
    {"awaited-event-freed", "race", "release sequence event", "pocl/pocl/issues/478",
     "releasing the event of a pending command that a launch waits for crashes", UNSEEN,
     .hooks = {.clEnqueueNDRangeKernel = launch_without_retaining,
               .clRetainEvent = keep_awaited,
               .clReleaseEvent = crash_without_awaited}},
    {0},
};
