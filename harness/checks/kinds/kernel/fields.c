#include "checks/kinds/kernel/fields.h"

#include "base/text.h"
#include "opencl/trace.h"

void fields_copy(const struct kernel_argument *argument, const struct struct_field *field,
                 unsigned char *structs, unsigned char *column, enum field_direction direction) {
    size_t size = vector_bytes(field->column.type);
    for (size_t i = 0; i < argument->count; i++) {
        LIST_EACH (offset, field->offsets) {
            unsigned char *place = structs + i * argument->type.stride + *offset;
            memcpy(direction == SCATTER ? place : column, direction == SCATTER ? column : place,
                   size);
            column += size;
        }
    }
}

unsigned char *fields_gather(struct pool *pool, const struct kernel_argument *argument,
                             const struct struct_field *field, unsigned char *structs) {
    unsigned char *column = pool_alloc(pool, argument_bytes(&field->column), 1);
    fields_copy(argument, field, structs, column, GATHER);
    return column;
}

/* A trace knows only the memory that the driver wrote, so it is told of the field where that lies:
 * as an array of its type that starts `phase` bytes in, with all other places ignored. */
static void trace_field(struct pool *pool, const struct binding *binding, size_t index,
                        size_t phase) {
    const struct kernel_argument *argument = binding->argument;
    const struct struct_field *field = &argument->fields.items[index];
    const struct binding *column = &binding->columns[index];
    struct vector_type type = field->column.type;
    size_t size = type.scalar->size, count = (argument_bytes(argument) - phase) / size;
    bool *ignored = memset(POOL_ARRAY(pool, bool, count), true, count), any = false;
    for (size_t lane = 0; lane < field->column.count * type.stride; lane++) {
        size_t vector = lane / type.stride, each = field->offsets.count;
        size_t at = vector / each * argument->type.stride + field->offsets.items[vector % each] +
                    lane % type.stride * size;
        if (at % size == phase) {
            ignored[at / size] = column->ignored && column->ignored[lane];
            any = true;
        }
    }
    if (!any)
        return;
    unsigned char *expected = pool_copy(pool, binding->actual, argument_bytes(argument));
    fields_copy(argument, field, expected, column->expected, SCATTER);
    trace_expect(field->column.label,
                 &(struct comparison){type.scalar, expected + phase, binding->actual + phase, count,
                                      field->column.tolerance, ignored});
}

void fields_trace(struct pool *pool, const struct binding *binding, size_t index) {
    const struct binding *column = &binding->columns[index];
    size_t phases = trace_is_recording() ? column->argument->type.scalar->size : 0;
    for (size_t phase = 0; column->expected && phase < phases; phase++)
        trace_field(pool, binding, index, phase);
}
