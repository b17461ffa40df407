#include "checks/probes/generated/memory.h"

#include "checks/probes/generated/parameters.h"

#include <string.h>

enum { SEVERAL_ITEMS = UINT8_MAX };

/* How a shared byte was used since the last barrier. */
struct byte_history {
    unsigned epoch;
    /* A bit for each enum gen_use; and the same since the launch. */
    uint16_t uses, all_uses;
    uint8_t item;
};

/* Each work-item has its own copy of a private or constant variable. */
struct gen_store {
    enum gen_space space;
    size_t size, copies;
    unsigned char *bytes, *written;
    /* NULL unless it is shared. */
    struct byte_history *history;
};

struct gen_memory gen_memory_new(struct pool *pool, const struct gen_kernel *kernel) {
    return (struct gen_memory){pool, kernel->shapes[0],
                               .stores = POOL_ARRAY(pool, struct gen_store, kernel->symbols),
                               .store_count = kernel->symbols};
}

void gen_memory_fault(struct gen_memory *memory, const char *what) {
    if (!memory->fault)
        memory->fault = what;
}

void gen_memory_barrier(struct gen_memory *memory, bool fences_global) {
    memory->epochs[SPACE_LOCAL]++;
    memory->epochs[SPACE_GLOBAL] += fences_global;
}

void gen_memory_begin_group(struct gen_memory *memory, unsigned group) {
    gen_memory_barrier(memory, true);
    memory->group = group;
    memory->group_epoch = memory->epochs[SPACE_GLOBAL];
    for (struct gen_store *store = memory->stores; store < memory->stores + memory->store_count;
         store++)
        if (store->bytes && store->space != SPACE_GLOBAL)
            memset(store->written, false, store->size * store->copies);
}

size_t gen_memory_length(const struct gen_memory *memory, size_t symbol,
                         const struct gen_type *array) {
    if (array->length)
        return array->length;
    return memory->stores[symbol].space == SPACE_GLOBAL ? gen_items(memory->shape)
                                                        : memory->shape.group_size;
}

struct gen_location gen_memory_locate(struct gen_memory *memory, const struct gen_symbol *symbol) {
    struct gen_store *store = &memory->stores[symbol->index];
    if (store->bytes)
        return (struct gen_location){symbol->index, 0};
    const struct gen_type *type = symbol->type;
    bool shared = symbol->space == SPACE_LOCAL || symbol->space == SPACE_GLOBAL;
    store->space = symbol->space;
    store->size = shared ? gen_memory_length(memory, symbol->index, type) * gen_size(type->element)
                         : gen_size(type);
    store->copies = shared ? 1 : memory->shape.group_size;
    store->bytes = pool_alloc(memory->pool, store->copies, store->size);
    store->written = pool_alloc(memory->pool, store->copies, store->size);
    if (shared)
        store->history = POOL_ARRAY(memory->pool, struct byte_history, store->size);
    if (symbol->space == SPACE_GLOBAL && type->length) {
        for (size_t i = 0; i < type->length; i++)
            scalar_store(type->element->scalar, store->bytes, i, GEN_UNWRITTEN);
        memset(store->written, true, store->size);
    }
    return (struct gen_location){symbol->index, 0};
}

static void note_use(struct gen_memory *memory, enum gen_space space, struct byte_history *history,
                     enum gen_use use) {
    uint16_t bit = (uint16_t)(1U << use);
    /* No barrier orders two groups. */
    bool of_other_group =
        space == SPACE_GLOBAL && history->uses && history->epoch < memory->group_epoch;
    if (of_other_group) {
        history->uses = history->all_uses;
        history->item = SEVERAL_ITEMS;
    } else if (history->epoch != memory->epochs[space]) {
        *history = (struct byte_history){memory->epochs[space], 0, history->all_uses,
                                         (uint8_t)memory->item};
    } else if (history->item != memory->item) {
        history->item = SEVERAL_ITEMS;
    }
    history->uses |= bit;
    history->all_uses |= bit;
    if (history->item == SEVERAL_ITEMS && (history->uses != bit || use == USE_WRITE))
        gen_memory_fault(memory, "data race");
}

/* The index of the location's first byte in its store. */
static size_t reach(struct gen_memory *memory, struct gen_location location, size_t size,
                    enum gen_use use) {
    struct gen_store *store = &memory->stores[location.symbol];
    if (!store->history)
        return memory->item * store->size + location.offset;
    for (size_t i = 0; i < size; i++)
        note_use(memory, store->space, &store->history[location.offset + i], use);
    return location.offset;
}

static const struct gen_type *as_number(const struct gen_type *type) {
    return type->class == CLASS_POINTER ? gen_number(SCALAR(ULONG), 2) : type;
}

/* Devices and hosts are little-endian, and a packed member has no alignment. */
void gen_memory_load(struct gen_memory *memory, struct gen_location from,
                     const struct gen_type *type, enum gen_use use, struct gen_value *value) {
    type = as_number(type);
    size_t size = type->scalar->size;
    *value = (struct gen_value){0};
    if (memory->fault)
        return;
    const struct gen_store *store = &memory->stores[from.symbol];
    size_t at = reach(memory, from, size * type->lanes, use);
    if (memchr(store->written + at, false, size * type->lanes))
        gen_memory_fault(memory, "memory read before it is written");
    for (unsigned i = 0; i < type->lanes; i++)
        memcpy(&value->lanes[i], store->bytes + at + i * size, size);
}

void gen_memory_store(struct gen_memory *memory, struct gen_location to,
                      const struct gen_type *type, enum gen_use use,
                      const struct gen_value *value) {
    type = as_number(type);
    size_t size = type->scalar->size;
    if (memory->fault)
        return;
    const struct gen_store *store = &memory->stores[to.symbol];
    size_t at = reach(memory, to, size * type->lanes, use);
    memset(store->written + at, true, size * type->lanes);
    for (unsigned i = 0; i < type->lanes; i++)
        memcpy(store->bytes + at + i * size, &value->lanes[i], size);
}

void gen_memory_copy(struct gen_memory *memory, struct gen_location to, struct gen_location from,
                     size_t size) {
    if (memory->fault)
        return;
    const struct gen_store *source = &memory->stores[from.symbol];
    const struct gen_store *target = &memory->stores[to.symbol];
    size_t source_at = reach(memory, from, size, USE_READ);
    size_t target_at = reach(memory, to, size, USE_WRITE);
    memmove(target->bytes + target_at, source->bytes + source_at, size);
    memmove(target->written + target_at, source->written + source_at, size);
}

const void *gen_memory_contents(struct gen_memory *memory, const struct gen_symbol *symbol) {
    return memory->stores[gen_memory_locate(memory, symbol).symbol].bytes;
}
