#include "checks/kinds/piglit/argument.h"

#include "base/text.h"
#include "checks/probes/images/format.h"

#include <math.h>

enum { HIGHEST_INDEX = 1 << 16, LONGEST_SIDE = 1 << 20 };
static const uint64_t LONGEST_BUFFER = UINT64_C(1) << 40;

struct piglit_words {
    struct piglit_reader *at;
    string_list list;
    size_t next;
};

/* "" at the end. */
static const char *peek(const struct piglit_words *words) {
    return words->next < words->list.count ? words->list.items[words->next] : "";
}

static const char *take(struct piglit_words *words) {
    const char *word = peek(words);
    words->next += *word != '\0';
    return word;
}

static bool accept(struct piglit_words *words, const char *keyword) {
    return strcasecmp(peek(words), keyword) == 0 && take(words);
}

/* The word after `key`, which must come next; or NULL. */
static const char *take_setting(struct piglit_words *words, const char *key) {
    if (accept(words, key) && *peek(words))
        return take(words);
    piglit_malformed(words->at, "expected '%s' and its value at '%.40s'", key, peek(words));
    return NULL;
}

static bool take_size(struct piglit_words *words, const char *key, size_t *size) {
    const char *word = take_setting(words, key);
    *size = word ? piglit_read_uint(words->at, word, 1, LONGEST_SIDE) : 0;
    return *size;
}

/* clgate's spelling of a constant: "unsigned-int8" for UNSIGNED_INT8. */
static const char *take_constant(struct piglit_words *words, const char *key) {
    const char *word = take_setting(words, key);
    char *name = word ? pool_strdup(words->at->reader->pool, word) : NULL;
    for (char *letter = name; letter && *letter; letter++)
        *letter = (char)(*letter == '_' ? '-' : *letter | (*letter >= 'A' ? 0x20 : 0));
    return name;
}

static int take_choice(struct piglit_words *words, const char *key, const char *const *names) {
    const char *name = take_constant(words, key);
    int index = name ? text_index(names, name) : -1;
    if (name && index < 0)
        piglit_malformed(words->at, "unknown %s '%.40s'", key, words->list.items[words->next - 1]);
    return index;
}

static bool read_sampler(struct piglit_words *words, struct piglit_argument *argument) {
    static const cl_addressing_mode addressing[] = {CL_ADDRESS_NONE, CL_ADDRESS_CLAMP_TO_EDGE,
                                                    CL_ADDRESS_CLAMP, CL_ADDRESS_REPEAT,
                                                    CL_ADDRESS_MIRRORED_REPEAT};
    const char *normalized = take_setting(words, "normalized_coords");
    if (!normalized)
        return false;
    argument->normalized = piglit_read_bool(words->at, normalized);
    int mode = take_choice(words, "addressing_mode",
                           NAMES("none", "clamp-to-edge", "clamp", "repeat", "mirrored-repeat"));
    int filter = mode < 0 ? -1 : take_choice(words, "filter_mode", NAMES("nearest", "linear"));
    if (filter < 0)
        return false;
    argument->addressing = addressing[mode];
    argument->filter = filter ? CL_FILTER_LINEAR : CL_FILTER_NEAREST;
    return true;
}

static bool read_format(struct piglit_words *words, struct piglit_argument *argument) {
    const char *order = take_constant(words, "image_channel_order");
    const char *type = order ? take_constant(words, "image_channel_data_type") : NULL;
    if (!type)
        return false;
    struct pixel_format format = {.order = channel_orders, .type = channel_types};
    while (format.order->name && !text_equal(format.order->name, order))
        format.order++;
    while (format.type->name && !text_equal(format.type->name, type))
        format.type++;
    if (!format.order->name || !format.type->name)
        return piglit_malformed(words->at, "unknown image format '%.40s %.40s'", order, type);
    argument->format = format_code(format);
    if (format_pixel_bytes(format) * argument->length != piglit_argument_bytes(argument))
        return piglit_unsupported(words->at, "an image whose type has not the size of a %s pixel",
                                  format_name(words->at->reader->pool, format));
    return true;
}

static bool read_image(struct piglit_words *words, struct piglit_argument *argument) {
    const char *shape = take_setting(words, "image_type");
    if (shape && strcasecmp(shape, "2d") != 0)
        return piglit_unsupported(words->at, "image_type %.40s", shape);
    if (!shape || !take_size(words, "image_width", &argument->width) ||
        !take_size(words, "image_height", &argument->height))
        return false;
    argument->length = argument->width * argument->height;
    return read_format(words, argument);
}

/* "int4", or for a buffer "int4[16]". */
static bool read_type(struct piglit_words *words, struct piglit_argument *argument) {
    struct piglit_reader *at = words->at;
    char *name = pool_strdup(at->reader->pool, take(words));
    argument->length = 1;
    if (argument->object == PIGLIT_BUFFER) {
        char *length = strchr(name, '[');
        if (!length || !text_ends_with(length, "]"))
            return piglit_malformed(at, "expected a type and a length, as in int[4], not '%.40s'",
                                    name);
        length[strlen(length) - 1] = '\0';
        *length++ = '\0';
        argument->length = piglit_read_uint(at, length, 1, LONGEST_BUFFER);
    }
    if (!vector_type_parse(name, &argument->type))
        return piglit_malformed(
            at, "unknown type '%.40s'%s", name,
            text_suggestion(at->reader->pool, scalar_type_names(at->reader->pool), name));
    return argument->length;
}

static bool read_values(struct piglit_words *words, struct piglit_argument *argument,
                        bool *repeats) {
    if (accept(words, "null"))
        argument->fill = PIGLIT_NULL;
    else if (accept(words, "random"))
        argument->fill = PIGLIT_RANDOM;
    if (argument->fill != PIGLIT_LISTED)
        return true;
    *repeats = accept(words, "repeat");
    while (text_index(NAMES("", "tolerance", "image_type"), peek(words)) < 0) {
        uint64_t bits;
        if (!piglit_read_number(words->at, argument->type.scalar, take(words), &bits))
            return false;
        LIST_PUSH(words->at->reader->pool, argument->values, bits);
    }
    return argument->values.count || piglit_malformed(words->at, "the argument has no values");
}

static bool read_tolerance(struct piglit_words *words, struct piglit_argument *argument) {
    if (!accept(words, "tolerance"))
        return true;
    uint64_t bits;
    const char *word = take(words);
    if (!piglit_read_number(words->at, SCALAR(DOUBLE), word, &bits))
        return false;
    argument->tolerance = (double)scalar_value(SCALAR(DOUBLE), bits);
    argument->tolerance_in_ulp = accept(words, "ulp");
    if (!argument->out)
        return piglit_malformed(words->at, "only an arg_out can have a tolerance");
    if (!isfinite(argument->tolerance) || argument->tolerance < 0)
        return piglit_malformed(words->at, "a tolerance cannot be %.40s", word);
    if (argument->tolerance_in_ulp && argument->type.scalar->class != SCALAR_FLOAT)
        return piglit_malformed(words->at, "a tolerance in ulp needs a floating-point type");
    return true;
}

static bool read_data(struct piglit_words *words, struct piglit_argument *argument) {
    bool repeats = false, image = argument->object == PIGLIT_IMAGE;
    if (!read_type(words, argument) || !read_values(words, argument, &repeats) ||
        (image && !read_image(words, argument)) || !read_tolerance(words, argument))
        return false;
    size_t wanted = argument->length * argument->type.width;
    if (argument->fill == PIGLIT_LISTED && !repeats && argument->values.count != wanted)
        return piglit_malformed(words->at, "the argument needs %zu value%s, but has %zu", wanted,
                                text_plural(wanted), argument->values.count);
    if (argument->out && argument->fill != PIGLIT_LISTED)
        return piglit_malformed(words->at, "an arg_out cannot be NULL or random");
    if (image && argument->fill == PIGLIT_NULL)
        return piglit_malformed(words->at, "an image cannot be NULL");
    return true;
}

const struct piglit_argument *piglit_find_argument(const struct piglit_test *test, cl_uint index,
                                                   bool out) {
    LIST_EACH (argument, test->arguments)
        if (argument->index == index && argument->out == out)
            return argument;
    return NULL;
}

static bool fits_test(struct piglit_reader *at, const struct piglit_test *test,
                      const struct piglit_argument *argument) {
    cl_uint index = argument->index;
    if (piglit_find_argument(test, index, argument->out))
        return piglit_malformed(at, "the test already has an arg_%s %u",
                                argument->out ? "out" : "in", index);
    const struct piglit_argument *twin = piglit_find_argument(test, index, !argument->out);
    if (!twin)
        return true;
    if (twin->object != PIGLIT_BUFFER || argument->object != PIGLIT_BUFFER ||
        twin->fill == PIGLIT_NULL || argument->fill == PIGLIT_NULL)
        return piglit_malformed(at, "only a buffer with values can be both arg_in and arg_out");
    if (piglit_argument_bytes(twin) != piglit_argument_bytes(argument))
        return piglit_malformed(at, "argument %u has %zu bytes here, but %zu on its other line",
                                index, piglit_argument_bytes(argument),
                                piglit_argument_bytes(twin));
    return true;
}

void piglit_read_argument(struct piglit_reader *at, struct piglit_test *test, const char *value,
                          bool out) {
    struct piglit_words words = {.at = at, .list = text_split(at->reader->pool, value, " \t")};
    struct piglit_argument argument = {
        .index = (cl_uint)piglit_read_uint(at, take(&words), 0, HIGHEST_INDEX), .out = out};
    if (accept(&words, "buffer"))
        argument.object = PIGLIT_BUFFER;
    else if (accept(&words, "image"))
        argument.object = PIGLIT_IMAGE;
    else if (accept(&words, "sampler"))
        argument.object = PIGLIT_SAMPLER;
    if (out && (argument.object == PIGLIT_VALUE || argument.object == PIGLIT_SAMPLER)) {
        piglit_malformed(at, "only a buffer or an image can be an arg_out");
        return;
    }
    if (!(argument.object == PIGLIT_SAMPLER ? read_sampler : read_data)(&words, &argument))
        return;
    if (*peek(&words))
        piglit_malformed(at, "unexpected '%.40s' at the end of the argument", peek(&words));
    else if (fits_test(at, test, &argument))
        LIST_PUSH(at->reader->pool, test->arguments, argument);
}
