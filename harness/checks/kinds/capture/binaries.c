#include "checks/kinds/capture/binaries.h"

#include "checks/job/objects.h"
#include "os/files.h"

static const char *path_of(const struct job *job, size_t number) {
    return pool_printf(job->pool, "%s/binary-%zu", job->scratch, number);
}

cl_program binary_load_kept(struct job *job, size_t number) {
    size_t size = 0;
    const unsigned char *binary =
        (const unsigned char *)file_read(job->pool, path_of(job, number), SIZE_MAX / 2, &size);
    cl_int error = CL_INVALID_BINARY;
    cl_program loaded = binary ? OCL(clCreateProgramWithBinary)(job->context, 1, &job->device->id,
                                                                &size, &binary, NULL, &error)
                               : NULL;
    if (error || !job_own_program(job, loaded, &error))
        return NULL;
    return OCL(clBuildProgram)(loaded, 1, &job->device->id, "", NULL, NULL) ? NULL : loaded;
}

void binary_keep(struct job *job, size_t number, cl_program program) {
    size_t size = 0;
    OCL(clGetProgramInfo)(program, CL_PROGRAM_BINARY_SIZES, sizeof size, &size, NULL);
    void *binary = pool_alloc(job->pool, size, 1);
    if (size && !OCL(clGetProgramInfo)(program, CL_PROGRAM_BINARIES, sizeof binary, &binary, NULL))
        file_replace(path_of(job, number), binary, size);
}
