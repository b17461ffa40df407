/* Host data as C: by its rule where it has one, else as an array. */
#include "opencl/trace/recorder.h"

#include "base/hash.h"
#include "base/rng.h"

#include <inttypes.h>
#include <math.h>

enum {
    LINE_LENGTH = 96,
    LONGEST_INLINE = 48,
    /* Less than this reads better as it is than as a rule. */
    FEWEST_BYTES_FOR_A_RULE = 48,
    LONGEST_PERIOD = 1024,
    MOST_TIMED_BYTES = 16 << 10,
    MOST_BYTES = 32 << 20,
};

static struct map defined;

static const char *define(const char *stem, const char *head, const char *tail, const char *body) {
    const char *key = hash_hex(recorder.pool, hash_text(hash_text(0, head), body));
    const char *name = map_get(&defined, key);
    if (name)
        return name;
    name = recorder_new_name(stem);
    map_put(recorder.pool, &defined, key, (void *)name);
    recorder_write(
        "data", json_pack("{ssss+++++}", "name", name, "text", head, name, tail, " =", body, ";"));
    return name;
}

const char *literal_array(const char *type, const char *stem, const string_list *items) {
    struct text body = {.pool = recorder.pool};
    size_t column = LINE_LENGTH;
    text_add(&body, " {");
    LIST_EACH (item, *items) {
        size_t length = strlen(*item) + 2;
        bool full = column + length > LINE_LENGTH || **item == '{';
        text_add(&body, "%s%s,", full ? "\n    " : " ", *item);
        column = (full ? 0 : column) + length;
    }
    text_add(&body, "\n}");
    return define(stem, pool_printf(recorder.pool, "static const %s ", type),
                  pool_printf(recorder.pool, "[%zu]", items->count), text_string(&body));
}

const char *literal_source(const char *source) {
    return define("source", "static const char *", "",
                  pool_printf(recorder.pool, "\n    %s", c_string(recorder.pool, source, true)));
}

/* C has no literals for halves, nor for any NaN but one. */
static bool has_literals(const struct scalar_type *type, const void *data, size_t count) {
    if (type == SCALAR(HALF))
        return false;
    for (size_t i = 0; type->class == SCALAR_FLOAT && i < count; i++) {
        uint64_t bits = scalar_load(type, data, i);
        if (isnan(scalar_value(type, bits)) && bits != scalar_from_value(type, NAN))
            return false;
    }
    return true;
}

static const struct scalar_type *unsigned_type(size_t size) {
    const struct scalar_type *type = scalar_types;
    while (type->size != size || type->class != SCALAR_UNSIGNED)
        type++;
    return type;
}

static const char *as_array(const void *data, size_t bytes, const char *stem,
                            const struct scalar_type *type) {
    struct pool *pool = recorder.pool;
    if (type && bytes % type->size)
        type = NULL;
    bool as_bits = !type || !has_literals(type, data, bytes / type->size);
    if (as_bits)
        type = unsigned_type(type ? type->size : bytes % sizeof(cl_uint) ? 1 : sizeof(cl_uint));
    /* It may be at any address. */
    data = pool_copy(pool, data, bytes);
    string_list items = {0};
    for (size_t i = 0; i < bytes / type->size; i++) {
        uint64_t bits = scalar_load(type, data, i);
        LIST_PUSH(pool, items,
                  as_bits ? pool_printf(pool, "%#" PRIx64, bits)
                          : c_number(pool, type, scalar_value(type, bits)));
    }
    const char *joined = items.count < LONGEST_INLINE ? text_join(pool, &items, ", ") : NULL;
    if (joined && strlen(joined) <= LONGEST_INLINE)
        return pool_printf(pool, "(cl_%s[]){%s}", type->name, joined);
    return literal_array(pool_printf(pool, "cl_%s", type->name), stem, &items);
}

/* 0 when it does not repeat. */
static size_t period_of(const unsigned char *data, size_t bytes, size_t unit) {
    for (size_t period = unit; period <= LONGEST_PERIOD && 4 * period <= bytes; period += unit)
        if (memcmp(data, data + period, bytes - period) == 0)
            return period;
    return 0;
}

static const char *as_counting(const unsigned char *data, size_t bytes) {
    cl_uint first[2], word;
    memcpy(first, data, sizeof first);
    cl_uint step = first[1] - first[0];
    for (size_t i = 0; i < bytes / sizeof word; i++) {
        memcpy(&word, data + i * sizeof word, sizeof word);
        if (bytes % sizeof word || word != first[0] + (cl_uint)i * step)
            return NULL;
    }
    return pool_printf(recorder.pool, "counting(%zu, %uu, %uu)", bytes / sizeof word, first[0],
                       step);
}

static const char *as_counting_bytes(const unsigned char *data, size_t bytes) {
    unsigned char step = (unsigned char)(data[1] - data[0]);
    for (size_t i = 1; i < bytes; i++)
        if (data[i] != (unsigned char)(data[i - 1] + step))
            return NULL;
    return pool_printf(recorder.pool, "counting_bytes(%zu, %u, %u)", bytes, data[0], step);
}

/* Undoes rng_next, so that what was filled from a seed can be written as that seed. */
static struct rng rng_that_gives(uint64_t bits) {
    bits = (bits ^ bits >> 31 ^ bits >> 62) * 0x319642b2d24d8ec3U;
    bits = (bits ^ bits >> 27 ^ bits >> 54) * 0x96de1b173f119089U;
    return (struct rng){(bits ^ bits >> 30 ^ bits >> 60) - 0x9e3779b97f4a7c15U};
}

static const char *as_random(const unsigned char *data, size_t bytes) {
    uint64_t word;
    memcpy(&word, data, sizeof word);
    struct rng first = rng_that_gives(word), rng = first;
    for (size_t at = 0; at < bytes; at += sizeof word) {
        word = rng_next(&rng);
        if (memcmp(data + at, &word, bytes - at < sizeof word ? bytes - at : sizeof word) != 0)
            return NULL;
    }
    return pool_printf(recorder.pool, "random_bytes(%zu, %#" PRIx64 ")", bytes, first.state);
}

const char *literal_data(const void *data, size_t bytes, const char *label,
                         const struct scalar_type *type) {
    struct pool *pool = recorder.pool;
    const char *stem = label ? pool_printf(pool, "%s_", c_identifier(pool, label)) : "data";
    if (!bytes)
        return "\"\"";
    if (bytes < FEWEST_BYTES_FOR_A_RULE)
        return as_array(data, bytes, stem, type);
    size_t period = period_of(data, bytes, type ? type->size : 1);
    if (period && period <= sizeof(uint64_t) && memcmp(data, &(uint64_t){0}, period) == 0)
        return pool_printf(pool, "zeros(%zu)", bytes);
    if (period)
        return pool_printf(pool, "tiled(%s, %zu, %zu)", as_array(data, period, stem, type), period,
                           bytes);
    const char *(*const rules[])(const unsigned char *, size_t) = {as_counting, as_counting_bytes,
                                                                   as_random};
    for (size_t i = 0; i < COUNT_OF(rules); i++) {
        const char *made = rules[i](data, bytes);
        if (made)
            return made;
    }
    /* What a measurement makes up to move about matters only by its size. */
    if (recorder.params.metric && !label && bytes > MOST_TIMED_BYTES)
        return pool_printf(pool, "tiled(%s, %d, %zu)", as_array(data, LONGEST_PERIOD, stem, type),
                           LONGEST_PERIOD, bytes);
    if (bytes <= MOST_BYTES)
        return as_array(data, bytes, stem, type);
    trace_refuse("it has more than 32 MiB of irregular data in one array");
    return "NULL";
}
