#include "opencl/c/call.h"

#include "opencl/c/expression.h"
#include "opencl/extent.h"

enum { SHAPE_ROW_PITCH = 5, SHAPE_BUFFER = 9 };

static struct ocl_operand argument(const struct ocl_record *call, const char *name) {
    size_t index = ocl_parameter_index(&ocl_entries[call->call], name);
    return operand_at(call->operands, index < ocl_entries[call->call].arity ? index : SIZE_MAX);
}

static struct ocl_operand returned(const struct ocl_record *call, size_t index) {
    return call->returned ? operand_at(call->returned->operands, index) : (struct ocl_operand){0};
}

bool c_call_went_wrong(const struct ocl_record *call) {
    return (cl_int)returned(call, RETURN_CODE).number != call->wanted;
}

ocl_operand_list c_call_new_objects(struct pool *pool, const struct ocl_record *call) {
    size_t arity = ocl_entries[call->call].arity;
    ocl_operand_list objects = {0};
    for (size_t i = 0; i < arity; i++) {
        ocl_operand_list given = returned(call, RETURN_OUTPUTS + i).items;
        LIST_EACH (object, given)
            if (object->id > operand_at(call->operands, arity).id)
                LIST_PUSH(pool, objects, *object);
    }
    return objects;
}

/* "size_t" for "const size_t *". */
static const char *element_type(struct pool *pool, const struct ocl_parameter *parameter) {
    const char *type = parameter->type;
    if (parameter->role == ROLE_SIZES)
        return "size_t";
    if (text_starts_with(type, "const cl_"))
        type += strlen("const ");
    type = text_trim(pool, pool_strndup(pool, type, strlen(type) - 1));
    return text_equal(type, "void") ? "char" : type;
}

static const char *constants_text(struct c_writer *writer, ocl_operand_list items) {
    struct text text = {.pool = writer->pool};
    LIST_EACH (item, items)
        text_add_item(&text, ", ", item->kind == OPERAND_NUMBER ? "%s" : "(intptr_t)%s",
                      item->kind == OPERAND_NUMBER
                          ? c_constant(text.pool, FAMILY_ENUM, item->number)
                          : c_expression(writer, *item));
    return text_string(&text);
}

static const char *shape_text(struct c_writer *writer, ocl_operand_list fields) {
    static const char *const names[] = {
        "image_type",      "image_width",       "image_height",   "image_depth", "image_array_size",
        "image_row_pitch", "image_slice_pitch", "num_mip_levels", "num_samples", "buffer"};
    struct text text = {.pool = writer->pool};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        struct ocl_operand field = operand_at(fields, i);
        if (!i || field.number || field.kind > OPERAND_NUMBER)
            text_add_item(&text, ", ", ".%s = %s", names[i],
                          i ? c_expression(writer, field)
                            : c_constant(text.pool, FAMILY_ENUM, field.number));
    }
    return pool_printf(text.pool, "&(cl_image_desc){%s}", text_string(&text));
}

static const char *output_text(struct c_writer *writer, const struct ocl_record *call,
                               size_t index) {
    struct pool *pool = writer->pool;
    const struct ocl_parameter *parameter = &ocl_entries[call->call].parameters[index];
    struct ocl_operand place = call->operands.items[index];
    const char *type = element_type(pool, parameter),
               *noun = ocl_object_types[parameter->object].noun;
    size_t room = place.number ? place.number : 1;
    if (parameter->role == ROLE_ANSWER)
        return pool_printf(pool, "(%s[%zu]){0}", type, room);
    bool many = noun && room > 1;
    const char *name = c_new_name(writer, noun ? pool_printf(pool, "%s%s", noun, many ? "s" : "")
                                               : parameter->name);
    if (many)
        c_say(writer, C_HOST, "%s %s[%zu] = {0};", type, name, room);
    else
        c_say(writer, C_HOST, "%s %s = %zu;", type, name, noun ? 0 : (size_t)place.number);
    c_name(writer, place.id, name);
    ocl_operand_list made = returned(call, RETURN_OUTPUTS + index).items;
    for (size_t i = 0; i < made.count; i++)
        if (!map_get(&writer->names, c_id_key(writer, made.items[i].id)))
            c_name(writer, made.items[i].id, many ? pool_printf(pool, "%s[%zu]", name, i) : name);
    return many ? name : pool_printf(pool, "&%s", name);
}

/* Another driver cannot load this one's binary, so the C file makes its own. */
static const char *binary_text(struct c_writer *writer, struct ocl_operand binaries) {
    if (!writer->binary_source.count || binaries.items.count != 1)
        return c_refuse(writer, "it loads a binary whose source is not known");
    c_set_up(writer, pool_printf(writer->pool, "make_binary(%s);",
                                 c_expressions(writer, writer->binary_source, 0)));
    return "&binary";
}

static const char *list_text(struct c_writer *writer, const struct ocl_parameter *parameter,
                             struct ocl_operand list) {
    struct pool *pool = writer->pool;
    struct ocl_operand first = operand_at(list.items, 0);
    enum ocl_role role = parameter->role;
    if (role == ROLE_BINARIES)
        return binary_text(writer, list);
    if (role == ROLE_SHAPE)
        return shape_text(writer, list.items);
    if (!list.items.count)
        return "NULL";
    if (list.items.count == 1 && first.id && !first.number && role != ROLE_ADDRESSES)
        return pool_printf(pool, "&%s", c_expression(writer, first));
    if (role == ROLE_IN || role == ROLE_HOST_PTR)
        return c_expression(writer, list);
    return pool_printf(
        pool, role == ROLE_FORMAT ? "&(%s){%s}" : "(%s[]){%s}", element_type(pool, parameter),
        role == ROLE_FORMAT || role == ROLE_PROPERTIES ? constants_text(writer, list.items)
                                                       : c_expressions(writer, list.items, 0));
}

static const char *argument_text(struct c_writer *writer, const struct ocl_record *call,
                                 size_t index) {
    const struct ocl_entry *entry = &ocl_entries[call->call];
    const struct ocl_parameter *parameter = &entry->parameters[index];
    struct ocl_operand given = operand_at(call->operands, index);
    if (parameter->role == ROLE_ERRCODE)
        return "&error";
    /* The C file's texts end where they should. */
    if (text_equal(parameter->name, "lengths"))
        return call->call == OCL_CALL_clCreateProgramWithBinary ? "&binary_size" : "NULL";
    if (text_equal(parameter->name, "arg_size") && argument(call, "arg_value").kind == OPERAND_LIST)
        return "sizeof(void *)";
    if (given.kind == OPERAND_NUMBER)
        return c_constant(writer->pool, parameter->family, given.number);
    if (given.kind == OPERAND_OUTPUT)
        return output_text(writer, call, index);
    if (given.kind == OPERAND_LIST)
        return list_text(writer, parameter, given);
    if (given.kind == OPERAND_OPAQUE &&
        (parameter->role == ROLE_CALLBACK || parameter->role == ROLE_USER_DATA))
        return c_refuse(writer, pool_printf(writer->pool, "it gives %s a callback", entry->name));
    bool loses_const = given.kind == OPERAND_DATA && !text_starts_with(parameter->type, "const");
    return pool_printf(writer->pool, "%s%s", loses_const ? "(void *)" : "", c_input(writer, given));
}

/* The case fitted these to the device that it ran on; another may be right to refuse them. */
static void say_requirements(struct c_writer *writer, const struct ocl_record *call) {
    ocl_operand_list format = argument(call, "image_format").items;
    ocl_operand_list shape = argument(call, "image_desc").items;
    uint64_t flags = argument(call, "flags").number;
    if (call->call == OCL_CALL_clCreateSubBuffer)
        c_say(writer, C_ACTION,
              "REQUIRE(is_multiple(8 * %zuul, device_number(CL_DEVICE_MEM_BASE_ADDR_ALIGN)));",
              (size_t)operand_at(argument(call, "buffer_create_info").items, 0).number);
    if (call->call == OCL_CALL_clSVMAlloc)
        c_say(writer, C_ACTION, "REQUIRE(has_svm(CL_DEVICE_SVM_%s));",
              flags & CL_MEM_SVM_ATOMICS             ? "ATOMICS"
              : flags & CL_MEM_SVM_FINE_GRAIN_BUFFER ? "FINE_GRAIN_BUFFER"
                                                     : "COARSE_GRAIN_BUFFER");
    if (format.count != 2)
        return;
    uint64_t type = shape.count                              ? shape.items[0].number
                    : call->call == OCL_CALL_clCreateImage3D ? CL_MEM_OBJECT_IMAGE3D
                                                             : CL_MEM_OBJECT_IMAGE2D;
    c_say(writer, C_ACTION, "REQUIRE(offers_format(%s, %s, %s));",
          c_expression(writer, argument(call, "context")),
          c_constant(writer->pool, FAMILY_ENUM, type), constants_text(writer, format));
    size_t row_pitch = operand_at(shape, SHAPE_ROW_PITCH).number;
    if (row_pitch && operand_at(shape, SHAPE_BUFFER).id)
        c_say(writer, C_ACTION,
              "REQUIRE(is_multiple(%zu, %zu * device_number(CL_DEVICE_IMAGE_PITCH_ALIGNMENT)));",
              row_pitch,
              ocl_pixel_bytes((cl_image_format){(cl_uint)format.items[0].number,
                                                (cl_uint)format.items[1].number}));
}

/* "cl_mem buffer1 = ", or "". */
static const char *declaration(struct c_writer *writer, const struct ocl_record *call) {
    const struct ocl_entry *entry = &ocl_entries[call->call];
    const struct ocl_parameter *result = &entry->result;
    const char *stem = argument(call, "image_format").kind ? "image"
                       : result->role == ROLE_MAPPING      ? "mapped"
                       : result->role == ROLE_SHARED       ? "shared"
                                                           : ocl_object_types[result->object].noun;
    if (!stem)
        return "";
    const char *name = c_new_name(writer, stem);
    c_name(writer, operand_at(call->operands, entry->arity).id, name);
    return result->object ? pool_printf(writer->pool, "%s %s = ", result->type, name)
                          : pool_printf(writer->pool, "char *%s = ", name);
}

void c_write_call(struct c_writer *writer, const struct ocl_record *call, bool is_failure) {
    struct pool *pool = writer->pool;
    struct text arguments = {.pool = pool};
    say_requirements(writer, call);
    for (size_t i = 0; i < ocl_entries[call->call].arity; i++)
        text_add_item(&arguments, ", ", "%s", argument_text(writer, call, i));
    bool asks = ocl_call_is_query(call->call);
    const char *codes = call->wanted ? c_constant(pool, FAMILY_ERROR, (cl_uint)call->wanted)
                        : asks || (c_call_went_wrong(call) && !is_failure) ? NULL
                                                                           : "";
    if (call->call == OCL_CALL_clBuildProgram && text_equal(codes, ""))
        c_say(writer, C_ACTION, "CHECK_BUILD(%s, clBuildProgram(%s));",
              c_expression(writer, argument(call, "program")), text_string(&arguments));
    else
        c_say(writer, C_ACTION, "%s%s;", declaration(writer, call),
              c_checked_call(pool, call->call, text_string(&arguments), codes));
    writer->lines.items[writer->lines.count - 1].call = call->call;
    /* Another machine may have fewer devices. */
    ocl_operand_list found = asks ? c_call_new_objects(pool, call) : (ocl_operand_list){0};
    LIST_EACH (object, found)
        if (map_get(&writer->needed, c_id_key(writer, object->id)))
            c_say(writer, C_ACTION, "REQUIRE(%s);", c_expression(writer, *object));
}
