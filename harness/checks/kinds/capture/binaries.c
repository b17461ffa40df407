#include "checks/kinds/capture/binaries.h"

#include "checks/job/objects.h"
#include "os/files.h"

static const char *path_of(const struct job *job, const struct replay_program *program) {
    return pool_printf(job->pool, "%s/binary-%zu", job->scratch, program->number);
}

cl_program binary_load_kept(struct job *job, const struct replay_program *program) {
    size_t size = 0;
    const unsigned char *binary =
        (const unsigned char *)file_read(job->pool, path_of(job, program), SIZE_MAX / 2, &size);
    cl_int error = CL_INVALID_BINARY;
    cl_program loaded = binary ? OCL(clCreateProgramWithBinary)(job->context, 1, &job->device->id,
                                                                &size, &binary, NULL, &error)
                               : NULL;
    if (error || !job_own_program(job, loaded, &error))
        return NULL;
    return OCL(clBuildProgram)(loaded, 1, &job->device->id, "", NULL, NULL) ? NULL : loaded;
}

void binary_keep(struct job *job, const struct replay_program *program) {
    size_t size = 0;
    OCL(clGetProgramInfo)(program->handle, CL_PROGRAM_BINARY_SIZES, sizeof size, &size, NULL);
    void *binary = pool_alloc(job->pool, size, 1);
    if (size &&
        !OCL(clGetProgramInfo)(program->handle, CL_PROGRAM_BINARIES, sizeof binary, &binary, NULL))
        file_replace(path_of(job, program), binary, size);
}
