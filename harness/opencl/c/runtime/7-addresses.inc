//@ BYTE_PATTERN
/* Bytes, seed, first index, period, and what is added to each byte. A seed of 0 gives zeros. */
static void *byte_pattern(const cl_long *given) {
    unsigned char *array = new_array(given[0], 1);
    for (cl_long i = 0; i < given[0]; i++) {
        uint64_t index = given[2] + i;
        uint64_t state = ((uint64_t)given[1] << 40) + (given[3] ? index % given[3] : index);
        array[i] = (given[1] ? next_random(&state) : 0) + given[4];
    }
    return array;
}
#define BYTE_PATTERN(...) byte_pattern((cl_long[5]){__VA_ARGS__})

//@ host_memory
static void *host_memory(size_t bytes) {
    void *start = mmap(NULL, bytes + 1, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED)
        cannot_run("no room for %zu bytes", bytes);
    new_array(0, 1);
    layouts->start = start;
    layouts->count = bytes;
    return start;
}

//@ placed
/* A copy in static, read-only or shared memory, or at the start or end of what can be touched. */
static void *placed(const void *array, const char *place) {
    static _Alignas(128) char variables[64 << 20];
    static size_t used;
    size_t bytes = size_of(array), page = sysconf(_SC_PAGESIZE), usable = (bytes + page - 1) / page * page;
    char *start = variables + used;
    if (strcmp(place, "static") == 0) {
        used = (used + usable) % (sizeof variables / 2);
    } else {
        int sharing = strcmp(place, "shared") == 0 ? MAP_SHARED : MAP_PRIVATE;
        start = mmap(NULL, usable + 2 * page, PROT_NONE, sharing | MAP_ANONYMOUS, -1, 0);
        if (start == MAP_FAILED)
            cannot_run("no room for %zu bytes", bytes);
        mprotect(start += page, usable, PROT_READ | PROT_WRITE);
        start += strcmp(place, "page-end") == 0 ? usable - bytes : 0;
    }
    memcpy(start, array, bytes);
    if (strcmp(place, "read-only") == 0)
        mprotect(start, usable, PROT_READ);
    new_array(0, layout_of(array).width);
    layouts->start = start;
    layouts->count = count_of(array);
    return start;
}

//@ poke
static cl_long poke(intptr_t address, const void *array) {
    memmove((void *)address, array, size_of(array));
    return 0;
}

//@ MUST_HOLD
static cl_long must_hold(const unsigned char *got, const unsigned char *wanted, const char *where) {
    for (cl_long i = 0, size = size_of(wanted); i < size; i++)
        if (got[i] != wanted[i])
            fail("byte %lld at %s is %d, not %d", (long long)i, where, got[i], wanted[i]);
    return 0;
}
#define MUST_HOLD(address, array) must_hold((void *)(intptr_t)(address), array, #address)

//@ extension_version
static cl_long extension_version(const char *name) {
    cl_name_version listed[512] = {{0}};
    clGetDeviceInfo(device, CL_DEVICE_EXTENSIONS_WITH_VERSION, sizeof listed, listed, NULL);
    for (int i = 0; i < 512; i++)
        if (strcmp(listed[i].name, name) == 0)
            return listed[i].version;
    return 0;
}

//@ EXTENSION EXTENSION_OBJECT
/* Each argument takes a word. The third is left out before the version `properties_since`. */
static intptr_t call_extension(const char *extension, const char *name, cl_long properties_since,
                               cl_long *word) {
#define FOUR_WORDS cl_long, cl_long, cl_long, cl_long
    REQUIRE(has(device_extensions(), extension));
    intptr_t (*function)(FOUR_WORDS, FOUR_WORDS, FOUR_WORDS, FOUR_WORDS) =
        clGetExtensionFunctionAddressForPlatform(platform, name);
    if (!function)
        fail("the platform has no %s", name);
    if (extension_version(extension) < properties_since)
        memmove(word + 2, word + 3, 13 * sizeof *word);
    return function(word[0], word[1], word[2], word[3], word[4], word[5], word[6], word[7], word[8],
                    word[9], word[10], word[11], word[12], word[13], word[14], word[15]);
}
#define EXTENSION(extension, name, properties_since, ...) \
    (cl_int)call_extension(extension, name, properties_since, (cl_long[16]){__VA_ARGS__})
#define EXTENSION_OBJECT(extension, name, properties_since, ...) \
    (void *)call_extension(extension, name, properties_since, \
                           (cl_long[16]){__VA_ARGS__, (intptr_t)&error})

