#include "checks/probes/api/spirv.h"

#include "base/text.h"
#include "base/yaml/read.h"
#include "checks/probes/api/spirv_names.h"
#include "opencl/spirv/module.h"

enum { BOUND_AT = 3 };

struct assembler {
    struct pool *pool;
    struct spirv_module module;
    /* The number of each id, from 1, by its name. */
    struct map ids;
};

static void emit(struct assembler *assembler, uint32_t word) {
    LIST_PUSH(assembler->pool, assembler->module.words, word);
}

static void emit_id(struct assembler *assembler, const char *name) {
    uint32_t *id = map_get(&assembler->ids, name);
    if (!id) {
        id = POOL_NEW(assembler->pool, uint32_t);
        *id = (uint32_t)assembler->ids.count + 1;
        map_put(assembler->pool, &assembler->ids, name, id);
    }
    emit(assembler, *id);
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

/* One name, or the bits of a mask with | between them. */
static void emit_named(struct assembler *assembler, const char *token) {
    string_list names = text_split(assembler->pool, token, "|");
    uint32_t word = 0, value = 0;
    LIST_EACH (name, names) {
        if (!spirv_find_operand(*name, &value))
            assembler->module.error = pool_printf(assembler->pool, "unknown operand '%s'", *name);
        word |= value;
    }
    emit(assembler, word);
}

static void emit_operand(struct assembler *assembler, const char *token) {
    uint64_t number = 0;
    if (*token == '%')
        emit_id(assembler, token);
    else if (*token == '"' && text_ends_with(token + 1, "\""))
        emit_string(assembler, token + 1, strlen(token) - 2);
    else if (parse_uint(token + (*token == '!'), &number) && number <= UINT32_MAX)
        emit(assembler, (uint32_t)number);
    else
        emit_named(assembler, token);
}

static void emit_instruction(struct assembler *assembler, const string_list *tokens) {
    bool has_result = tokens->count > 2 && text_equal(tokens->items[1], "="), typed = false;
    size_t next = has_result ? 2 : 0, start = assembler->module.words.count;
    const char *name = tokens->items[next++];
    uint32_t code = 0;
    if (!text_starts_with(name, "Op") || !spirv_find_opcode(name + strlen("Op"), &code, &typed)) {
        assembler->module.error = pool_printf(assembler->pool, "unknown instruction '%s'", name);
        return;
    }
    emit(assembler, code);
    if (typed && next < tokens->count)
        emit_operand(assembler, tokens->items[next++]);
    if (has_result)
        emit_id(assembler, tokens->items[0]);
    while (next < tokens->count)
        emit_operand(assembler, tokens->items[next++]);
    assembler->module.words.items[start] |= (uint32_t)(assembler->module.words.count - start) << 16;
}

struct spirv_module spirv_assemble(struct pool *pool, const char *text, unsigned version) {
    struct assembler assembler = {.pool = pool};
    const uint32_t header[] = {SPIRV_MAGIC, version / 100 << 16 | version / 10 % 10 << 8, 0, 0, 0};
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
