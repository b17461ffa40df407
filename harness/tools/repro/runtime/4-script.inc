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

//@ names_in
/* An array of cl_name_version as words: "OpenCL_C", or with versions "OpenCL_C_1.2". */
static char *names_in(const void *array, int with_versions) {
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

//@ version_from
static int version_from(cl_version packed) {
    return CL_VERSION_MAJOR(packed) * 100 + CL_VERSION_MINOR(packed) * 10;
}

//@ ASK QUERY_ARRAY QUERY_NUMBER QUERY_HANDLE QUERY_TEXT
/* Asks for the size and then the answer. Both must fit the query's type: elements of `width`
 * bytes, and `count` of them unless that is 0. */
#define ASK(what, width, count, function, object, ...) ({ \
    void *object_ = (object); \
    size_t size_ = SIZE_MAX; \
    if (CALL(function(object_, __VA_ARGS__, 0, NULL, &size_))) \
        fail("%s gave %d", what, code); \
    if (size_ > 64 << 20 || size_ % (width) || ((count) && size_ != (width) * (count))) \
        fail("%s gave %zu bytes, for a type of %zu", what, size_, (size_t)(width)); \
    unsigned char *answer_ = memset(new_array(size_ / (width), width), 0xa5, size_ + 1); \
    if (size_ && CALL(function(object_, __VA_ARGS__, size_, answer_, NULL))) \
        fail("%s gave %d", what, code); \
    if (answer_[size_] != 0xa5) \
        fail("%s wrote past the end of its answer", what); \
    (void *)answer_; })
#define QUERY_ARRAY(width, count, ...) ASK(#__VA_ARGS__, width, count, __VA_ARGS__)
#define QUERY_NUMBER(width, ...) element(ASK(#__VA_ARGS__, width, 1, __VA_ARGS__), 0)
#define QUERY_HANDLE(...) (*(void **)ASK(#__VA_ARGS__, sizeof(void *), 1, __VA_ARGS__))
#define QUERY_TEXT(...) ({ \
    char *text_ = ASK(#__VA_ARGS__, 1, 0, __VA_ARGS__); \
    if (count_of(text_) && !memchr(text_, 0, count_of(text_))) \
        fail("%s has no terminating NUL", #__VA_ARGS__); \
    strndup(text_, count_of(text_)); })

//@ EXPECT_SIZE_RULES
/* A larger buffer is accepted, and one that is a byte short is refused. */
#define EXPECT_SIZE_RULES(width, count, function, object, ...) do { \
    void *subject = (object); \
    size_t size = size_of(ASK(#__VA_ARGS__, width, count, function, subject, __VA_ARGS__)); \
    size_t again = 0; \
    CHECK(function(subject, __VA_ARGS__, size + 16, zeros(size + 16), &again)); \
    EXPECT_THAT(again, ==, size); \
    if (size) \
        EXPECT_CODE(function(subject, __VA_ARGS__, size - 1, zeros(size), NULL), CL_INVALID_VALUE); \
} while (0)

//@ device_features
static char *device_features(void) {
    return device_version() < 300 ? ""
         : names_in(QUERY_ARRAY(sizeof(cl_name_version), 0, clGetDeviceInfo, device,
                                CL_DEVICE_OPENCL_C_FEATURES), 0);
}

//@ newest_std
static char *newest_std(void) {
    int version = version_in(device_text(device, CL_DEVICE_OPENCL_C_VERSION));
    char *all = device_version() < 300 ? ""
              : names_in(QUERY_ARRAY(sizeof(cl_name_version), 0, clGetDeviceInfo, device,
                                     CL_DEVICE_OPENCL_C_ALL_VERSIONS), 1);
    return strstr(all, "_3.") ? "-cl-std=CL3.0"
         : strstr(all, "_2.") || version >= 200 ? "-cl-std=CL2.0" : "";
}

//@ empty_buffer
static void *empty_buffer(size_t bytes) {
    return MAKE(clCreateBuffer(context, 0, bytes, NULL, &error));
}

//@ buffer_with
static void *buffer_with(void *array) {
    return MAKE(clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, size_of(array), array, &error));
}

//@ read_uints
static void *read_uints(cl_command_queue on, cl_mem from) {
    void *array = new_array(QUERY_NUMBER(sizeof(size_t), clGetMemObjectInfo, from, CL_MEM_SIZE) / 4, 4);
    CHECK(clEnqueueReadBuffer(on, from, CL_TRUE, 0, size_of(array), array, 0, NULL, NULL));
    return array;
}

//@ program_from
static void *program_from(const char *text) {
    return MAKE(clCreateProgramWithSource(context, 1, &text, NULL, &error));
}

//@ built
static void *built(cl_program program, const char *with) {
    CHECK_BUILD(program, clBuildProgram(program, 1, &device, with, NULL, NULL));
    alarm(PATIENCE_SECONDS);
    return program;
}

//@ compiled
static void *compiled(cl_program program, const char *with) {
    CHECK_BUILD(program, clCompileProgram(program, 0, NULL, with, 0, NULL, NULL, NULL, NULL));
    alarm(PATIENCE_SECONDS);
    return program;
}

//@ KERNEL
/* Each argument is an array, which is passed whole. */
static void *kernel_with(cl_program program, const char *name, void **args) {
    cl_kernel kernel = MAKE(clCreateKernel(program, name, &error));
    for (cl_uint i = 0; args[i]; i++)
        CHECK(clSetKernelArg(kernel, i, size_of(args[i]), args[i]));
    return kernel;
}
#define KERNEL(program, name, ...) kernel_with(program, name, (void *[33]){__VA_ARGS__})

//@ launch
static cl_int launch(cl_command_queue on, cl_kernel kernel, size_t items) {
    return CHECK(clEnqueueNDRangeKernel(on, kernel, 1, NULL, &items, NULL, 0, NULL, NULL));
}

//@ suggested_local_size
static void *suggested_local_size(cl_command_queue on, cl_kernel kernel, const size_t *global) {
    cl_int (*suggest)(cl_command_queue, cl_kernel, cl_uint, const size_t *, const size_t *, size_t *) =
        clGetExtensionFunctionAddressForPlatform(platform, "clGetKernelSuggestedLocalWorkSizeKHR");
    size_t *local = zero_words(count_of(global));
    EXPECT(suggest);
    CHECK(suggest(on, kernel, count_of(global), NULL, global, local));
    return local;
}

//@ binary_of
static void *binary_of(cl_program program) {
    cl_long size = QUERY_NUMBER(sizeof(size_t), clGetProgramInfo, program, CL_PROGRAM_BINARY_SIZES);
    EXPECT(size > 0);
    void *array = zero_bytes(size);
    CHECK(clGetProgramInfo(program, CL_PROGRAM_BINARIES, sizeof array, &array, NULL));
    return array;
}

//@ folder_with
static char *folder_with(const char *name, const char *contents) {
    char *folder = mkdtemp(text_from("%s/repro-XXXXXX", getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp"));
    FILE *file = folder ? fopen(text_from("%s/%s", folder, basename(name)), "w") : NULL;
    if (!file || fputs(contents, file) < 0 || fclose(file) != 0)
        cannot_run("no temporary file can be written");
    return folder;
}

//@ new_recorder seen_by record
/* The user data of callbacks: how often one was called, and with what the last time. */
struct recorder {
    _Atomic cl_long calls, object, status, turn;
};
#define new_recorder() zeros(sizeof(struct recorder))
#define seen_by(pointer) ((struct recorder *)(pointer))

static void record(struct recorder *recorder, const void *object, cl_int status) {
    static _Atomic int turns;
    if (!recorder)
        return;
    recorder->object = (intptr_t)object;
    recorder->status = status;
    recorder->turn = ++turns;
    recorder->calls++;
}

//@ await_callback
static cl_long await_callback(void *recorder) {
    for (int slept = 0; !seen_by(recorder)->calls; slept++, usleep(1000))
        if (slept == 2000)
            fail("the callback was not called within 2 s");
    return seen_by(recorder)->calls;
}

//@ complete_after_pause
static void *complete_after_pause(void *event) {
    usleep(20000);
    clSetUserEventStatus(event, CL_COMPLETE);
    return NULL;
}

//@ complete_later
#include <pthread.h>
static cl_long complete_later(void *event) {
    pthread_t thread;
    if (pthread_create(&thread, NULL, complete_after_pause, event))
        fail("cannot start a thread");
    return 0;
}

static void CL_CALLBACK on_context(cl_context of, void *to) { record(to, of, 0); }

//@ on_context_error
static void CL_CALLBACK on_context_error(const char *text, const void *more, size_t size, void *to) {
    (void)more, (void)size;
    record(to, text, 0);
}

//@ on_event
static void CL_CALLBACK on_event(cl_event of, cl_int status, void *to) { record(to, of, status); }

//@ on_memory
static void CL_CALLBACK on_memory(cl_mem of, void *to) { record(to, of, 0); }

//@ on_program
static void CL_CALLBACK on_program(cl_program of, void *to) { record(to, of, 0); }

//@ on_svm_free
static void CL_CALLBACK on_svm_free(cl_command_queue of, cl_uint count, void **all, void *to) {
    (void)all;
    record(to, of, count);
}

//@ on_native_kernel
/* Adds 1 to each cl_uint. */
static void CL_CALLBACK on_native_kernel(void *arguments) {
    struct { void *recorder; cl_uint *memory; size_t count; } *given = arguments;
    for (size_t i = 0; given && i < given->count; i++)
        given->memory[i]++;
    if (given)
        record(given->recorder, arguments, 0);
}

//@ OWN disown release_all
/* What is still to be released when the test ends. */
static struct owned { void *object; void (*release)(void); struct owned *next; } *owned;

static void *own(void (*release)(void), void *object) {
    owned = memcpy(malloc(sizeof *owned), &(struct owned){object, release, owned}, sizeof *owned);
    return object;
}
#define OWN(release, object) own((void (*)(void))release, object)
#define disown(it) ({ \
    void *it_ = (it); \
    for (struct owned *at_ = owned; at_; at_ = at_->next) \
        at_->object = at_->object == it_ ? NULL : at_->object; \
    it_; })

static void release_all(void) {
    last_call = "one that completes a user event or finishes a queue";
    for (struct owned *at = owned; at; at = at->next)
        if (at->object && at->release == (void (*)(void))clReleaseEvent)
            clSetUserEventStatus(at->object, CL_COMPLETE);
    for (struct owned *at = owned; at; at = at->next)
        if (at->object && at->release == (void (*)(void))clReleaseCommandQueue)
            clFinish(at->object);
    for (struct owned *at = owned; at; at = at->next)
        if (at->object)
            CHECK(((cl_int (*)(void *))at->release)(at->object));
}

