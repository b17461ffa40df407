/* The recorder is an ICD that stands in front of the user's driver, so any loader finds it, layers
 * or none. Every object of a driver points at one table of functions, and patching that covers them
 * all. */
#include "capture/layer.h"

#include "base/text.h"
#include "capture/foreign.h"
#include "capture/spool.h"
#include "opencl/device.h"
#include "os/library.h"

#include <CL/cl_icd.h>

static void *(*driver_function)(const char *name);

/* An older driver's table ends sooner. */
static size_t table_bytes(unsigned version) {
    return version < 120   ? offsetof(cl_icd_dispatch, clCreateSubDevices)
           : version < 200 ? offsetof(cl_icd_dispatch, clCreateCommandQueueWithProperties)
           : version < 300 ? offsetof(cl_icd_dispatch, clCreateBufferWithProperties)
                           : sizeof(cl_icd_dispatch);
}

static void guard_sharing(cl_icd_dispatch *table, size_t bytes) {
#define GUARD(name)                                                                                \
    if (offsetof(cl_icd_dispatch, name) < bytes)                                                   \
    table->name = (__typeof__(table->name))foreign_guard(#name, (void *)table->name)
    GUARD(clCreateFromGLBuffer);
    GUARD(clCreateFromGLRenderbuffer);
    GUARD(clCreateFromGLTexture);
    GUARD(clCreateFromGLTexture2D);
    GUARD(clCreateFromGLTexture3D);
    GUARD(clCreateFromEGLImageKHR);
}

static void patch(cl_platform_id platform) {
    static cl_icd_dispatch *patched;
    cl_icd_dispatch *table = *(cl_icd_dispatch **)platform;
    if (table == patched)
        return;
    char text[256] = "";
    table->clGetPlatformInfo(platform, CL_PLATFORM_VERSION, sizeof text - 1, text, NULL);
    unsigned version = ocl_parse_version(text);
    size_t bytes = table_bytes(version);
    if (patched || !version || !library_unprotect(table, bytes)) {
        spool_refuse(
            "the calls of %s (%s) cannot be intercepted; choose another driver with --driver",
            session.driver, text);
        return;
    }
    patched = table;
#define X(name, since, ...) session.real.name = (since) <= version ? table->name : NULL;
    OCL_ENTRY_POINTS(X)
#undef X
    ocl_adopt(&session.real);
    session.below = ocl_add_layer(layer_call);
    /* A driver that lets the loader manage its table keeps a tag in these two. */
    const struct ocl_api *layered = ocl_enter(OCL_NO_CALL);
#define X(name, ...)                                                                               \
    if (session.real.name && OCL_CALL_##name != OCL_CALL_clGetPlatformIDs &&                       \
        OCL_CALL_##name != OCL_CALL_clUnloadCompiler)                                              \
        table->name = layered->name;
    OCL_ENTRY_POINTS(X)
#undef X
    guard_sharing(table, bytes);
}

static cl_int list_platforms(cl_uint room, cl_platform_id *platforms, cl_uint *told) {
    clIcdGetPlatformIDsKHR_fn list =
        (clIcdGetPlatformIDsKHR_fn)driver_function("clIcdGetPlatformIDsKHR");
    cl_uint own = 0, *count = told ? told : &own;
    cl_int code = list ? list(room, platforms, count) : CL_PLATFORM_NOT_FOUND_KHR;
    for (cl_uint i = 0; !code && platforms && i < room && i < *count; i++)
        patch(platforms[i]);
    return code;
}

static cl_int platform_info(cl_platform_id platform, cl_platform_info name, size_t room,
                            void *value, size_t *size) {
    return (*(cl_icd_dispatch **)platform)->clGetPlatformInfo(platform, name, room, value, size);
}

/* A loader that manages the table fills it from here. */
static void *function_for_table(cl_platform_id platform, const char *name) {
    void *(*find)(cl_platform_id, const char *) =
        (void *(*)(cl_platform_id, const char *))driver_function(
            "clIcdGetFunctionAddressForPlatformKHR");
    void *function = find(platform, name);
    return session.below ? layer_function(name, function) : function;
}

static void load_driver(void) {
    const char *own = library_holding(&driver_function);
    if (!own || !spool_set_up(own))
        return;
    void *driver = library_open(session.driver, false);
    driver_function =
        (void *(*)(const char *))library_symbol(driver, "clGetExtensionFunctionAddress");
    spool_mark(driver_function ? SPOOL_LOADED : SPOOL_NOT_LOADED,
               driver_function ? "" : text_or(library_error(), session.driver));
}

__attribute__((visibility("default"))) void *clGetExtensionFunctionAddress(const char *func_name) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load_driver);
    if (!driver_function)
        return NULL;
    if (text_equal(func_name, "clIcdGetPlatformIDsKHR"))
        return (void *)list_platforms;
    if (text_equal(func_name, "clGetPlatformInfo"))
        return (void *)platform_info;
    void *function = driver_function(func_name);
    if (function && text_equal(func_name, "clIcdGetFunctionAddressForPlatformKHR"))
        return (void *)function_for_table;
    return session.below ? layer_function(func_name, function) : function;
}
