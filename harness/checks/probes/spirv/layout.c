#include "checks/probes/spirv/layout.h"

#include "base/yaml/read.h"
#include "model/data/scalar.h"

static const char *const space_names[] = {"global",  "local", "private", "constant",
                                          "generic", "input", NULL};
static const char *const storage_classes[] = {"CrossWorkgroup",  "Workgroup", "Function",
                                              "UniformConstant", "Generic",   "Input"};

struct spirv_layout spirv_layout_new(struct pool *pool) {
    struct spirv_layout layout = {
        .pool = pool, .global_variables.pool = pool, .function = SECTION_BODY};
    for (size_t i = 0; i < SECTION_COUNT; i++)
        layout.sections[i].pool = pool;
    return layout;
}

/* Whether it is new. */
static bool make_known(struct spirv_layout *layout, const char *name) {
    bool known = map_get(&layout->known, name);
    map_put(layout->pool, &layout->known, name, layout);
    return !known;
}

static void need_capability(struct spirv_layout *layout, const char *name) {
    spirv_layout_add(layout, "", pool_printf(layout->pool, "OpCapability %s", name));
}

/* A bool is given as a vector_type with no scalar. */
static bool parse_type(struct pool *pool, const char *name, struct vector_type *type) {
    if (!text_starts_with(name, "bool"))
        return vector_type_parse(name, type) && type->scalar->class != SCALAR_SIGNED;
    bool valid = vector_type_parse(pool_printf(pool, "uint%s", name + strlen("bool")), type);
    type->scalar = NULL;
    return valid;
}

static const char *lane_type_name(struct vector_type type) {
    return type.scalar ? type.scalar->name : "bool";
}

static const char *type_definition(struct spirv_layout *layout, struct vector_type type) {
    if (type.width > 4)
        need_capability(layout, "Vector16");
    if (type.width > 1)
        return pool_printf(layout->pool, "OpTypeVector %%%s %zu", lane_type_name(type), type.width);
    if (!type.scalar)
        return "OpTypeBool";
    size_t bits = 8 * type.scalar->size;
    bool real = type.scalar->class == SCALAR_FLOAT;
    if (bits != 32)
        need_capability(layout, pool_printf(layout->pool, "%s%zu", real ? "Float" : "Int", bits));
    return pool_printf(layout->pool, real ? "OpTypeFloat %zu" : "OpTypeInt %zu 0", bits);
}

static const char *scalar_constant(struct spirv_layout *layout, const struct scalar_type *type,
                                   const char *id, const char *value) {
    struct pool *pool = layout->pool;
    bool set = text_starts_with(value, "set");
    uint64_t number = 0;
    if (type && text_equal(value, "ones"))
        number = scalar_mask(type);
    else if (!parse_uint(value + (set ? strlen("set") : 0), &number))
        return NULL;
    else if (type && type->class == SCALAR_FLOAT && !set)
        number = scalar_from_value(type, number);
    if (set) {
        text_add(&layout->sections[SECTION_DECORATIONS], "OpDecorate %%%s SpecId %u\n", id,
                 (unsigned)(number % SPEC_VALUES) + SPEC_VALUES * layout->spec_constants++);
        number = 0;
    }
    const char *opcode = set ? "OpSpecConstant" : "OpConstant";
    if (!type)
        return pool_printf(pool, "%s%s %%bool", opcode, number ? "True" : "False");
    return pool_printf(pool, "%s %%%s !%u%s", opcode, type->name, (uint32_t)number,
                       type->size == 8 ? pool_printf(pool, " !%u", (uint32_t)(number >> 32)) : "");
}

static const char *constant_definition(struct spirv_layout *layout, const char *type_name,
                                       const char *id, const char *value) {
    struct vector_type type;
    if (!parse_type(layout->pool, type_name, &type))
        return NULL;
    if (text_equal(value, "null"))
        return pool_printf(layout->pool, "OpConstantNull %%%s", type_name);
    if (type.width == 1)
        return scalar_constant(layout, type.scalar, id, value);
    struct text text = {.pool = layout->pool};
    text_add(&text, "Op%sConstantComposite %%%s", text_starts_with(value, "set") ? "Spec" : "",
             type_name);
    for (size_t lane = 0; lane < type.width; lane++)
        text_add(&text, " %%%s_%s", lane_type_name(type), value);
    return text_string(&text);
}

static const char *function_type_definition(struct pool *pool, const char *types) {
    string_list parts = text_split(pool, types, "_");
    struct text text = {.pool = pool};
    text_add(&text, "OpTypeFunction");
    bool pointee = false;
    LIST_EACH (part, parts) {
        text_add(&text, "%s%s", pointee ? "_" : " %", *part);
        pointee = text_index(space_names, *part) >= 0;
    }
    return text_string(&text);
}

/* `name` is without its %. NULL if it follows none of the conventions. */
static const char *definition_by_name(struct spirv_layout *layout, const char *name) {
    struct pool *pool = layout->pool;
    const char *rest = strchr(name, '_');
    struct vector_type type;
    if (text_equal(name, "void"))
        return "OpTypeVoid";
    if (!rest)
        return parse_type(pool, name, &type) ? type_definition(layout, type) : NULL;
    const char *first = pool_strndup(pool, name, (size_t)(rest++ - name));
    int space = text_index(space_names, first);
    if (text_equal(first, "generic"))
        need_capability(layout, "GenericPointer");
    if (space >= 0)
        return pool_printf(pool, "OpTypePointer %s %%%s", storage_classes[space], rest);
    return text_equal(first, "fn") ? function_type_definition(pool, rest)
                                   : constant_definition(layout, first, name, rest);
}

static void declare_id(struct spirv_layout *layout, const char *id) {
    if (!make_known(layout, id))
        return;
    const char *definition = definition_by_name(layout, id + 1);
    if (definition)
        spirv_layout_add(layout, "", pool_printf(layout->pool, "%s = %s", id, definition));
    else if (!layout->unknown)
        layout->unknown = id;
}

static bool has_result(const string_list *tokens) {
    return tokens->count > 2 && text_equal(tokens->items[1], "=");
}

static enum spirv_section section_of(const struct spirv_layout *layout, const char *opcode,
                                     const string_list *tokens) {
    if (text_equal(opcode, "OpCapability"))
        return SECTION_CAPABILITIES;
    if (text_equal(opcode, "OpExtension"))
        return SECTION_EXTENSIONS;
    if (text_has_word("OpExtInstImport OpMemoryModel OpEntryPoint", opcode))
        return SECTION_MODEL;
    if (strstr(opcode, "Decorat"))
        return SECTION_DECORATIONS;
    bool is_variable = text_equal(opcode, "OpVariable");
    if (text_starts_with(opcode, "OpType") || strstr(opcode, "Constant") ||
        (is_variable && !text_list_has(tokens, "Function")))
        return SECTION_GLOBALS;
    return is_variable && layout->function == SECTION_BODY ? SECTION_VARIABLES : layout->function;
}

static void add_line(struct spirv_layout *layout, const string_list *tokens) {
    const char *opcode = tokens->items[has_result(tokens) ? 2 : 0];
    const char *line = text_join(layout->pool, tokens, " ");
    LIST_EACH (token, *tokens)
        if (**token == '%')
            declare_id(layout, *token);
    if (text_equal(opcode, "OpFunction") && layout->function == SECTION_BODY)
        layout->function = SECTION_FUNCTIONS;
    enum spirv_section section = section_of(layout, opcode, tokens);
    if (text_equal(opcode, "OpFunctionEnd"))
        layout->function = SECTION_BODY;
    if (section == SECTION_GLOBALS && text_equal(opcode, "OpVariable"))
        text_add(&layout->global_variables, " %s", tokens->items[0]);
    if (section > SECTION_EXTENSIONS || make_known(layout, line))
        text_add(&layout->sections[section], "%s\n", line);
}

void spirv_layout_add(struct spirv_layout *layout, const char *prefix, const char *lines) {
    struct pool *pool = layout->pool;
    string_list texts = text_split(pool, lines, "\n");
    LIST(string_list) instructions = {0};
    struct map renamed = {0};
    LIST_EACH (text, texts) {
        string_list tokens = text_split(pool, pool_strndup(pool, *text, strcspn(*text, ";")), " ");
        if (tokens.count)
            LIST_PUSH(pool, instructions, tokens);
        if (!has_result(&tokens))
            continue;
        char *id = pool_printf(pool, "%%%s%s", prefix, tokens.items[0] + 1);
        map_put(pool, &renamed, tokens.items[0], id);
        make_known(layout, id);
    }
    LIST_EACH (tokens, instructions) {
        LIST_EACH (token, *tokens)
            *token = text_or(map_get(&renamed, *token), *token);
        add_line(layout, tokens);
    }
}

void spirv_layout_begin_kernel(struct spirv_layout *layout, const char *prefix, const char *head) {
    layout->function = SECTION_HEAD;
    spirv_layout_add(layout, prefix, head);
    layout->function = SECTION_BODY;
}

void spirv_layout_end_kernel(struct spirv_layout *layout) {
    struct text *sections = layout->sections;
    spirv_layout_add(layout, "", "OpReturn\nOpFunctionEnd");
    for (size_t i = SECTION_HEAD; i <= SECTION_BODY; i++) {
        text_add(&sections[SECTION_FUNCTIONS], "%s", text_string(&sections[i]));
        sections[i] = (struct text){.pool = layout->pool};
    }
}

const char *spirv_layout_text(const struct spirv_layout *layout) {
    struct text text = {.pool = layout->pool};
    for (size_t i = 0; i <= SECTION_FUNCTIONS; i++)
        text_add(&text, "%s", text_string(&layout->sections[i]));
    return text_string(&text);
}
