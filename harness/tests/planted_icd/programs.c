/* Faults of building and linking. */
#include "tests/planted_icd/planted.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static struct handles badly_built;

static cl_int build_from_stale_cache(cl_program program, cl_uint count, const cl_device_id *devices,
                                     const char *options, build_callback notify, void *user) {
    static _Thread_local char *last_source, *last_options;
    char *source = options && strstr(options, "-D") ? program_source(program) : NULL;
    if (source && last_source && strcmp(source, last_source) == 0) {
        options = strcmp(options, last_options) != 0 && fires() ? last_options : options;
        free(source);
    } else if (source) {
        free(last_source);
        free(last_options);
        last_source = source;
        last_options = strdup(options);
    }
    return real.clBuildProgram(program, count, devices, options, notify, user);
}

static cl_program link_without_printf(cl_context context, cl_uint count,
                                      const cl_device_id *devices, const char *options,
                                      cl_uint inputs, const cl_program *programs,
                                      build_callback notify, void *user, cl_int *error) {
    for (cl_uint i = 0; programs && i < inputs; i++) {
        char *source = programs[i] ? program_source(programs[i]) : NULL;
        if (source && strstr(source, "printf(") && fires())
            raise(SIGSEGV);
        free(source);
    }
    return real.clLinkProgram(context, count, devices, options, inputs, programs, notify, user,
                              error);
}

static cl_int note_bad_options(cl_program program, cl_uint count, const cl_device_id *devices,
                               const char *options, build_callback notify, void *user) {
    cl_int error = real.clBuildProgram(program, count, devices, options, notify, user);
    (error == CL_INVALID_BUILD_OPTIONS ? handles_add : handles_remove)(&badly_built, program);
    return error;
}

static cl_int abort_on_missing_log(cl_program program, cl_device_id device,
                                   cl_program_build_info name, ANSWER_ROOM) {
    if (name == CL_PROGRAM_BUILD_LOG && handles_have(&badly_built, program) && fires())
        abort();
    return real.clGetProgramBuildInfo(program, device, name, ANSWER);
}

static const char unsafe[] = " -cl-unsafe-math-optimizations";

static cl_int build_unsafely(cl_program program, cl_uint count, const cl_device_id *devices,
                             const char *options, build_callback notify, void *user) {
    char *more;
    if (!fires())
        return real.clBuildProgram(program, count, devices, options, notify, user);
    if (asprintf(&more, "%s%s", options ? options : "", unsafe) < 0)
        return CL_OUT_OF_HOST_MEMORY;
    cl_int error = real.clBuildProgram(program, count, devices, more, notify, user);
    free(more);
    return error;
}

static cl_int hide_unsafe(cl_program program, cl_device_id device, cl_program_build_info name,
                          ANSWER_ROOM) {
    char options[4096];
    if (name != CL_PROGRAM_BUILD_OPTIONS ||
        real.clGetProgramBuildInfo(program, device, name, sizeof options, options, NULL) ||
        !strstr(options, unsafe))
        return real.clGetProgramBuildInfo(program, device, name, ANSWER);
    options[strlen(options) - strlen(unsafe)] = '\0';
    return answer_with(options, strlen(options) + 1, ANSWER);
}

const struct fault program_faults[] = {
    {"sums-reassociated", "lost precision", "fp64/no-unsafe", "pocl/pocl/issues/1298",
     "floating-point sums are reordered, which undoes compensated arithmetic",
     .hooks = {.clBuildProgram = build_unsafely, .clGetProgramBuildInfo = hide_unsafe}},
    {"cache-ignores-macros", "ignored argument", "programs/source", "pocl/pocl/issues/608",
     "a source built again with other `-D` options keeps the first",
     .hooks.clBuildProgram = build_from_stale_cache},
    {"link-printf-crash", "crash", "programs/link", "KhronosGroup/OpenCL-CLHPP/issues/316",
     "linking a program that calls `printf` crashes", .hooks.clLinkProgram = link_without_printf},
    {"log-after-bad-options", "crash", "programs/after", "pocl/pocl/issues/212",
     "reading the build log after invalid options aborts",
     .hooks = {.clBuildProgram = note_bad_options, .clGetProgramBuildInfo = abort_on_missing_log}},
    {0},
};
