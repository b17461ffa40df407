#include "opencl/record/call.h"

#include "opencl/record/memory.h"

#include <string.h>

struct call_in_flight {
    struct ocl_recorder *recorder;
    struct ocl_invocation given;
    const struct ocl_entry *entry;
    /* Of the image that it works on. */
    struct ocl_image_layout image;
    /* Its outputs' ids are this plus their index, with the result's last. */
    size_t first_id;
};

static _Thread_local size_t last_call;

size_t recorder_last_call(void) {
    return last_call;
}

static struct ocl_operand element_of(const struct call_in_flight *call, enum ocl_role role,
                                     const void *list, size_t index) {
    void *element = ((void *const *)list)[index];
    if (role == ROLE_SIZES)
        return operand_number((uintptr_t)element);
    if (role == ROLE_OBJECTS || !element)
        return recorder_handle(call->recorder, element);
    if (role == ROLE_ADDRESSES)
        return host_address(host_find(call->recorder, element), element);
    const size_t *lengths = ocl_pointer(call->given, "lengths");
    size_t length = lengths ? lengths[index] : 0;
    if (role == ROLE_BINARIES)
        return OPERAND(DATA, .bytes = element, .size = length);
    return operand_text(length ? pool_strndup(call->recorder->scratch, element, length) : element);
}

static struct ocl_operand list_of(const struct call_in_flight *call,
                                  const struct ocl_parameter *parameter, const void *elements) {
    struct ocl_operand list = {.kind = OPERAND_LIST};
    for (size_t i = 0; i < ocl_element_count(call->given, parameter); i++)
        LIST_PUSH(call->recorder->scratch, list.items,
                  element_of(call, parameter->role, elements, i));
    return list;
}

/* Pairs and then a zero; but a partition by counts is one list, with a zero of its own. */
static struct ocl_operand properties_of(struct ocl_recorder *recorder, const uintptr_t *words) {
    struct ocl_operand list = {.kind = OPERAND_LIST};
    bool counts = words[0] == CL_DEVICE_PARTITION_BY_COUNTS;
    for (size_t i = 0; words[i] || (counts ? words[i - 1] : i % 2); i++)
        LIST_PUSH(recorder->scratch, list.items,
                  i % 2 && words[i - 1] == CL_CONTEXT_PLATFORM
                      ? recorder_handle(recorder, (const void *)words[i])
                      : operand_number(words[i]));
    LIST_PUSH(recorder->scratch, list.items, operand_number(0));
    return list;
}

static struct ocl_operand shape_of(struct ocl_recorder *recorder, const cl_image_desc *shape) {
    const size_t fields[] = {
        shape->image_type,        shape->image_width,      shape->image_height,
        shape->image_depth,       shape->image_array_size, shape->image_row_pitch,
        shape->image_slice_pitch, shape->num_mip_levels,   shape->num_samples};
    struct ocl_operand list = {.kind = OPERAND_LIST};
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        LIST_PUSH(recorder->scratch, list.items, operand_number(fields[i]));
    LIST_PUSH(recorder->scratch, list.items, recorder_handle(recorder, shape->buffer));
    return list;
}

static struct ocl_operand host_data(const struct call_in_flight *call, size_t index,
                                    const void *data) {
    struct ocl_recorder *recorder = call->recorder;
    enum ocl_role role = call->entry->parameters[index].role;
    size_t bytes = ocl_host_bytes(call->given, index, call->image);
    uint64_t flags = role == ROLE_HOST_PTR ? ocl_argument(call->given, "flags") : 0;
    const void *handle = NULL;
    if (call->given.call == OCL_CALL_clSetKernelArg && bytes == sizeof handle)
        memcpy(&handle, data, sizeof handle);
    if (recorder_find(recorder, handle).id)
        return OPERAND(LIST,
                       .items = OPERANDS(recorder->scratch, recorder_handle(recorder, handle)));
    return role == ROLE_IN || flags & CL_MEM_COPY_HOST_PTR
               ? host_input(recorder, data, bytes)
               : host_output(recorder, data, bytes, flags & CL_MEM_USE_HOST_PTR);
}

static struct ocl_operand argument_of(const struct call_in_flight *call, size_t index) {
    struct ocl_recorder *recorder = call->recorder;
    const struct ocl_parameter *parameter = &call->entry->parameters[index];
    const void *pointer = (const void *)(uintptr_t)call->given.args[index];
    size_t id = call->first_id + index;
    if (parameter->role == ROLE_NUMBER)
        return operand_number(call->given.args[index]);
    if (parameter->role == ROLE_OBJECT || !pointer)
        return recorder_handle(recorder, pointer);
    switch (parameter->role) {
    case ROLE_TEXT:
        return operand_text(pointer);
    case ROLE_ADDRESS:
        return host_address(host_find(recorder, pointer), pointer);
    case ROLE_FORMAT: {
        const cl_image_format *format = pointer;
        return OPERAND(LIST, .items = OPERANDS(recorder->scratch,
                                               operand_number(format->image_channel_order),
                                               operand_number(format->image_channel_data_type)));
    }
    case ROLE_SHAPE:
        return shape_of(recorder, pointer);
    case ROLE_PROPERTIES:
        return properties_of(recorder, pointer);
    case ROLE_CALLBACK:
    case ROLE_USER_DATA:
        return OPERAND(OPAQUE, .id = 0);
    case ROLE_IN:
    case ROLE_OUT:
    case ROLE_HOST_PTR:
        return host_data(call, index, pointer);
    case ROLE_ERRCODE:
    case ROLE_NEW_NUMBER: {
        /* A driver may fail to set a pitch. */
        bool pitch = parameter->width && call->entry->result.role == ROLE_MAPPING;
        return OPERAND(OUTPUT, pitch ? *(const size_t *)pointer : 0, .id = id);
    }
    case ROLE_NEW_OBJECTS:
    case ROLE_ANSWER:
        return OPERAND(OUTPUT, ocl_element_count(call->given, parameter), .id = id);
    default:
        return list_of(call, parameter, pointer);
    }
}

struct ocl_operand recorder_argument(struct ocl_recorder *recorder, struct ocl_invocation given,
                                     size_t index) {
    struct call_in_flight call = {recorder, given, &ocl_entries[given.call],
                                  .image =
                                      recorder_find(recorder, ocl_pointer(given, "image")).image};
    return argument_of(&call, index);
}

static size_t record_start(struct call_in_flight *call) {
    struct ocl_recorder *recorder = call->recorder;
    enum ocl_call which = call->given.call;
    size_t arity = call->entry->arity;
    call->image = recorder_find(recorder, ocl_pointer(call->given, "image")).image;
    call->first_id = recorder->last_id + 1;
    recorder->last_id += arity + 1;
    struct ocl_record record = {OCL_RECORD_CALL, .call = which};
    for (size_t i = 0; i < arity; i++)
        LIST_PUSH(recorder->scratch, record.operands, argument_of(call, i));
    LIST_PUSH(recorder->scratch, record.operands, OPERAND(OUTPUT, .id = call->first_id + arity));
    bool unmaps = which == OCL_CALL_clEnqueueUnmapMemObject;
    if (unmaps || which == OCL_CALL_clSVMFree) {
        struct host_memory *block =
            host_find(recorder, ocl_pointer(call->given, unmaps ? "mapped_ptr" : "svm_pointer"));
        if (block && block->mapped == unmaps)
            host_drop(recorder, block);
    }
    return recorder_add(recorder, record);
}

static uint64_t new_number(const struct call_in_flight *call, size_t index) {
    uint64_t number = 0;
    memcpy(&number, (const void *)(uintptr_t)call->given.args[index],
           call->entry->parameters[index].width);
    return number;
}

/* Of a list that the call has filled. The parameter after it may say that it is not full. */
static size_t filled_count(const struct call_in_flight *call, size_t index) {
    size_t room = ocl_element_count(call->given, &call->entry->parameters[index]), next = index + 1;
    bool told = next < call->entry->arity && call->given.args[next] &&
                call->entry->parameters[next].role == ROLE_NEW_NUMBER;
    return told && new_number(call, next) < room ? new_number(call, next) : room;
}

static struct ocl_operand output_of(const struct call_in_flight *call, size_t index) {
    struct ocl_recorder *recorder = call->recorder;
    const struct ocl_parameter *parameter = &call->entry->parameters[index];
    void *const *place = (void *const *)(uintptr_t)call->given.args[index];
    if (place && parameter->role == ROLE_NEW_NUMBER)
        return operand_number(new_number(call, index));
    if (place && parameter->role == ROLE_ANSWER)
        return OPERAND(DATA, .bytes = place, .size = filled_count(call, index) * parameter->width);
    if (!place || parameter->role != ROLE_NEW_OBJECTS)
        return OPERAND(NULL, .id = 0);
    struct ocl_operand list = {.kind = OPERAND_LIST};
    for (size_t i = 0; i < filled_count(call, index); i++) {
        /* Asking for a device again gives the same one. */
        if (!ocl_call_is_query(call->given.call) || !recorder_find(recorder, place[i]).id)
            recorder_bind(recorder, place[i], (struct recorded_object){.id = ++recorder->last_id});
        LIST_PUSH(recorder->scratch, list.items, recorder_handle(recorder, place[i]));
    }
    return list;
}

static void add_image_mapping(const struct call_in_flight *call, struct host_memory mapping) {
    struct ocl_recorder *recorder = call->recorder;
    struct pool *pool = recorder->scratch;
    size_t row = ocl_parameter_index(call->entry, "image_row_pitch"), slice = row + 1;
    if (!call->image.type || !call->given.args[row] || !call->given.args[slice]) {
        RECORD(recorder, REFUSE, operand_text("it maps an image without asking for both pitches"));
        return;
    }
    struct ocl_box box = ocl_image_box(call->given, call->image);
    box.row_pitch = new_number(call, row);
    box.slice_pitch = new_number(call, slice);
    struct ocl_operand row_pitch = operand_object(mapping.row_pitch_id = call->first_id + row);
    struct ocl_operand slice_pitch = operand_object(mapping.slice_pitch_id = row_pitch.id + 1);
    RECORD_CHECKED(recorder, EXPECT_THAT, box.row_pitch >= box.row_bytes,
                   operand_binary(pool, row_pitch, ">=", operand_number(box.row_bytes)));
    struct ocl_operand least = operand_binary(pool, row_pitch, "*", operand_number(box.rows));
    if (ocl_image_has_slices(call->image))
        RECORD_CHECKED(recorder, EXPECT_THAT, box.slice_pitch >= box.row_pitch * box.rows,
                       operand_binary(pool, slice_pitch, ">=", least));
    else
        RECORD_CHECKED(recorder, EXPECT_THAT, !box.slice_pitch,
                       operand_binary(pool, slice_pitch, "==", operand_number(0)));
    mapping.box = box;
    mapping.bytes = ocl_box_span(box);
    host_add(recorder, mapping);
}

static void add_memory(const struct call_in_flight *call, size_t id, const void *start) {
    struct pool *pool = call->recorder->scratch;
    struct host_memory block = {id, start, ocl_argument(call->given, "size"), .shared = true};
    block.mapped = call->entry->result.role == ROLE_MAPPING;
    block.written = block.mapped && ocl_argument(call->given, "map_flags") != CL_MAP_READ;
    if (!block.mapped) {
        uint64_t asked = ocl_argument(call->given, "alignment"), alignment = asked ? asked : 1;
        RECORD_CHECKED(call->recorder, EXPECT, start && (uintptr_t)start % alignment == 0,
                       operand_function("is_aligned", OPERANDS(pool, operand_object(id),
                                                               operand_number(alignment))));
    }
    if (start && call->given.call == OCL_CALL_clEnqueueMapImage)
        add_image_mapping(call, block);
    else if (start)
        host_add(call->recorder, block);
}

static void record_end(const struct call_in_flight *call, size_t sequence, uint64_t result) {
    struct ocl_recorder *recorder = call->recorder;
    enum ocl_role gives = call->entry->result.role;
    const cl_int *error = ocl_pointer(call->given, "errcode_ret");
    cl_int code = gives == ROLE_CODE ? (cl_int)result : error ? *error : CL_SUCCESS;
    const void *made = gives == ROLE_CODE ? NULL : (const void *)(uintptr_t)result;
    size_t id = call->first_id + call->entry->arity;
    ocl_operand_list operands =
        OPERANDS(recorder->scratch, operand_number(sequence), operand_number((cl_uint)code));
    for (size_t i = 0; i < call->entry->arity; i++)
        LIST_PUSH(recorder->scratch, operands, code ? OPERAND(NULL, .id = 0) : output_of(call, i));
    LIST_PUSH(recorder->scratch, operands, made ? operand_object(id) : OPERAND(NULL, .id = 0));
    recorder_add(recorder, (struct ocl_record){OCL_RECORD_RETURN, .operands = operands});
    if (gives == ROLE_OBJECT)
        recorder_bind(recorder, made, (struct recorded_object){id, ocl_image_made(call->given)});
    else if (!code && (gives == ROLE_MAPPING || gives == ROLE_SHARED))
        add_memory(call, id, made);
}

uint64_t recorder_call(struct ocl_recorder *recorder, ocl_layer below,
                       struct ocl_invocation given) {
    struct call_in_flight call = {recorder, given, .entry = &ocl_entries[given.call]};
    recorder_lock(recorder);
    size_t sequence = record_start(&call);
    recorder_unlock(recorder);
    uint64_t result = below(given);
    recorder_lock(recorder);
    record_end(&call, sequence, result);
    recorder_unlock(recorder);
    last_call = sequence;
    return result;
}
