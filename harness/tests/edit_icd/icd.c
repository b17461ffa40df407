/* A real driver whose compiler is given edited source, to plant one exact fault.
 *
 *   EDIT_DRIVER   the real driver's library
 *   EDIT_FROM     a text; the first in each program becomes
 *   EDIT_TO       this
 *   EDIT_KERNELS  a file that gets a line with the name of each kernel that is created */
#include "tests/wrap_driver.h"

#include <stdio.h>

static cl_icd_dispatch real;

static cl_program create_program(cl_context context, cl_uint count, const char **strings,
                                 const size_t *lengths, cl_int *error) {
    const char *from = getenv("EDIT_FROM"), *to = getenv("EDIT_TO");
    const char *found = from && to && count == 1 && !lengths ? strstr(strings[0], from) : NULL;
    char *edited = NULL;
    if (!found || asprintf(&edited, "%.*s%s%s", (int)(found - strings[0]), strings[0], to,
                           found + strlen(from)) < 0)
        return real.clCreateProgramWithSource(context, count, strings, lengths, error);
    cl_program program =
        real.clCreateProgramWithSource(context, 1, (const char **)&edited, NULL, error);
    free(edited);
    return program;
}

static cl_kernel create_kernel(cl_program program, const char *name, cl_int *error) {
    const char *path = getenv("EDIT_KERNELS");
    FILE *log = path ? fopen(path, "a") : NULL;
    if (log) {
        fprintf(log, "%s\n", name);
        fclose(log);
    }
    return real.clCreateKernel(program, name, error);
}

static const char *wrapped_library(void) {
    return getenv("EDIT_DRIVER");
}

static void patch(cl_icd_dispatch *table) {
    real = *table;
    table->clCreateProgramWithSource = create_program;
    table->clCreateKernel = create_kernel;
}
