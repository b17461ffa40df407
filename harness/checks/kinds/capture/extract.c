#include "checks/kinds/capture/extract.h"

#include "base/hash.h"
#include "base/text.h"
#include "checks/kinds/capture/memory.h"
#include "checks/kinds/capture/names.h"
#include "opencl/clcap/stream.h"
#include "os/files.h"

#include <ctype.h>

struct extraction {
    const struct dispatch *dispatch;
    const struct extracted_output *wrong;
    struct pool *pool;
    const char *folder;
    struct text yaml;
    bool failed;
};

static const char *saved_file(struct extraction *out, const char *name, const void *bytes,
                              size_t size) {
    out->failed =
        out->failed || !file_replace(path_join(out->pool, out->folder, name), bytes, size);
    return name;
}

static const char *quoted(struct pool *pool, const char *text) {
    return json_line(pool, json_owned(pool, json_pack("[o]", json_from_text(text))));
}

/* As a YAML scalar: a JSON list of one string, without its brackets. */
static void add_text(struct extraction *out, const char *key, const char *text) {
    const char *list = quoted(out->pool, text);
    text_add(&out->yaml, "    %s: %.*s\n", key, (int)strlen(list) - 2, list + 1);
}

static void add_sizes(struct extraction *out, const char *key, ocl_operand_list sizes) {
    struct text list = {.pool = out->pool};
    LIST_EACH (size, sizes)
        text_add_item(&list, ", ", "%zu", (size_t)size->number);
    if (sizes.count)
        text_add(&out->yaml, "    %s: [%s]\n", key, text_string(&list));
}

static const char *constant_word(struct extraction *out, cl_uint value, const char *prefix,
                                 bool lower) {
    const char *name = ocl_constant_name(FAMILY_ENUM, value);
    out->failed = out->failed || !name || !text_starts_with(name, prefix);
    char *word = pool_strdup(out->pool, out->failed ? "" : name + strlen(prefix));
    for (char *at = word; lower && *at; at++)
        *at = (char)tolower((unsigned char)*at);
    return word;
}

static void add_sampler(struct extraction *out, cl_sampler sampler) {
    cl_uint normalized = 0, addressing = 0, filter = 0;
    OCL(clGetSamplerInfo)
    (sampler, CL_SAMPLER_NORMALIZED_COORDS, sizeof normalized, &normalized, NULL);
    OCL(clGetSamplerInfo)
    (sampler, CL_SAMPLER_ADDRESSING_MODE, sizeof addressing, &addressing, NULL);
    OCL(clGetSamplerInfo)(sampler, CL_SAMPLER_FILTER_MODE, sizeof filter, &filter, NULL);
    text_add(&out->yaml, "sampler: {normalized: %s, addressing: %s, filter: %s}",
             normalized ? "true" : "false", constant_word(out, addressing, "CL_ADDRESS_", true),
             constant_word(out, filter, "CL_FILTER_", true));
}

static void add_image(struct extraction *out, const struct replay_object *image) {
    cl_mem_object_type type = image->image.type;
    size_t dimensions = type == CL_MEM_OBJECT_IMAGE1D                                          ? 1
                        : type == CL_MEM_OBJECT_IMAGE2D || type == CL_MEM_OBJECT_IMAGE1D_ARRAY ? 2
                                                                                               : 3;
    out->failed = out->failed || type == CL_MEM_OBJECT_IMAGE1D_BUFFER;
    text_add(&out->yaml, "image: %s, size: [",
             constant_word(out, type, "CL_MEM_OBJECT_IMAGE", true));
    for (size_t i = 0; i < dimensions; i++)
        text_add(&out->yaml, "%s%zu", i ? ", " : "", image->region[i]);
    text_add(&out->yaml, "], order: %s, channel: %s, access: %s",
             constant_word(out, image->format.image_channel_order, "CL_", false),
             constant_word(out, image->format.image_channel_data_type, "CL_", false),
             image->read_only ? "read_only" : "read_write");
}

static void add_memory(struct extraction *out, size_t index, const struct replay_object *memory) {

    const struct output_difference *found = out->wrong->difference;
    bool checked = found && out->dispatch->memories.items[out->wrong->memory].argument == index;
    /* Two arguments would get a buffer each, and what is written through one would not show in the
     * other. */
    LIST_EACH (other, out->dispatch->memories)
        if (other->memory->root == memory->root && other->argument != index &&
            other->output.hash != other->memory->seen.hash)
            out->failed = true;
    if (memory->sort == REPLAY_IMAGE)
        add_image(out, memory);
    else
        text_add(&out->yaml, "buffer: %s", checked ? found->type.scalar->name : "uchar");
    text_add(&out->yaml, ", data: {file: %s, format: raw}",
             saved_file(out, pool_printf(out->pool, "input-%zu.bin", index), memory->seen.bytes,
                        memory->bytes));
    if (!checked)
        return;
    text_add(&out->yaml, ",\n         expect: {file: %s, format: raw}",
             saved_file(out, "expected.bin", out->wrong->expected, memory->bytes));
    const double bounds[] = {found->tolerance.ulp, found->tolerance.absolute,
                             found->tolerance.relative};
    static const char *const keys[] = {"ulp", "abs", "rel"};
    for (size_t i = 0; i < COUNT_OF(bounds); i++)
        if (bounds[i] > 0)
            text_add(&out->yaml, ", %s: %.9g", keys[i], bounds[i]);
}

static void add_value(struct extraction *out, struct ocl_operand value) {
    const struct scalar_type *type = value.size % 4 ? SCALAR(UCHAR) : SCALAR(UINT);
    size_t count = value.size / type->size;
    if (count == 1)
        text_add(&out->yaml, "scalar: %s, value: ", type->name);
    else
        text_add(&out->yaml, "scalar: struct, fields: [{type: %s, length: %zu, value: [",
                 type->name, count);
    for (size_t i = 0; i < count; i++)
        text_add(&out->yaml, "%s0x%x", i ? ", " : "", (unsigned)scalar_load(type, value.bytes, i));
    text_add(&out->yaml, "%s", count == 1 ? "" : "]}]");
}

static void add_argument(struct extraction *out, size_t index, struct ocl_operand argument) {
    const text_table *parameters = &out->dispatch->kernel->parameters;
    const struct replay_object *object =
        argument.kind == OPERAND_OBJECT ? object_find(out->dispatch->replay, argument.id) : NULL;
    cl_kernel_arg_address_qualifier space = CL_KERNEL_ARG_ADDRESS_LOCAL;
    if (index < parameters->count)
        OCL(clGetKernelArgInfo)
    (out->dispatch->kernel->handle, (cl_uint)index, CL_KERNEL_ARG_ADDRESS_QUALIFIER, sizeof space,
     &space, NULL);
    text_add(&out->yaml, "      - {");
    if (index < parameters->count && *parameters->items[index].name)
        text_add(&out->yaml, "name: \"%s\", ", parameters->items[index].name);
    if (object && object->sort == REPLAY_SAMPLER)
        add_sampler(out, object->handle);
    else if (object)
        add_memory(out, index, object);
    else if (argument.kind == OPERAND_NUMBER && space == CL_KERNEL_ARG_ADDRESS_LOCAL)
        text_add(&out->yaml, "local: %zu", (size_t)argument.number);
    else if (argument.bytes && space != CL_KERNEL_ARG_ADDRESS_GLOBAL)
        add_value(out, argument);
    else
        out->failed = true;
    text_add(&out->yaml, "}\n");
}

const char *extract_case(const struct dispatch *dispatch, const struct extracted_output *wrong) {
    const struct captured_launch *launch = dispatch->launch;
    struct job *job = dispatch->replay->job;
    struct ocl_operand recipe = dispatch->kernel->program->recipe;
    const char *source = operand_at(recipe.items, RECIPE_INPUT).text;
    if (!source || operand_at(recipe.items, RECIPE_FILES).items.count || launch->shares)
        return NULL;
    const char *folder =
        pool_printf(job->pool, "%s/" SCRATCH_FOUND "/%s-%zu", job->scratch,
                    hash_hex(job->pool, hash_text(0, launch->kernel)), launch->number);
    struct extraction out = {dispatch, wrong, dispatch->pool, folder, .yaml.pool = dispatch->pool};
    text_add(&out.yaml, "cases:\n  - name: launch-%zu\n", launch->number);
    add_text(&out, "description", wrong->description);
    add_text(&out, "recorded", "a capture's reference driver");
    add_text(&out, "file", saved_file(&out, "program.cl", source, strlen(source)));
    add_text(&out, "options", text_or(operand_at(recipe.items, RECIPE_OPTIONS).text, ""));
    add_text(&out, "kernel", launch->kernel);
    add_sizes(&out, "global", launch->global);
    add_sizes(&out, "local", launch->local);
    add_sizes(&out, "offset", launch->offset);
    /* A case must check something. */
    if (!wrong->difference)
        text_add(&out.yaml, "    budgets: {kernel_time: {max: 1h}}\n");
    text_add(&out.yaml, "    args:\n");
    for (size_t i = 0; i < launch->arguments.count; i++)
        add_argument(&out, i, launch->arguments.items[i]);
    saved_file(&out, "case.yaml", out.yaml.data, out.yaml.length);
    return out.failed ? NULL : folder;
}
