/* Faults of events, queues and contexts. */
#include "tests/planted_icd/planted.h"

#include <signal.h>

enum { MAX_WAITS = 256 };

static _Atomic bool callback_pending, context_released;
static struct handles late_contexts;

static cl_int wait_for_commands_only(cl_uint count, const cl_event *events) {
    cl_int error = CL_SUCCESS;
    bool pending_user_event = false;
    for (cl_uint i = 0; events && i < count; i++)
        pending_user_event |= events[i] && !queue_of(events[i]) && status_of(events[i]) > 0;
    if (!pending_user_event || !fires())
        return real.clWaitForEvents(count, events);
    for (cl_uint i = 0; i < count && !error; i++)
        error = queue_of(events[i]) ? real.clWaitForEvents(1, &events[i]) : CL_SUCCESS;
    return error;
}

static bool is_foreign(cl_command_queue queue, cl_event event) {
    return event && queue_of(event) && queue_of(event) != queue;
}

static cl_int drop_foreign(__typeof__(clEnqueueMarkerWithWaitList) *enqueue, cl_command_queue queue,
                           WAIT_LIST) {
    cl_event own[MAX_WAITS];
    cl_uint count = 0;
    if (!waits || !events || waits > MAX_WAITS)
        return enqueue(queue, WAITS);
    for (cl_uint i = 0; i < waits; i++)
        if (!is_foreign(queue, events[i]))
            own[count++] = events[i];
    if (count == waits || !fires())
        return enqueue(queue, WAITS);
    return enqueue(queue, count, count ? own : NULL, event);
}

static cl_int marker_of_own_queue(cl_command_queue queue, WAIT_LIST) {
    return drop_foreign(real.clEnqueueMarkerWithWaitList, queue, WAITS);
}

static cl_int barrier_of_own_queue(cl_command_queue queue, WAIT_LIST) {
    return drop_foreign(real.clEnqueueBarrierWithWaitList, queue, WAITS);
}

static struct handles barriers;

static cl_int barrier_as_marker(cl_command_queue queue, WAIT_LIST) {
    if (!fires())
        return real.clEnqueueBarrierWithWaitList(queue, WAITS);
    cl_int error = real.clEnqueueMarkerWithWaitList(queue, WAITS);
    if (!error && event)
        handles_add(&barriers, *event);
    return error;
}

/* The marker still calls itself a barrier. */
static cl_int barrier_info(cl_event event, cl_event_info name, ANSWER_ROOM) {
    cl_int error = real.clGetEventInfo(event, name, ANSWER);
    cl_command_type *type = name == CL_EVENT_COMMAND_TYPE && !error ? value : NULL;
    if (type && *type == CL_COMMAND_MARKER && handles_have(&barriers, event))
        *type = CL_COMMAND_BARRIER;
    return error;
}

static cl_int plain_marker(cl_command_queue queue, WAIT_LIST) {
    cl_int error = real.clEnqueueMarkerWithWaitList(queue, WAITS);
    if (!error && event)
        handles_remove(&barriers, *event);
    return error;
}

static cl_int read_hangs_on_foreign(cl_command_queue queue, cl_mem buffer, cl_bool blocking,
                                    size_t offset, size_t size, void *to, WAIT_LIST) {
    cl_int error = real.clEnqueueReadBuffer(queue, buffer, blocking, offset, size, to, WAITS);
    for (cl_uint i = 0; !error && i < waits; i++)
        if (is_foreign(queue, events[i]) && fires())
            hang();
    return error;
}

static cl_int note_callback(cl_event event, cl_int status, event_callback notify, void *user) {
    bool pending = status_of(event) > CL_COMPLETE;
    cl_int error = real.clSetEventCallback(event, status, notify, user);
    callback_pending = !error && pending;
    return error;
}

static cl_int deadlock_with_callback(cl_event event, cl_int status) {
    if (callback_pending && fires())
        hang();
    return real.clSetUserEventStatus(event, status);
}

static cl_int crash_on_late_callback(cl_event event, cl_int status, event_callback notify,
                                     void *user) {
    if (notify && !queue_of(event) && status_of(event) == CL_COMPLETE && fires())
        raise(SIGSEGV);
    return real.clSetEventCallback(event, status, notify, user);
}

static cl_context note_context(const cl_context_properties *properties, cl_uint count,
                               const cl_device_id *devices, context_callback notify, void *user,
                               cl_int *error) {
    cl_context context = real.clCreateContext(properties, count, devices, notify, user, error);
    if (context_released)
        handles_add(&late_contexts, context);
    return context;
}

static cl_int note_release(cl_context context) {
    context_released = true;
    return real.clReleaseContext(context);
}

static cl_mem no_room_in_late_context(cl_context context, cl_mem_flags flags, size_t size,
                                      void *host, cl_int *error) {
    bool refused = handles_have(&late_contexts, context) && fires();
    return real.clCreateBuffer(context, flags, refused ? 0 : size, host, error);
}

/* Queues that have had no command since their last flush. */
static struct handles flushed;

static cl_int note_flush(cl_command_queue queue) {
    handles_add(&flushed, queue);
    return real.clFlush(queue);
}

static cl_command_queue unflushed(cl_command_queue queue) {
    handles_remove(&flushed, queue);
    return queue;
}

static cl_int launch_unflushed(cl_command_queue queue, cl_kernel kernel, LAUNCH_RANGE, WAIT_LIST) {
    return real.clEnqueueNDRangeKernel(unflushed(queue), kernel, RANGE, WAITS);
}

static cl_int read_unflushed(cl_command_queue queue, cl_mem buffer, cl_bool blocking, size_t offset,
                             size_t size, void *to, WAIT_LIST) {
    return real.clEnqueueReadBuffer(unflushed(queue), buffer, blocking, offset, size, to, WAITS);
}

static cl_int write_unflushed(cl_command_queue queue, cl_mem buffer, cl_bool blocking,
                              size_t offset, size_t size, const void *from, WAIT_LIST) {
    return real.clEnqueueWriteBuffer(unflushed(queue), buffer, blocking, offset, size, from, WAITS);
}

static cl_int release_flushed(cl_command_queue queue) {
    return real.clReleaseCommandQueue(unflushed(queue));
}

static cl_int finish_unless_flushed(cl_command_queue queue) {
    bool skips = handles_have(&flushed, queue) && fires();
    handles_remove(&flushed, queue);
    return skips ? CL_SUCCESS : real.clFinish(queue);
}

const struct fault event_faults[] = {
    {"wait-skips-user-events", "broken ordering", "execution/event-holds", "pocl/pocl/issues/201",
     "`clWaitForEvents` does not wait for a user event",
     .hooks.clWaitForEvents = wait_for_commands_only},
    {"marker-skips-other-queues", "broken ordering", "execution/event-holds",
     "uxlfoundation/oneapi-construction-kit/pull/427",
     "markers and barriers ignore events of other queues",
     .hooks = {.clEnqueueMarkerWithWaitList = marker_of_own_queue,
               .clEnqueueBarrierWithWaitList = barrier_of_own_queue}},
    {"queue-barrier-open", "broken ordering", "execution", "intel/llvm/pull/21251",
     "a barrier does not hold back later commands of an out-of-order queue",
     .hooks = {.clEnqueueBarrierWithWaitList = barrier_as_marker,
               .clEnqueueMarkerWithWaitList = plain_marker,
               .clGetEventInfo = barrier_info}},
    {"cross-queue-read-hang", "hang", "execution", "jrprice/Oclgrind/issues/93",
     "a read that waits for another queue's event hangs",
     .hooks.clEnqueueReadBuffer = read_hangs_on_foreign},
    {"callback-deadlock", "hang", "execution/callbacks", "pocl/pocl/issues/506",
     "completing a user event hangs while a callback is pending",
     .hooks = {.clSetEventCallback = note_callback,
               .clSetUserEventStatus = deadlock_with_callback}},
    {"late-callback-crash", "crash", "execution/callbacks", "ROCm/rocm-systems/issues/1345",
     "a callback on a completed user event crashes",
     .hooks.clSetEventCallback = crash_on_late_callback},
    {"second-context-no-memory", "wrong error code", "execution/contexts", "pocl/pocl/issues/935",
     "a context made after another's release has room for no buffer",
     .hooks = {.clCreateContext = note_context,
               .clReleaseContext = note_release,
               .clCreateBuffer = no_room_in_late_context}},
    {"finish-after-flush", "broken ordering", "flush finish sequence execution",
     "kpet/clvk/issues/241", "`clFinish` straight after `clFlush` does not wait", UNSEEN,
     .hooks = {.clFlush = note_flush,
               .clEnqueueNDRangeKernel = launch_unflushed,
               .clEnqueueReadBuffer = read_unflushed,
               .clEnqueueWriteBuffer = write_unflushed,
               .clReleaseCommandQueue = release_flushed,
               .clFinish = finish_unless_flushed}},
    {0},
};
