//@ fail stop cannot_run last_call
/* Shared with the process that watches this one. */
static volatile struct { const char *call; int stopped; } *progress;
#define last_call (progress->call)

/* Not exit(): some drivers crash in their exit handlers. */
static _Noreturn void stop(int status, const char *format, ...) {
    va_list args;
    va_start(args, format);
    vfprintf(stderr, format, args);
    va_end(args);
    fputc('\n', stderr);
    fflush(NULL);
    progress->stopped = 1;
    _exit(status);
}
#define fail(...) stop(1, "WRONG: " __VA_ARGS__)
#define cannot_run(...) stop(77, "CANNOT RUN HERE: " __VA_ARGS__)

//@ watch_for_trouble
/* Returns in a child process, so that a crash, a hang or an exit inside the driver ends in status
 * 1, as a wrong value does. For a debugger, set NO_FORK=1 in the environment. */
static void watch_for_trouble(void) {
    int status = 0;
    progress = mmap(NULL, sizeof *progress, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    last_call = "none";
    if (getenv("NO_FORK") || fork() <= 0) {
        alarm(PATIENCE_SECONDS);
        return;
    }
    wait(&status);
    if (progress->stopped)
        _exit(WEXITSTATUS(status));
    fail("%s; the last call was %s",
         WIFEXITED(status) ? "the driver called exit()"
         : WTERMSIG(status) == SIGALRM ? "hung" : strsignal(WTERMSIG(status)), last_call);
}

//@ now
static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + time.tv_nsec * 1e-9;
}

//@ device_text
static char *device_text(cl_device_id of, cl_device_info query) {
    size_t size = 0;
    clGetDeviceInfo(of, query, 0, NULL, &size);
    char *text = calloc(size + 1, 1);
    clGetDeviceInfo(of, query, size, text, NULL);
    return text;
}

//@ find_device platform device
static cl_platform_id platform;
static cl_device_id device;

/* The first device with `wanted` in its name or its platform's. */
static int find_device(const char *wanted) {
    cl_platform_id platforms[32];
    cl_device_id devices[64];
    cl_uint platform_count = 0, count;
    clGetPlatformIDs(32, platforms, &platform_count);
    for (cl_uint p = 0; p < platform_count && p < 32; p++) {
        char name[1024] = "";
        clGetPlatformInfo(platforms[p], CL_PLATFORM_NAME, sizeof name, name, NULL);
        if (clGetDeviceIDs(platforms[p], CL_DEVICE_TYPE_ALL, 64, devices, &count) != CL_SUCCESS)
            continue;
        for (cl_uint d = 0; d < count && d < 64; d++) {
            platform = platforms[p];
            device = devices[d];
            if (strstr(name, wanted) || strstr(device_text(device, CL_DEVICE_NAME), wanted))
                return 1;
        }
    }
    return 0;
}

//@ build_log
static char *build_log(cl_program of) {
    size_t size = 0;
    clGetProgramBuildInfo(of, device, CL_PROGRAM_BUILD_LOG, 0, NULL, &size);
    char *log = calloc(size + 1, 1);
    clGetProgramBuildInfo(of, device, CL_PROGRAM_BUILD_LOG, size, log, NULL);
    return log;
}

//@ CALL code
/* What the last call returned. */
static cl_int code;
#define CALL(call) (last_call = #call, code = (call))

//@ EXPECT_CODE CHECK expect_code
static cl_int expect_code(const char *call, const char *names, const cl_int *allowed, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (code == allowed[i])
            return code;
    fail("%s gave %d, expected %s", call, code, names);
}
#define EXPECT_CODE(call, ...) \
    (CALL(call), expect_code(#call, #__VA_ARGS__, (cl_int[]){__VA_ARGS__}, \
                             sizeof (cl_int[]){__VA_ARGS__} / sizeof(cl_int)))
#define CHECK(call) (CALL(call), expect_code(#call, "CL_SUCCESS", &(cl_int){CL_SUCCESS}, 1))

//@ CHECK_BUILD
#define CHECK_BUILD(program, call) \
    (CALL(call) ? fail("%s gave %d:\n%s", #call, code, build_log(program)) : (void)0)

//@ error made TRY_TO_MAKE MAKE
/* For errcode_ret. No code is positive, so 1 shows a driver that did not set it. */
static cl_int error = 1;

static void *made(const char *call, void *object, int must_succeed) {
    code = error;
    error = 1;
    if (code == 1)
        fail("%s did not set errcode_ret", call);
    if (code && must_succeed)
        fail("%s gave %d, expected CL_SUCCESS", call, code);
    if (!code == !object && !(code && strstr(call, "clLinkProgram")))
        fail("%s gave %d and %s", call, code, object ? "yet an object" : "no object");
    return object;
}
#define MAKE(call) (last_call = #call, made(#call, call, 1))
#define TRY_TO_MAKE(call) (last_call = #call, made(#call, call, 0))

//@ MAKE_EXPECTING
#define MAKE_EXPECTING(call, ...) ({ \
    void *object_ = (last_call = #call, made(#call, call, 0)); \
    expect_code(#call, #__VA_ARGS__, (cl_int[]){__VA_ARGS__}, \
                sizeof (cl_int[]){__VA_ARGS__} / sizeof(cl_int)); \
    object_; })

//@ EXPECT
#define EXPECT(condition) ((condition) ? (void)0 : fail("expected %s", #condition))

//@ EXPECT_THAT
#define EXPECT_THAT(left, relation, right) do { \
    long long left_ = (left), right_ = (right); \
    if (!(left_ relation right_)) \
        fail("expected %s %s %s, but they are %lld and %lld", #left, #relation, #right, left_, \
             right_); \
} while (0)

//@ REQUIRE
#define REQUIRE(condition) ((condition) ? (void)0 : cannot_run("it needs %s", #condition))

//@ has
/* Whether a list of words holds this one. */
static int has(const char *list, const char *word) {
    size_t length = strlen(word);
    for (const char *at = list; length && (at = strstr(at, word)); at++)
        if ((at == list || at[-1] == ' ') && (at[length] == ' ' || !at[length]))
            return 1;
    return 0;
}

//@ device_number
static cl_ulong device_number(cl_device_info query) {
    union { cl_uint narrow; cl_ulong wide; } answer = {.wide = 0};
    size_t size = 0;
    clGetDeviceInfo(device, query, sizeof answer, &answer, &size);
    return size == sizeof answer.narrow ? answer.narrow : answer.wide;
}

//@ is_multiple
static int is_multiple(cl_ulong value, cl_ulong of) { return of && value % of == 0; }

//@ is_aligned
static int is_aligned(const void *memory, size_t to) { return memory && (uintptr_t)memory % to == 0; }

//@ has_images
static int has_images(void) { return device_number(CL_DEVICE_IMAGE_SUPPORT); }

//@ has_svm
static int has_svm(cl_ulong kind) { return (device_number(CL_DEVICE_SVM_CAPABILITIES) & kind) != 0; }

//@ has_full_profile
static int has_full_profile(void) { return has(device_text(device, CL_DEVICE_PROFILE), "FULL_PROFILE"); }

//@ device_extensions
static char *device_extensions(void) { return device_text(device, CL_DEVICE_EXTENSIONS); }

//@ version_in
/* 120 for a text that holds "1.2". */
static int version_in(const char *text) {
    for (; *text; text++)
        if (text[0] >= '0' && text[0] <= '9' && text[1] == '.' && text[2] >= '0' && text[2] <= '9')
            return (text[0] - '0') * 100 + (text[2] - '0') * 10;
    return 0;
}

//@ device_version
static int device_version(void) { return version_in(device_text(device, CL_DEVICE_VERSION)); }

//@ SINCE
#define SINCE(version, value) (REQUIRE(device_version() >= version), value)

//@ has_feature
/* Before OpenCL 3.0, the version stands for its features. */
static int has_feature(const char *name) {
    cl_name_version listed[256] = {{0}};
    clGetDeviceInfo(device, CL_DEVICE_OPENCL_C_FEATURES, sizeof listed, listed, NULL);
    for (int i = 0; i < 256; i++)
        if (strcmp(listed[i].name, name) == 0)
            return 1;
    return device_version() / 100 == 2;
}

//@ offers_format
static int offers_format(cl_context in, cl_mem_object_type type, cl_channel_order order,
                         cl_channel_type channel) {
    cl_image_format listed[1024];
    cl_uint count = 0;
    clGetSupportedImageFormats(in, CL_MEM_READ_ONLY, type, 1024, listed, &count);
    for (cl_uint i = 0; i < count && i < 1024; i++)
        if (listed[i].image_channel_order == order && listed[i].image_channel_data_type == channel)
            return 1;
    return 0;
}

//@ on_platform
#define on_platform (cl_context_properties[]){CL_CONTEXT_PLATFORM, (intptr_t)platform, 0}

//@ context
static cl_context context;

