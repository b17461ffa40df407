#include "opencl/spirv/module.h"

#include "base/map.h"
#include "base/text.h"

enum {
    OP_MEMORY_MODEL = 14,
    OP_ENTRY_POINT = 15,
    OP_CAPABILITY = 17,
    OP_TYPE_BOOL = 20,
    OP_TYPE_INT = 21,
    OP_TYPE_FLOAT = 22,
    OP_TYPE_FUNCTION = 33,
    OP_SPEC_CONSTANT_TRUE = 48,
    OP_SPEC_CONSTANT = 50,
    OP_FUNCTION = 54,
    OP_FUNCTION_END = 56,
    OP_DECORATE = 71,
};
enum { MODEL_OPENCL = 2, ADDRESSING_32 = 1, DECORATION_SPEC_ID = 1 };

struct spirv_instruction {
    uint32_t opcode;
    const uint32_t *operands;
    size_t count;
};

struct spirv_index {
    struct pool *pool;
    /* Types, specialization constants and functions, by their ids in decimal. */
    struct map definitions;
    LIST(struct spirv_instruction) entry_points, spec_ids;
    uint32_t memory_model, last_opcode;
};

/* 0, which is no id, past the last. */
static uint32_t operand_of(struct spirv_instruction instruction, size_t index) {
    return index < instruction.count ? instruction.operands[index] : 0;
}

static void define_id(struct spirv_index *index, uint32_t id, struct spirv_instruction by) {
    map_put(index->pool, &index->definitions, pool_printf(index->pool, "%u", id),
            pool_copy(index->pool, &by, sizeof by));
}

static struct spirv_instruction definition_of(const struct spirv_index *index, uint32_t id) {
    const struct spirv_instruction *found =
        map_get(&index->definitions, pool_printf(index->pool, "%u", id));
    return found ? *found : (struct spirv_instruction){0};
}

static void note_instruction(struct spirv_index *index, struct spirv_instruction instruction,
                             struct spirv_outline *outline) {
    uint32_t opcode = index->last_opcode = instruction.opcode;
    uint32_t first = operand_of(instruction, 0), second = operand_of(instruction, 1);
    if (opcode == OP_MEMORY_MODEL) {
        outline->address_bits = first == ADDRESSING_32 ? 32 : 64;
        index->memory_model = second;
    } else if (opcode == OP_CAPABILITY) {
        LIST_PUSH(index->pool, outline->capabilities, first);
    } else if (opcode == OP_ENTRY_POINT && instruction.count > 2) {
        LIST_PUSH(index->pool, index->entry_points, instruction);
    } else if (opcode == OP_DECORATE && second == DECORATION_SPEC_ID) {
        LIST_PUSH(index->pool, index->spec_ids, instruction);
    } else if ((opcode >= OP_TYPE_BOOL && opcode <= OP_TYPE_FLOAT) || opcode == OP_TYPE_FUNCTION) {
        define_id(index, first, instruction);
    } else if ((opcode >= OP_SPEC_CONSTANT_TRUE && opcode <= OP_SPEC_CONSTANT) ||
               opcode == OP_FUNCTION) {
        define_id(index, second, instruction);
    }
}

static const char *list_kernels(const struct spirv_index *index, struct spirv_outline *outline) {
    LIST_EACH (entry, index->entry_points) {
        const char *letters = (const char *)(entry->operands + 2);
        const char *name = pool_strndup(index->pool, letters,
                                        strnlen(letters, (entry->count - 2) * sizeof(uint32_t)));
        struct spirv_instruction function = definition_of(index, operand_of(*entry, 1));
        struct spirv_instruction type = definition_of(index, operand_of(function, 3));
        if (type.opcode != OP_TYPE_FUNCTION || type.count < 2)
            return pool_printf(index->pool, "it is cut short: it lacks its kernel '%s'", name);
        LIST_PUSH(index->pool, outline->kernels, (struct spirv_kernel){name, type.count - 2});
    }
    return NULL;
}

static void list_constants(const struct spirv_index *index, struct spirv_outline *outline) {
    LIST_EACH (decoration, index->spec_ids) {
        struct spirv_instruction constant = definition_of(index, operand_of(*decoration, 0));
        struct spirv_instruction type = definition_of(index, operand_of(constant, 0));
        enum scalar_class class = type.opcode == OP_TYPE_FLOAT ? SCALAR_FLOAT : SCALAR_UNSIGNED;
        struct spirv_constant found = {.id = operand_of(*decoration, 2)};
        for (size_t i = 0; i < TYPE_COUNT; i++)
            if (scalar_types[i].class == class && 8 * scalar_types[i].size == operand_of(type, 1))
                found.type = &scalar_types[i];
        if (found.type || type.opcode == OP_TYPE_BOOL)
            LIST_PUSH(index->pool, outline->constants, found);
    }
}

const char *spirv_outline_read(struct pool *pool, const void *bytes, size_t size,
                               struct spirv_outline *outline) {
    const uint32_t *words = bytes;
    size_t count = size / sizeof *words;
    if (count && words[0] == __builtin_bswap32(SPIRV_MAGIC))
        return "it is big-endian";
    if (!count || words[0] != SPIRV_MAGIC)
        return "it is no SPIR-V binary; spirv-as makes one of assembly, and llvm-spirv of bitcode";
    if (count < SPIRV_HEADER_WORDS || size % sizeof *words)
        return "it is cut short, or was changed as if it were text";
    *outline = (struct spirv_outline){
        bytes, size, .version = (words[1] >> 16 & 0xff) * 100 + (words[1] >> 8 & 0xff) * 10};
    struct spirv_index index = {.pool = pool};
    for (size_t at = SPIRV_HEADER_WORDS; at < count; at += words[at] >> 16) {
        size_t length = words[at] >> 16;
        if (!length || length > count - at)
            return pool_printf(pool, "it is damaged or cut short at byte %zu", at * sizeof *words);
        note_instruction(&index,
                         (struct spirv_instruction){words[at] & 0xffff, words + at + 1, length - 1},
                         outline);
    }
    if (outline->address_bits && index.memory_model != MODEL_OPENCL)
        return "it is for Vulkan or OpenGL, not for OpenCL";
    if (index.last_opcode != OP_FUNCTION_END)
        return "it is cut short, or has no function";
    list_constants(&index, outline);
    return list_kernels(&index, outline);
}
