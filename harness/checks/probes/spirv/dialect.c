#include "checks/probes/spirv/dialect.h"

#include "checks/job/spirv.h"
#include "checks/probes/api/spirv.h"
#include "checks/probes/language/pack.h"
#include "checks/probes/spirv/layout.h"

struct spirv_dialect {
    struct pack_dialect base;
    unsigned version;
};

static const char preamble[] =
    "OpCapability Addresses\nOpCapability Linkage\nOpCapability Kernel\n"
    "%std = OpExtInstImport \"OpenCL.std\"\nOpMemoryModel Physical64 OpenCL\n"
    "%GlobalId = OpVariable %input_ulong3 Input\n"
    "OpDecorate %GlobalId BuiltIn GlobalInvocationId\nOpDecorate %GlobalId Constant\n"
    "OpDecorate %GlobalId LinkageAttributes \"__spirv_BuiltInGlobalInvocationId\" Import\n"
    "%LocalId = OpVariable %input_ulong3 Input\n"
    "OpDecorate %LocalId BuiltIn LocalInvocationId\nOpDecorate %LocalId Constant\n"
    "OpDecorate %LocalId LinkageAttributes \"__spirv_BuiltInLocalInvocationId\" Import\n";

unsigned spirv_read_version(struct reader *reader, const struct node *node) {
    const char *const *known = NAMES("1.0", "1.1", "1.2", "1.3", "1.4", "1.5", "1.6");
    return ocl_parse_version(known[read_choice(reader, node, known, 0)]);
}

const char *spirv_type_name(struct pool *pool, const struct form_slot *slot) {
    return pool_printf(pool, "%s%s", slot->scalar->class == SCALAR_SIGNED ? "u" : "",
                       slot_type_name(pool, slot));
}

static unsigned version_of(const struct pack *pack) {
    return ((const struct spirv_dialect *)pack->dialect)->version;
}

/* A cast to the same type is not valid. */
static const char *cast_from_bytes(const char *type) {
    return text_equal(type, "uchar") ? "OpCopyObject" : "OpBitcast";
}

/* Defines %NAME, the work-item's element of the array at `offset` in the kernel's `buffer`. */
static void write_pointer(struct text *code, const struct form *form, const struct form_slot *slot,
                          const char *name, const char *buffer, ptrdiff_t offset) {
    const char *type = spirv_type_name(code->pool, slot);
    text_add(code, "%%%s_bytes = OpInBoundsPtrAccessChain %%global_uchar %%w%zu_%s %%ulong_%td\n",
             name, form->width, buffer, offset);
    text_add(code, "%%%s_array = %s %%global_%s %%%s_bytes\n", name, cast_from_bytes(type), type,
             name);
    text_add(code, "%%%s = OpInBoundsPtrAccessChain %%global_%s %%%s_array %%w%zu_item\n", name,
             type, name, form->width);
}

static size_t alignment_of(const struct form_slot *slot) {
    return slot->stride * slot->scalar->size;
}

static const char *form_lines(const struct pack *pack, const struct form_data *data) {
    static const char *const pointers[MAX_OPERANDS] = {"from", "from_b", "from_c", "from_d"};
    const struct form *form = data->form;
    struct pool *pool = pack->pool;
    struct text code = {.pool = pool};
    const char *result = spirv_type_name(pool, &form->result);
    for (size_t k = 0; k < form->arity; k++) {
        const struct form_slot *slot = &form->operands[k];
        write_pointer(&code, form, slot, pointers[k], "in", data->operands[k] - pack->in);
        text_add(&code, "%%%c = OpLoad %%%s %%%s Aligned %zu\n", "abcd"[k],
                 spirv_type_name(pool, slot), pointers[k], alignment_of(slot));
    }
    write_pointer(&code, form, &form->result, "to", "out", data->results - pack->out);
    if (strstr(form->code, "%scratch"))
        text_add(&code, "%%scratch = %s %%local_%s %%w%zu_scratch\n", cast_from_bytes(result),
                 result, form->width);
    if (strstr(form->code, "%start"))
        text_add(&code, "OpBranch %%start\n%%start = OpLabel\n");
    text_add(&code, "%s\n", form->code);
    if (!strstr(form->code, "%r = ") && strstr(form->code, "%is = "))
        text_add(&code, "%%r = OpSelect %%%s %%is %%%s_%s %%%s_0\n", result, result,
                 form->result.width > 1 ? "ones" : "1", result);
    if (strstr(code.data, "%r = "))
        text_add(&code, "OpStore %%to %%r Aligned %zu\n", alignment_of(&form->result));
    return text_string(&code);
}

/* False when no form has this width. */
static bool write_kernel(struct spirv_layout *layout, const struct pack *pack, size_t width) {
    struct pool *pool = pack->pool;
    bool any = false;
    LIST_EACH (data, pack->forms)
        any = any || data->form->width == width;
    if (!any)
        return false;
    const char *prefix = pool_printf(pool, "w%zu_", width);
    spirv_layout_begin_kernel(
        layout, prefix,
        "%kernel = OpFunction %void None "
        "%fn_void_global_uchar_global_uchar_constant_uchar_local_uchar\n"
        "%in = OpFunctionParameter %global_uchar\n%out = OpFunctionParameter %global_uchar\n"
        "%table = OpFunctionParameter %constant_uchar\n"
        "%shared = OpFunctionParameter %local_uchar\n%entry = OpLabel\n");
    spirv_layout_add(
        layout, prefix,
        pool_printf(pool,
                    "%%ids = OpLoad %%ulong3 %%GlobalId Aligned 32\n"
                    "%%item = OpCompositeExtract %%ulong %%ids 0\n"
                    "%%local_ids = OpLoad %%ulong3 %%LocalId Aligned 32\n"
                    "%%lane = OpCompositeExtract %%ulong %%local_ids 0\n"
                    "%%skip = OpIMul %%ulong %%lane %%ulong_%d\n"
                    "%%scratch = OpInBoundsPtrAccessChain %%local_uchar %%%sshared %%skip\n",
                    PACK_SCRATCH_BYTES, prefix));
    LIST_EACH (data, pack->forms)
        if (data->form->width == width)
            spirv_layout_add(layout, pool_printf(pool, "f%td_", data - pack->forms.items),
                             form_lines(pack, data));
    spirv_layout_end_kernel(layout);
    return true;
}

static struct spirv_layout lay_out(const struct pack *pack) {
    struct spirv_layout layout = spirv_layout_new(pack->pool);
    spirv_layout_add(&layout, "", preamble);
    LIST(size_t) widths = {0};
    for (size_t width = 1; width <= MAX_LANES; width++)
        if (write_kernel(&layout, pack, width))
            LIST_PUSH(pack->pool, widths, width);
    /* From SPIR-V 1.4 an entry point lists all variables, and before that only the inputs. */
    const char *interface =
        version_of(pack) >= 140 ? text_string(&layout.global_variables) : " %GlobalId %LocalId";
    LIST_EACH (width, widths)
        spirv_layout_add(&layout, "",
                         pool_printf(pack->pool, "OpEntryPoint Kernel %%w%zu_kernel \"width%zu\"%s",
                                     *width, *width, interface));
    return layout;
}

static const char *write_module(const struct pack *pack) {
    struct spirv_layout layout = lay_out(pack);
    return spirv_layout_text(&layout);
}

static cl_program create_program(struct job *job, const struct pack *pack, cl_int *error) {
    struct spirv_module module = spirv_assemble(pack->pool, pack->source, version_of(pack));
    size_t size = module.words.count * sizeof *module.words.items;
    struct spirv_outline outline = {0};
    spirv_outline_read(pack->pool, module.words.items, size, &outline);
    LIST_EACH (constant, outline.constants)
        constant->bits = constant->type
                             ? scalar_from_value(constant->type, constant->id % SPEC_VALUES)
                             : constant->id % SPEC_VALUES;
    cl_program program = OCL(clCreateProgramWithIL)(job->context, module.words.items, size, error);
    if (*error != CL_SUCCESS)
        return NULL;
    /* Released later, so that the call that failed stays the last one. */
    *error = spirv_specialize(program, &outline.constants);
    if (*error != CL_SUCCESS)
        job_own_program(job, program, &(cl_int){CL_SUCCESS});
    return program;
}

/* A slip in a case's assembly says nothing of the driver. */
static bool assembles(struct job *job, const struct form_check *check) {
    struct pool *pool = pool_new();
    struct pack pack = pack_compose(pool, check, 1, 1);
    const char *unknown = lay_out(&pack).unknown;
    const char *fault = unknown ? pool_printf(pool, "nothing defines %s", unknown)
                                : spirv_assemble(pool, pack.source, version_of(&pack)).error;
    if (fault)
        job_error(job, "the SPIR-V of %s cannot be assembled: %s", check->name, fault);
    pool_free(pool);
    return !fault;
}

void spirv_sweep_run(struct job *job, const struct sweep *sweep, form_check_list *checks,
                     unsigned version) {
    const struct spirv_dialect dialect = {{write_module, create_program}, version};
    if (!job_takes_spirv(job, version, 64))
        return;
    LIST_EACH (check, *checks) {
        check->dialect = pool_copy(job->pool, &dialect, sizeof dialect);
        if (!assembles(job, check))
            return;
    }
    sweep_run(job, sweep, checks);
}
