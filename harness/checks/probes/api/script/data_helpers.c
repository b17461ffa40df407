/* Script functions on numbers, arrays and texts. None calls OpenCL. */
#include "checks/probes/api/script/helpers.h"

#include "base/rng.h"
#include "base/text.h"

enum { MAX_ELEMENTS = 16 << 20 };

static struct value new_array(const struct helper_call *call, int64_t count, size_t width) {
    if (count < 0 || count > MAX_ELEMENTS) {
        job_error(call->job, "a script's array may have 0 to %d elements", MAX_ELEMENTS);
        count = 0;
    }
    return value_array(call->job->pool, (size_t)count, width);
}

static struct value pack(const struct helper_call *call, size_t width) {
    struct value array = value_array(call->job->pool, call->count, width);
    for (size_t i = 0; i < call->count; i++)
        value_set_element(array, i, call->args[i].bits);
    return array;
}

static struct value uints(const struct helper_call *call) {
    return pack(call, sizeof(cl_uint));
}

static struct value ulongs(const struct helper_call *call) {
    return pack(call, sizeof(cl_ulong));
}

static struct value bytes(const struct helper_call *call) {
    return new_array(call, call->args[0].bits, 1);
}

static struct value words(const struct helper_call *call) {
    return new_array(call, call->args[0].bits, sizeof(void *));
}

static struct value range(const struct helper_call *call) {
    struct value array = new_array(call, call->args[0].bits, sizeof(cl_uint));
    for (size_t i = 0; i < array.count; i++)
        value_set_element(array, i,
                          (cl_uint)call->args[1].bits + (cl_uint)i * (cl_uint)call->args[2].bits);
    return array;
}

static struct value noise(const struct helper_call *call) {
    struct value array = bytes(call);
    struct rng rng = {(uint64_t)call->args[1].bits};
    for (size_t i = 0; i < array.count; i++)
        value_set_element(array, i, (int64_t)rng_below(&rng, 256));
    return array;
}

static struct value resized(const struct helper_call *call) {
    struct value from = call->args[0], array = new_array(call, call->args[1].bits, from.width);
    memcpy(value_pointer(array), value_pointer(from),
           value_bytes(from.count < array.count ? from : array));
    return array;
}

static struct value store(const struct helper_call *call) {
    struct value array = call->args[0];
    if (array.kind == VALUE_ARRAY && (uint64_t)call->args[1].bits < array.count)
        value_set_element(array, (size_t)call->args[1].bits, call->args[2].bits);
    else
        job_error(call->job, "the script stores outside an array");
    return array;
}

static struct value image_desc(const struct helper_call *call) {
    size_t field[9] = {0};
    for (size_t i = 0; i < call->count && i < COUNT_OF(field); i++)
        field[i] = (size_t)call->args[i].bits;
    struct value array = value_array(call->job->pool, sizeof(cl_image_desc), 1);
    *(cl_image_desc *)value_pointer(array) = (cl_image_desc){
        .image_type = (cl_mem_object_type)field[0],
        .image_width = field[1],
        .image_height = field[2],
        .image_depth = field[3],
        .image_array_size = field[4],
        .image_row_pitch = field[5],
        .image_slice_pitch = field[6],
        .num_samples = (cl_uint)field[7],
        .buffer = (cl_mem)field[8],
    };
    return array;
}

static struct value count(const struct helper_call *call) {
    return value_number((int64_t)call->args[0].count);
}

static struct value size(const struct helper_call *call) {
    return value_number((int64_t)value_bytes(call->args[0]));
}

static struct value holds(const struct helper_call *call) {
    for (size_t i = 0; i < call->args[0].count; i++)
        if (value_element(call->args[0], i) == call->args[1].bits)
            return value_number(true);
    return value_number(false);
}

static struct value signed_int(const struct helper_call *call) {
    return value_number((cl_int)call->args[0].bits);
}

static struct value pick(const struct helper_call *call) {
    return call->args[call->args[0].bits ? 1 : 2];
}

static struct value min(const struct helper_call *call) {
    return call->args[call->args[1].bits < call->args[0].bits];
}

static struct value max(const struct helper_call *call) {
    return call->args[call->args[1].bits > call->args[0].bits];
}

static const char *text_at(const struct helper_call *call, size_t index) {
    return value_pointer(call->args[index]);
}

static struct value join(const struct helper_call *call) {
    struct text text = {.pool = call->job->pool};
    for (size_t i = 0; i < call->count; i++)
        text_add(&text, "%s",
                 call->args[i].kind == VALUE_TEXT ? text_at(call, i)
                                                  : value_describe(text.pool, call->args[i]));
    return value_text(text_string(&text));
}

static struct value matches(const struct helper_call *call) {
    return value_number(text_matches(text_at(call, 1), text_at(call, 0)));
}

static struct value has(const struct helper_call *call) {
    return value_number(text_has_word(text_at(call, 0), text_at(call, 1)));
}

static struct value missing(const struct helper_call *call) {
    struct pool *pool = call->job->pool;
    string_list wanted = text_split(pool, text_at(call, 0), " ;");
    string_list present = text_split(pool, text_at(call, 1), " ;");
    struct text absent = {.pool = pool};
    LIST_EACH (word, wanted)
        if (!text_list_has(&present, *word))
            text_add_item(&absent, " ", "%s", *word);
    return value_text(text_string(&absent));
}

static struct value repeated(const struct helper_call *call) {
    struct pool *pool = call->job->pool;
    string_list all = text_split(pool, text_at(call, 0), " ;");
    struct text twice = {.pool = pool};
    text_sort(&all);
    for (size_t i = 1; i < all.count; i++)
        if (text_equal(all.items[i - 1], all.items[i]))
            text_add_item(&twice, " ", "%s", all.items[i]);
    return value_text(text_string(&twice));
}

static struct value list_names(const struct helper_call *call, bool with_versions) {
    const cl_name_version *items = value_pointer(call->args[0]);
    struct text list = {.pool = call->job->pool};
    for (size_t i = 0; i < value_bytes(call->args[0]) / sizeof *items; i++) {
        char *name =
            pool_strndup(list.pool, items[i].name, strnlen(items[i].name, sizeof items[i].name));
        for (char *space = strchr(name, ' '); space; space = strchr(space, ' '))
            *space = '_';
        text_add_item(&list, " ", "%s", name);
        if (with_versions)
            text_add(&list, "_%u.%u", CL_VERSION_MAJOR(items[i].version),
                     CL_VERSION_MINOR(items[i].version));
    }
    return value_text(text_string(&list));
}

static struct value names(const struct helper_call *call) {
    return list_names(call, false);
}

static struct value versioned_names(const struct helper_call *call) {
    return list_names(call, true);
}

static struct value version_of(const struct helper_call *call) {
    if (call->args[0].kind == VALUE_TEXT)
        return value_number(ocl_parse_version(text_at(call, 0)));
    cl_version version = (cl_version)call->args[0].bits;
    return value_number(CL_VERSION_MAJOR(version) * 100 + CL_VERSION_MINOR(version) * 10);
}

const struct helper data_helpers[] = {
    /* Arrays of cl_uint and cl_ulong, from their elements. */
    {"uints", "*", uints, VALUE_ARRAY, "UINTS"},
    {"ulongs", "*", ulongs, VALUE_ARRAY, "ULONGS"},
    /* (count): zeroed bytes, or zeroed sizes and handles. */
    {"bytes", "n", bytes, VALUE_ARRAY, "zero_bytes"},
    {"words", "n", words, VALUE_ARRAY, "zero_words"},
    /* (count, start, step): cl_uints. */
    {"range", "nnn", range, VALUE_ARRAY, "range"},
    /* (count, seed): random bytes. */
    {"noise", "nn", noise, VALUE_ARRAY, "noise"},
    /* (array, count): a copy, cut short or padded with zeros. */
    {"resized", "an", resized, VALUE_ARRAY, "resized"},
    /* (array, index, value) */
    {"store", "anv", store, VALUE_ARRAY, "store"},
    /* (type, width, height, depth, array size, row pitch, slice pitch, samples, buffer): a
     * cl_image_desc; what is left out is 0. */
    {"image_desc", "n*", image_desc, VALUE_ARRAY, "IMAGE_DESC"},
    /* (array): its elements, or its bytes. */
    {"count", "a", count, VALUE_NUMBER, "count_of"},
    {"size", "a", size, VALUE_NUMBER, "size_of"},
    /* (array, value) */
    {"holds", "an", holds, VALUE_NUMBER, "holds"},
    /* An element of `uints` as a cl_int. */
    {"signed", "n", signed_int, VALUE_NUMBER, "as_signed"},
    /* (condition, if true, if false); all three are evaluated. */
    {"pick", "nvv", pick, VALUE_NUMBER, "?"},
    {"min", "nn", min, VALUE_NUMBER, "least"},
    {"max", "nn", max, VALUE_NUMBER, "most"},
    /* Texts and numbers as one text. */
    {"join", "*", join, VALUE_TEXT, "text_from"},
    /* (text, shell pattern) */
    {"matches", "tt", matches, VALUE_NUMBER, "matches"},
    /* (words, word) */
    {"has", "tt", has, VALUE_NUMBER, "has"},
    /* (words, others): those of the first that the second lacks. Spaces or `;` part words. */
    {"missing", "tt", missing, VALUE_TEXT, "missing_words"},
    {"repeated", "t", repeated, VALUE_TEXT, "repeated_words"},
    /* An array of cl_name_version as words: "OpenCL_C", or "OpenCL_C_1.2". */
    {"names", "a", names, VALUE_TEXT, "names_in"},
    {"versioned_names", "a", versioned_names, VALUE_TEXT, "versioned_names_in"},
    /* 120 for a cl_version of 1.2, or for a text that holds "1.2". */
    {"version_of", "v", version_of, VALUE_NUMBER, "version_from"},
    {0},
};
