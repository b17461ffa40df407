/* A real driver that claims all of SPIR-V, keeps each module in a file, and runs none of them.
 *
 *   IL_DRIVER  the real driver's library
 *   IL_FOLDER  gets the files */
#include "tests/wrap_driver.h"

#include <stdio.h>

static cl_icd_dispatch real;
/* Stands for every module, in the one context that a worker has. */
static cl_program idle_program;

static cl_int device_info(cl_device_id device, cl_device_info name, size_t room, void *value,
                          size_t *needed) {
    const char *text =
        name == CL_DEVICE_IL_VERSION
            ? "SPIR-V_1.0 SPIR-V_1.1 SPIR-V_1.2 SPIR-V_1.3 SPIR-V_1.4 SPIR-V_1.5 SPIR-V_1.6"
        : name == CL_DEVICE_EXTENSIONS ? "cl_khr_fp16 cl_khr_fp64"
                                       : NULL;
    if (!text)
        return real.clGetDeviceInfo(device, name, room, value, needed);
    if (needed)
        *needed = strlen(text) + 1;
    if (value)
        snprintf(value, room, "%s", text);
    return CL_SUCCESS;
}

static cl_program create_program(cl_context context, const void *module, size_t size,
                                 cl_int *error) {
    static const char *idle =
        "#define IDLE(n) kernel void width##n(global int *a, global int *b, constant int *c, "
        "local int *d) {}\nIDLE(1) IDLE(2) IDLE(3) IDLE(4) IDLE(8) IDLE(16)";
    static int count;
    char path[4096];
    snprintf(path, sizeof path, "%s/%d-%d.spv", getenv("IL_FOLDER"), getpid(), count++);
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(module, 1, size, file) != size || fclose(file))
        abort();
    if (!idle_program) {
        idle_program = real.clCreateProgramWithSource(context, 1, &idle, NULL, NULL);
        real.clBuildProgram(idle_program, 0, NULL, "", NULL, NULL);
    }
    *error = real.clRetainProgram(idle_program);
    return idle_program;
}

static cl_int build_program(cl_program program, cl_uint count, const cl_device_id *devices,
                            const char *options, void (*notify)(cl_program, void *), void *user) {
    return program == idle_program
               ? CL_SUCCESS
               : real.clBuildProgram(program, count, devices, options, notify, user);
}

static cl_int specialize(cl_program program, cl_uint id, size_t size, const void *value) {
    (void)program, (void)id, (void)size, (void)value;
    return CL_SUCCESS;
}

static const char *wrapped_library(void) {
    return getenv("IL_DRIVER");
}

static void patch(cl_icd_dispatch *table) {
    real = *table;
    table->clGetDeviceInfo = device_info;
    table->clCreateProgramWithIL = create_program;
    table->clBuildProgram = build_program;
    table->clSetProgramSpecializationConstant = specialize;
}
