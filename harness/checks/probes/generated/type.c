#include "checks/probes/generated/type.h"

#define NUMBER(id, count) [count] = {CLASS_NUMBER, SCALAR(id), .lanes = count}
#define NUMBERS(id)                                                                                \
    [TYPE_##id] = {NUMBER(id, 1), NUMBER(id, 2), NUMBER(id, 3),                                    \
                   NUMBER(id, 4), NUMBER(id, 8), NUMBER(id, 16)}

const struct gen_type *gen_number(const struct scalar_type *scalar, size_t lanes) {
    static const struct gen_type numbers[TYPE_COUNT][GEN_MAX_LANES + 1] = {
        NUMBERS(CHAR), NUMBERS(UCHAR), NUMBERS(SHORT), NUMBERS(USHORT), NUMBERS(INT),
        NUMBERS(UINT), NUMBERS(LONG),  NUMBERS(ULONG), NUMBERS(FLOAT),  NUMBERS(DOUBLE),
    };
    return &numbers[scalar - scalar_types][lanes];
}

const struct gen_type *gen_unsigned(const struct gen_type *number) {
    const struct scalar_type *scalar = scalar_types;
    while (scalar->class != SCALAR_UNSIGNED || scalar->size != number->scalar->size)
        scalar++;
    return gen_number(scalar, number->lanes);
}

size_t gen_size(const struct gen_type *type) {
    switch (type->class) {
    case CLASS_NUMBER:
        return type->scalar->size * (type->lanes == 3 ? 4 : type->lanes);
    case CLASS_POINTER:
        /* The interpreter's, which are a variable and an offset. No record or buffer holds one. */
        return 2 * sizeof(uint64_t);
    case CLASS_ARRAY:
        return type->length * gen_size(type->element);
    default:
        return type->offsets[type->length];
    }
}

static size_t alignment_of(const struct gen_type *type) {
    if (type->class == CLASS_ARRAY)
        return alignment_of(type->element);
    return type->class == CLASS_NUMBER ? gen_size(type) : type->alignment;
}

static size_t aligned(size_t offset, size_t alignment) {
    return (offset + alignment - 1) / alignment * alignment;
}

const struct gen_type *gen_record(struct pool *pool, struct gen_type record) {
    size_t end = 0;
    record.alignment = 1;
    for (size_t i = 0; i < record.length; i++) {
        size_t alignment = record.packed ? 1 : alignment_of(record.members[i]);
        record.offsets[i] = record.class == CLASS_UNION ? 0 : aligned(end, alignment);
        size_t member_end = record.offsets[i] + gen_size(record.members[i]);
        end = member_end > end ? member_end : end;
        record.alignment = alignment > record.alignment ? alignment : record.alignment;
    }
    record.offsets[record.length] = aligned(end, record.alignment);
    return pool_copy(pool, &record, sizeof record);
}

const struct gen_type *gen_array(struct pool *pool, const struct gen_type *element, size_t length) {
    struct gen_type array = {CLASS_ARRAY, .element = element, .length = length};
    return pool_copy(pool, &array, sizeof array);
}

const struct gen_type *gen_pointer(struct pool *pool, const struct gen_type *element,
                                   enum gen_space space, unsigned qualifiers) {
    struct gen_type pointer = {CLASS_POINTER, .element = element, .space = space,
                               .qualifiers = qualifiers};
    return pool_copy(pool, &pointer, sizeof pointer);
}

bool gen_same_type(const struct gen_type *one, const struct gen_type *other) {
    return one == other ||
           (one->class == CLASS_ARRAY && other->class == CLASS_ARRAY &&
            one->length == other->length && gen_same_type(one->element, other->element));
}
