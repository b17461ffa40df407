#include "checks/probes/api/spirv.h"

#include "base/text.h"
#include "base/yaml/read.h"

enum { MAGIC = 0x07230203, BOUND_AT = 3 };

static const struct {
    const char *name;
    uint32_t code;
    /* Its result's type comes before the result's id. */
    bool typed;
} opcodes[] = {
    {"OpExtInstImport", 11, false},
    {"OpExtInst", 12, true},
    {"OpMemoryModel", 14, false},
    {"OpEntryPoint", 15, false},
    {"OpCapability", 17, false},
    {"OpTypeVoid", 19, false},
    {"OpTypeBool", 20, false},
    {"OpTypeInt", 21, false},
    {"OpTypeVector", 23, false},
    {"OpTypePointer", 32, false},
    {"OpTypeFunction", 33, false},
    {"OpConstant", 43, true},
    {"OpSpecConstantFalse", 49, true},
    {"OpSpecConstant", 50, true},
    {"OpFunction", 54, true},
    {"OpFunctionParameter", 55, true},
    {"OpFunctionEnd", 56, false},
    {"OpFunctionCall", 57, true},
    {"OpVariable", 59, true},
    {"OpLoad", 61, true},
    {"OpStore", 62, false},
    {"OpInBoundsPtrAccessChain", 70, true},
    {"OpDecorate", 71, false},
    {"OpCompositeExtract", 81, true},
    {"OpIAdd", 128, true},
    {"OpSelect", 169, true},
    {"OpULessThan", 176, true},
    {"OpPhi", 245, true},
    {"OpLabel", 248, false},
    {"OpBranch", 249, false},
    {"OpBranchConditional", 250, false},
    {"OpReturn", 253, false},
    {"OpReturnValue", 254, false},
};

static const struct {
    const char *name;
    uint32_t value;
} enumerants[] = {
    {"None", 0},
    {"Addresses", 4},
    {"Linkage", 5},
    {"Kernel", 6},
    {"Int64", 11},
    {"Physical64", 2},
    {"OpenCL", 2},
    {"Input", 1},
    {"CrossWorkgroup", 5},
    {"SpecId", 1},
    {"BuiltIn", 11},
    {"Constant", 22},
    {"LinkageAttributes", 41},
    {"Import", 1},
    {"GlobalInvocationId", 28},
    {"Aligned", 2},
    {"u_min", 159},
};

struct assembler {
    struct pool *pool;
    struct spirv_module module;
    /* An id is its name's place here, from 1. */
    string_list ids;
};

static void emit(struct assembler *assembler, uint32_t word) {
    LIST_PUSH(assembler->pool, assembler->module.words, word);
}

static void emit_id(struct assembler *assembler, const char *name) {
    size_t index = 0;
    while (index < assembler->ids.count && !text_equal(assembler->ids.items[index], name))
        index++;
    if (index == assembler->ids.count)
        LIST_PUSH(assembler->pool, assembler->ids, name);
    emit(assembler, (uint32_t)index + 1);
}

/* Four bytes a word, the first lowest, up to and with a NUL. */
static void emit_string(struct assembler *assembler, const char *bytes, size_t length) {
    for (size_t start = 0; start <= length; start += 4) {
        uint32_t word = 0;
        for (size_t i = 0; i < 4 && start + i < length; i++)
            word |= (uint32_t)(unsigned char)bytes[start + i] << 8 * i;
        emit(assembler, word);
    }
}

static void emit_operand(struct assembler *assembler, const char *token) {
    uint64_t number = 0;
    size_t found = 0;
    while (found < COUNT_OF(enumerants) && !text_equal(enumerants[found].name, token))
        found++;
    if (*token == '%')
        emit_id(assembler, token);
    else if (*token == '"' && text_ends_with(token + 1, "\""))
        emit_string(assembler, token + 1, strlen(token) - 2);
    else if (parse_uint(token, &number) && number <= UINT32_MAX)
        emit(assembler, (uint32_t)number);
    else if (found < COUNT_OF(enumerants))
        emit(assembler, enumerants[found].value);
    else
        assembler->module.error = pool_printf(assembler->pool, "unknown operand '%s'", token);
}

static void emit_instruction(struct assembler *assembler, const string_list *tokens) {
    bool has_result = tokens->count > 2 && text_equal(tokens->items[1], "=");
    size_t next = has_result ? 2 : 0, found = 0, start = assembler->module.words.count;
    const char *name = tokens->items[next++];
    while (found < COUNT_OF(opcodes) && !text_equal(opcodes[found].name, name))
        found++;
    if (found == COUNT_OF(opcodes)) {
        assembler->module.error = pool_printf(assembler->pool, "unknown instruction '%s'", name);
        return;
    }
    emit(assembler, opcodes[found].code);
    if (opcodes[found].typed && next < tokens->count)
        emit_operand(assembler, tokens->items[next++]);
    if (has_result)
        emit_id(assembler, tokens->items[0]);
    while (next < tokens->count)
        emit_operand(assembler, tokens->items[next++]);
    assembler->module.words.items[start] |= (uint32_t)(assembler->module.words.count - start) << 16;
}

struct spirv_module spirv_assemble(struct pool *pool, const char *text, unsigned version) {
    struct assembler assembler = {.pool = pool};
    const uint32_t header[] = {MAGIC, version / 100 << 16 | version / 10 % 10 << 8, 0, 0, 0};
    for (size_t i = 0; i < COUNT_OF(header); i++)
        emit(&assembler, header[i]);
    string_list lines = text_split(pool, text, "\n");
    LIST_EACH (line, lines) {
        string_list tokens = text_split(pool, pool_strndup(pool, *line, strcspn(*line, ";")), " ");
        if (tokens.count && !assembler.module.error)
            emit_instruction(&assembler, &tokens);
    }
    assembler.module.words.items[BOUND_AT] = (uint32_t)assembler.ids.count + 1;
    return assembler.module;
}
