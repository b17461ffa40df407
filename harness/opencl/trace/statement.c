/* One OpenCL call as a C statement. */
#include "opencl/trace/recorder.h"

#include <inttypes.h>

static size_t at_least(size_t value, size_t least) {
    return value > least ? value : least;
}

/* From the first byte of a box to its last. Pitches of 0 mean none of padding. */
static size_t box_span(size_t row_bytes, size_t rows, size_t slices, size_t row_pitch,
                       size_t slice_pitch) {
    row_pitch = at_least(row_pitch, row_bytes);
    slice_pitch = at_least(slice_pitch, row_pitch * rows);
    return slice_pitch * (slices - 1) + row_pitch * (rows - 1) + row_bytes;
}

/* The layers of a 1D array are counted as rows, but lie a slice pitch apart. */
static struct block image_box(const struct traced_call *call, const size_t *region) {
    const struct traced_object *image = object_find(call_find(call, ROLE_MEM));
    bool layered = image && image->image_type == CL_MEM_OBJECT_IMAGE1D_ARRAY;
    return (struct block){.row_bytes = region[0] * (image ? image->pixel_bytes : 0),
                          .rows = layered ? 1 : region[1],
                          .slices = region[layered ? 1 : 2]};
}

static cl_image_desc shape_of(const struct traced_call *call) {
    const cl_image_desc *given = call_find(call, ROLE_SHAPE);
    const uint64_t *args = call->args;
    if (given)
        return *given;
    if (call->id == OCL_CALL_clCreateImage2D)
        return (cl_image_desc){CL_MEM_OBJECT_IMAGE2D, args[3], args[4], .image_row_pitch = args[5]};
    return (cl_image_desc){CL_MEM_OBJECT_IMAGE3D,      args[3], args[4], args[5],
                           .image_row_pitch = args[6], args[7]};
}

static size_t image_bytes(const struct traced_call *call) {
    cl_image_desc shape = shape_of(call);
    size_t row = at_least(shape.image_row_pitch,
                          shape.image_width * constant_pixel_bytes(call_find(call, ROLE_FORMAT)));
    return at_least(shape.image_slice_pitch, row * at_least(shape.image_height, 1)) *
           at_least(at_least(shape.image_depth, shape.image_array_size), 1);
}

static size_t rectangle_bytes(const struct traced_call *call) {
    const size_t *origin = call_pointer(call, 4), *region = call_pointer(call, 5);
    size_t row = at_least(call->args[8], region[0]);
    size_t slice = at_least(call->args[9], row * region[1]);
    return origin[0] + origin[1] * row + origin[2] * slice +
           box_span(region[0], region[1], region[2], row, slice);
}

/* The bytes of host memory at this argument. */
static size_t host_bytes(const struct traced_call *call, size_t index) {
    if (call_find(call, ROLE_FORMAT))
        return image_bytes(call);
    switch (call->id) {
    case OCL_CALL_clEnqueueReadBufferRect:
    case OCL_CALL_clEnqueueWriteBufferRect:
        return rectangle_bytes(call);
    case OCL_CALL_clEnqueueReadImage:
    case OCL_CALL_clEnqueueWriteImage: {
        struct block box = image_box(call, call_pointer(call, 4));
        return box_span(box.row_bytes, box.rows, box.slices, call->args[5], call->args[6]);
    }
    case OCL_CALL_clEnqueueFillImage:
        return sizeof(cl_uint4);
    case OCL_CALL_clEnqueueFillBuffer:
    case OCL_CALL_clEnqueueSVMMemFill:
        return call->args[index + 1];
    case OCL_CALL_clEnqueueSVMMemcpy:
        return call->args[4];
    default:
        return call->args[index - 1];
    }
}

static const char *list_of(const char *type, const string_list *items) {
    return pool_printf(recorder.pool, "(%s[]){%s}", type, text_join(recorder.pool, items, ", "));
}

static const char *sizes_text(const size_t *sizes, size_t count) {
    string_list items = {0};
    for (size_t i = 0; i < count; i++)
        LIST_PUSH(recorder.pool, items, pool_printf(recorder.pool, "%zu", sizes[i]));
    return list_of("size_t", &items);
}

static const char *objects_text(const char *type, void *const *objects, size_t count) {
    string_list items = {0};
    for (size_t i = 0; i < count; i++)
        LIST_PUSH(recorder.pool, items, object_name(objects[i]));
    return count == 1 && objects[0] ? pool_printf(recorder.pool, "&%s", items.items[0])
           : count                  ? list_of(type, &items)
                                    : "NULL";
}

static const char *addresses_text(const char *type, void *const *addresses, size_t count) {
    string_list items = {0};
    for (size_t i = 0; i < count; i++)
        LIST_PUSH(recorder.pool, items, memory_address(memory_find(addresses[i]), addresses[i]));
    return list_of(type, &items);
}

static const char *properties_text(const cl_properties *properties) {
    string_list items = {0};
    for (size_t i = 0; i % 2 || properties[i]; i++)
        LIST_PUSH(recorder.pool, items, constant_name(properties[i]));
    LIST_PUSH(recorder.pool, items, "0");
    return list_of("cl_ulong", &items);
}

static const char *shape_text(const cl_image_desc *shape) {
    static const char *const names[] = {"width",      "height",    "depth",
                                        "array_size", "row_pitch", "slice_pitch"};
    const size_t sizes[] = {shape->image_width,     shape->image_height,
                            shape->image_depth,     shape->image_array_size,
                            shape->image_row_pitch, shape->image_slice_pitch};
    struct text text = {.pool = recorder.pool};
    text_add(&text, "&(cl_image_desc){.image_type = %s", constant_name(shape->image_type));
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        if (sizes[i])
            text_add(&text, ", .image_%s = %zu", names[i], sizes[i]);
    if (shape->buffer)
        text_add(&text, ", .buffer = %s", object_name(shape->buffer));
    text_add(&text, "}");
    return text_string(&text);
}

/* The object that a call of clSetKernelArg passes, or NULL. */
static void *handle_argument(const struct traced_call *call) {
    void *handle = NULL;
    if (call->args[2] == sizeof handle && call->args[3])
        memcpy(&handle, call_pointer(call, 3), sizeof handle);
    return object_find(handle) ? handle : NULL;
}

static const char *input_text(const struct traced_call *call, size_t index) {
    const void *data = call_pointer(call, index);
    if (call->id == OCL_CALL_clCreateSubBuffer)
        return sizes_text(data, 2);
    void *handle = call->id == OCL_CALL_clSetKernelArg ? handle_argument(call) : NULL;
    return handle ? objects_text(NULL, &handle, 1) : memory_input(data, host_bytes(call, index));
}

static const char *output_text(const struct traced_call *call, size_t index) {
    const void *data = call_pointer(call, index);
    size_t bytes = host_bytes(call, index);
    uintptr_t flags = (uintptr_t)call_find(call, ROLE_MEM_FLAGS);
    if (!(flags & CL_MEM_COPY_HOST_PTR))
        return memory_output(data, bytes, flags & CL_MEM_USE_HOST_PTR);
    const char *input = memory_input(data, bytes);
    return text_starts_with(input, "input") ? input
                                            : pool_printf(recorder.pool, "(void *)%s", input);
}

static const char *declared(const char *type, const char *name, const char *value) {
    recorder_say("host", "%s %s = %s;", type, name, value);
    return pool_printf(recorder.pool, "&%s", name);
}

static const char *source_text(const struct traced_call *call) {
    const char *const *parts = call_pointer(call, 2);
    const size_t *lengths = call_pointer(call, 3);
    if (call->args[1] != 1)
        trace_refuse("it makes a program from several strings");
    size_t length = lengths && *lengths ? *lengths : strlen(*parts);
    const char *source = pool_strndup(recorder.pool, *parts, length);
    if (recorder.params.metric)
        recorder_say("source", "%s", source);
    return pool_printf(recorder.pool, "&%s", literal_source(source));
}

/* Another driver cannot load this one's binary, so the C file makes its own. */
static const char *binary_text(size_t index) {
    const struct trace_params *params = &recorder.params;
    if (!params->source)
        trace_refuse("it loads a binary whose source is not known");
    else if (index == 3)
        recorder_say("setup", "make_binary(%s, %s);", literal_source(params->source),
                     c_string(recorder.pool, params->options, false));
    return index == 3 ? "&binary_size" : index == 4 ? "&binary" : "NULL";
}

static const char *other_text(struct traced_call *call, size_t index) {
    void *pointer = call_pointer(call, index);
    switch (call->id) {
    case OCL_CALL_clCreateContext:
        return index ? "NULL" : "on_platform";
    case OCL_CALL_clCreateProgramWithSource:
        return index == 2 ? source_text(call) : "NULL";
    case OCL_CALL_clCreateProgramWithBinary:
        return binary_text(index);
    case OCL_CALL_clCreateKernelsInProgram:
        if (index == 3)
            return "&(cl_uint){0}";
        if (call->args[1] != 1)
            break;
        call->name = recorder_new_name("kernel");
        return declared("cl_kernel", call->name, "NULL");
    case OCL_CALL_clEnqueueSVMMigrateMem:
        return index == 2 ? addresses_text("const void *", pointer, call->args[1])
                          : sizes_text(pointer, call->args[1]);
    case OCL_CALL_clEnqueueSVMFree:
        if (index == 2)
            return addresses_text("void *", pointer, call->args[1]);
        break;
    default:
        break;
    }
    recorder_say("refuse", "it gives %s a callback or a list", ocl_call_name((int)call->id));
    return "NULL";
}

static const char *pointer_text(struct traced_call *call, size_t index) {
    struct pool *pool = recorder.pool;
    void *pointer = call_pointer(call, index);
    switch (call->roles[index]) {
    case ROLE_DEVICES:
        return objects_text("cl_device_id", pointer, call->args[index - 1]);
    case ROLE_MEMS:
        return objects_text("cl_mem", pointer, call->args[index - 1]);
    case ROLE_EVENTS:
        return objects_text("cl_event", pointer, call->args[index - 1]);
    case ROLE_TEXT:
        return c_string(pool, pointer, false);
    case ROLE_SIZES:
        return sizes_text(pointer, call->id == OCL_CALL_clEnqueueNDRangeKernel ? call->args[2] : 3);
    case ROLE_FORMAT: {
        const cl_image_format *format = pointer;
        return pool_printf(pool, "&(cl_image_format){%s, %s}",
                           constant_name(format->image_channel_order),
                           constant_name(format->image_channel_data_type));
    }
    case ROLE_SHAPE:
        return shape_text(pointer);
    case ROLE_PROPERTIES:
        return properties_text(pointer);
    case ROLE_IN:
        return input_text(call, index);
    case ROLE_OUT:
        return output_text(call, index);
    case ROLE_ADDRESS:
        return memory_address(memory_find(pointer), pointer);
    case ROLE_NEW_EVENT:
        call->event_name = recorder_new_name("event");
        return declared("cl_event", call->event_name, "NULL");
    case ROLE_PITCH: {
        bool of_rows = call->roles[index + 1] == ROLE_PITCH;
        const char *name = pool_printf(pool, "%s_%s_pitch", call->name, of_rows ? "row" : "slice");
        return declared("size_t", name, pool_printf(pool, "%zu", *(size_t *)pointer));
    }
    case ROLE_OTHER:
        return other_text(call, index);
    default:
        return object_name(pointer);
    }
}

static const char *argument_text(struct traced_call *call, size_t index) {
    uint64_t value = call->args[index];
    enum role role = call->roles[index];
    if (call->id == OCL_CALL_clSetKernelArg && role == ROLE_SIZE && handle_argument(call))
        return "sizeof(void *)";
    if (role == ROLE_SIZE || role == ROLE_UINT)
        return pool_printf(recorder.pool, "%" PRIu64, value);
    if (role == ROLE_INT)
        return value ? pool_printf(recorder.pool, "%d", (cl_int)value) : "CL_COMPLETE";
    if (role == ROLE_BOOL)
        return value ? "CL_TRUE" : "CL_FALSE";
    if (role == ROLE_CONSTANT)
        return constant_name(value);
    if (role >= ROLE_MEM_FLAGS && role <= ROLE_MIGRATION_FLAGS)
        return constant_flags(role, value);
    if (role == ROLE_ERROR)
        return "&error";
    return value ? pointer_text(call, index) : "NULL";
}

static const struct {
    const char *type, *stem;
} results[ROLE_OTHER] = {
    [ROLE_CONTEXT] = {"cl_context ", "context"}, [ROLE_QUEUE] = {"cl_command_queue ", "queue"},
    [ROLE_MEM] = {"cl_mem ", "buffer"},          [ROLE_PROGRAM] = {"cl_program ", "program"},
    [ROLE_KERNEL] = {"cl_kernel ", "kernel"},    [ROLE_EVENT] = {"cl_event ", "event"},
    [ROLE_SAMPLER] = {"cl_sampler ", "sampler"}, [ROLE_ADDRESS] = {"char *", "shared"},
    [ROLE_MAPPING] = {"char *", "mapped"},
};

/* The case fitted these to the device that it ran on; another may be right to refuse them. */
static void say_requirements(const struct traced_call *call) {
    const cl_image_format *format = call_find(call, ROLE_FORMAT);
    if (call->id == OCL_CALL_clCreateSubBuffer)
        recorder_say(
            "plain",
            "REQUIRE(is_multiple(8 * %zuul, device_number(CL_DEVICE_MEM_BASE_ADDR_ALIGN)));",
            *(const size_t *)call_find(call, ROLE_IN));
    if (call->id == OCL_CALL_clSVMAlloc)
        recorder_say("plain",
                     "REQUIRE(device_number(CL_DEVICE_SVM_CAPABILITIES) & CL_DEVICE_SVM_%s);",
                     call->args[1] & CL_MEM_SVM_ATOMICS             ? "ATOMICS"
                     : call->args[1] & CL_MEM_SVM_FINE_GRAIN_BUFFER ? "FINE_GRAIN_BUFFER"
                                                                    : "COARSE_GRAIN_BUFFER");
    if (!format)
        return;
    cl_image_desc shape = shape_of(call);
    recorder_say("plain", "REQUIRE(offers_format(context, %s, %s, %s));",
                 constant_name(shape.image_type), constant_name(format->image_channel_order),
                 constant_name(format->image_channel_data_type));
    if (shape.buffer && shape.image_row_pitch)
        recorder_say(
            "plain",
            "REQUIRE(is_multiple(%zu, %zu * device_number(CL_DEVICE_IMAGE_PITCH_ALIGNMENT)));",
            shape.image_row_pitch, constant_pixel_bytes(format));
}

void statement_before(struct traced_call *call) {
    struct pool *pool = recorder.pool;
    const char *function = ocl_call_name((int)call->id), *stem = results[call->gives].stem;
    if (stem)
        call->name = recorder_new_name(call_find(call, ROLE_FORMAT) ? "image" : stem);
    say_requirements(call);
    string_list args = {0};
    for (size_t i = 0; i < call->arity; i++)
        LIST_PUSH(pool, args, argument_text(call, i));
    struct block *mapping = memory_find(call_find(call, ROLE_ADDRESS));
    if (call->id == OCL_CALL_clEnqueueUnmapMemObject && mapping && mapping->mapped)
        memory_unmap(mapping);
    const char *text = pool_printf(pool, "%s(%s)", function, text_join(pool, &args, ", "));
    if (call->gives == ROLE_NOTHING) {
        recorder_say("plain", "%s;", text);
    } else if (call->gives == ROLE_ADDRESS) {
        recorder_say("plain", "char *%s = %s;", call->name, text);
    } else {
        json_t *record = json_pack("{ssss}", "function", function, "text", text);
        if (stem)
            json_set_text(record, "declares",
                          pool_printf(pool, "%s%s", results[call->gives].type, call->name));
        recorder_write("call", record);
    }
}

static void add_image_mapping(const struct traced_call *call, struct block mapping) {
    struct block box = image_box(call, call_pointer(call, 5));
    const struct traced_object *image = object_find(call_find(call, ROLE_MEM));
    const size_t *row_pitch = call_pointer(call, 6), *slice_pitch = call_pointer(call, 7);
    const char *name = call->name;
    if (!image || !row_pitch || !slice_pitch) {
        trace_refuse("it maps an image without asking for both pitches");
        return;
    }
    bool sliced = image->image_type == CL_MEM_OBJECT_IMAGE3D ||
                  image->image_type == CL_MEM_OBJECT_IMAGE1D_ARRAY ||
                  image->image_type == CL_MEM_OBJECT_IMAGE2D_ARRAY;
    recorder_expect(*row_pitch >= box.row_bytes, "EXPECT_THAT(%s_row_pitch, >=, %zu);", name,
                    box.row_bytes);
    if (sliced)
        recorder_expect(*slice_pitch >= *row_pitch * box.rows,
                        "EXPECT_THAT(%s_slice_pitch, >=, %s_row_pitch * %zu);", name, name,
                        box.rows);
    else
        recorder_expect(!*slice_pitch, "EXPECT_THAT(%s_slice_pitch, ==, 0);", name);
    mapping.row_bytes = box.row_bytes;
    mapping.rows = box.rows;
    mapping.slices = box.slices;
    mapping.row_pitch = *row_pitch;
    mapping.slice_pitch = *slice_pitch;
    mapping.bytes = box_span(box.row_bytes, box.rows, box.slices, *row_pitch, *slice_pitch);
    mapping.pitches = pool_printf(recorder.pool, "%s_row_pitch, %s_slice_pitch", name, name);
    memory_add(mapping);
}

static void add_memory(const struct traced_call *call, const void *start) {
    struct block block = {.name = call->name, .start = start, .shared = true};
    if (call->gives == ROLE_ADDRESS) {
        uint64_t alignment = at_least(call->args[3], 1);
        recorder_expect(start && (uintptr_t)start % alignment == 0,
                        "EXPECT(%s && (uintptr_t)%s %% %" PRIu64 " == 0);", call->name, call->name,
                        alignment);
    }
    block.mapped = call->gives == ROLE_MAPPING;
    block.written = block.mapped && call->args[3] != CL_MAP_READ;
    block.bytes = call->args[block.mapped ? 5 : 2];
    if (start && call->id == OCL_CALL_clEnqueueMapImage)
        add_image_mapping(call, block);
    else if (start)
        memory_add(block);
}

void statement_after(const struct traced_call *call) {
    const cl_int *error = call_find(call, ROLE_ERROR);
    cl_int code = call->gives == ROLE_CODE ? (cl_int)call->result : error ? *error : CL_SUCCESS;
    void *made = (void *)(uintptr_t)call->result;
    if (code) {
        recorder_write("result", json_pack("{si}", "code", code));
        return;
    }
    if (call->event_name)
        object_add(*(cl_event *)call_find(call, ROLE_NEW_EVENT), call->event_name);
    if (!call->name)
        return;
    if (call->gives == ROLE_MAPPING || call->gives == ROLE_ADDRESS) {
        add_memory(call, made);
        return;
    }
    struct traced_object *object = object_add(
        call->gives == ROLE_CODE ? *(cl_kernel *)call_pointer(call, 2) : made, call->name);
    if (call_find(call, ROLE_FORMAT)) {
        object->image_type = shape_of(call).image_type;
        object->pixel_bytes = constant_pixel_bytes(call_find(call, ROLE_FORMAT));
    }
}
