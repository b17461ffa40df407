/* Host memory: which of it the C file has, under what names, and what the host does to it. */
#include "opencl/trace/recorder.h"

static block_list blocks;

struct description {
    const void *data;
    size_t bytes;
    const char *label;
    const struct scalar_type *type;
};

static LIST(struct description) descriptions;

static bool overlaps(const struct block *block, const unsigned char *start, size_t bytes) {
    uintptr_t from = (uintptr_t)block->start;
    return from < (uintptr_t)start + bytes && (uintptr_t)start < from + block->bytes;
}

struct block *memory_add(struct block block) {
    /* Its addresses are being used again; a mapping may also be a view of shared memory. */
    LIST_EACH (old, blocks)
        if (overlaps(*old, block.start, block.bytes) && !(block.mapped && (*old)->shared))
            (*old)->bytes = 0;
    LIST_PUSH(recorder.pool, blocks, pool_copy(recorder.pool, &block, sizeof block));
    return blocks.items[blocks.count - 1];
}

static struct block *newest_holding(const unsigned char *start, size_t bytes) {
    for (size_t i = blocks.count; i-- > 0;) {
        struct block *block = blocks.items[i];
        uintptr_t offset = (uintptr_t)start - (uintptr_t)block->start;
        if (offset < block->bytes && bytes <= block->bytes - offset)
            return block;
    }
    return NULL;
}

struct block *memory_find(const void *address) {
    /* Two mappings may overlap, and each is unmapped by its own start. */
    for (size_t i = blocks.count; i-- > 0;)
        if (blocks.items[i]->start == address && blocks.items[i]->bytes)
            return blocks.items[i];
    return newest_holding(address, 1);
}

block_list memory_covering(const void *start, size_t bytes) {
    block_list found = {0};
    struct block *whole = newest_holding(start, bytes);
    LIST_EACH (block, blocks)
        if (whole ? *block == whole : (*block)->bytes && overlaps(*block, start, bytes))
            LIST_PUSH(recorder.pool, found, *block);
    return found;
}

const char *memory_address(const struct block *block, const void *address) {
    if (!block) {
        trace_refuse("it gives the device memory that the trace has not seen made");
        return "NULL";
    }
    ptrdiff_t offset = (const unsigned char *)address - block->start;
    return offset ? pool_printf(recorder.pool, "%s + %td", block->name, offset) : block->name;
}

void trace_describe(const void *data, size_t bytes, const char *label,
                    const struct scalar_type *type) {
    if (!recorder_enter())
        return;
    LIST_PUSH(recorder.pool, descriptions,
              (struct description){data, bytes, pool_strdup(recorder.pool, label), type});
    recorder_leave();
}

static const char *contents(const unsigned char *data, size_t bytes) {
    for (size_t i = descriptions.count; i-- > 0;) {
        const struct description *said = &descriptions.items[i];
        if (said->data != data || said->bytes > bytes)
            continue;
        const char *head = literal_data(data, said->bytes, said->label, said->type);
        size_t rest = bytes - said->bytes;
        return rest ? pool_printf(recorder.pool, "joined(%s, %zu, %s, %zu)", head, said->bytes,
                                  literal_data(data + said->bytes, rest, "guard", NULL), rest)
                    : head;
    }
    return literal_data(data, bytes, NULL, NULL);
}

static const struct block *shared_block(const void *data, size_t bytes) {
    const struct block *block = newest_holding(data, bytes);
    return block && block->shared ? block : NULL;
}

const char *memory_input(const void *data, size_t bytes) {
    const struct block *block = shared_block(data, bytes);
    if (block)
        return memory_address(block, data);
    const void *pointer = NULL;
    if (bytes == sizeof pointer)
        memcpy(&pointer, data, sizeof pointer);
    block = pointer ? shared_block(pointer, 1) : NULL;
    if (block)
        return pool_printf(recorder.pool, "&(void *){%s}", memory_address(block, pointer));
    const char *made = contents(data, bytes);
    if (!text_ends_with(made, ")"))
        return made;
    /* Made apart from the call, so that a timing can leave it out. */
    const char *name = recorder_new_name("input");
    recorder_say("host", "void *%s = %s;", name, made);
    return name;
}

const char *memory_output(const void *data, size_t bytes, bool shared) {
    enum { PAGE = 4096 };
    const struct block *block = shared_block(data, bytes);
    if (block)
        return memory_address(block, data);
    const char *name = recorder_new_name("host"), *made = contents(data, bytes);
    /* Drivers treat memory that they use in place by its alignment. */
    size_t offset = shared ? (uintptr_t)data % PAGE : 0;
    if (offset || !text_ends_with(made, ")"))
        made = pool_printf(recorder.pool, "copy_at(%zu, %s, %zu)", offset, made, bytes);
    recorder_say("host", "char *%s = %s;", name, made);
    memory_add((struct block){.name = name, .start = data, .bytes = bytes, .shared = shared});
    return name;
}

void trace_share(const void *memory, size_t bytes) {
    if (!recorder_enter())
        return;
    recorder_say(
        "plain",
        "REQUIRE(device_number(CL_DEVICE_SVM_CAPABILITIES) & CL_DEVICE_SVM_FINE_GRAIN_SYSTEM);");
    memory_output(memory, bytes, true);
    recorder_leave();
}

static size_t box_bytes(const struct block *mapping) {
    return mapping->row_bytes * mapping->rows * mapping->slices;
}

static void say_rows(const char *function, const struct block *mapping, const char *packed) {
    recorder_say("plain", "%s(%s, %s, %s, %zu, %zu, %zu);", function, mapping->name,
                 mapping->pitches, packed, mapping->row_bytes, mapping->rows, mapping->slices);
}

void trace_copied(const void *to, const void *from, size_t bytes) {
    if (!recorder_enter())
        return;
    const struct block *source = memory_find(from);
    if (source && source->pitches) {
        const char *name = recorder_new_name("host");
        recorder_say("host", "char *%s = zeros(%zu);", name, box_bytes(source));
        say_rows("read_rows", source, name);
        memory_add((struct block){.name = name, .start = to, .bytes = box_bytes(source)});
    } else {
        const char *given = memory_input(from, bytes);
        const struct block *target = shared_block(to, bytes);
        const char *name = target ? memory_address(target, to) : recorder_new_name("host");
        if (!target) {
            recorder_say("host", "char *%s = zeros(%zu);", name, bytes);
            memory_add((struct block){.name = name, .start = to, .bytes = bytes});
        }
        recorder_say("plain", "memcpy(%s, %s, %zu);", name, given, bytes);
    }
    recorder_leave();
}

void memory_unmap(struct block *mapping) {
    if (mapping->written && mapping->pitches) {
        unsigned char *packed = pool_alloc(recorder.pool, box_bytes(mapping), 1), *to = packed;
        for (size_t slice = 0; slice < mapping->slices; slice++)
            for (size_t row = 0; row < mapping->rows; row++, to += mapping->row_bytes)
                memcpy(to, mapping->start + slice * mapping->slice_pitch + row * mapping->row_pitch,
                       mapping->row_bytes);
        say_rows("write_rows", mapping, literal_data(packed, box_bytes(mapping), NULL, NULL));
    } else if (mapping->written) {
        size_t bytes = mapping->bytes;
        const char *name = recorder_new_name("input");
        recorder_say("host", "const void *%s = %s;", name, contents(mapping->start, bytes));
        recorder_say("plain", "memcpy(%s, %s, %zu);", mapping->name, name, bytes);
    }
    mapping->bytes = 0;
}
