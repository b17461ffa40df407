#include "capture/layer.h"

#include "base/text.h"
#include "capture/foreign.h"
#include "capture/kernels.h"
#include "capture/mappings.h"
#include "capture/order.h"
#include "capture/programs.h"
#include "capture/transfers.h"

void *layer_function(const char *name, void *function) {
    const struct ocl_api *layered = ocl_enter(OCL_NO_CALL);
    /* With KHR, it is an extension that became core. */
#define X(call, ...)                                                                               \
    if (function && (text_equal(name, #call) || text_equal(name, #call "KHR"))) {                  \
        if (!session.real.call) {                                                                  \
            session.real.call = (__typeof__(call) *)function;                                      \
            ocl_adopt(&session.real);                                                              \
        }                                                                                          \
        return (void *)layered->call;                                                              \
    }
    OCL_ENTRY_POINTS(X)
#undef X
    return foreign_guard(name, function);
}

static uint64_t look_up(struct ocl_invocation given) {
    void *function = (void *)(uintptr_t)session.below(given);
    return function ? (uintptr_t)layer_function(ocl_pointer(given, "func_name"), function) : 0;
}

static uint64_t unreplayable(struct ocl_invocation given) {
    uint64_t result = session.below(given);
    if (order_succeeded(given, result))
        spool_refuse("it calls %s, which cannot be replayed", ocl_entries[given.call].name);
    return result;
}

static uint64_t create_queue(struct ocl_invocation given) {
    const cl_queue_properties *property = ocl_pointer(given, "properties");
    uint64_t made = session.below(given);
    for (; made && property && *property; property += 2)
        if (*property == CL_QUEUE_PROPERTIES && property[1] & CL_QUEUE_ON_DEVICE)
            spool_refuse("it makes a queue on the device");
    return made;
}

static uint64_t list_devices(struct ocl_invocation given) {
    enum { MOST_DEVICES = 256 };
    cl_platform_id platform = ocl_pointer(given, "platform");
    cl_device_id all[MOST_DEVICES], *devices = ocl_pointer(given, "devices");
    cl_uint count = 0, *told = ocl_pointer(given, "num_devices");
    cl_device_type type = 0, wanted = ocl_argument(given, "device_type");
    uint64_t result = session.below(given);
    if (!session.device || (cl_int)result ||
        session.real.clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, MOST_DEVICES, all, &count) ||
        session.device > count || count > MOST_DEVICES)
        return result;
    session.real.clGetDeviceInfo(all[session.device - 1], CL_DEVICE_TYPE, sizeof type, &type, NULL);
    bool fits = wanted & (type | CL_DEVICE_TYPE_DEFAULT);
    if (fits && devices)
        *devices = all[session.device - 1];
    if (told)
        *told = fits;
    return fits ? CL_SUCCESS : (uint64_t)CL_DEVICE_NOT_FOUND;
}

static uint64_t only_orders(struct ocl_invocation given) {
    return order_enqueue(given, NULL, (ocl_record_list){0}, NULL);
}

static const ocl_layer particular[OCL_CALL_COUNT] = {
    [OCL_CALL_clBuildProgram] = program_follow_call,
    [OCL_CALL_clCloneKernel] = kernel_create,
    [OCL_CALL_clCompileProgram] = program_follow_call,
    [OCL_CALL_clCreateCommandQueueWithProperties] = create_queue,
    [OCL_CALL_clCreateKernel] = kernel_create,
    [OCL_CALL_clCreateKernelsInProgram] = kernel_create,
    [OCL_CALL_clCreatePipe] = unreplayable,
    [OCL_CALL_clCreateProgramWithBinary] = program_follow_call,
    [OCL_CALL_clCreateProgramWithBuiltInKernels] = unreplayable,
    [OCL_CALL_clCreateProgramWithIL] = program_follow_call,
    [OCL_CALL_clCreateProgramWithSource] = program_follow_call,
    [OCL_CALL_clCreateUserEvent] = order_user_event,
    [OCL_CALL_clEnqueueBarrier] = only_orders,
    [OCL_CALL_clEnqueueBarrierWithWaitList] = only_orders,
    [OCL_CALL_clEnqueueMapBuffer] = mapping_begin,
    [OCL_CALL_clEnqueueMapImage] = mapping_begin,
    [OCL_CALL_clEnqueueMarker] = only_orders,
    [OCL_CALL_clEnqueueMarkerWithWaitList] = only_orders,
    [OCL_CALL_clEnqueueMigrateMemObjects] = only_orders,
    [OCL_CALL_clEnqueueNDRangeKernel] = kernel_launch,
    [OCL_CALL_clEnqueueNativeKernel] = unreplayable,
    [OCL_CALL_clEnqueueSVMFree] = transfer_free_shared,
    [OCL_CALL_clEnqueueSVMMap] = mapping_begin,
    [OCL_CALL_clEnqueueSVMMigrateMem] = only_orders,
    [OCL_CALL_clEnqueueSVMUnmap] = mapping_end,
    [OCL_CALL_clEnqueueTask] = kernel_launch,
    [OCL_CALL_clEnqueueUnmapMemObject] = mapping_end,
    [OCL_CALL_clEnqueueWaitForEvents] = only_orders,
    [OCL_CALL_clGetDeviceIDs] = list_devices,
    [OCL_CALL_clGetExtensionFunctionAddress] = look_up,
    [OCL_CALL_clGetExtensionFunctionAddressForPlatform] = look_up,
    [OCL_CALL_clGetProgramInfo] = program_follow_call,
    [OCL_CALL_clLinkProgram] = program_follow_call,
    [OCL_CALL_clSetKernelArg] = kernel_set,
    [OCL_CALL_clSetKernelArgSVMPointer] = kernel_set,
    [OCL_CALL_clSetKernelExecInfo] = kernel_set,
    [OCL_CALL_clSetProgramSpecializationConstant] = program_follow_call,
    [OCL_CALL_clSetUserEventStatus] = order_user_event,
};

uint64_t layer_call(struct ocl_invocation given) {
    if (session.stopped && given.call != OCL_CALL_clGetDeviceIDs)
        return session.below(given);
    if (particular[given.call])
        return particular[given.call](given);
    return clcap_holds_call(given.call) ? transfer_call(given) : session.below(given);
}
