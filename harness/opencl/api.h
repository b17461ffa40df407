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
#include <stdint.h>

enum ocl_call {
    OCL_NO_CALL,
#define X(name, ...) OCL_CALL_##name,
    OCL_ENTRY_POINTS(X)
#undef X
        OCL_CALL_COUNT
};

struct ocl_api {
#define X(name, ...) __typeof__(name) *name;
    OCL_ENTRY_POINTS(X)
#undef X
};

/* Notes the call where the supervisor can read it after a crash. Until a layer is added, it gives
 * the loader's own functions. */
NEVER_NULL const struct ocl_api *ocl_enter(enum ocl_call call);
#define OCL(name) (ocl_enter(OCL_CALL_##name)->name)

struct ocl_hooks {
    /* Receives each call's enum ocl_call. */
    atomic_int *last_call;
    /* For a call that the loader lacks. Must not return. */
    void (*missing_entry_point)(const char *name);
};

/* Opens the ICD loader. Returns NULL, or what went wrong. */
const char *ocl_load(const struct ocl_hooks *hooks);

/* In place of ocl_load, for a library that stands between a loader and these functions. */
void ocl_adopt(const struct ocl_api *driver);

/* Any call, with each argument as 64 bits. Its result is given in the same way. */
struct ocl_invocation {
    enum ocl_call call;
    const uint64_t *args;
};

/* OCL(), for a call that is chosen at run time. */
uint64_t ocl_invoke(struct ocl_invocation given);

/* Gets every call, on the thread that makes it, and may pass it to the layer below. */
typedef uint64_t (*ocl_layer)(struct ocl_invocation given);
/* Returns the layer below; the lowest is the driver. Not while other threads make calls. */
ocl_layer ocl_add_layer(ocl_layer layer);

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
