#include "opencl/trace/data.h"

#include "base/rng.h"
#include "opencl/trace/state.h"

#include <string.h>

enum {
    /* Less than this reads better as it is than as a rule. */
    FEWEST_BYTES_FOR_A_RULE = 48,
    LONGEST_PERIOD = 1024,
    MOST_TIMED_BYTES = 16 << 10,
    MOST_BYTES = 32 << 20,
};

#define PATTERN(rule, ...)                                                                         \
    OPERAND(PATTERN, PATTERN_##rule, .items = OPERANDS(trace_state.recorder->scratch, __VA_ARGS__))

/* 0 when it does not repeat. */
static size_t period_of(const unsigned char *data, size_t bytes, size_t unit) {
    for (size_t period = unit; period <= LONGEST_PERIOD && 4 * period <= bytes; period += unit)
        if (memcmp(data, data + period, bytes - period) == 0)
            return period;
    return 0;
}

static bool counts_words(const unsigned char *data, size_t bytes, cl_uint start, cl_uint step) {
    for (size_t at = 0; at < bytes; at += sizeof start, start += step)
        if (bytes % sizeof start || memcmp(data + at, &start, sizeof start) != 0)
            return false;
    return true;
}

static bool counts_bytes(const unsigned char *data, size_t bytes, unsigned char step) {
    for (size_t i = 1; i < bytes; i++)
        if (data[i] != (unsigned char)(data[i - 1] + step))
            return false;
    return true;
}

/* Undoes rng_next, so that what was filled from a seed can be written as that seed. */
static struct rng rng_that_gives(const void *data) {
    uint64_t bits;
    memcpy(&bits, data, sizeof bits);
    bits = (bits ^ bits >> 31 ^ bits >> 62) * 0x319642b2d24d8ec3U;
    bits = (bits ^ bits >> 27 ^ bits >> 54) * 0x96de1b173f119089U;
    return (struct rng){(bits ^ bits >> 30 ^ bits >> 60) - 0x9e3779b97f4a7c15U};
}

static bool comes_from(const unsigned char *data, size_t bytes, struct rng rng) {
    for (size_t at = 0; at < bytes; at += sizeof(uint64_t)) {
        uint64_t word = rng_next(&rng);
        if (memcmp(data + at, &word, bytes - at < sizeof word ? bytes - at : sizeof word) != 0)
            return false;
    }
    return true;
}

static struct ocl_operand tiled(struct ocl_operand data, size_t period) {
    struct ocl_operand tile = data;
    tile.size = period;
    return PATTERN(TILED, tile, operand_number(period), operand_number(data.size));
}

struct ocl_operand trace_data(const void *data, size_t bytes, const char *label,
                              const struct scalar_type *type) {
    struct ocl_operand plain = OPERAND(DATA, .text = label, data, bytes, type);
    struct ocl_operand size = operand_number(bytes);
    if (bytes < FEWEST_BYTES_FOR_A_RULE)
        return plain;
    size_t period = period_of(data, bytes, type ? type->size : 1);
    if (period && period <= sizeof(uint64_t) && memcmp(data, &(uint64_t){0}, period) == 0)
        return PATTERN(ZEROS, size);
    if (period)
        return tiled(plain, period);
    cl_uint words[2];
    memcpy(words, data, sizeof words);
    if (counts_words(data, bytes, words[0], words[1] - words[0]))
        return PATTERN(COUNTING, operand_number(bytes / sizeof *words), operand_number(words[0]),
                       operand_number(words[1] - words[0]));
    const unsigned char *first = data, step = (unsigned char)(first[1] - first[0]);
    if (counts_bytes(data, bytes, step))
        return PATTERN(COUNTING_BYTES, size, operand_number(*first), operand_number(step));
    if (comes_from(data, bytes, rng_that_gives(data)))
        return PATTERN(RANDOM, size, operand_number(rng_that_gives(data).state));
    /* What a measurement makes up to move about matters only by its size. */
    if (trace_state.params.metric && !label && bytes > MOST_TIMED_BYTES)
        return tiled(plain, LONGEST_PERIOD);
    if (bytes <= MOST_BYTES)
        return plain;
    RECORD(trace_state.recorder, REFUSE,
           operand_text("it has more than 32 MiB of irregular data in one array"));
    return OPERAND(NULL, .id = 0);
}

static ocl_operand_list descriptions;

void trace_describe(const void *data, size_t bytes, const char *label,
                    const struct scalar_type *type) {
    struct ocl_recorder *recorder = trace_enter();
    if (!recorder)
        return;
    LIST_PUSH(recorder->pool, descriptions,
              OPERAND(DATA, .text = pool_strdup(recorder->pool, label), data, bytes, type));
    trace_leave();
}

struct ocl_operand trace_described_data(const void *data, size_t bytes) {
    for (size_t i = descriptions.count; i-- > 0;) {
        struct ocl_operand said = descriptions.items[i];
        if (said.bytes != data || said.size > bytes)
            continue;
        struct ocl_operand head = trace_data(data, said.size, said.text, said.type);
        size_t rest = bytes - said.size;
        if (!rest)
            return head;
        struct ocl_operand guard = trace_data((const char *)data + said.size, rest, "guard", NULL);
        return PATTERN(JOINED, head, operand_number(said.size), guard, operand_number(rest));
    }
    return trace_data(data, bytes, NULL, NULL);
}
