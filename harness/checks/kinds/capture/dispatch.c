#include "checks/kinds/capture/dispatch.h"

#include "base/rng.h"
#include "checks/kinds/capture/memory.h"
#include "os/clock.h"

#include <stdlib.h>
#include <string.h>

static struct replay_object *object_of(struct dispatch *dispatch, struct ocl_operand argument) {
    if (argument.kind == OPERAND_OBJECT)
        return object_find(dispatch->replay, argument.id);
    if (argument.kind != OPERAND_OPAQUE || !argument.number)
        return NULL;
    struct replay_object *block = memory_shared_at(dispatch->replay, argument.number, 0);
    if (!block)
        replay_stop(dispatch->replay, "launch %zu is given memory that was freed",
                    dispatch->launch->number);
    return block;
}

static void add_object(struct dispatch *dispatch, struct replay_object *object, size_t argument) {
    if (!object)
        return;
    if (!dispatch->obstacle.message)
        dispatch->obstacle = object->obstacle;
    LIST_EACH (reached, dispatch->memories)
        if (reached->memory == object)
            return;
    if (object->sort != REPLAY_SAMPLER)
        LIST_PUSH(dispatch->pool, dispatch->memories,
                  (struct reached_memory){object, .argument = argument});
}

static bool answer_fits(const struct dispatch *dispatch) {
    const struct launch_answer *answer = &dispatch->launch->answer;
    bool fits = answer->memories.count == dispatch->memories.count;
    for (size_t i = 0; fits && i < answer->memories.count; i++) {
        struct memory_answer memory = answer->memories.items[i];
        size_t bytes = dispatch->memories.items[i].memory->bytes;
        fits = (!memory.before.bytes || memory.before.size == bytes) &&
               (!memory.after.bytes || memory.after.size == bytes);
    }
    return fits || !answer->given;
}

bool dispatch_prepare(struct dispatch *dispatch, bool runs) {
    struct replay *replay = dispatch->replay;
    const struct captured_launch *launch = dispatch->launch;
    dispatch->kernel = program_kernel(replay, launch, runs);
    if (!dispatch->kernel)
        return false;
    dispatch->obstacle = dispatch->kernel->obstacle;
    for (size_t i = 0; i < launch->arguments.count; i++)
        add_object(dispatch, object_of(dispatch, launch->arguments.items[i]), i);
    for (size_t i = 0; launch->shares && i < replay->shared.count; i++)
        add_object(dispatch, replay->shared.items[i], SIZE_MAX);
    if (!replay->stopped && !answer_fits(dispatch))
        replay_stop(replay, "the answer of launch %zu does not fit its arguments", launch->number);
    return !replay->stopped;
}

static cl_int set_argument(struct dispatch *dispatch, cl_uint index, struct ocl_operand argument) {
    cl_kernel kernel = dispatch->kernel->handle;
    const struct replay_object *object = object_of(dispatch, argument);
    if (object && argument.kind == OPERAND_OPAQUE)
        return OCL(clSetKernelArgSVMPointer)(
            kernel, index, (char *)object->handle + (argument.number - object->address));
    if (object || argument.kind == OPERAND_OPAQUE)
        return OCL(clSetKernelArg)(kernel, index, sizeof(void *), object ? &object->handle : NULL);
    if (!argument.bytes)
        return argument.kind ? OCL(clSetKernelArg)(kernel, index, argument.number, NULL)
                             : CL_SUCCESS;
    void *value = pool_copy(dispatch->pool, argument.bytes, argument.size);
    if (dispatch->launch->shares)
        memory_relocate(dispatch->replay, value, argument.size);
    return OCL(clSetKernelArg)(kernel, index, argument.size, value);
}

static cl_int set_arguments(struct dispatch *dispatch) {
    const replay_object_list *shared = &dispatch->replay->shared;
    cl_int code = CL_SUCCESS;
    for (cl_uint i = 0; !code && i < dispatch->launch->arguments.count; i++)
        code = set_argument(dispatch, i, dispatch->launch->arguments.items[i]);
    if (code || !dispatch->launch->shares || !shared->count)
        return code;
    void **pointers = POOL_ARRAY(dispatch->pool, void *, shared->count);
    for (size_t i = 0; i < shared->count; i++)
        pointers[i] = shared->items[i]->handle;
    return OCL(clSetKernelExecInfo)(dispatch->kernel->handle, CL_KERNEL_EXEC_INFO_SVM_PTRS,
                                    shared->count * sizeof *pointers, pointers);
}

/* Asked only of a launch that was refused, since some drivers run more than they promise. */
static struct obstacle obstacle_of(const struct dispatch *dispatch, cl_int code,
                                   const size_t *local) {
    struct replay *replay = dispatch->replay;
    struct obstacle refusal = replay_refusal(replay, code);
    cl_device_id device = replay->job->device->id;
    cl_kernel kernel = dispatch->kernel->handle;
    size_t most = SIZE_MAX, each[8] = {0}, items = 1;
    cl_ulong used = 0, asked = 0, room = ocl_device_number(device, CL_DEVICE_LOCAL_MEM_SIZE);
    OCL(clGetKernelWorkGroupInfo)
    (kernel, device, CL_KERNEL_WORK_GROUP_SIZE, sizeof most, &most, NULL);
    OCL(clGetKernelWorkGroupInfo)
    (kernel, device, CL_KERNEL_LOCAL_MEM_SIZE, sizeof used, &used, NULL);
    OCL(clGetDeviceInfo)(device, CL_DEVICE_MAX_WORK_ITEM_SIZES, sizeof each, each, NULL);
    for (size_t i = 0; i < dispatch->launch->local.count; i++)
        items *= local[i];
    if (items > most)
        return replay_limit(replay, "groups of %zu work-items, and the limit is %zu", items, most);
    for (size_t i = 0; i < dispatch->launch->local.count; i++) {
        if (local[i] > each[i])
            return replay_limit(replay, "groups of %zu in dimension %zu, and the limit is %zu",
                                local[i], i, each[i]);
        if (local[i] && dispatch->launch->global.items[i].number % local[i] &&
            code == CL_INVALID_WORK_GROUP_SIZE)
            return replay_limit(replay, "groups that are not uniform");
    }
    LIST_EACH (argument, dispatch->launch->arguments)
        asked += argument->kind == OPERAND_NUMBER ? argument->number : 0;
    used = used > asked ? used : asked;
    if (used > room)
        return replay_limit(replay, "%zu bytes of local memory, and the limit is %zu", (size_t)used,
                            (size_t)room);
    return refusal;
}

static const size_t *sizes_in(ocl_operand_list list, size_t sizes[3]) {
    for (size_t i = 0; i < list.count; i++)
        sizes[i] = list.items[i].number;
    return list.count ? sizes : NULL;
}

static uint64_t nanoseconds_of(cl_event event, double by_host) {
    cl_ulong start = 0, end = 0;
    OCL(clGetEventProfilingInfo)(event, CL_PROFILING_COMMAND_START, sizeof start, &start, NULL);
    OCL(clGetEventProfilingInfo)(event, CL_PROFILING_COMMAND_END, sizeof end, &end, NULL);
    OCL(clReleaseEvent)(event);
    return end > start ? end - start : (uint64_t)(by_host * 1e9);
}

bool dispatch_run(struct dispatch *dispatch) {
    const struct captured_launch *launch = dispatch->launch;
    cl_command_queue queue = dispatch->replay->job->queue;
    size_t offset[3], global[3], local[3] = {0};
    const size_t *groups = sizes_in(launch->local, local);
    cl_event event = NULL;
    if (dispatch->obstacle.message)
        return false;
    cl_int code = set_arguments(dispatch);
    double started = clock_now();
    if (!code)
        code = OCL(clEnqueueNDRangeKernel)(
            queue, dispatch->kernel->handle, (cl_uint)launch->global.count,
            sizes_in(launch->offset, offset), sizes_in(launch->global, global), groups, 0, NULL,
            dispatch->replay->timed ? NULL : &event);
    code = code ? code : event ? OCL(clWaitForEvents)(1, &event) : OCL(clFinish)(queue);
    dispatch->seconds = clock_now() - started;
    if (code)
        dispatch->obstacle = obstacle_of(dispatch, code, local);
    if (event)
        dispatch->nanoseconds = nanoseconds_of(event, dispatch->seconds);
    LIST_EACH (reached, dispatch->memories)
        reached->memory->root->version += !reached->memory->read_only;
    dispatch->kernel->launches++;
    return !code;
}

void dispatch_read_outputs(struct dispatch *dispatch) {
    LIST_EACH (reached, dispatch->memories) {
        free((void *)reached->output.bytes);
        bool written = reached->memory->handle && !reached->memory->read_only;
        reached->output = written ? memory_read(dispatch->replay, reached->memory)
                                  : (struct snapshot){.hash = reached->memory->seen.hash};
    }
}

void dispatch_rewind(struct dispatch *dispatch) {
    LIST_EACH (reached, dispatch->memories)
        if (reached->output.bytes && reached->output.hash != reached->memory->seen.hash)
            memory_write(dispatch->replay, reached->memory, reached->memory->seen.bytes);
}

void dispatch_take_answer(struct dispatch *dispatch) {
    const struct launch_answer *answer = &dispatch->launch->answer;
    for (size_t i = 0; i < answer->memories.count; i++) {
        struct replay_object *memory = dispatch->memories.items[i].memory;
        if (memory->handle && answer->memories.items[i].after.bytes)
            memory_write(dispatch->replay, memory, answer->memories.items[i].after.bytes);
    }
}

void dispatch_end(struct dispatch *dispatch) {
    LIST_EACH (reached, dispatch->memories)
        if (reached->output.bytes)
            memory_note(reached->memory, reached->output);
    pool_free(dispatch->pool);
}

uint64_t dispatch_bag(const struct dispatch *dispatch) {
    uint64_t bag = 0;
    LIST_EACH (reached, dispatch->memories) {
        for (size_t at = 0; at < reached->output.size; at += sizeof(uint32_t)) {
            uint32_t word = 0;
            size_t left = reached->output.size - at;
            if (left >= sizeof word)
                memcpy(&word, (const char *)reached->output.bytes + at, sizeof word);
            else
                memcpy(&word, (const char *)reached->output.bytes + at, left);
            bag += word ? rng_next(&(struct rng){word}) : 0;
        }
    }
    return bag;
}
