#include "checks/kinds/capture/recipes.h"

#include "base/hash.h"
#include "base/text.h"
#include "base/yaml/read.h"
#include "checks/job/objects.h"
#include "opencl/clcap/stream.h"
#include "opencl/source/headers.h"
#include "os/files.h"

#include <errno.h>

static const char *text_in(ocl_operand_list list, size_t index) {
    return text_or(operand_at(list, index).text, "");
}

const char *recipe_text(struct pool *pool, struct ocl_operand recipe) {
    struct text text = {.pool = pool};
    string_list definitions =
        headers_option_values(pool, text_in(recipe.items, RECIPE_OPTIONS), "-D");
    LIST_EACH (definition, definitions)
        text_add(&text, "#define %s\n", *definition);
    for (size_t field = RECIPE_FILES; field <= RECIPE_HEADERS; field++)
        for (size_t i = 1; i < operand_at(recipe.items, field).items.count; i += 2)
            text_add(&text, "%s\n", text_in(recipe.items.items[field].items, i));
    struct ocl_operand input = operand_at(recipe.items, RECIPE_INPUT);
    for (size_t i = 0; input.kind == OPERAND_LIST && i < input.items.count; i++)
        text_add(&text, "%s\n", recipe_text(pool, input.items.items[i]));
    text_add(&text, "%s", text_or(input.text, ""));
    return text_string(&text);
}

/* The folder's name is the same in every worker, so that the driver's cache serves. */
static const char *lay_out_files(struct replay *replay, struct ocl_operand files) {
    struct pool *pool = replay->job->pool;
    const char *root =
        pool_printf(pool, "%s/h%s", replay->job->scratch, hash_hex(pool, operand_hash(0, files)));
    for (size_t i = 0; i < files.items.count && !replay->stopped; i += 2) {
        const char *name = text_in(files.items, i), *text = text_in(files.items, i + 1);
        const char *path = pool_printf(pool, "%s%s", root, name);
        if (*name != '/' || strstr(pool_printf(pool, "%s/", name), "/../"))
            replay_stop(replay, "the path of a header leaves the scratch folder");
        else if (!path_is_file(path) && !file_replace(path, text, strlen(text)))
            replay_stop(replay, "cannot write %s: %s", path, strerror(errno));
    }
    return root;
}

static const char *options_of(struct replay *replay, struct ocl_operand recipe) {
    struct text options = {.pool = replay->job->pool};
    const char *root = lay_out_files(replay, operand_at(recipe.items, RECIPE_FILES));
    const char *at = text_in(recipe.items, RECIPE_OPTIONS);
    for (const char *mark; (mark = strstr(at, RECIPE_ROOT)); at = mark + strlen(RECIPE_ROOT))
        text_add(&options, "%.*s%s", (int)(mark - at), at, root);
    bool names = !replay->timed && operand_at(recipe.items, RECIPE_INPUT).kind == OPERAND_TEXT &&
                 replay->job->device->version >= 120 && !strstr(at, "-cl-kernel-arg-info");
    text_add(&options, "%s%s", at, names ? " -cl-kernel-arg-info" : "");
    return text_string(&options);
}

static cl_program program_of_il(struct replay *replay, struct ocl_operand il,
                                struct obstacle *obstacle) {
    struct job *job = replay->job;
    if (job->device->version < (il.items.count ? 220 : 210) ||
        !*ocl_device_text(job->pool, job->device->id, CL_DEVICE_IL_VERSION)) {
        *obstacle = replay_limit(replay, "SPIR-V");
        return NULL;
    }
    cl_int error = CL_SUCCESS;
    cl_program program = OCL(clCreateProgramWithIL)(job->context, il.bytes, il.size, &error);
    program = error ? NULL : job_own_program(job, program, &error);
    LIST_EACH (constant, il.items)
        if (!error)
            error = OCL(clSetProgramSpecializationConstant)(program, (cl_uint)constant->number,
                                                            constant->size, constant->bytes);
    *obstacle = replay_refusal(replay, error);
    return error ? NULL : program;
}

static cl_int compile(struct job *job, cl_program program, const char *options,
                      ocl_operand_list headers) {
    cl_uint count = (cl_uint)headers.count / 2;
    cl_program *programs = POOL_ARRAY(job->pool, cl_program, count);
    const char **names = POOL_ARRAY(job->pool, const char *, count);
    for (size_t i = 0; i < count; i++) {
        names[i] = text_in(headers, 2 * i);
        programs[i] = job_program(job, text_in(headers, 2 * i + 1));
    }
    return OCL(clCompileProgram)(program, 1, &job->device->id, options, count,
                                 count ? programs : NULL, count ? names : NULL, NULL, NULL);
}

static const char *first_error(struct pool *pool, const char *log) {
    string_list lines = text_split(pool, log, "\n");
    LIST_EACH (line, lines)
        if (strstr(*line, "error"))
            return pool_printf(pool, "%.300s", strstr(*line, "error"));
    return NULL;
}

static struct obstacle build_obstacle(struct replay *replay, cl_program program, cl_int code,
                                      const char *options) {
    struct job *job = replay->job;
    struct obstacle obstacle = replay_refusal(replay, code);
    obstacle.log = program ? job_build_log(job, program) : "";
    const char *error = first_error(job->pool, obstacle.log),
               *standard = strstr(options, "-cl-std=CL");
    obstacle.message = text_or(error, obstacle.message);
    if (standard && ocl_parse_version(standard) > job->device->c_version)
        return replay_limit(replay, "%.*s", (int)strcspn(standard, " "), standard);
    for (const char *at = obstacle.message; (at = strstr(at, "cl_")); at++) {
        const char *name =
            pool_strndup(job->pool, at, strspn(at, "abcdefghijklmnopqrstuvwxyz0123456789_"));
        for (const char *const *maker =
                 NAMES("cl_khr_", "cl_ext_", "cl_intel_", "cl_amd_", "cl_nv_", "cl_arm_");
             *maker; maker++)
            if (text_starts_with(name, *maker) && !ocl_has_extension(job->device, name))
                return replay_limit(replay, "%s", name);
    }
    return obstacle;
}

static cl_program link_parts(struct replay *replay, ocl_operand_list parts, const char *options,
                             struct obstacle *obstacle) {
    struct job *job = replay->job;
    cl_program *inputs = POOL_ARRAY(job->pool, cl_program, parts.count);
    for (size_t i = 0; i < parts.count; i++)
        if (!(inputs[i] = recipe_follow(replay, parts.items[i], obstacle)))
            return NULL;
    cl_int error = CL_SUCCESS;
    cl_program program = OCL(clLinkProgram)(job->context, 1, &job->device->id, options,
                                            (cl_uint)parts.count, inputs, NULL, NULL, &error);
    if (!error)
        return job_own_program(job, program, &error);
    *obstacle = build_obstacle(replay, program, error, options);
    return NULL;
}

cl_program recipe_follow(struct replay *replay, struct ocl_operand recipe,
                         struct obstacle *obstacle) {
    struct job *job = replay->job;
    struct ocl_operand input = operand_at(recipe.items, RECIPE_INPUT);
    const char *options = options_of(replay, recipe);
    if (input.kind != OPERAND_LIST && !input.text && !input.bytes)
        replay_stop(replay, "a program has no source");
    if (replay->stopped)
        return NULL;
    if (input.kind == OPERAND_LIST)
        return link_parts(replay, input.items, options, obstacle);
    cl_program program =
        input.text ? job_program(job, input.text) : program_of_il(replay, input, obstacle);
    if (!program) {
        replay->stopped = !obstacle->message;
        return NULL;
    }
    cl_int code =
        recipe.number == OCL_CALL_clCompileProgram
            ? compile(job, program, options, operand_at(recipe.items, RECIPE_HEADERS).items)
            : OCL(clBuildProgram)(program, 1, &job->device->id, options, NULL, NULL);
    if (code)
        *obstacle = build_obstacle(replay, program, code, options);
    return code ? NULL : program;
}
