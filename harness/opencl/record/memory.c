#include "opencl/record/memory.h"

#include <string.h>

bool host_overlaps(const struct host_memory *block, const void *start, size_t bytes) {
    uintptr_t from = (uintptr_t)block->start;
    return block->bytes && from < (uintptr_t)start + bytes &&
           (uintptr_t)start < from + block->bytes;
}

void host_add(struct ocl_recorder *recorder, struct host_memory block) {
    size_t kept = 0;
    /* Its addresses are being used again; a mapping may also be a view of shared memory. */
    LIST_EACH (old, recorder->blocks)
        if (old->bytes &&
            (!host_overlaps(old, block.start, block.bytes) || (block.mapped && old->shared)))
            recorder->blocks.items[kept++] = *old;
    recorder->blocks.count = kept;
    LIST_PUSH(recorder->pool, recorder->blocks, block);
}

struct host_memory *host_holding(const struct ocl_recorder *recorder, const void *start,
                                 size_t bytes) {
    for (size_t i = recorder->blocks.count; i-- > 0;) {
        struct host_memory *block = &recorder->blocks.items[i];
        uintptr_t offset = (uintptr_t)start - (uintptr_t)block->start;
        if (offset < block->bytes && bytes <= block->bytes - offset)
            return block;
    }
    return NULL;
}

struct host_memory *host_find(const struct ocl_recorder *recorder, const void *address) {
    /* Two mappings may overlap, and each is unmapped by its own start. */
    for (size_t i = recorder->blocks.count; i-- > 0;)
        if (recorder->blocks.items[i].start == address && recorder->blocks.items[i].bytes)
            return &recorder->blocks.items[i];
    return host_holding(recorder, address, 1);
}

struct ocl_operand host_address(const struct host_memory *block, const void *address) {
    return block ? OPERAND(OBJECT, (uintptr_t)address - (uintptr_t)block->start, .id = block->id)
                 : OPERAND(OPAQUE, .id = 0);
}

static const struct host_memory *shared_block(const struct ocl_recorder *recorder, const void *data,
                                              size_t bytes) {
    const struct host_memory *block = host_holding(recorder, data, bytes);
    return block && block->shared ? block : NULL;
}

struct ocl_operand host_input(struct ocl_recorder *recorder, const void *data, size_t bytes) {
    const struct host_memory *block = shared_block(recorder, data, bytes);
    if (block)
        return host_address(block, data);
    const void *pointer = NULL;
    if (bytes == sizeof pointer)
        memcpy(&pointer, data, sizeof pointer);
    block = shared_block(recorder, pointer, 1);
    return block ? OPERAND(LIST, .items = OPERANDS(recorder->scratch, host_address(block, pointer)))
                 : recorder->describe(data, bytes);
}

static struct ocl_operand new_block(struct ocl_recorder *recorder, const void *start, size_t bytes,
                                    struct ocl_operand contents, bool shared) {
    enum { PAGE = 4096 };
    size_t id = ++recorder->last_id;
    /* Drivers treat memory that they use in place by its alignment. */
    RECORD(recorder, HOST, operand_object(id), contents,
           operand_number(shared ? (uintptr_t)start % PAGE : 0), operand_number(bytes));
    host_add(recorder, (struct host_memory){id, start, bytes, .shared = shared});
    return operand_object(id);
}

static struct ocl_operand new_zeros(struct ocl_recorder *recorder, const void *start,
                                    size_t bytes) {
    ocl_operand_list size = OPERANDS(recorder->scratch, operand_number(bytes));
    return new_block(recorder, start, bytes, OPERAND(PATTERN, PATTERN_ZEROS, .items = size), false);
}

struct ocl_operand host_output(struct ocl_recorder *recorder, const void *data, size_t bytes,
                               bool shared) {
    const struct host_memory *block = shared_block(recorder, data, bytes);
    return block ? host_address(block, data)
                 : new_block(recorder, data, bytes, recorder->describe(data, bytes), shared);
}

static size_t unpadded_bytes(struct ocl_box box) {
    return box.row_bytes * box.rows * box.slices;
}

static void record_rows(struct ocl_recorder *recorder, enum ocl_record_kind kind,
                        const struct host_memory *mapping, struct ocl_operand pixels) {
    ocl_operand_list operands = OPERANDS(
        recorder->scratch, operand_object(mapping->id), operand_object(mapping->row_pitch_id),
        operand_object(mapping->slice_pitch_id), pixels, operand_number(mapping->box.row_bytes),
        operand_number(mapping->box.rows), operand_number(mapping->box.slices));
    recorder_add(recorder, (struct ocl_record){kind, .operands = operands});
}

void host_copied(struct ocl_recorder *recorder, const void *to, const void *from, size_t bytes) {
    const struct host_memory *source = host_find(recorder, from);
    if (source && source->row_pitch_id) {
        struct host_memory mapping = *source;
        record_rows(recorder, OCL_RECORD_READ_ROWS, &mapping,
                    new_zeros(recorder, to, unpadded_bytes(mapping.box)));
        return;
    }
    struct ocl_operand given = host_input(recorder, from, bytes);
    const struct host_memory *block = shared_block(recorder, to, bytes);
    struct ocl_operand target = block ? host_address(block, to) : new_zeros(recorder, to, bytes);
    RECORD(recorder, COPY, target, given, operand_number(bytes));
}

void host_drop(struct ocl_recorder *recorder, struct host_memory *block) {
    struct ocl_box box = block->box;
    if (block->written && block->row_pitch_id) {
        unsigned char *pixels = pool_alloc(recorder->scratch, unpadded_bytes(box), 1);
        for (size_t row = 0; row < box.rows * box.slices; row++)
            memcpy(pixels + row * box.row_bytes,
                   block->start + row / box.rows * box.slice_pitch + row % box.rows * box.row_pitch,
                   box.row_bytes);
        record_rows(recorder, OCL_RECORD_WRITE_ROWS, block,
                    recorder->describe(pixels, unpadded_bytes(box)));
    } else if (block->written) {
        struct ocl_operand contents = recorder->describe(block->start, block->bytes);
        RECORD(recorder, COPY, operand_object(block->id), contents, operand_number(block->bytes));
    }
    block->bytes = 0;
}
