#include "checks/probes/api/sequences/draft.h"

#include "base/hash.h"

void seq_say(struct seq_draft *draft, const char *format, ...) {
    va_list args;
    va_start(args, format);
    const char *line = pool_vprintf(draft->pool, format, args);
    va_end(args);
    LIST_PUSH(draft->pool, draft->lines, SEQ_TEXT(draft, "%*s%s", 2 * (int)draft->depth, "", line));
}

const char *seq_name(struct seq_draft *draft, const char *stem) {
    char *name = SEQ_TEXT(draft, "%s%u", stem, draft->step->number);
    for (unsigned again = 2; map_get(&draft->names, name); again++)
        name = SEQ_TEXT(draft, "%s%u_%u", stem, draft->step->number, again);
    map_put(draft->pool, &draft->names, name, name);
    return name;
}

uint64_t seq_rank(uint64_t draw, const char *name) {
    return hash_text(draw, name) | 1;
}

static bool fits(const struct seq_draft *draft, const struct seq_memory *memory,
                 struct seq_wish wish) {
    unsigned owner = memory->store->lane;
    return memory->references && memory->abilities & wish.any &&
           (memory->abilities & wish.all) == wish.all && memory->store != wish.not_in &&
           (!wish.texel_size || wish.texel_size == memory->texel_size) &&
           (owner == draft->step->lane || (!owner && !wish.alone));
}

struct seq_memory *seq_choose(struct seq_draft *draft, struct seq_wish wish) {
    uint64_t draw = rng_next(&draft->rng), best = 0;
    struct seq_memory *chosen = NULL;
    wish.all |= draft->step->is_long ? SEQ_IS_LONG : 0;
    LIST_EACH (memory, draft->memories) {
        uint64_t rank = seq_rank(draw, (*memory)->name);
        if (fits(draft, *memory, wish) && rank > best) {
            best = rank;
            chosen = *memory;
        }
    }
    return chosen;
}

struct seq_memory *seq_new_memory(struct seq_draft *draft, const char *stem, unsigned abilities,
                                  uint64_t size) {
    struct seq_memory *memory = POOL_NEW(draft->pool, struct seq_memory);
    *memory = (struct seq_memory){seq_name(draft, stem), abilities,
                                  POOL_NEW(draft->pool, struct seq_store), .span.size = size,
                                  .references = 1};
    memory->store->lane = draft->step->lane;
    if (abilities)
        LIST_PUSH(draft->pool, draft->memories, memory);
    return memory;
}

uint64_t seq_length(struct seq_draft *draft, uint64_t most) {
    uint64_t least = seq_least(draft->plan->recipe.size, most);
    if (draft->step->is_long)
        return least + seq_edge_slack(&draft->rng, most - least);
    return seq_edge_length(&draft->rng, most < SEQ_LONG_BYTES ? most : SEQ_WHOLE_BYTES);
}

struct byte_pattern seq_new_pattern(struct seq_draft *draft, uint64_t period) {
    return (struct byte_pattern){.seed = 1 + rng_below(&draft->rng, 99999), .period = period};
}

const char *seq_address(struct seq_draft *draft, const char *base, uint64_t offset) {
    return offset ? SEQ_TEXT(draft, "%s + %" PRIu64, base, offset) : base;
}

const char *seq_triple(struct seq_draft *draft, const uint64_t numbers[3]) {
    return SEQ_TEXT(draft, "[%" PRIu64 ", %" PRIu64 ", %" PRIu64 "]", numbers[0], numbers[1],
                    numbers[2]);
}

const char *seq_pattern_text(struct seq_draft *draft, uint64_t size, struct byte_pattern pattern) {
    const uint64_t given[] = {size, pattern.seed, pattern.start, pattern.period, pattern.plus};
    size_t count = COUNT_OF(given);
    while (count > 2 && !given[count - 1])
        count--;
    struct text list = {.pool = draft->pool};
    for (size_t i = 0; i < count; i++)
        text_add_item(&list, ", ", "%" PRIu64, given[i]);
    return SEQ_TEXT(draft, "pattern(%s)", text_string(&list));
}

seq_contents seq_held(struct seq_draft *draft, const struct seq_memory *memory,
                      struct seq_span span) {
    span.start += memory->span.start;
    return seq_contents_slice(draft->pool, &memory->store->contents, span);
}

static struct seq_span row_at(const struct seq_place *place, const uint64_t extent[3],
                              uint64_t index) {
    return (struct seq_span){place->offset + index % extent[1] * place->row_pitch +
                                 index / extent[1] * place->slice_pitch,
                             extent[0]};
}

void seq_apply(struct seq_draft *draft, const struct seq_effect *effect) {
    for (uint64_t i = 0; i < effect->extent[1] * effect->extent[2]; i++) {
        seq_contents row = {0};
        if (effect->from.memory) {
            row = seq_held(draft, effect->from.memory, row_at(&effect->from, effect->extent, i));
            LIST_EACH (piece, row)
                piece->pattern.plus += effect->pattern.plus;
        } else if (!effect->undefines) {
            row = seq_contents_of(draft->pool, effect->extent[0], effect->pattern);
        }
        struct seq_span target = row_at(&effect->to, effect->extent, i);
        target.start += effect->to.memory->span.start;
        seq_contents_replace(draft->pool, &effect->to.memory->store->contents, target, &row);
    }
}

string_list seq_expectations(struct seq_draft *draft, const struct seq_memory *memory,
                             struct seq_span span, const char *address) {
    string_list lines = {0};
    seq_contents held = seq_held(draft, memory, span);
    seq_span_list samples = seq_contents_samples(draft->pool, &held, span.size);
    LIST_EACH (sample, samples) {
        seq_contents pieces = seq_contents_slice(draft->pool, &held, *sample);
        LIST_EACH (piece, pieces)
            LIST_PUSH(draft->pool, lines,
                      SEQ_TEXT(draft, "must_hold(%s, %s)",
                               seq_address(draft, address, sample->start + piece->span.start),
                               seq_pattern_text(draft, piece->span.size, piece->pattern)));
    }
    return lines;
}

void seq_poke(struct seq_draft *draft, struct seq_memory *memory, struct seq_span span,
              const char *address) {
    seq_span_list samples = seq_contents_samples(draft->pool, &(seq_contents){0}, span.size);
    struct byte_pattern pattern = seq_new_pattern(draft, 0);
    LIST_EACH (sample, samples) {
        pattern.start = sample->start;
        seq_say(draft, "poke(%s, %s)", seq_address(draft, address, sample->start),
                seq_pattern_text(draft, sample->size, pattern));
        seq_apply(draft, &(struct seq_effect){.to = {memory, .offset = span.start + sample->start},
                                              .extent = {sample->size, 1, 1},
                                              .pattern = pattern});
    }
}

struct seq_memory *seq_host_zeros(struct seq_draft *draft, uint64_t size) {
    struct seq_memory *host = seq_new_memory(draft, "host", 0, size);
    host->store->contents = seq_contents_of(draft->pool, size, (struct byte_pattern){0});
    seq_say(draft, "%s = host_memory(%" PRIu64 ")", host->name, size);
    return host;
}

struct seq_memory *seq_host_data(struct seq_draft *draft, uint64_t size) {
    struct seq_memory *host = seq_host_zeros(draft, size);
    seq_poke(draft, host, host->span, host->name);
    return host;
}

void seq_scribble(struct seq_draft *draft, const char *name, uint64_t size) {
    if (!draft->step->plain && seq_one_in(&draft->order_rng, 2))
        seq_say(draft, "poke(%s, bytes(%" PRIu64 "))", name, seq_least(size, SEQ_WHOLE_BYTES));
}
