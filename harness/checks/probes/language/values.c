#include "checks/probes/language/values.h"

#include "checks/probes/language/model.h"

#include <math.h>

struct edge_values {
    struct pool *pool;
    const struct scalar_type *type;
    edge_value_list values;
};

static void add_edge(struct edge_values *edges, uint64_t bits) {
    bits = float_quieted(edges->type, bits & scalar_mask(edges->type));
    LIST_EACH (known, edges->values)
        if (*known == bits)
            return;
    LIST_PUSH(edges->pool, edges->values, bits);
}

/* With its two neighbours, and the negatives of all three. */
static void add_around(struct edge_values *edges, uint64_t bits) {
    bool real = edges->type->class == SCALAR_FLOAT;
    const uint64_t around[] = {bits, bits - 1, bits + 1};
    for (size_t i = 0; i < COUNT_OF(around); i++) {
        add_edge(edges, around[i]);
        add_edge(edges, real ? around[i] ^ scalar_sign_bit(edges->type) : -around[i]);
    }
}

/* The significand widths of half, float and double. */
static const int precisions[] = {11, 24, 53};

static void add_integer_edges(struct edge_values *edges) {
    uint64_t top = scalar_sign_bit(edges->type), bits = 8 * edges->type->size;
    const uint64_t first[] = {0, 1, UINT64_MAX, top, top - 1, 2, bits - 1, bits, bits + 1, 31, 32};
    for (size_t i = 0; i < COUNT_OF(first); i++)
        add_edge(edges, first[i]);
    add_around(edges, top);
    add_around(edges, UINT64_C(1) << bits / 2);
    /* Ties that round down and up to even, on the way to each floating-point type. */
    for (size_t i = 0; i < COUNT_OF(precisions); i++) {
        for (uint64_t lead = top >> 1; lead && lead <= top; lead <<= 1) {
            add_around(edges, lead + (lead >> precisions[i]));
            add_around(edges, lead + 3 * (lead >> precisions[i]));
        }
    }
    add_around(edges, 65520);
    for (uint64_t power = top; power; power >>= 1)
        add_around(edges, power);
}

static void add_float_edges(struct edge_values *edges) {
    const struct scalar_type *type = edges->type;
    long double highest = scalar_highest(type), normal = float_smallest_normal(type);
    long double tiny = normal * float_epsilon(type);
    const long double first[] = {0,   -0.0L,   1,      -1,       NAN,   INFINITY,     -INFINITY,
                                 0.5, highest, tiny,   -highest, -tiny, normal,       -normal,
                                 2,   -NAN,    -0.75L, 3,        0.1L,  normal - tiny};
    for (size_t i = 0; i < COUNT_OF(first); i++)
        add_edge(edges, scalar_from_value(type, first[i]));
    /* Ties on the way to an integer, and at both ends of the range of half and of float. */
    const long double ties[] = {0.5,      1.5,      2.5,      65504,          65520,
                                0x1p-25,  0x3p-25,  0x1p-24,  0x1.ffcp-15,    0x1p-14,
                                0x1p-150, 0x3p-150, 0x1p-126, 0x1.fffffep127, 0x1.ffffffp127};
    for (size_t i = 0; i < COUNT_OF(ties); i++)
        add_around(edges, scalar_from_value(type, ties[i]));
    for (size_t i = 0; i < COUNT_OF(precisions); i++) {
        add_around(edges, scalar_from_value(type, 1 + ldexpl(1, -precisions[i])));
        add_around(edges, scalar_from_value(type, 1 + ldexpl(3, -precisions[i])));
        add_around(edges, scalar_from_value(type, ldexpl(1, precisions[i] - 1)));
    }
    /* Where each integer type saturates. */
    for (enum scalar_id id = TYPE_CHAR; id <= TYPE_ULONG; id++)
        for (int halves = 0; halves <= 3; halves++)
            add_around(edges,
                       scalar_from_value(type, scalar_highest(&scalar_types[id]) + halves * 0.5L));
}

edge_value_list values_edges(struct pool *pool, const struct scalar_type *type) {
    struct edge_values edges = {.pool = pool, .type = type};
    if (type->class == SCALAR_FLOAT)
        add_float_edges(&edges);
    else
        add_integer_edges(&edges);
    return edges.values;
}

/* `count` random bits. Half of the time the low ones are those of a tie, or one step from it. */
static uint64_t random_bits(struct rng *rng, unsigned count) {
    uint64_t bits = rng_next(rng);
    if (rng_below(rng, 2)) {
        uint64_t tie = UINT64_C(1) << rng_below(rng, count);
        bits = ((bits & ~(tie - 1)) | tie) + rng_below(rng, 3) - 1;
    }
    return count < 64 ? bits & ((UINT64_C(1) << count) - 1) : bits;
}

static int random_between(struct rng *rng, int low, int high) {
    return low + (int)rng_below(rng, (unsigned)(high - low + 1));
}

static int exponent_bias(const struct scalar_type *type) {
    return type->size == 2 ? 15 : type->size == 4 ? 127 : 1023;
}

int values_random_exponent(struct rng *rng, const struct scalar_type *type) {
    int bias = exponent_bias(type);
    switch (rng_below(rng, 5)) {
    case 0:
        return random_between(rng, -bias, bias);
    case 1:
        return random_between(rng, 0, bias < 64 ? bias : 64);
    case 2:
        return random_between(rng, bias < 26 ? -bias : -26, 15);
    default:
        return random_between(rng, -2, 4);
    }
}

uint64_t values_random_near(struct rng *rng, const struct scalar_type *type, int exponent) {
    int bias = exponent_bias(type), fraction = float_fraction_bits(type);
    int field = exponent + bias + random_between(rng, -2, 2);
    field = field < 0 ? 0 : field > 2 * bias ? 2 * bias : field;
    uint64_t sign = rng_next(rng) & scalar_sign_bit(type);
    return sign | (uint64_t)field << fraction | random_bits(rng, (unsigned)fraction);
}

uint64_t values_random(struct rng *rng, const struct scalar_type *type) {
    if (type->class == SCALAR_FLOAT)
        return values_random_near(rng, type, values_random_exponent(rng, type));
    int full = 8 * (int)type->size;
    int length = rng_below(rng, 3) ? random_between(rng, 1, full) : full;
    uint64_t bits = random_bits(rng, (unsigned)length);
    bool negate = rng_below(rng, type->class == SCALAR_SIGNED ? 2 : 8) == 0;
    return (negate ? -bits : bits) & scalar_mask(type);
}
