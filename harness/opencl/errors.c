#include "opencl/api.h"

#include "base/text.h"
#include "opencl/constants.h"

const char *ocl_error_word(cl_int code) {
    if (code == CL_PLATFORM_NOT_FOUND_KHR)
        return "CL_PLATFORM_NOT_FOUND_KHR";
    return ocl_constant_name(FAMILY_ERROR, code);
}

const char *ocl_error_name(struct pool *pool, cl_int code) {
    const char *name = ocl_error_word(code);
    return pool_printf(pool, "%s (%d)", name ? name : "an unknown error code", code);
}

enum failure_stage ocl_call_stage(const char *call) {
    bool builds = call && (text_matches("cl[BCL]*Program*", call) ||
                           text_starts_with(call, "clCreateKernel") ||
                           text_equal(call, "clGetProgramBuildInfo"));
    return builds ? STAGE_BUILD : STAGE_LAUNCH;
}
