#include "capture/kernels.h"

#include "base/text.h"
#include "capture/order.h"
#include "capture/programs.h"
#include "capture/transfers.h"
#include "opencl/clcap/launch.h"
#include "opencl/record/call.h"

#include <stdlib.h>
#include <string.h>

/* Its name and the data of its arguments are from malloc, since they are replaced without end. */
struct followed_kernel {
    char *name;
    size_t program;
    ocl_operand_list arguments;
    bool shares;
};

static struct map kernels;

static struct followed_kernel *followed(const void *handle) {
    return spool_state_of(&kernels, handle, sizeof(struct followed_kernel));
}

static void set_argument(struct followed_kernel *kernel, size_t index, struct ocl_operand value) {
    while (kernel->arguments.count <= index)
        LIST_PUSH(session.recorder->pool, kernel->arguments, OPERAND(NULL, .id = 0));
    void *copy = value.bytes ? malloc(value.size + 1) : NULL;
    if (value.bytes && !copy)
        spool_refuse("memory is short");
    value.bytes = copy ? memcpy(copy, value.bytes, value.size) : NULL;
    free((void *)kernel->arguments.items[index].bytes);
    kernel->arguments.items[index] = value;
}

/* `original` is NULL unless it is a clone. */
static void follow(cl_kernel handle, const char *name, cl_program program, cl_kernel original) {
    spool_lock();
    struct followed_kernel *kernel = followed(handle), *model = followed(original);
    LIST_EACH (argument, kernel->arguments)
        free((void *)argument->bytes);
    free(kernel->name);
    kernel->name = strdup(text_or(original ? model->name : name, ""));
    kernel->program = original ? model->program : program_id(program);
    kernel->arguments.count = 0;
    kernel->shares = model->shares;
    for (size_t i = 0; i < model->arguments.count; i++)
        set_argument(kernel, i, model->arguments.items[i]);
    spool_unlock();
}

uint64_t kernel_create(struct ocl_invocation given) {
    if (given.call != OCL_CALL_clCreateKernelsInProgram) {
        uint64_t made = session.below(given);
        if (made)
            follow((cl_kernel)(uintptr_t)made, ocl_pointer(given, "kernel_name"),
                   ocl_pointer(given, "program"), ocl_pointer(given, "source_kernel"));
        return made;
    }
    cl_kernel *made = ocl_pointer(given, "kernels");
    cl_uint own = 0, *told = ocl_pointer(given, "num_kernels_ret"), *count = told ? told : &own;
    cl_int code = session.real.clCreateKernelsInProgram(
        ocl_pointer(given, "program"), (cl_uint)ocl_argument(given, "num_kernels"), made, count);
    for (cl_uint i = 0; !code && made && i < *count; i++) {
        char name[LONGEST_KERNEL_NAME + 1] = "";
        session.real.clGetKernelInfo(made[i], CL_KERNEL_FUNCTION_NAME, sizeof name, name, NULL);
        follow(made[i], name, ocl_pointer(given, "program"), NULL);
    }
    return (uint64_t)code;
}

static void note_setting(struct ocl_invocation given) {
    struct followed_kernel *kernel = followed(ocl_pointer(given, "kernel"));
    size_t index = (cl_uint)ocl_argument(given, "arg_index");
    const void *value = ocl_pointer(given, "arg_value");
    if (given.call == OCL_CALL_clSetKernelArg) {
        struct ocl_operand operand =
            value ? recorder_argument(session.recorder, given,
                                      ocl_parameter_index(&ocl_entries[given.call], "arg_value"))
                  : operand_number(ocl_argument(given, "arg_size"));
        set_argument(kernel, index,
                     operand.kind == OPERAND_LIST ? operand.items.items[0] : operand);
        return;
    }
    kernel->shares = true;
    cl_uint setting = (cl_uint)ocl_argument(given, "param_name");
    if (given.call == OCL_CALL_clSetKernelArgSVMPointer) {
        set_argument(kernel, index, OPERAND(OPAQUE, .number = (uintptr_t)value));
        if (value && !transfer_is_shared(value))
            spool_refuse("it gives a kernel fine-grained system SVM");
    } else if (setting == CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM) {
        if (*(const cl_bool *)ocl_pointer(given, "param_value"))
            spool_refuse("it gives a kernel fine-grained system SVM");
    } else if (setting != CL_KERNEL_EXEC_INFO_SVM_PTRS) {
        spool_refuse("it gives clSetKernelExecInfo an extension's setting, 0x%x", setting);
    }
}

uint64_t kernel_set(struct ocl_invocation given) {
    uint64_t result = session.below(given);
    if (order_succeeded(given, result)) {
        spool_lock();
        note_setting(given);
        spool_unlock();
    }
    return result;
}

static void mark_device(cl_command_queue queue) {
    static atomic_bool marked;
    if (atomic_exchange(&marked, true))
        return;
    struct pool *pool = pool_new();
    cl_device_id device = NULL;
    char name[1024] = "";
    if (!session.real.clGetCommandQueueInfo(queue, CL_QUEUE_DEVICE, sizeof(cl_device_id), &device,
                                            NULL))
        session.real.clGetDeviceInfo(device, CL_DEVICE_NAME, sizeof name - 1, name, NULL);
    spool_mark(SPOOL_DEVICE, pool_printf(pool, "%s\n%s", session.driver, name));
    pool_free(pool);
}

static ocl_operand_list sizes_of(struct pool *pool, uint64_t address, size_t count) {
    ocl_operand_list sizes = {0};
    for (size_t i = 0; address && i < count; i++)
        LIST_PUSH(pool, sizes, operand_number(((const size_t *)(uintptr_t)address)[i]));
    return sizes;
}

uint64_t kernel_launch(struct ocl_invocation given) {
    enum { QUEUE, KERNEL, DIMENSIONS, OFFSET, GLOBAL, LOCAL };
    static const size_t one = 1;
    const uint64_t task[] = {given.args[QUEUE], given.args[KERNEL], 1, 0,
                             (uintptr_t)&one,   (uintptr_t)&one};
    const uint64_t *args = given.call == OCL_CALL_clEnqueueTask ? task : given.args;
    size_t dimensions = (cl_uint)args[DIMENSIONS] <= 3 ? (cl_uint)args[DIMENSIONS] : 0;
    mark_device((cl_command_queue)(uintptr_t)args[QUEUE]);
    struct pool *pool = spool_lock();
    const struct followed_kernel *kernel = followed((void *)(uintptr_t)args[KERNEL]);
    struct captured_launch launch = {
        0,
        kernel->program,
        pool_strdup(pool, kernel->name),
        sizes_of(pool, args[OFFSET], dimensions),
        sizes_of(pool, args[GLOBAL], dimensions),
        sizes_of(pool, args[LOCAL], dimensions),
        operand_clone(pool, OPERAND(LIST, .items = kernel->arguments)).items,
        .shares = kernel->shares};
    spool_unlock_keeping();
    bool empty = !launch.global.count;
    LIST_EACH (size, launch.global)
        empty = empty || !size->number;
    ocl_record_list records = {0};
    if (!empty && launch.program)
        LIST_PUSH(pool, records, launch_to_record(pool, &launch));
    uint64_t result = order_enqueue(given, pool, records, NULL);
    if (!launch.program && order_succeeded(given, result))
        spool_refuse("it launches a kernel whose source is not known");
    return result;
}
