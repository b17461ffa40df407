//@ new_array layout_of
/* Arrays know their length, and the bytes of each element. Any other pointer is a text. */
static struct layout { const void *start; size_t count, width; struct layout *next; } *layouts;

static void *new_array(size_t count, size_t width) {
    struct layout *layout = malloc(sizeof *layout);
    *layout = (struct layout){zeros(count * width), count, width, layouts};
    layouts = layout;
    return (void *)layout->start;
}

static struct layout layout_of(const void *array) {
    for (struct layout *layout = layouts; layout; layout = layout->next)
        if (layout->start == array)
            return *layout;
    return (struct layout){array, strlen(array), 1, NULL};
}

//@ count_of
static cl_long count_of(const void *array) { return layout_of(array).count; }

//@ size_of
static cl_long size_of(const void *array) { return layout_of(array).count * layout_of(array).width; }

//@ element
static cl_long element(const void *array, size_t index) {
    struct layout layout = layout_of(array);
    cl_long value = 0;
    if (index >= layout.count)
        fail("element %zu is wanted of an array of %zu", index, layout.count);
    memcpy(&value, (const char *)array + index * layout.width,
           layout.width < sizeof value ? layout.width : sizeof value);
    return value;
}

//@ store
static void *store(void *array, size_t index, cl_long value) {
    memcpy((char *)array + index * layout_of(array).width, &value, layout_of(array).width);
    return array;
}

//@ WORDS UINTS ULONGS
static void *array_of(size_t width, const cl_long *values, size_t count) {
    void *array = new_array(count, width);
    for (size_t i = 0; i < count; i++)
        store(array, i, values[i]);
    return array;
}
#define ARRAY(width, ...) \
    array_of(width, (cl_long[]){__VA_ARGS__}, sizeof (cl_long[]){__VA_ARGS__} / sizeof(cl_long))
#define WORDS(...) ARRAY(sizeof(size_t), __VA_ARGS__)
#define UINTS(...) ARRAY(sizeof(cl_uint), __VA_ARGS__)
#define ULONGS(...) ARRAY(sizeof(cl_ulong), __VA_ARGS__)

//@ zero_bytes
static void *zero_bytes(size_t count) { return new_array(count, 1); }

//@ zero_words
static void *zero_words(size_t count) { return new_array(count, sizeof(size_t)); }

//@ range
static void *range(size_t count, cl_uint start, cl_uint step) {
    return memcpy(new_array(count, sizeof start), counting(count, start, step), count * sizeof start);
}

//@ noise
static void *noise(size_t count, uint64_t seed) {
    unsigned char *array = new_array(count, 1);
    for (size_t i = 0; i < count; i++)
        array[i] = next_random(&seed);
    return array;
}

//@ resized
static void *resized(const void *array, size_t count) {
    struct layout old = layout_of(array);
    return memcpy(new_array(count, old.width), array,
                  (old.count < count ? old.count : count) * old.width);
}

//@ IMAGE_DESC
/* Type, width, height, depth, array size, row pitch, slice pitch, samples and buffer. */
static void *image_desc_of(const cl_long *field) {
    cl_image_desc desc = {field[0], field[1], field[2], field[3], field[4], field[5], field[6],
                          .num_samples = field[7], .buffer = (cl_mem)(intptr_t)field[8]};
    return memcpy(new_array(sizeof desc, 1), &desc, sizeof desc);
}
#define IMAGE_DESC(...) image_desc_of((cl_long[9]){__VA_ARGS__})

//@ holds
static int holds(const void *array, cl_long value) {
    for (cl_long i = 0; i < count_of(array); i++)
        if (element(array, i) == value)
            return 1;
    return 0;
}

//@ same
static int same(const void *a, const void *b) {
    for (cl_long i = 0; i < count_of(a) && i < count_of(b); i++)
        if (element(a, i) != element(b, i))
            return 0;
    return count_of(a) == count_of(b);
}

//@ EXPECT_SAME
static void expect_same(const void *a, const void *b, const char *what) {
    for (cl_long i = 0; i < count_of(a) && i < count_of(b); i++)
        if (element(a, i) != element(b, i))
            fail("%s: element %lld is %lld, not %lld", what, (long long)i, (long long)element(a, i),
                 (long long)element(b, i));
    EXPECT_THAT(count_of(a), ==, count_of(b));
}
#define EXPECT_SAME(got, expected) expect_same(got, expected, #got)

//@ EXPECT_TEXT
static void expect_text(const char *got, const char *expected, const char *what) {
    if (strcmp(got, expected) != 0)
        fail("%s is \"%s\", not \"%s\"", what, got, expected);
}
#define EXPECT_TEXT(got, expected) expect_text(got, expected, #got)

//@ as_signed
#define as_signed(number) ((cl_int)(number))

//@ least
static cl_long least(cl_long a, cl_long b) { return a < b ? a : b; }

//@ most
static cl_long most(cl_long a, cl_long b) { return a > b ? a : b; }

//@ text_from
static char *text_from(const char *format, ...) {
    char *text;
    va_list args;
    va_start(args, format);
    if (vasprintf(&text, format, args) < 0)
        cannot_run("no memory");
    va_end(args);
    return text;
}

//@ matches
static int matches(const char *text, const char *pattern) { return fnmatch(pattern, text, 0) == 0; }

//@ missing_words
/* Those of `wanted` that `present` lacks. */
static char *missing_words(const char *wanted, const char *present) {
    char *absent = "", *spaced = strdup(present);
    for (char *at = spaced; (at = strchr(at, ';'));)
        *at = ' ';
    for (char *word = strtok(strdup(wanted), " ;"); word; word = strtok(NULL, " ;"))
        if (!has(spaced, word))
            absent = text_from("%s%s%s", absent, *absent ? " " : "", word);
    return absent;
}

//@ repeated_words
static char *repeated_words(const char *list) {
    char *seen = "", *twice = "";
    for (char *word = strtok(strdup(list), " ;"); word; word = strtok(NULL, " ;")) {
        if (has(seen, word))
            twice = text_from("%s%s%s", twice, *twice ? " " : "", word);
        seen = text_from("%s %s", seen, word);
    }
    return twice;
}

//@ names_in versioned_names_in
/* An array of cl_name_version as words: "OpenCL_C", or with versions "OpenCL_C_1.2". */
static char *list_names(const void *array, int with_versions) {
    const cl_name_version *items = array;
    char *list = "";
    for (size_t i = 0; i < size_of(array) / sizeof *items; i++) {
        char *name = strndup(items[i].name, sizeof items[i].name);
        for (char *at = name; (at = strchr(at, ' '));)
            *at = '_';
        list = text_from(with_versions ? "%s%s%s_%u.%u" : "%s%s%s", list, i ? " " : "", name,
                         CL_VERSION_MAJOR(items[i].version), CL_VERSION_MINOR(items[i].version));
    }
    return list;
}
#define names_in(array) list_names(array, 0)
#define versioned_names_in(array) list_names(array, 1)

//@ version_from
static int version_from(cl_version packed) {
    return CL_VERSION_MAJOR(packed) * 100 + CL_VERSION_MINOR(packed) * 10;
}

