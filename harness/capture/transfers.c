#include "capture/transfers.h"

#include "capture/arrivals.h"
#include "capture/order.h"
#include "opencl/record/call.h"

#include <string.h>

struct shared_span {
    uintptr_t start, end;
};

static LIST(struct shared_span) spans;

bool transfer_is_shared(const void *address) {
    LIST_EACH (span, spans)
        if (span->start <= (uintptr_t)address && (uintptr_t)address < span->end)
            return true;
    return false;
}

static void forget_span(uint64_t start) {
    LIST_EACH (span, spans)
        if (span->start == start)
            *span = (struct shared_span){0};
}

/* In the place of one that was forgotten, if there is one. */
static void add_span(struct shared_span added) {
    LIST_EACH (span, spans) {
        if (!span->start) {
            *span = added;
            return;
        }
    }
    LIST_PUSH(session.recorder->pool, spans, added);
}

static struct ocl_operand operand_of(struct ocl_invocation given, size_t index) {
    const struct ocl_entry *entry = &ocl_entries[given.call];
    const struct ocl_parameter *parameter = &entry->parameters[index];
    const void *pointer = (const void *)(uintptr_t)given.args[index];
    enum ocl_role role = parameter->role;
    bool copies = given.call == OCL_CALL_clEnqueueSVMMemcpy && role != ROLE_NUMBER;
    if ((role == ROLE_ADDRESS || copies) && transfer_is_shared(pointer))
        return OPERAND(OPAQUE, .number = given.args[index]);
    if (pointer && role == ROLE_ADDRESS)
        spool_refuse("it gives %s fine-grained system SVM", entry->name);
    if (pointer && role == ROLE_HOST_PTR && transfer_is_shared(pointer))
        spool_refuse("it makes a buffer of SVM");
    else if (pointer && (role == ROLE_IN || role == ROLE_OUT) && transfer_is_shared(pointer))
        spool_refuse("it gives SVM to %s as host memory", entry->name);
    if (role == ROLE_OUT || role == ROLE_ADDRESS || role == ROLE_ERRCODE ||
        !strcmp(parameter->name, "num_events_in_wait_list") ||
        (parameter->object && parameter->object != OBJECT_MEM &&
         parameter->object != OBJECT_SAMPLER))
        return OPERAND(NULL, .id = 0);
    struct ocl_operand operand = recorder_argument(session.recorder, given, index);
    /* A pattern may be reused as soon as the call returns. */
    return strstr(entry->name, "Fill") ? operand_clone(session.recorder->scratch, operand)
                                       : operand;
}

struct ocl_record transfer_record(struct ocl_invocation given) {
    struct ocl_record record = {OCL_RECORD_CALL, .call = given.call};
    for (size_t i = 0; i < ocl_entries[given.call].arity; i++)
        LIST_PUSH(session.recorder->scratch, record.operands, operand_of(given, i));
    return record;
}

/* Programs leave the fields unset that the image's type has no use for. */
static cl_image_desc tidy_shape(cl_image_desc shape) {
    cl_mem_object_type type = shape.image_type;
    bool array = type == CL_MEM_OBJECT_IMAGE1D_ARRAY || type == CL_MEM_OBJECT_IMAGE2D_ARRAY;
    bool deep = type == CL_MEM_OBJECT_IMAGE3D;
    bool tall = deep || type == CL_MEM_OBJECT_IMAGE2D || type == CL_MEM_OBJECT_IMAGE2D_ARRAY;
    shape.image_height = tall ? shape.image_height : 0;
    shape.image_depth = deep ? shape.image_depth : 0;
    shape.image_array_size = array ? shape.image_array_size : 0;
    shape.image_slice_pitch = array || deep ? shape.image_slice_pitch : 0;
    if (shape.num_mip_levels > 1 || shape.num_samples)
        spool_refuse("it makes an image with mipmaps or samples");
    return shape;
}

static void check_creation(struct ocl_invocation given) {
    const cl_mem_properties *properties = ocl_pointer(given, "properties");
    struct ocl_image_layout image = ocl_image_made(given);
    if (properties && *properties)
        spool_refuse("it gives %s an extension's properties", ocl_entries[given.call].name);
    if (image.type && !image.pixel_bytes)
        spool_refuse("it makes an image of an extension's format");
    if (ocl_argument(given, "flags") & CL_MEM_SVM_FINE_GRAIN_BUFFER)
        spool_refuse("it allocates fine-grained SVM");
}

static uint64_t create(struct ocl_invocation given) {
    const struct ocl_entry *entry = &ocl_entries[given.call];
    if (ocl_pointer(given, "host_ptr"))
        arrival_await(ocl_pointer(given, "host_ptr"), 1);
    uint64_t made = session.below(given), args[OCL_MOST_PARAMETERS + 1] = {0};
    if (!made)
        return made;
    check_creation(given);
    memcpy(args, given.args, entry->arity * sizeof *args);
    /* Memory that is used in place is recorded as it is now. Later changes come through maps. */
    size_t flags = ocl_parameter_index(entry, "flags");
    args[flags] =
        ocl_argument(given, "flags") | (ocl_pointer(given, "host_ptr") ? CL_MEM_COPY_HOST_PTR : 0);
    cl_image_desc shape = tidy_shape(ocl_image_shape(given));
    args[ocl_parameter_index(entry, "image_desc")] = (uintptr_t)&shape;
    struct pool *pool = spool_lock();
    struct ocl_recorder *recorder = session.recorder;
    if (!session.stopped) {
        struct ocl_record record = transfer_record((struct ocl_invocation){given.call, args});
        bool shared = given.call == OCL_CALL_clSVMAlloc;
        LIST_PUSH(pool, record.operands,
                  OPERAND(OBJECT, shared ? made : 0, .id = ++recorder->last_id));
        if (shared)
            add_span((struct shared_span){made, made + ocl_argument(given, "size")});
        else
            recorder_bind(recorder, (void *)(uintptr_t)made,
                          (struct recorded_object){recorder->last_id, ocl_image_made(given)});
        spool_write(&record);
    }
    spool_unlock();
    return made;
}

static uint64_t enqueue(struct ocl_invocation given) {
    const struct ocl_entry *entry = &ocl_entries[given.call];
    ocl_record_list records = {0};
    const void *host[2] = {0};
    size_t bytes[2] = {0};
    struct pool *pool = spool_lock();
    struct ocl_image_layout image =
        recorder_find(session.recorder, ocl_pointer(given, "image")).image;
    LIST_PUSH(pool, records, transfer_record(given));
    for (size_t i = 0; i < entry->arity; i++) {
        enum ocl_role role = entry->parameters[i].role;
        if ((role == ROLE_IN || role == ROLE_OUT) &&
            records.items->operands.items[i].kind != OPERAND_OPAQUE) {
            host[role == ROLE_OUT] = (const void *)(uintptr_t)given.args[i];
            bytes[role == ROLE_OUT] = ocl_host_bytes(given, i, image);
        }
    }
    spool_unlock_keeping();
    if (host[0])
        arrival_await(host[0], bytes[0]);
    bool later =
        host[1] && !ocl_argument(given, "blocking_read") && !ocl_argument(given, "blocking_copy");
    cl_event event = NULL;
    uint64_t result = order_enqueue(given, pool, records, later ? &event : NULL);
    if (event)
        arrival_expect(host[1], bytes[1], event);
    return result;
}

uint64_t transfer_call(struct ocl_invocation given) {
    const struct ocl_entry *entry = &ocl_entries[given.call];
    if (entry->result.role == ROLE_OBJECT || entry->result.role == ROLE_SHARED)
        return create(given);
    if (entry->parameters[0].object == OBJECT_QUEUE)
        return enqueue(given);
    ocl_record_list records = {0};
    struct pool *pool = spool_lock();
    if (given.args[entry->arity - 1])
        LIST_PUSH(pool, records, transfer_record(given));
    forget_span(ocl_argument(given, "svm_pointer"));
    order_release(spool_unlock_keeping(), records);
    return session.below(given);
}

uint64_t transfer_free_shared(struct ocl_invocation given) {
    /* A function of the program's own frees them by clSVMFree. */
    void *const *pointers =
        ocl_pointer(given, "pfn_free_func") ? NULL : ocl_pointer(given, "svm_pointers");
    ocl_record_list records = {0};
    struct pool *pool = spool_lock();
    for (size_t i = 0; pointers && i < ocl_argument(given, "num_svm_pointers"); i++) {
        const uint64_t args[OCL_MOST_PARAMETERS] = {0, (uintptr_t)pointers[i]};
        if (pointers[i])
            LIST_PUSH(pool, records,
                      transfer_record((struct ocl_invocation){OCL_CALL_clSVMFree, args}));
        forget_span(args[1]);
    }
    return order_enqueue(given, spool_unlock_keeping(), records, NULL);
}
