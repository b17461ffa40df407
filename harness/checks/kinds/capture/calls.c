#include "checks/kinds/capture/calls.h"

#include "base/text.h"
#include "checks/kinds/capture/memory.h"
#include "os/clock.h"

#include <stdlib.h>

/* A replay reads and writes all memory. */
static const cl_mem_flags HOST_ACCESS =
    CL_MEM_HOST_NO_ACCESS | CL_MEM_HOST_READ_ONLY | CL_MEM_HOST_WRITE_ONLY;
static const size_t MOST_BYTES = (size_t)1 << 40;

struct replayed_call {
    struct replay *replay;
    struct pool *pool;
    const struct ocl_record *record;
    const struct ocl_entry *entry;
    uint64_t args[OCL_MOST_PARAMETERS];
    cl_int error;
    /* Those that it names; the last is the one that a transfer writes, unless it writes to the
     * host. */
    replay_object_list objects;
    bool to_host;
    void *used_in_place;
};

static struct ocl_invocation invocation_of(const struct replayed_call *call) {
    return (struct ocl_invocation){call->record->call, call->args};
}

static void *handle_of(struct replayed_call *call, struct ocl_operand operand, bool sampler) {
    struct replay_object *object = object_find(call->replay, operand.id);
    if (!object)
        return NULL;
    if ((object->sort == REPLAY_SAMPLER) != sampler || object->sort == REPLAY_SHARED)
        replay_stop(call->replay, "it gives %s the wrong sort of object", call->entry->name);
    LIST_PUSH(call->pool, call->objects, object);
    return object->handle;
}

/* With zeros to spare, for a list that is too short. */
static const void *words_of(struct replayed_call *call, ocl_operand_list items) {
    uint64_t *words = POOL_ARRAY(call->pool, uint64_t, items.count + 3);
    for (size_t i = 0; i < items.count; i++)
        words[i] = items.items[i].number;
    return words;
}

static const void *shape_in(struct replayed_call *call, ocl_operand_list fields) {
    enum { NUMBERS = 7, BUFFER = 9 };
    size_t numbers[NUMBERS];
    for (size_t i = 0; i < NUMBERS; i++)
        numbers[i] = operand_at(fields, i).number;
    cl_image_desc shape = {
        (cl_mem_object_type)numbers[0], numbers[1], numbers[2], numbers[3], numbers[4], numbers[5],
        .image_slice_pitch = numbers[6]};
    if (operand_at(fields, BUFFER).kind)
        shape.buffer = handle_of(call, operand_at(fields, BUFFER), false);
    return pool_copy(call->pool, &shape, sizeof shape);
}

static const void *pointer_of(struct replayed_call *call, const struct ocl_parameter *parameter,
                              struct ocl_operand operand) {
    const struct job *job = call->replay->job;
    switch (parameter->role) {
    case ROLE_OBJECT:
        return parameter->object == OBJECT_CONTEXT ? (void *)job->context
               : parameter->object == OBJECT_QUEUE
                   ? (void *)job->queue
                   : handle_of(call, operand, parameter->object == OBJECT_SAMPLER);
    case ROLE_ERRCODE:
        return &call->error;
    case ROLE_SIZES:
    case ROLE_PROPERTIES:
        return operand.kind || parameter->role == ROLE_SIZES ? words_of(call, operand.items) : NULL;
    case ROLE_FORMAT:
        return pool_copy(call->pool,
                         &(cl_image_format){(cl_uint)operand_at(operand.items, 0).number,
                                            (cl_uint)operand_at(operand.items, 1).number},
                         sizeof(cl_image_format));
    case ROLE_SHAPE:
        return shape_in(call, operand.items);
    default:
        return NULL;
    }
}

static uint64_t number_of(const struct ocl_parameter *parameter, uint64_t number) {
    if (parameter->family != FAMILY_MEM)
        return text_starts_with(parameter->name, "blocking")     ? CL_TRUE
               : text_starts_with(parameter->name, "num_events") ? 0
                                                                 : number;
    return number & ~HOST_ACCESS &
           ~(number & CL_MEM_USE_HOST_PTR ? (cl_mem_flags)CL_MEM_COPY_HOST_PTR : 0);
}

static const void *shared_pointer(struct replayed_call *call, uint64_t address, bool written) {
    struct replay_object *block =
        memory_shared_at(call->replay, address, ocl_argument(invocation_of(call), "size"));
    if (!block) {
        replay_stop(call->replay, "it gives %s memory that it has not allocated",
                    call->entry->name);
        return NULL;
    }
    LIST_PUSH(call->pool, call->objects, block);
    if (!written) {
        call->objects.items[call->objects.count - 1] = call->objects.items[0];
        call->objects.items[0] = block;
    }
    return block->handle ? (char *)block->handle + (address - block->address) : NULL;
}

/* Needs all other arguments, which say how many bytes there are. */
static const void *data_of(struct replayed_call *call, size_t index) {
    enum { PAGE = 4096 };
    struct ocl_invocation given = invocation_of(call);
    struct ocl_operand operand = operand_at(call->record->operands, index);
    enum ocl_role role = call->entry->parameters[index].role;
    if (operand.kind == OPERAND_OPAQUE || role == ROLE_ADDRESS)
        return shared_pointer(call, operand.number, role != ROLE_IN);
    if (role == ROLE_HOST_PTR && !operand.kind)
        return NULL;
    size_t bytes = ocl_host_bytes(given, index,
                                  call->objects.count ? call->objects.items[0]->image
                                                      : (struct ocl_image_layout){0});
    call->to_host = call->to_host || role == ROLE_OUT;
    if (role == ROLE_OUT ? bytes > MOST_BYTES : !operand.bytes || operand.size != bytes) {
        replay_stop(call->replay, "its data for %s has the wrong size", call->entry->name);
        return NULL;
    }
    if (role == ROLE_OUT)
        return pool_alloc(call->pool, bytes, 1);
    if (role == ROLE_HOST_PTR && ocl_argument(given, "flags") & CL_MEM_USE_HOST_PTR) {
        call->used_in_place = aligned_alloc(PAGE, (bytes / PAGE + 1) * PAGE);
        return call->used_in_place ? memcpy(call->used_in_place, operand.bytes, bytes) : NULL;
    }
    if (!call->objects.count || call->objects.items[0]->sort != REPLAY_SHARED)
        return operand.bytes;
    void *copy = pool_copy(call->pool, operand.bytes, bytes);
    memory_relocate(call->replay, copy, bytes);
    return copy;
}

static void gather_arguments(struct replayed_call *call) {
    for (size_t i = 0; i < call->entry->arity; i++) {
        const struct ocl_parameter *parameter = &call->entry->parameters[i];
        struct ocl_operand operand = operand_at(call->record->operands, i);
        call->args[i] = parameter->role == ROLE_NUMBER
                            ? number_of(parameter, operand.number)
                            : (uintptr_t)pointer_of(call, parameter, operand);
    }
    for (size_t i = 0; i < call->entry->arity && !call->replay->stopped; i++) {
        enum ocl_role role = call->entry->parameters[i].role;
        if (role == ROLE_IN || role == ROLE_OUT || role == ROLE_HOST_PTR || role == ROLE_ADDRESS)
            call->args[i] = (uintptr_t)data_of(call, i);
    }
}

static struct replay_object object_made_by(const struct replayed_call *call) {
    struct ocl_invocation given = invocation_of(call);
    struct ocl_operand made = operand_at(call->record->operands, call->entry->arity);
    const size_t *range = ocl_pointer(given, "buffer_create_info");
    const cl_image_format *format = ocl_pointer(given, "image_format");
    uint64_t flags = ocl_argument(given, "flags");
    struct replay_object object = {made.id,
                                   .address = made.number,
                                   .host = call->used_in_place,
                                   .parent = call->objects.count ? call->objects.items[0] : NULL,
                                   .bytes = range ? range[1] : ocl_argument(given, "size"),
                                   .read_only = format && flags & CL_MEM_READ_ONLY};
    object.sort = call->entry->result.role == ROLE_SHARED        ? REPLAY_SHARED
                  : call->entry->result.object == OBJECT_SAMPLER ? REPLAY_SAMPLER
                  : format                                       ? REPLAY_IMAGE
                                                                 : REPLAY_BUFFER;
    if (!format)
        return object;
    cl_image_desc shape = ocl_image_shape(given);
    size_t extents[] = {shape.image_width, shape.image_height, shape.image_depth,
                        shape.image_array_size},
           used = 0;
    object.region[1] = object.region[2] = 1;
    for (size_t i = 0; i < COUNT_OF(extents) && used < 3; i++)
        if (extents[i])
            object.region[used++] = extents[i];
    object.format = *format;
    object.image = ocl_image_made(given);
    object.bytes =
        object.region[0] * object.region[1] * object.region[2] * object.image.pixel_bytes;
    return object;
}

static struct obstacle limit_before(const struct replayed_call *call,
                                    const struct replay_object *object) {
    struct replay *replay = call->replay;
    const struct ocl_device *device = replay->job->device;
    if (object->parent && !object->parent->handle)
        return object->parent->obstacle;
    if (call->entry->since > device->version)
        return replay_limit(replay, "%s, of a later OpenCL", call->entry->name);
    if (object->sort == REPLAY_SHARED && !ocl_device_number(device->id, CL_DEVICE_SVM_CAPABILITIES))
        return replay_limit(replay, "shared virtual memory");
    if ((object->sort == REPLAY_IMAGE || object->sort == REPLAY_SAMPLER) && !device->images)
        return replay_limit(replay, "images");
    if (object->bytes > ocl_device_number(device->id, CL_DEVICE_MAX_MEM_ALLOC_SIZE))
        return replay_limit(replay, "an allocation of %zu bytes", object->bytes);
    return (struct obstacle){0};
}

static struct obstacle obstacle_after(const struct replayed_call *call,
                                      const struct replay_object *object) {
    struct replay *replay = call->replay;
    const char *order = ocl_constant_name(FAMILY_ENUM, object->format.image_channel_order);
    const char *type = ocl_constant_name(FAMILY_ENUM, object->format.image_channel_data_type);
    if (call->error == CL_IMAGE_FORMAT_NOT_SUPPORTED)
        return replay_limit(replay, "images of %s, %s", text_or(order, "?"), text_or(type, "?"));
    if (call->error == CL_INVALID_IMAGE_SIZE)
        return replay_limit(replay, "an image of %zu x %zu x %zu", object->region[0],
                            object->region[1], object->region[2]);
    if (call->error == CL_MISALIGNED_SUB_BUFFER_OFFSET)
        return replay_limit(replay, "a finer alignment of sub-buffers");
    if (object->parent && object->image.type == CL_MEM_OBJECT_IMAGE2D)
        return replay_limit(replay, "a 2D image of a buffer, at the recorded pitch");
    return replay_refusal(replay, call->error ? call->error : CL_MEM_OBJECT_ALLOCATION_FAILURE);
}

static void create(struct replayed_call *call) {
    struct replay *replay = call->replay;
    struct replay_object *object = object_add(replay, object_made_by(call));
    if (!object)
        return;
    call->used_in_place = NULL;
    object->obstacle = limit_before(call, object);
    if (object->obstacle.message)
        return;
    object->handle = (void *)(uintptr_t)ocl_invoke(invocation_of(call));
    if (!object->handle)
        object->obstacle = obstacle_after(call, object);
    /* Programs read memory that they never wrote, and it must be the same on every driver. */
    else if (object->bytes && !object->parent && !ocl_pointer(invocation_of(call), "host_ptr"))
        memory_write(replay, object, pool_alloc(call->pool, object->bytes, 1));
}

static void transfer(struct replayed_call *call) {
    struct replay *replay = call->replay;
    /* A fill's colour is rounded to the image's format. */
    bool loose = call->record->call == OCL_CALL_clEnqueueFillImage, possible = true;
    LIST_EACH (object, call->objects) {
        possible = possible && (*object)->handle;
        loose = loose || (*object)->root->loose;
    }
    double started = clock_now();
    if (possible) {
        cl_int code = (cl_int)ocl_invoke(invocation_of(call));
        memory_transfer_ended(replay, code ? code : OCL(clFinish)(replay->job->queue));
    }
    replay->transfer_seconds += clock_now() - started;
    if (call->to_host)
        return;
    struct replay_object *written = call->objects.items[call->objects.count - 1]->root;
    written->version++;
    written->loose = loose || !possible;
}

void replay_call(struct replay *replay, const struct ocl_record *record) {
    struct replayed_call call = {replay, pool_new(), record, .entry = &ocl_entries[record->call]};
    gather_arguments(&call);
    if (replay->stopped)
        free(call.used_in_place);
    else if (call.entry->result.role == ROLE_OBJECT || call.entry->result.role == ROLE_SHARED)
        create(&call);
    else if (!call.objects.count)
        ; /* From host memory to host memory. */
    else if (call.entry->parameters[0].object == OBJECT_QUEUE)
        transfer(&call);
    else if (text_starts_with(call.entry->name, "clRetain"))
        call.objects.items[0]->references++;
    else
        object_release(replay, call.objects.items[0]);
    pool_free(call.pool);
}
