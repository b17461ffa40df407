/* The one layer that every OpenCL call goes through: `OCL(clFinish)(queue)`.
 * The ICD loader is opened at run time, and only by the worker. */
#pragma once

#define CL_TARGET_OPENCL_VERSION 300
#define CL_USE_DEPRECATED_OPENCL_1_0_APIS
#define CL_USE_DEPRECATED_OPENCL_1_1_APIS
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#define CL_USE_DEPRECATED_OPENCL_2_2_APIS
#include <CL/cl.h>
#include <CL/cl_ext.h>

#include "base/pool.h"
#include "model/terms.h"
#include "opencl/entry_points.h"

#include <stdatomic.h>

enum ocl_call {
    OCL_NO_CALL,
#define X(name) OCL_CALL_##name,
    OCL_ENTRY_POINTS(X)
#undef X
        OCL_CALL_COUNT
};

struct ocl_api {
#define X(name) __typeof__(name) *name;
    OCL_ENTRY_POINTS(X)
#undef X
};

/* Notes the call where the supervisor can read it after a crash. If the loader lacks the entry
 * point, calls the handler given to ocl_load. */
NEVER_NULL const struct ocl_api *ocl_enter(enum ocl_call call);
#define OCL(name) (ocl_enter(OCL_CALL_##name)->name)

struct ocl_hooks {
    /* Receives each call's enum ocl_call. */
    atomic_int *last_call;
    /* Must not return. */
    void (*missing_entry_point)(const char *name);
};

/* Opens the ICD loader. Returns NULL, or what went wrong. */
const char *ocl_load(const struct ocl_hooks *hooks);

/* A program that is built, or only compiled, from source. */
struct ocl_build {
    const char *source, *options;
    /* Each is told of before the call, and again if that succeeds. */
    bool only_compiled, succeeded;
    string_list header_names, headers;
};

/* Both may be called from any thread. */
struct ocl_watcher {
    void (*called)(enum ocl_call call);
    /* Optional. */
    void (*built)(const struct ocl_build *build);
};

/* Puts the functions of `given` that are not NULL in the place of those so far, and returns those.
 */
struct ocl_api ocl_replace(const struct ocl_api *given);

/* After ocl_load. */
void ocl_watch(const struct ocl_watcher *given);

/* NULL for OCL_NO_CALL, or a number that is no call. */
const char *ocl_call_name(int call);
const char *ocl_last_call(void);
/* What follows is no work of this process's driver: a crash or hang then names no call. */
void ocl_forget_last_call(void);
/* The stage of a try that ends in this call, which may be NULL. */
enum failure_stage ocl_call_stage(const char *call);
/* "CL_INVALID_VALUE"; NULL for a code that OpenCL does not define. */
const char *ocl_error_word(cl_int code);
/* "CL_INVALID_VALUE (-30)". */
const char *ocl_error_name(struct pool *pool, cl_int code);
