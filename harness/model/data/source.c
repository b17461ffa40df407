#include "model/data/source.h"

#include "base/rng.h"
#include "base/text.h"

#include <math.h>

static uint64_t read_bits(struct reader *reader, const struct node *node,
                          const struct scalar_type *type) {
    uint64_t bits = 0;
    if (node->kind != NODE_SCALAR || node_is_null(node)) {
        read_error(reader, node, "expected a number%s",
                   node_is_null(node) ? "; null stands only among the values of 'expect'" : "");
        return 0;
    }
    const char *fault = scalar_parse(type, node->text, &bits);
    if (fault)
        read_error(reader, node, "'%.60s' does not fit %s: it %s", node->text, type->name, fault);
    return fault ? 0 : bits;
}

static long double read_value(struct reader *reader, const struct node *node,
                              const struct scalar_type *type, long double fallback) {
    if (!node)
        return fallback;
    long double value = scalar_value(type, read_bits(reader, node, type));
    if (!isfinite(value))
        read_error(reader, node, "expected a finite number");
    return isfinite(value) ? value : fallback;
}

/* Inner lists only group lanes for the reader. */
static void read_lanes(struct reader *reader, const struct node *node, bool expected,
                       struct data_source *source) {
    if (node->kind == NODE_LIST) {
        for (size_t i = 0; i < node->count; i++)
            read_lanes(reader, node->items[i], expected, source);
        return;
    }
    bool ignored = expected && node_is_null(node);
    LIST_PUSH(reader->pool, source->ignored, ignored);
    LIST_PUSH(reader->pool, source->bits,
              ignored ? 0 : read_bits(reader, node, source->type.scalar));
}

static void read_range(struct reader *reader, const struct node *node, struct data_source *source) {
    const struct scalar_type *type = source->type.scalar;
    source->kind = SOURCE_RANGE;
    read_map(reader, node, "a range", NAMES("start", "step"));
    source->start = read_value(reader, node_get(node, "start"), type, 0);
    source->step = read_value(reader, node_get(node, "step"),
                              type->class == SCALAR_FLOAT ? type : SCALAR(LONG), 1);
}

static void read_random(struct reader *reader, const struct node *node,
                        struct data_source *source) {
    const struct scalar_type *type = source->type.scalar;
    bool real = type->class == SCALAR_FLOAT;
    source->kind = SOURCE_RANDOM;
    read_map(reader, node, "random data", NAMES("seed", "min", "max"));
    source->stream = read_uint(reader, node_get(node, "seed"), 0, UINT32_MAX, source->stream);
    source->min = read_value(reader, node_get(node, "min"), type, real ? 0 : scalar_lowest(type));
    source->max = read_value(reader, node_get(node, "max"), type, real ? 1 : scalar_highest(type));
    if (source->min > source->max)
        read_error(reader, node, "min (%Lg) is above max (%Lg)", source->min, source->max);
}

static void read_file(struct reader *reader, const struct node *node,
                      const struct source_params *params, struct data_source *source) {
    static const char *const formats[] = {"raw", "numbers", NULL};
    int format = read_choice(reader, node_get(node, "format"), formats, -1);
    source->kind = SOURCE_FILE;
    source->file.path = read_text(reader, node_get(node, "file"), NULL);
    source->file.format = format < 0 ? NULL : formats[format];
    source->file.stated_count = params->count;
    const char *fault = source->file.path ? data_file_open(reader->pool, &source->file,
                                                           source->type, params->records)
                                          : NULL;
    if (fault)
        read_error(reader, node_get(node, "file"), "%s", fault);
    source->count = fault ? 0 : source->file.count;
}

static void read_generator(struct reader *reader, const struct node *node,
                           const struct source_params *params, struct data_source *source) {
    read_map(reader, node, "generated data", NAMES("fill", "range", "random", "file", "format"));
    if (node_get(node, "format") && !node_get(node, "file")) {
        read_error(reader, node, "'format' goes with 'file'");
    } else if (node->count != (node_get(node, "format") ? 2 : 1)) {
        read_error(reader, node, "generated data takes exactly one of fill, range, random, file");
    } else if (node_get(node, "fill")) {
        source->kind = SOURCE_FILL;
        read_lanes(reader, node_get(node, "fill"), params->expected, source);
    } else if (node_get(node, "range")) {
        read_range(reader, node_get(node, "range"), source);
    } else if (node_get(node, "random")) {
        read_random(reader, node_get(node, "random"), source);
    } else if (node_get(node, "file")) {
        read_file(reader, node, params, source);
    }
}

struct data_source source_read(struct reader *reader, const struct node *node,
                               const struct source_params *params) {
    struct data_source source = {
        .node = node, .type = params->type, .stream = params->stream + (UINT64_C(1) << 32)};
    if (node && params->records && !node_get(node, "file")) {
        read_error(reader, node,
                   "a whole struct takes only {file: ...}; give values to its fields");
    } else if (node_is(node, NODE_MAP)) {
        read_generator(reader, node, params, &source);
    } else if (node) {
        source.kind = SOURCE_LIST;
        read_lanes(reader, node, params->expected, &source);
        source.count = source.bits.count / source.type.width;
        if (source.bits.count % source.type.width)
            read_error(reader, node, "the values must make whole vectors of %zu; found %zu",
                       source.type.width, source.bits.count);
    }
    if ((source.kind == SOURCE_LIST || source.kind == SOURCE_FILL) && !source.bits.count)
        read_error(reader, node, "the list of values is empty");
    return source;
}

void source_check_count(struct reader *reader, const struct data_source *source, size_t count) {
    if (count && source->count && source->count != count)
        read_error(reader, source->node, "holds %zu element%s, but must hold %zu%s", source->count,
                   text_plural(source->count), count,
                   source->count == 1 ? "; to repeat a value, write {fill: VALUE}" : "");
    if (source->kind != SOURCE_RANGE || !count)
        return;
    const struct scalar_type *type = source->type.scalar;
    long double last = source->start + source->step * (long double)(count * source->type.width - 1);
    if (last < scalar_lowest(type) || last > scalar_highest(type))
        read_error(reader, source->node, "the range ends at %.0Lf, which does not fit %s", last,
                   type->name);
}

bool source_has_values(const struct data_source *source) {
    LIST_EACH (ignored, source->ignored)
        if (!*ignored)
            return true;
    return source->kind != SOURCE_NONE && !source->ignored.count;
}

static uint64_t random_bits(const struct data_source *source, struct rng *rng) {
    const struct scalar_type *type = source->type.scalar;
    long double span = source->max - source->min;
    if (type->class == SCALAR_FLOAT)
        return scalar_from_value(type, source->min + span * rng_unit(rng));
    return scalar_from_value(type, source->min + (long double)rng_below(rng, (uint64_t)span + 1));
}

bool source_generate(const struct data_source *source, uint64_t seed, size_t count, void *values,
                     bool *ignored) {
    const struct vector_type *type = &source->type;
    for (size_t i = 0; ignored && i < count * type->stride; i++)
        ignored[i] = i % type->stride >= type->width;
    if (source->kind == SOURCE_NONE)
        return true;
    if (source->kind == SOURCE_FILE)
        return data_file_load(&source->file, *type, count, values);
    struct rng rng = rng_stream(seed, source->stream);
    for (size_t lane = 0; lane < count * type->width; lane++) {
        size_t at = lane / type->width * type->stride + lane % type->width;
        uint64_t bits = 0;
        if (source->kind == SOURCE_RANGE) {
            bits =
                scalar_from_value(type->scalar, source->start + source->step * (long double)lane);
        } else if (source->kind == SOURCE_RANDOM) {
            bits = random_bits(source, &rng);
        } else if (source->bits.count) {
            bits = source->bits.items[lane % source->bits.count];
            if (ignored)
                ignored[at] = source->ignored.items[lane % source->bits.count];
        }
        scalar_store(type->scalar, values, at, bits);
    }
    return true;
}
