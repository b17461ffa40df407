#include "opencl/api.h"

#include <dlfcn.h>
#include <string.h>

static const char *const call_names[OCL_CALL_COUNT] = {NULL,
#define X(name) #name,
                                                       OCL_ENTRY_POINTS(X)
#undef X
};

static struct ocl_api api;
static bool found[OCL_CALL_COUNT];
static struct ocl_hooks hooks;
static struct ocl_watcher watcher;
static struct ocl_api unwatched;

const struct ocl_api *ocl_enter(enum ocl_call call) {
    atomic_store_explicit(hooks.last_call, (int)call, memory_order_relaxed);
    if (!found[call])
        hooks.missing_entry_point(call_names[call]);
    if (watcher.called)
        watcher.called(call);
    return &api;
}

static void bind(void *loader, enum ocl_call call, void *slot) {
    void *address = dlsym(loader, call_names[call]);
    found[call] = address;
    memcpy(slot, &address, sizeof address);
}

const char *ocl_load(const struct ocl_hooks *given) {
    hooks = *given;
    /* Global, as it is for an application that links the loader. */
    void *loader = dlopen("libOpenCL.so.1", RTLD_NOW | RTLD_GLOBAL);
    if (!loader)
        return dlerror();
#define X(name) bind(loader, OCL_CALL_##name, &api.name);
    OCL_ENTRY_POINTS(X)
#undef X
    return NULL;
}

/* "" for a program that has none. */
static const char *source_of(struct pool *pool, cl_program program) {
    size_t size = 0;
    if (api.clGetProgramInfo(program, CL_PROGRAM_SOURCE, 0, NULL, &size))
        return "";
    char *source = pool_alloc(pool, size + 1, 1);
    return api.clGetProgramInfo(program, CL_PROGRAM_SOURCE, size, source, NULL) ? "" : source;
}

static void tell_of_build(struct ocl_build build, cl_program program, cl_uint header_count,
                          const cl_program *headers, const char **header_names) {
    struct pool *pool = pool_new();
    build.source = source_of(pool, program);
    build.options = build.options ? build.options : "";
    for (cl_uint i = 0; i < header_count; i++) {
        LIST_PUSH(pool, build.header_names, header_names[i]);
        LIST_PUSH(pool, build.headers, source_of(pool, headers[i]));
    }
    if (*build.source && watcher.built)
        watcher.built(&build);
    pool_free(pool);
}

typedef void(CL_CALLBACK *build_callback)(cl_program program, void *data);

static cl_int watched_build(cl_program program, cl_uint count, const cl_device_id *devices,
                            const char *options, build_callback notify, void *data) {
    struct ocl_build build = {.options = options};
    tell_of_build(build, program, 0, NULL, NULL);
    cl_int code = unwatched.clBuildProgram(program, count, devices, options, notify, data);
    build.succeeded = !code;
    if (build.succeeded)
        tell_of_build(build, program, 0, NULL, NULL);
    return code;
}

static cl_int watched_compile(cl_program program, cl_uint count, const cl_device_id *devices,
                              const char *options, cl_uint header_count, const cl_program *headers,
                              const char **header_names, build_callback notify, void *data) {
    struct ocl_build build = {.options = options, .only_compiled = true};
    cl_uint given = headers && header_names ? header_count : 0;
    tell_of_build(build, program, given, headers, header_names);
    cl_int code = unwatched.clCompileProgram(program, count, devices, options, header_count,
                                             headers, header_names, notify, data);
    build.succeeded = !code;
    if (build.succeeded)
        tell_of_build(build, program, given, headers, header_names);
    return code;
}

static void replace(enum ocl_call call, void *slot, const void *given) {
    void *address;
    memcpy(&address, given, sizeof address);
    if (address)
        memcpy(slot, &address, sizeof address);
    found[call] = found[call] || address;
}

void ocl_watch(const struct ocl_watcher *given) {
    watcher = *given;
    if (watcher.built)
        unwatched = ocl_replace(&(struct ocl_api){.clBuildProgram = watched_build,
                                                  .clCompileProgram = watched_compile});
}

struct ocl_api ocl_replace(const struct ocl_api *given) {
    struct ocl_api before = api;
#define X(name) replace(OCL_CALL_##name, &api.name, &given->name);
    OCL_ENTRY_POINTS(X)
#undef X
    return before;
}

const char *ocl_call_name(int call) {
    return call > 0 && call < OCL_CALL_COUNT ? call_names[call] : NULL;
}

const char *ocl_last_call(void) {
    return ocl_call_name(atomic_load_explicit(hooks.last_call, memory_order_relaxed));
}

void ocl_forget_last_call(void) {
    atomic_store_explicit(hooks.last_call, OCL_NO_CALL, memory_order_relaxed);
}
