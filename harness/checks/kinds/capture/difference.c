#include "checks/kinds/capture/difference.h"

#include "base/stats.h"
#include "base/values.h"
#include "opencl/extent.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

/* Right drivers were seen to differ by 2e-4 of a value, in native functions, and wrong ones by
 * 0.68. */
static const double SHARE_OF_HALF = 1e-2, SHARE_OF_FLOAT = 1e-3, SHARE_OF_DOUBLE = 1e-9;
/* Floats that are cut to integers and then summed, as in an integral image, are each off by one. */
static const double SHARE_OF_CONVERTED = 5e-2;
/* Sums that cancel leave noise, in proportion to the largest value; this much of the share. */
static const double NOISE = 4e-3;
/* Larger values are marks, such as FLT_MAX. Integers seldom look like floats within this range. */
static const double LARGEST_DATUM = 1e20;
enum { SAMPLES = 4096 };

struct value_reading {
    struct vector_type type;
    /* The type is a guess, so a value that does not look like one of it must be exact. */
    bool guessed;
    /* Integers that were rounded from floats. */
    bool rounded;
};

static struct vector_type plain(const struct scalar_type *scalar) {
    return (struct vector_type){scalar, 1, 1};
}

static double value_at(const struct scalar_type *type, const void *values, size_t index) {
    float single;
    if (type != SCALAR(FLOAT))
        return (double)scalar_value(type, scalar_load(type, values, index));
    memcpy(&single, (const char *)values + index * sizeof single, sizeof single);
    return single;
}

static bool looks_real(double value) {
    return fabs(value) > 1 / LARGEST_DATUM && fabs(value) < LARGEST_DATUM;
}

struct magnitudes {
    size_t changed, differing;
    double typical, largest;
    /* Indices of some of the values that the reference changed to anything but zero. */
    count_list sample;
};

static bool differs_at(const void *a, const void *b, size_t size, size_t index) {
    return memcmp((const char *)a + index * size, (const char *)b + index * size, size) != 0;
}

static struct magnitudes magnitudes_of(struct pool *pool, const struct output_pair *pair,
                                       const struct scalar_type *type) {
    struct magnitudes found = {0};
    size_t count = pair->bytes / type->size, seen = 0, step = 1;
    for (size_t i = 0; i < count; i++) {
        found.differing += differs_at(pair->expected, pair->actual, type->size, i);
        if (!differs_at(pair->expected, pair->before, type->size, i))
            continue;
        double size = fabs(value_at(type, pair->expected, i));
        found.changed++;
        found.largest = size < LARGEST_DATUM ? fmax(found.largest, size) : found.largest;
        if (size != 0 && seen++ % step == 0)
            LIST_PUSH(pool, found.sample, i);
        if (found.sample.count == SAMPLES) {
            found.sample.count /= 2;
            for (size_t kept = 0; kept < found.sample.count; kept++)
                found.sample.items[kept] = found.sample.items[2 * kept];
            step *= 2;
        }
    }
    number_list sizes = {0};
    LIST_EACH (index, found.sample)
        if (fabs(value_at(type, pair->expected, *index)) < LARGEST_DATUM)
            LIST_PUSH(pool, sizes, fabs(value_at(type, pair->expected, *index)));
    found.typical = sizes.count ? stats_median(sizes.items, sizes.count) : 0;
    return found;
}

/* Four pixels of a dark picture also look like a float; but in a float, neighbouring bytes are
 * unlike. */
static bool holds_floats(struct pool *pool, const struct output_pair *pair,
                         const struct scalar_type *type) {
    enum { UNLIKE_BYTES = 32 };
    count_list sample = magnitudes_of(pool, pair, type).sample;
    size_t real = 0, distance = 0;
    LIST_EACH (index, sample) {
        const unsigned char *bytes = (const unsigned char *)pair->expected + *index * type->size;
        real += looks_real(value_at(type, pair->expected, *index));
        distance += (size_t)abs(bytes[0] - bytes[type->size - 1]);
    }
    return sample.count && real * 10 >= sample.count * 9 && distance >= UNLIKE_BYTES * sample.count;
}

/* Whether each value is off by at most one more than the one before it, as in a running sum of
 * truncated floats. A new row starts again from nothing. */
static bool errors_add_up(const struct output_pair *pair, struct vector_type type) {
    double before[16] = {0};
    for (size_t i = 0; i < pair->bytes / type.scalar->size; i++) {
        double error =
            value_at(type.scalar, pair->actual, i) - value_at(type.scalar, pair->expected, i);
        size_t lane = i % type.stride;
        if (lane < type.width && fabs(error) > 1 && fabs(error - before[lane]) > 1)
            return false;
        before[lane] = error;
    }
    return true;
}

static struct tolerance tolerance_of(const struct output_pair *pair, struct value_reading reading,
                                     const struct magnitudes *sizes) {
    const struct scalar_type *type = reading.type.scalar;
    struct tolerance given = pair->tolerance ? pair->tolerance->bounds : (struct tolerance){0};
    if (given.ulp > 0 || given.absolute > 0 || given.relative > 0)
        return given;
    /* Noise touches many values; a fault may touch one. */
    bool noisy = sizes->differing > 1 && sizes->differing * 100 > sizes->changed;
    if (type->class != SCALAR_FLOAT && type->size > 2 && noisy && pair->traits.floats &&
        pair->traits.converts)
        return errors_add_up(pair, reading.type)
                   ? (struct tolerance){.relative = SHARE_OF_CONVERTED,
                                        .absolute = 1 + SHARE_OF_CONVERTED * sizes->typical}
                   : (struct tolerance){.absolute = 1};
    if (type->class != SCALAR_FLOAT)
        return (struct tolerance){.absolute = reading.rounded};
    double share = type == SCALAR(HALF)                           ? SHARE_OF_HALF
                   : type == SCALAR(FLOAT) || pair->traits.floats ? SHARE_OF_FLOAT
                                                                  : SHARE_OF_DOUBLE;
    double noise = noisy ? NOISE * sizes->largest : 0;
    return (struct tolerance){.relative = share,
                              .absolute = fmax(share * fmax(sizes->typical, noise),
                                               type == SCALAR(DOUBLE) ? DBL_MIN : FLT_MIN)};
}

static void count_wrong(struct output_difference *found, const struct output_pair *pair,
                        bool guessed, double typical) {
    const struct scalar_type *type = found->type.scalar;
    for (size_t i = 0; i < found->values; i++) {
        if (!differs_at(pair->expected, pair->actual, type->size, i) ||
            i % found->type.stride >= found->type.width)
            continue;
        double expected = value_at(type, pair->expected, i),
               actual = value_at(type, pair->actual, i);
        bool comparable =
            !guessed || looks_real(expected) || looks_real(actual) || expected == actual;
        bool near = isfinite(expected) &&
                    fabs(expected - actual) <= fmax(found->tolerance.absolute,
                                                    found->tolerance.relative * fabs(expected)) &&
                    type->class == SCALAR_FLOAT && found->tolerance.absolute > 0;
        if (comparable &&
            (near || compare_value(type, scalar_load(type, pair->expected, i),
                                   scalar_load(type, pair->actual, i), found->tolerance)))
            continue;
        if (found->wrong < MISMATCHES_KEPT)
            found->first[found->wrong] = i;
        found->wrong++;
        double error = fabs(expected - actual) / (typical > 0 ? typical : 1);
        found->worst = fmax(found->worst, isnan(error) ? INFINITY : error);
    }
}

static int compare_elements(const void *a, const void *b, void *type) {
    double left = value_at(type, a, 0), right = value_at(type, b, 0);
    if (left != right && !isnan(left) && !isnan(right))
        return left < right ? -1 : 1;
    return isnan(left) != isnan(right) ? (isnan(left) ? 1 : -1)
                                       : memcmp(a, b, ((const struct scalar_type *)type)->size);
}

static const void *sorted(struct pool *pool, const void *values, size_t count,
                          const struct scalar_type *type) {
    void *copy = pool_copy(pool, values, count * type->size);
    qsort_r(copy, count, type->size, compare_elements, (void *)type);
    return copy;
}

static struct output_difference read_as(struct pool *pool, const struct output_pair *pair,
                                        struct value_reading reading) {
    if (pair->bytes % reading.type.scalar->size)
        reading = (struct value_reading){.type = plain(SCALAR(UCHAR))};
    const struct scalar_type *type = reading.type.scalar;
    struct magnitudes sizes = magnitudes_of(pool, pair, type);
    const struct output_difference none = {reading.type, tolerance_of(pair, reading, &sizes),
                                           .values = pair->bytes / type->size};
    struct output_difference found = none, unordered = none;
    count_wrong(&found, pair, reading.guessed, sizes.typical);
    if (pair->tolerance && (double)found.wrong <= pair->tolerance->outliers * (double)found.values)
        return none;
    if (!found.wrong || !pair->traits.ordered)
        return found;
    struct output_pair in_order = {.expected = sorted(pool, pair->expected, none.values, type),
                                   .actual = sorted(pool, pair->actual, none.values, type)};
    unordered.type = plain(type);
    unordered.reordered = true;
    count_wrong(&unordered, &in_order, reading.guessed, sizes.typical);
    return unordered.wrong ? found : unordered;
}

static struct value_reading reading_of_image(const struct output_pair *pair) {
    bool rounds = pair->traits.floats || pair->traits.doubles;
    /* clang-format off */
    switch (pair->format.image_channel_data_type) {
    case CL_FLOAT:          return (struct value_reading){.type = plain(SCALAR(FLOAT))};
    case CL_HALF_FLOAT:     return (struct value_reading){.type = plain(SCALAR(HALF))};
    case CL_UNORM_INT8:     return (struct value_reading){plain(SCALAR(UCHAR)), .rounded = true};
    case CL_SNORM_INT8:     return (struct value_reading){plain(SCALAR(CHAR)), .rounded = true};
    case CL_UNORM_INT16:    return (struct value_reading){plain(SCALAR(USHORT)), .rounded = true};
    case CL_SNORM_INT16:    return (struct value_reading){plain(SCALAR(SHORT)), .rounded = true};
    case CL_UNSIGNED_INT8:  return (struct value_reading){plain(SCALAR(UCHAR)), .rounded = rounds};
    case CL_SIGNED_INT8:    return (struct value_reading){plain(SCALAR(CHAR)), .rounded = rounds};
    case CL_UNSIGNED_INT16: return (struct value_reading){plain(SCALAR(USHORT)), .rounded = rounds};
    case CL_SIGNED_INT16:   return (struct value_reading){plain(SCALAR(SHORT)), .rounded = rounds};
    case CL_SIGNED_INT32:   return (struct value_reading){.type = plain(SCALAR(INT))};
    default:
        return (struct value_reading){
            .type = plain(ocl_pixel_bytes(pair->format) == 2 ? SCALAR(USHORT) : SCALAR(UINT))};
    }
    /* clang-format on */
}

typedef LIST(struct value_reading) reading_list;

/* The likeliest first. Kernels write floats through pointers to bytes, and in structs. */
static reading_list readings_of_buffer(struct pool *pool, const struct output_pair *pair) {
    reading_list readings = {0};
    struct kernel_traits traits = pair->traits;
    struct vector_type declared;
    bool known = vector_type_parse(pair->declared, &declared),
         rounds = traits.floats || traits.doubles;
    bool bytes = known && declared.scalar->size == 1, open = !known || bytes;
    if (open && traits.doubles && (!known || holds_floats(pool, pair, SCALAR(DOUBLE))) &&
        !holds_floats(pool, pair, SCALAR(FLOAT)))
        LIST_PUSH(pool, readings, (struct value_reading){plain(SCALAR(DOUBLE)), .guessed = true});
    if (open && rounds && (!known || holds_floats(pool, pair, SCALAR(FLOAT))))
        LIST_PUSH(pool, readings, (struct value_reading){plain(SCALAR(FLOAT)), .guessed = true});
    LIST_PUSH(pool, readings,
              (struct value_reading){known ? declared : plain(SCALAR(UINT)),
                                     .rounded = known && rounds && declared.scalar->size <= 2});
    if (bytes && rounds && traits.shorts)
        LIST_PUSH(pool, readings, (struct value_reading){plain(SCALAR(SHORT)), .rounded = true});
    return readings;
}

struct output_difference difference_of(const struct output_pair *pair) {
    struct pool *pool = pool_new();
    reading_list readings = {0};
    if (pair->format.image_channel_data_type)
        LIST_PUSH(pool, readings, reading_of_image(pair));
    else
        readings = readings_of_buffer(pool, pair);
    struct output_difference first = {0}, found = {.wrong = 1};
    for (size_t i = 0; i < readings.count && found.wrong; i++) {
        found = read_as(pool, pair, readings.items[i]);
        first = i ? first : found;
    }
    pool_free(pool);
    return found.wrong ? first : found;
}
