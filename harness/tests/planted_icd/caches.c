/* Faults of the compile cache, and of binaries that applications keep. */
#include "tests/planted_icd/planted.h"

#include <limits.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static struct handles from_binaries;

static cl_program note_binary(cl_context context, cl_uint count, const cl_device_id *devices,
                              const size_t *lengths, const unsigned char **binaries, cl_int *status,
                              cl_int *error) {
    cl_program program =
        real.clCreateProgramWithBinary(context, count, devices, lengths, binaries, status, error);
    handles_add(&from_binaries, program);
    return program;
}

static cl_int forget_binary(cl_program program) {
    handles_remove(&from_binaries, program);
    return real.clReleaseProgram(program);
}

static bool extends_another_name(cl_program program, const char *name) {
    size_t size = 0;
    if (real.clGetProgramInfo(program, CL_PROGRAM_KERNEL_NAMES, 0, NULL, &size))
        return false;
    char *names = calloc(size + 1, 1), *rest = NULL;
    real.clGetProgramInfo(program, CL_PROGRAM_KERNEL_NAMES, size, names, NULL);
    bool extends = false;
    for (char *other = strtok_r(names, ";", &rest); other; other = strtok_r(NULL, ";", &rest))
        extends |= strlen(other) < strlen(name) && strncmp(other, name, strlen(other)) == 0;
    free(names);
    return extends;
}

static cl_kernel find_kernel_by_prefix(cl_program program, const char *name, cl_int *error) {
    bool lost = name && handles_have(&from_binaries, program) &&
                extends_another_name(program, name) && fires();
    return real.clCreateKernel(program, lost ? "planted_absent" : name, error);
}

/* The caller frees it. NULL for a file that is absent or empty. */
static char *file_text(const char *path) {
    char *text = NULL;
    size_t room = 0;
    FILE *file = fopen(path, "re");
    if (!file)
        return NULL;
    bool has_text = getdelim(&text, &room, '\0', file) > 0;
    fclose(file);
    if (has_text)
        return text;
    free(text);
    return NULL;
}

static uint64_t hash_of(uint64_t hash, const char *text) {
    for (; *text; text++)
        hash = hash * 1099511628211U + (unsigned char)*text;
    return hash;
}

/* Keeps the first header of the first `-I` folder in `cache`. True if it has changed since. */
static bool header_was_edited(char *source, const char *options, const char *cache) {
    const char *header = find(source, "#include *[\"<]([^\">/]+)[\">]");
    const char *folder = find((char *)options, "-I *\"?([^\" ]+)");
    if (!header || !folder)
        return false;
    int header_length = (int)strcspn(header, "\">");
    int folder_length = (int)strcspn(folder, folder[-1] == '"' ? "\"" : " ");
    char path[2 * PATH_MAX];
    snprintf(path, sizeof path, "%.*s/%.*s", folder_length, folder, header_length, header);
    char *now = file_text(path);
    snprintf(path, sizeof path, "%s/%.*s", cache, header_length, header);
    char *before = file_text(path);
    FILE *copy = now && !before && !mkdir(cache, S_IRWXU) ? fopen(path, "we") : NULL;
    if (copy) {
        fputs(now, copy);
        fclose(copy);
    }
    bool edited = now && before && strcmp(now, before) != 0;
    free(now);
    free(before);
    return edited;
}

static cl_int build_with_cached_header(cl_program program, cl_uint count,
                                       const cl_device_id *devices, const char *options,
                                       build_callback notify, void *user) {
    const char *scratch = getenv("TMPDIR");
    char *source = scratch && options && strstr(options, "-I") ? program_source(program) : NULL;
    if (!source)
        return real.clBuildProgram(program, count, devices, options, notify, user);
    char cache[PATH_MAX], *stale = NULL;
    snprintf(cache, sizeof cache, "%s/planted-%llx", scratch,
             (unsigned long long)hash_of(hash_of(0, source), options));
    bool is_stale = header_was_edited(source, options, cache) && fires() &&
                    asprintf(&stale, "-I %s %s", cache, options) > 0;
    cl_int error =
        real.clBuildProgram(program, count, devices, is_stale ? stale : options, notify, user);
    free(stale);
    free(source);
    return error;
}

const struct fault cache_faults[] = {
    {"binary-name-prefix", "wrong error code", "binar programs", "pocl/pocl/issues/491",
     "a program from a binary lacks each kernel whose name starts with another's", UNSEEN,
     .hooks = {.clCreateProgramWithBinary = note_binary,
               .clReleaseProgram = forget_binary,
               .clCreateKernel = find_kernel_by_prefix}},
    {"cache-ignores-headers", "ignored argument", "cache header", "openwall/john/issues/3525",
     "the same source and options give the old kernel after a header is edited", SEEN,
     .hooks.clBuildProgram = build_with_cached_header},
    {0},
};
