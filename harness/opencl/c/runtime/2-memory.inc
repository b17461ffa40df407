//@ zeros
/* Starts a page. */
static void *zeros(size_t bytes) {
    void *memory;
    if (posix_memalign(&memory, 4096, bytes + 256) != 0)
        cannot_run("no memory for %zu bytes", bytes);
    return memset(memory, 0, bytes + 256);
}

//@ copy_at
/* A copy that starts `offset` bytes into a page. */
static void *copy_at(size_t offset, const void *data, size_t bytes) {
    return memcpy((char *)zeros(offset + bytes) + offset, data, bytes);
}

//@ tiled
static void *tiled(const void *pattern, size_t period, size_t bytes) {
    char *memory = zeros(bytes);
    for (size_t at = 0; at < bytes; at += period)
        memcpy(memory + at, pattern, bytes - at < period ? bytes - at : period);
    return memory;
}

//@ counting
static void *counting(size_t count, cl_uint start, cl_uint step) {
    cl_uint *values = zeros(count * sizeof *values);
    for (size_t i = 0; i < count; i++)
        values[i] = start + (cl_uint)i * step;
    return values;
}

//@ counting_bytes
static void *counting_bytes(size_t count, cl_uchar start, cl_uchar step) {
    cl_uchar *values = zeros(count);
    for (size_t i = 0; i < count; i++)
        values[i] = start + i * step;
    return values;
}

//@ next_random
/* SplitMix64. */
static uint64_t next_random(uint64_t *state) {
    uint64_t bits = *state += 0x9e3779b97f4a7c15u;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9u;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebu;
    return bits ^ bits >> 31;
}

//@ random_bytes
static void *random_bytes(size_t bytes, uint64_t seed) {
    uint64_t *words = zeros(bytes);
    for (size_t i = 0; i * 8 < bytes; i++)
        words[i] = next_random(&seed);
    return words;
}

//@ joined
static void *joined(const void *head, size_t head_bytes, const void *tail, size_t tail_bytes) {
    char *memory = memcpy(zeros(head_bytes + tail_bytes), head, head_bytes);
    memcpy(memory + head_bytes, tail, tail_bytes);
    return memory;
}

//@ read_rows
static void read_rows(const char *mapped, size_t row_pitch, size_t slice_pitch, char *to,
                      size_t row_bytes, size_t rows, size_t slices) {
    for (size_t i = 0; i < rows * slices; i++)
        memcpy(to + i * row_bytes, mapped + i / rows * slice_pitch + i % rows * row_pitch, row_bytes);
}

//@ write_rows
static void write_rows(char *mapped, size_t row_pitch, size_t slice_pitch, const void *from,
                       size_t row_bytes, size_t rows, size_t slices) {
    for (size_t i = 0; i < rows * slices; i++)
        memcpy(mapped + i / rows * slice_pitch + i % rows * row_pitch,
               (const char *)from + i * row_bytes, row_bytes);
}

//@ value_of bits_of
/* The low four bits are the size. */
enum type {
    SIGNED = 16, REAL = 32,
    type_uchar = 1, type_ushort = 2, type_uint = 4, type_ulong = 8,
    type_char = SIGNED | 1, type_short = SIGNED | 2, type_int = SIGNED | 4, type_long = SIGNED | 8,
    type_half = REAL | 2, type_float = REAL | 4, type_double = REAL | 8,
};

static uint64_t bits_of(enum type type, const void *array, size_t index) {
    uint64_t bits = 0;
    memcpy(&bits, (const char *)array + index * (type & 15), type & 15);
    return bits;
}

static long double value_of(enum type type, uint64_t bits) {
    union { uint64_t bits; float single; double wide; } as = {bits};
    int unused = 64 - 8 * (type & 15), exponent = bits >> 10 & 31, fraction = bits & 1023;
    if (type != type_half)
        return type == type_float ? as.single : type == type_double ? as.wide
             : type & SIGNED ? (long double)((int64_t)(bits << unused) >> unused) : bits;
    double size = exponent == 31 ? (fraction ? NAN : INFINITY)
                : exponent ? (fraction + 1024) * 0x1p-25 * (1u << exponent) : fraction * 0x1p-24;
    return bits >> 15 ? -size : size;
}

//@ EXPECT_VALUES
/* A value passes within any one of the three bounds. With none it must be exact, to the sign of
 * a zero. Any NaN matches any NaN. */
struct values {
    const char *label;
    enum type type;
    size_t count;
    const void *got, *expected;
    double ulp, absolute, relative;
    const cl_uchar *unchecked;
};

static long double distance(long double a, long double b) { return a > b ? a - b : b - a; }

/* Its place among all the values of its type. */
static long double rank(enum type type, uint64_t bits) {
    uint64_t sign = (uint64_t)1 << (8 * (type & 15) - 1);
    return !(type & REAL) ? value_of(type, bits) : bits & sign ? -(long double)(bits - sign) : bits;
}

static void expect_values(struct values all) {
    size_t wrong = 0;
    for (size_t i = 0; i < all.count; i++) {
        uint64_t got = bits_of(all.type, all.got, i), expected = bits_of(all.type, all.expected, i);
        long double a = value_of(all.type, got), b = value_of(all.type, expected);
        if (got == expected || (isnan(a) && isnan(b)) || (all.unchecked && all.unchecked[i]))
            continue;
        if (isfinite(a) && isfinite(b) &&
            ((all.ulp && distance(rank(all.type, got), rank(all.type, expected)) <= all.ulp) ||
             (all.absolute && distance(a, b) <= all.absolute) ||
             (all.relative && distance(a, b) <= all.relative * distance(b, 0))))
            continue;
        if (wrong++ < 8)
            fprintf(stderr, "%s[%zu]: expected %.20Lg (%#llx), got %.20Lg (%#llx)\n", all.label, i,
                    b, (unsigned long long)expected, a, (unsigned long long)got);
    }
    if (wrong)
        fail("%zu of %zu values of %s differ", wrong, all.count, all.label);
}
#define EXPECT_VALUES(...) expect_values((struct values){__VA_ARGS__})

//@ expect_allowed
/* The value at a byte offset, or a bit field of it, may lie from `low` to `high`. Equal bounds
 * tell -0 from +0, and NaN bounds ask for a NaN. */
struct allowed {
    size_t offset;
    long double low, high;
    int or_zero, shift, width;
};

static void expect_allowed(const char *label, enum type type, const char *got,
                           const struct allowed *table, size_t count) {
    size_t wrong = 0;
    for (const struct allowed *may = table; may < table + count; may++) {
        uint64_t bits = bits_of(type, got + may->offset, 0);
        long double value = value_of(type, may->width ? bits >> may->shift & ((1u << may->width) - 1)
                                                      : bits);
        int right = isnan(may->low) ? isnan(value) : value >= may->low && value <= may->high;
        if (may->low == may->high && !signbit(value) != !signbit(may->low) && (type & REAL))
            right = 0;
        if (!right && !(value == 0 && may->or_zero) && wrong++ < 8)
            fprintf(stderr, "%s, at byte %zu: expected %.20Lg to %.20Lg, got %.20Lg\n", label,
                    may->offset, may->low, may->high, value);
    }
    if (wrong)
        fail("%s: %zu of %zu values are not allowed", label, wrong, count);
}

//@ EXPECT_ANSWER
#define EXPECT_ANSWER(function, object, query, bytes, expected) do { \
    cl_ulong query##_ = 0; \
    size_t size = 0; \
    CHECK(function(object, query, bytes, &query##_, &size)); \
    EXPECT_THAT(size, ==, bytes); \
    EXPECT_THAT(query##_, ==, expected); \
} while (0)

//@ capture_output expect_printed
static FILE *captured;

/* What kernels print goes to a file. This program's own messages go to standard error. */
static void capture_output(void) {
    captured = tmpfile();
    if (!captured || fcntl(fileno(captured), F_SETFL, O_APPEND) || dup2(fileno(captured), 1) < 0)
        cannot_run("standard output cannot be captured");
}

static int by_text(const void *a, const void *b) { return strcmp(*(char **)a, *(char **)b); }

static char *sorted_lines(const char *text) {
    char **lines = zeros((strlen(text) + 1) * sizeof *lines), *sorted = zeros(strlen(text) + 2);
    size_t count = 0;
    for (char *line = strtok(strdup(text), "\n"); line; line = strtok(NULL, "\n"))
        lines[count++] = line;
    qsort(lines, count, sizeof *lines, by_text);
    for (size_t i = 0; i < count; i++)
        strcat(strcat(sorted, lines[i]), "\n");
    return sorted;
}

enum order { EXACTLY, ANY_LINE_ORDER };

static void expect_printed(const char *expected, enum order order) {
    fflush(stdout);
    size_t size = lseek(1, 0, SEEK_END);
    char *printed = zeros(size);
    if (pread(1, printed, size, 0) < 0 || ftruncate(1, 0) != 0)
        cannot_run("the captured output cannot be read");
    if (order == EXACTLY ? strcmp(printed, expected)
                         : strcmp(sorted_lines(printed), sorted_lines(expected)))
        fail("expected the output\n%s\nbut got\n%s", expected, printed);
}

