/* Commands on a run of bytes. Buffers, SVM and USM differ only in how each is spelt. */
#include "checks/probes/api/sequences/actions.h"

/* Host memory has room on both sides, which a read must leave alone. */
enum { MOST_SKEW = 130, MARGIN = 8 };

/* Command buffers take only buffers. */
static unsigned usable_kinds(const struct seq_draft *draft) {
    return draft->recording ? SEQ_IS_BUFFER : SEQ_IS_LINEAR;
}

static struct seq_span some_span(struct seq_draft *draft, const struct seq_memory *memory) {
    uint64_t size = seq_length(draft, memory->span.size);
    return (struct seq_span){seq_edge_offset(&draft->rng, memory->span.size, size), size};
}

static const char *address_of(struct seq_draft *draft, const struct seq_place *place) {
    return seq_address(draft, place->memory->name, place->offset);
}

static struct seq_call copy_by_address(struct seq_draft *draft, const struct seq_effect *effect,
                                       bool blocks) {
    unsigned abilities = effect->to.memory->abilities | effect->from.memory->abilities;
    return (struct seq_call){abilities & SEQ_IS_SVM ? "SVMMemcpy" : "MemcpyINTEL",
                             SEQ_TEXT(draft, "%s, %s, %s, %" PRIu64, seq_bool(blocks),
                                      address_of(draft, &effect->to),
                                      address_of(draft, &effect->from), effect->extent[0]),
                             .blocks = blocks};
}

static void transfer(struct seq_draft *draft, struct seq_memory *memory, struct seq_span span,
                     bool reads) {
    uint64_t skew = seq_one_in(&draft->rng, 2) ? seq_edge_slack(&draft->rng, MOST_SKEW) : 0;
    struct seq_place there = {memory, .offset = span.start};
    struct seq_place host = {reads ? seq_host_zeros(draft, skew + span.size + MARGIN)
                                   : seq_host_data(draft, skew + span.size),
                             .offset = skew};
    struct seq_effect effect = {reads ? host : there, reads ? there : host,
                                .extent = {span.size, 1, 1}};
    bool blocks = seq_blocking(draft);
    struct seq_call call = {reads ? "ReadBuffer" : "WriteBuffer",
                            SEQ_TEXT(draft, "%s, %s, %" PRIu64 ", %" PRIu64 ", %s", memory->name,
                                     seq_bool(blocks), span.start, span.size,
                                     address_of(draft, &host)),
                            .blocks = blocks};
    seq_transfer(draft,
                 memory->abilities & SEQ_IS_BUFFER ? call : copy_by_address(draft, &effect, blocks),
                 &effect);
}

void seq_write(struct seq_draft *draft) {
    struct seq_memory *memory = seq_choose(draft, (struct seq_wish){SEQ_IS_LINEAR, .alone = true});
    if (memory)
        transfer(draft, memory, some_span(draft, memory), false);
}

void seq_read(struct seq_draft *draft) {
    struct seq_memory *memory = seq_choose(draft, (struct seq_wish){.any = SEQ_IS_LINEAR});
    if (memory)
        transfer(draft, memory, some_span(draft, memory), true);
}

void seq_initialize(struct seq_draft *draft, struct seq_memory *memory) {
    seq_span_list samples =
        seq_contents_samples(draft->pool, &(seq_contents){0}, memory->span.size);
    LIST_EACH (sample, samples)
        transfer(draft, memory, *sample, false);
}

void seq_read_back(struct seq_draft *draft, struct seq_memory *memory) {
    seq_unmap(draft, memory->store);
    seq_contents held = seq_held(draft, memory, (struct seq_span){0, memory->span.size});
    seq_span_list samples = seq_contents_samples(draft->pool, &held, memory->span.size);
    LIST_EACH (sample, samples)
        if (seq_contents_slice(draft->pool, &held, *sample).count)
            transfer(draft, memory, *sample, true);
}

void seq_fill(struct seq_draft *draft) {
    struct seq_memory *memory =
        seq_choose(draft, (struct seq_wish){usable_kinds(draft), .alone = true});
    if (!memory)
        return;
    uint64_t width = (uint64_t)1 << rng_below(&draft->rng, 8);
    while (width > memory->span.size)
        width /= 2;
    struct seq_span span = some_span(draft, memory);
    span.start -= span.start % width;
    span.size = span.size < width ? width : span.size - span.size % width;
    if (span.start + span.size > memory->span.size)
        span.start -= width;
    struct seq_effect effect = {.to = {memory, .offset = span.start},
                                .extent = {span.size, 1, 1},
                                .pattern = seq_new_pattern(draft, width)};
    const char *pattern = seq_name(draft, "fill");
    seq_say(draft, "%s = %s", pattern, seq_pattern_text(draft, width, effect.pattern));
    struct seq_call call = {
        "FillBuffer", .arguments = SEQ_TEXT(draft, "%s, %s, %" PRIu64 ", %" PRIu64 ", %" PRIu64,
                                            memory->name, pattern, width, span.start, span.size)};
    if (!(memory->abilities & SEQ_IS_BUFFER))
        call = (struct seq_call){memory->abilities & SEQ_IS_SVM ? "SVMMemFill" : "MemFillINTEL",
                                 .arguments = SEQ_TEXT(draft, "%s, %s, %" PRIu64 ", %" PRIu64,
                                                       address_of(draft, &effect.to), pattern,
                                                       width, span.size)};
    seq_submit(draft, call, &effect);
    seq_scribble(draft, pattern, width);
}

static struct seq_effect copy_within(struct seq_draft *draft, struct seq_memory *memory) {
    uint64_t size = seq_length(draft, memory->span.size / 2);
    uint64_t low = seq_edge_offset(&draft->rng, memory->span.size - size, size);
    uint64_t high = low + size + seq_edge_offset(&draft->rng, memory->span.size - low - size, size);
    bool upwards = seq_one_in(&draft->rng, 2);
    return (struct seq_effect){{memory, .offset = upwards ? high : low},
                               {memory, .offset = upwards ? low : high},
                               .extent = {size, 1, 1}};
}

void seq_copy(struct seq_draft *draft) {
    struct seq_memory *to =
        seq_choose(draft, (struct seq_wish){usable_kinds(draft), .alone = true});
    if (!to)
        return;
    /* A copy between a buffer and its own sub-buffer is undefined. */
    struct seq_memory *from =
        seq_choose(draft, (struct seq_wish){to->abilities & SEQ_IS_LINEAR, .not_in = to->store});
    struct seq_effect effect;
    if ((seq_one_in(&draft->rng, 4) || !from) && to->span.size > 1 && !draft->step->is_long) {
        effect = copy_within(draft, to);
    } else if (from) {
        uint64_t size = seq_length(draft, seq_least(to->span.size, from->span.size));
        effect =
            (struct seq_effect){{to, .offset = seq_edge_offset(&draft->rng, to->span.size, size)},
                                .extent = {size, 1, 1}};
        effect.from =
            (struct seq_place){from, .offset = seq_edge_offset(&draft->rng, from->span.size, size)};
    } else {
        return;
    }
    struct seq_call call = {
        "CopyBuffer", .arguments = SEQ_TEXT(draft, "%s, %s, %" PRIu64 ", %" PRIu64 ", %" PRIu64,
                                            effect.from.memory->name, to->name, effect.from.offset,
                                            effect.to.offset, effect.extent[0])};
    seq_submit(draft,
               to->abilities & SEQ_IS_BUFFER ? call
                                             : copy_by_address(draft, &effect, seq_blocking(draft)),
               &effect);
}

void seq_migrate(struct seq_draft *draft) {
    unsigned kinds =
        SEQ_IS_BUFFER | SEQ_IS_IMAGE | (draft->plan->traits.migrates_svm ? SEQ_IS_SVM : 0);
    struct seq_memory *memory = seq_choose(draft, (struct seq_wish){kinds, .alone = true});
    if (!memory)
        return;
    bool undefines = seq_one_in(&draft->rng, 6) && !draft->step->is_long;
    const char *flags = undefines                    ? "CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED"
                        : seq_one_in(&draft->rng, 2) ? "CL_MIGRATE_MEM_OBJECT_HOST"
                                                     : "0";
    bool is_svm = memory->abilities & SEQ_IS_SVM;
    seq_submit(draft,
               (struct seq_call){is_svm ? "SVMMigrateMem" : "MigrateMemObjects",
                                 .arguments = SEQ_TEXT(draft, "1, [%s], %s%s", memory->name,
                                                       is_svm ? "NULL, " : "", flags)},
               &(struct seq_effect){.to.memory = memory,
                                    .extent = {memory->span.size, undefines, 1},
                                    .undefines = true});
}
