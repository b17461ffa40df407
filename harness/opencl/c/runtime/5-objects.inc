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
                                CL_DEVICE_OPENCL_C_FEATURES));
}

//@ newest_std
static char *newest_std(void) {
    int version = version_in(device_text(device, CL_DEVICE_OPENCL_C_VERSION));
    char *all = device_version() < 300 ? ""
              : versioned_names_in(QUERY_ARRAY(sizeof(cl_name_version), 0, clGetDeviceInfo, device,
                                               CL_DEVICE_OPENCL_C_ALL_VERSIONS));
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

//@ own_device
#define own_device(device) (device)

//@ OWN own owned disown release_all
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

