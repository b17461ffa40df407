#include "checks/math/inputs.h"

#include "checks/math/samples.h"

static size_t operand_count(const struct math_rule *rule) {
    return strlen(rule->function.operands);
}

static const struct scalar_type *operand_type(const struct math_rule *rule, size_t operand) {
    return builtin_operand_type(&rule->function, rule->format, operand);
}

size_t inputs_bit_count(const struct math_rule *rule) {
    size_t bits = 0;
    for (size_t i = 0; i < operand_count(rule); i++)
        bits += 8 * operand_type(rule, i)->size;
    return bits;
}

struct math_inputs inputs_choose(struct pool *pool, const struct math_rule *rule, uint64_t wanted,
                                 uint64_t seed) {
    /* So that the combinations take no more than half of the fewest inputs. */
    static const size_t most_edges[] = {SIZE_MAX, 80, 20};
    struct math_inputs inputs = {.rule = rule, .count = FEWEST_INPUTS, .seed = seed};
    size_t bits = inputs_bit_count(rule);
    while (inputs.count < wanted && !(bits <= 32 && inputs.count >> bits))
        inputs.count *= 2;
    inputs.all = bits <= 32 && inputs.count >> bits;
    for (size_t i = 0; i < operand_count(rule) && !inputs.all; i++) {
        edge_list edges = samples_edges(pool, rule->format, rule->function.operands[i]);
        for (size_t e = 0; e < edges.count && e < most_edges[operand_count(rule) - 1]; e++)
            LIST_PUSH(pool, inputs.edges[i], edges.items[e]);
    }
    return inputs;
}

bool inputs_are_ramps(const struct math_inputs *inputs) {
    return inputs->all && inputs->rule->format == &format_float;
}

/* The top four bits differ in every strand, by far in neighbours, and turn from block to block.
 * The odd factors make each step a permutation. */
uint32_t inputs_ramp_start(size_t strand, uint64_t column) {
    const uint64_t columns = (1ULL << 32) / STRANDS;
    uint64_t block = column / RAMP_COLUMNS, top = (5 * strand + block) % STRANDS;
    uint64_t shuffled = (block * (2 * top + 1) + 37 * top) % (columns / RAMP_COLUMNS);
    return (uint32_t)(top * columns + shuffled * RAMP_COLUMNS + column % RAMP_COLUMNS);
}

/* Every half, or every pair. The factor is odd, so each comes once, far from its neighbours. */
static void fill_all(uint64_t first_place, void *const *operands) {
    for (uint32_t i = 0; i < TILE; i++) {
        uint32_t bits = ((uint32_t)first_place + i) * 0x9e3779b1U;
        ((uint16_t *)operands[0])[i] = (uint16_t)bits;
        if (operands[1])
            ((uint16_t *)operands[1])[i] = (uint16_t)(bits >> 16);
    }
}

/* Whether the place is one for edge values. Each combination comes once, in a scrambled order, and
 * then again at random, in other lanes and beside other neighbours. */
static bool take_edges(const struct math_inputs *inputs, uint64_t place, uint64_t combinations,
                       uint64_t *bits) {
    enum { PRIME = 7919, FEWEST_PLACES = 4096 };
    if (place >= combinations && place >= FEWEST_PLACES)
        return false;
    uint64_t choice = place < combinations ? place * PRIME : rng_stream(0, place).state;
    for (size_t i = 0; i < MAX_OPERANDS && inputs->edges[i].count; i++) {
        bits[i] = inputs->edges[i].items[choice % inputs->edges[i].count];
        choice /= inputs->edges[i].count;
    }
    return true;
}

static void fill_sample(const struct math_inputs *inputs, uint64_t first_place,
                        void *const *operands) {
    /* Odd, and such that 16 neighbours all come from different runs. */
    enum { SCATTER = 97 };
    const struct math_rule *rule = inputs->rule;
    struct rng rng = rng_stream(inputs->seed, first_place);
    size_t count = operand_count(rule);
    uint64_t combinations = 1, bits[TILE][MAX_OPERANDS];
    for (size_t i = 0; i < count; i++)
        combinations *= inputs->edges[i].count;
    for (size_t first = 0; first < TILE; first += SAMPLE_RUN)
        samples_draw(rule, &rng, &bits[first]);
    for (size_t i = 0; i < TILE && take_edges(inputs, first_place + i, combinations, bits[i]);)
        i++;
    for (size_t operand = 0; operand < count; operand++) {
        const struct scalar_type *type = operand_type(rule, operand);
        for (size_t i = 0; i < TILE; i++)
            scalar_store(type, operands[operand], i, bits[i * SCATTER % TILE][operand]);
    }
}

void inputs_write_tile(const struct math_inputs *inputs, size_t strand, uint64_t column,
                       void *const *operands) {
    uint64_t first_place = column * STRANDS + strand * TILE;
    if (inputs->all)
        fill_all(first_place, operands);
    else
        fill_sample(inputs, first_place, operands);
}
