/* Addresses are only as aligned as each function demands, and stores leave gaps that must stay. */
#include "checks/probes/language/vector_transfer.h"

#include "base/text.h"
#include "checks/probes/language/conversion.h"
#include "checks/probes/language/model.h"
#include "checks/probes/language/pack.h"

const char *const transfer_names[] = {"vload",       "vstore",       "vload_half", "vstore_half",
                                      "vloada_half", "vstorea_half", NULL};
const char *const address_space_names[] = {"global", "local", "private", "constant", NULL};

/* A load from constant memory takes one of this many offsets. */
enum { TABLE_OFFSETS = 4 };

static bool is_store(const struct vector_transfer *transfer) {
    return transfer->kind == VSTORE || transfer->kind == VSTORE_HALF ||
           transfer->kind == VSTOREA_HALF;
}

static bool converts(const struct vector_transfer *transfer) {
    return transfer->kind != VLOAD && transfer->kind != VSTORE;
}

bool transfer_exists(const struct vector_transfer *transfer) {
    if (converts(transfer) && is_store(transfer))
        return transfer->type == SCALAR(FLOAT) || transfer->type == SCALAR(DOUBLE);
    return transfer->rounding == ROUND_DEFAULT &&
           (!converts(transfer) || transfer->type == SCALAR(FLOAT));
}

const char *transfer_name(struct pool *pool, const struct vector_transfer *transfer, size_t width) {
    return pool_printf(pool, "%s%s%s", transfer_names[transfer->kind], width_suffix(pool, width),
                       rounding_suffix(pool, transfer->rounding));
}

static struct form_slot memory_slot(const struct vector_transfer *transfer, size_t width) {
    struct form_slot slot = slot_of(converts(transfer) ? SCALAR(HALF) : transfer->type, width);
    slot.raw = true;
    slot.stored_half = converts(transfer);
    if (transfer->kind != VLOADA_HALF && transfer->kind != VSTOREA_HALF) {
        slot.span = width;
        slot.lead = 1;
    }
    slot.stride = is_store(transfer) ? 2 * slot.span : slot.span;
    return slot;
}

/* The variant is the kind of load. */
static bool load_from_table(const struct form_call *call, struct form_answer *answer) {
    static unsigned char table[PACK_TABLE_BYTES];
    if (!table[0])
        pack_fill_table(table);
    const struct form_slot *result = &call->form->result;
    struct vector_transfer transfer = {.kind = call->form->variant, .type = result->scalar};
    struct form_slot memory = memory_slot(&transfer, result->width);
    size_t index = slot_index(&memory, call_bits(call, 0) % TABLE_OFFSETS, call->lane);
    long double value = scalar_value(memory.scalar, scalar_load(memory.scalar, table, index));
    return answer_wrapped(call, answer, scalar_from_value(result->scalar, value));
}

/* Code for local and private memory. It copies the work-item's part of global memory to offset 1
 * of the pointer p, and for a store back again. Halves are copied as bytes, since a device
 * without cl_khr_fp16 can only point at them. */
static const char *staged_code(struct pool *pool, const struct form_slot *memory, bool store,
                               enum address_space space, const char *name) {
    const char *where = address_space_names[space], *type = memory->scalar->name;
    bool as_bytes = memory->scalar == SCALAR(HALF);
    const char *unit = as_bytes ? "uchar" : type;
    size_t units = as_bytes ? 2 : 1, count = (store ? memory->span + 1 : memory->span) * units;
    struct text code = {.pool = pool};
    if (space == SPACE_PRIVATE)
        text_add(&code, "%s own[%zu] __attribute__((aligned(32)));\n    ", unit,
                 (memory->lead + memory->span) * units + count);
    text_add(&code, "%s %s *p = (%s %s *)%s + %zu;\n", where, type, where, type,
             space == SPACE_PRIVATE ? "own" : "scratch", memory->lead);
    text_add(&code, "    %s %s *near = (%s %s *)(p + %zu);\n", where, unit, where, unit,
             memory->span);
    text_add(&code, "    global %s *far = (global %s *)(%s + i * %zu);\n", unit, unit,
             store ? "r" : "a", memory->stride);
    text_add(&code, "    for (int k = 0; k < %zu; k++) near[k] = far[k];\n", count);
    if (store)
        text_add(&code, "    %s(a, 1, p);\n    for (int k = 0; k < %zu; k++) far[k] = near[k];",
                 name, count);
    else
        text_add(&code, "    r[i] = %s(1, p);", name);
    return text_string(&code);
}

void transfer_add_form(struct pool *pool, const struct vector_transfer *transfer, size_t width,
                       enum address_space space, struct form_check *check) {
    bool store = is_store(transfer);
    bool has_scalar = transfer->kind == VLOAD_HALF || transfer->kind == VSTORE_HALF;
    if ((width == 1 && !has_scalar) || (store && space == SPACE_CONSTANT))
        return;
    const char *name = transfer_name(pool, transfer, width);
    struct form_slot value = slot_of(transfer->type, width), memory = memory_slot(transfer, width);
    struct form form = {
        .label = pool_printf(pool, "%s(%s, %s %s *)", name,
                             store ? slot_type_name(pool, &value) : "offset",
                             address_space_names[space], memory.scalar->name),
        .width = width,
        .arity = 1,
        .operands = {store ? value : memory},
        .result = store ? memory : value,
        .model = converts(transfer) ? conversion_model : conversion_keep_bits,
        .variant = transfer->rounding,
    };
    if (space == SPACE_CONSTANT) {
        form.operands[0] = slot_of(SCALAR(UCHAR), 1);
        form.model = load_from_table;
        form.variant = transfer->kind;
        form.code = pool_printf(pool, "r[i] = %s(a %% %d, (constant %s *)table + %zu);", name,
                                TABLE_OFFSETS, memory.scalar->name, memory.lead);
    } else if (space == SPACE_GLOBAL) {
        form.code = pool_printf(pool, store ? "%s(a, 2 * i, r);" : "r[i] = %s(i, a);", name);
    } else {
        form.code = staged_code(pool, &memory, store, space, name);
    }
    LIST_PUSH(pool, check->forms, form);
}
