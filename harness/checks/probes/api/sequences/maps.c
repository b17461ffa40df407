/* The host's own reads and writes. A mapping lasts until another command needs its memory. */
#include "checks/probes/api/sequences/actions.h"

struct seq_mapping seq_new_mapping(struct seq_draft *draft, struct seq_memory *memory,
                                   const char **flags) {
    static const struct {
        const char *flags;
        bool reads, writes;
    } accesses[] = {{"CL_MAP_READ", true, false},
                    {"CL_MAP_WRITE", true, true},
                    {"CL_MAP_READ | CL_MAP_WRITE", true, true},
                    {"CL_MAP_WRITE_INVALIDATE_REGION", false, true}};
    uint64_t chosen = rng_below(&draft->rng, COUNT_OF(accesses));
    *flags = accesses[chosen].flags;
    return (struct seq_mapping){memory, .pointer = seq_name(draft, "mapped"),
                                .reads = accesses[chosen].reads, .writes = accesses[chosen].writes};
}

void seq_enqueue_map(struct seq_draft *draft, struct seq_call call, struct seq_mapping mapping) {
    call.completes = call.blocks;
    mapping.command =
        seq_enqueue(draft, call, &(struct seq_effect){.to.memory = mapping.memory}, 1);
    LIST_EACH (row, mapping.rows)
        if (!mapping.reads)
            seq_apply(draft, &(struct seq_effect){.to = {mapping.memory, .offset = row->start},
                                                  .extent = {row->size, 1, 1},
                                                  .undefines = true});
    LIST_PUSH(draft->pool, mapping.memory->store->mappings, mapping);
}

/* One buffer may be mapped in several places that do not overlap, on one device. */
static bool fits_beside_mappings(const struct seq_memory *memory, struct seq_span span) {
    LIST_EACH (mapping, memory->store->mappings) {
        struct seq_span other = mapping->rows.items[0];
        if (mapping->memory != memory || !(memory->abilities & SEQ_IS_BUFFER) ||
            (span.start < other.start + other.size && other.start < span.start + span.size))
            return false;
    }
    return true;
}

void seq_map(struct seq_draft *draft) {
    struct seq_memory *memory =
        seq_choose(draft, (struct seq_wish){SEQ_IS_BUFFER | SEQ_IS_SVM, .alone = true});
    if (!memory)
        return;
    const char *flags;
    struct seq_mapping mapping = seq_new_mapping(draft, memory, &flags);
    struct seq_span span = {.size = seq_length(draft, memory->span.size)};
    span.start = seq_edge_offset(&draft->rng, memory->span.size, span.size);
    LIST_PUSH(draft->pool, mapping.rows, span);
    LIST_PUSH(draft->pool, mapping.addresses, mapping.pointer);
    if (seq_has(draft, SEQ_DEVICES) || !fits_beside_mappings(memory, span))
        seq_unmap(draft, memory->store);
    bool blocks = seq_blocking(draft);
    struct seq_call call = {"MapBuffer",
                            SEQ_TEXT(draft, "%s, %s, %s, %" PRIu64 ", %" PRIu64, memory->name,
                                     seq_bool(blocks), flags, span.start, span.size),
                            mapping.pointer, .blocks = blocks};
    if (memory->abilities & SEQ_IS_SVM) {
        seq_say(draft, "%s = %s", mapping.pointer, seq_address(draft, memory->name, span.start));
        call = (struct seq_call){"SVMMap",
                                 SEQ_TEXT(draft, "%s, %s, %s, %" PRIu64, seq_bool(blocks), flags,
                                          mapping.pointer, span.size),
                                 .blocks = blocks};
    }
    seq_enqueue_map(draft, call, mapping);
}

void seq_touch_shared(struct seq_draft *draft) {
    struct seq_memory *memory =
        seq_choose(draft, (struct seq_wish){SEQ_HOST_REACHES, .alone = true});
    if (!memory)
        return;
    seq_unmap(draft, memory->store);
    seq_await_store(draft, memory->store);
    string_list expectations = seq_expectations(draft, memory, memory->span, memory->name);
    LIST_EACH (line, expectations)
        seq_say(draft, "%s", *line);
    struct seq_span span = {.size = seq_length(draft, memory->span.size)};
    span.start = seq_edge_offset(&draft->rng, memory->span.size, span.size);
    seq_poke(draft, memory, span, seq_address(draft, memory->name, span.start));
}
