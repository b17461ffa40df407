/* Script names for the job and its device, and short ways to make the usual objects. */
#include "checks/probes/api/script/helpers.h"

#include "base/text.h"
#include "checks/job/objects.h"
#include "checks/probes/api/script/extensions.h"
#include "checks/probes/api/spirv.h"
#include "os/files.h"

enum { MAX_BINARY_BYTES = 64 << 20 };

DEFINE_NAME(platform, value_handle(call->job->device->platform))
DEFINE_NAME(device, value_handle(call->job->device->id))
DEFINE_NAME(context, value_handle(call->job->context))
DEFINE_NAME(version, value_number(call->job->device->version))
DEFINE_NAME(full_profile, value_number(call->job->device->full_profile))
DEFINE_NAME(images, value_number(call->job->device->images))
DEFINE_NAME(extensions, value_text(call->job->device->extensions))
DEFINE_NAME(features, value_text(call->job->device->features))
DEFINE_NAME(version_of_extension,
            value_number(extension_version(call->job, value_pointer(call->args[0]))))
DEFINE_NAME(newest_std, value_text(ocl_newest_std(call->job->device)))
DEFINE_NAME(source, value_text(call->job->source ? call->job->source : ""))
DEFINE_NAME(options, value_text(call->job->options))
DEFINE_NAME(code, value_number(call->run->last_code))
DEFINE_NAME(word, value_number(sizeof(void *)))

static struct value make(const struct helper_call *call, enum ocl_call entry,
                         const struct value *args) {
    struct script_result result = script_invoke(call->run, entry, args);
    job_ok(call->job, result.code);
    return value_handle(result.object);
}

static struct value buffer(const struct helper_call *call) {
    struct value given = call->args[0];
    bool filled = given.kind >= VALUE_ARRAY;
    return make(call, OCL_CALL_clCreateBuffer,
                (struct value[]){context(call), value_number(filled ? CL_MEM_COPY_HOST_PTR : 0),
                                 filled ? value_number((int64_t)value_bytes(given)) : given,
                                 filled ? given : value_number(0)});
}

static struct value read_buffer(const struct helper_call *call) {
    struct job *job = call->job;
    cl_mem memory = value_pointer(call->args[1]);
    struct value bytes =
        query_ask(job, ocl_query_find("CL_MEM_SIZE"), (struct query_subject){memory, 0});
    struct value copy =
        value_array(job->pool, (size_t)bytes.bits / sizeof(cl_uint), sizeof(cl_uint));
    if (job_passing(job))
        job_ok(job,
               OCL(clEnqueueReadBuffer)(value_pointer(call->args[0]), memory, CL_TRUE, 0,
                                        value_bytes(copy), value_pointer(copy), 0, NULL, NULL));
    return copy;
}

static struct value unbuilt(const struct helper_call *call) {
    const char *text = value_pointer(call->args[0]);
    return make(
        call, OCL_CALL_clCreateProgramWithSource,
        (struct value[]){context(call), value_number(1), value_handle(&text), value_number(0)});
}

static struct value build(const struct helper_call *call) {
    struct value program = call->args[0].kind == VALUE_TEXT ? unbuilt(call) : call->args[0];
    job_build_program(call->job, value_pointer(program), value_pointer(call->args[1]));
    return program;
}

static struct value compile(const struct helper_call *call) {
    struct value program = call->args[0].kind == VALUE_TEXT ? unbuilt(call) : call->args[0];
    struct value args[9] = {program, [3] = call->args[1]};
    make(call, OCL_CALL_clCompileProgram, args);
    if (call->run->last_code && program.bits)
        job_evidence(call->job, "build_log", job_build_log(call->job, value_pointer(program)));
    return program;
}

static struct value kernel(const struct helper_call *call) {
    struct value made = make(call, OCL_CALL_clCreateKernel, call->args);
    for (size_t i = 2; i < call->count && job_passing(call->job); i++) {
        struct value given = call->args[i];
        cl_uint number = (cl_uint)given.bits, index = (cl_uint)i - 2;
        void *pointer = value_pointer(given);
        if (given.kind == VALUE_NUMBER)
            job_set_arg(call->job, value_pointer(made), index, sizeof number, &number);
        else if (given.kind == VALUE_HANDLE)
            job_set_arg(call->job, value_pointer(made), index, sizeof pointer, &pointer);
        else
            job_set_arg(call->job, value_pointer(made), index, value_bytes(given), pointer);
    }
    return made;
}

static struct value launch(const struct helper_call *call) {
    size_t global = (size_t)call->args[2].bits;
    struct value args[9] = {call->args[0], call->args[1],
                            value_number(1), [4] = value_handle(&global)};
    return make(call, OCL_CALL_clEnqueueNDRangeKernel, args);
}

/* By its extension's name, since few ICD loaders export the one of OpenCL 3.1. */
static struct value suggested_local_size(const struct helper_call *call) {
    struct job *job = call->job;
    struct value global = call->args[2];
    struct value local = value_array(job->pool, global.count, sizeof(size_t));
    cl_int(CL_API_CALL * suggest)(cl_command_queue, cl_kernel, cl_uint, const size_t *,
                                  const size_t *, size_t *) = NULL;
    const char *name = "clGetKernelSuggestedLocalWorkSizeKHR";
    void *address = OCL(clGetExtensionFunctionAddressForPlatform)(job->device->platform, name);
    memcpy(&suggest, &address, sizeof address);
    if (!suggest) {
        job_fail(job, "the platform has no %s", name);
        return local;
    }
    cl_int error =
        suggest(value_pointer(call->args[0]), value_pointer(call->args[1]), (cl_uint)global.count,
                NULL, value_pointer(global), value_pointer(local));
    if (error)
        job_fail(job, "%s returned %s", name, ocl_error_name(job->pool, error));
    return local;
}

static struct value binary(const struct helper_call *call) {
    struct job *job = call->job;
    cl_program program = value_pointer(call->args[0]);
    struct value sizes = query_ask(job, ocl_query_find("CL_PROGRAM_BINARY_SIZES"),
                                   (struct query_subject){program, 0});
    int64_t size = sizes.count == 1 ? value_element(sizes, 0) : 0;
    if (size <= 0 || size > MAX_BINARY_BYTES) {
        job_fail(job, "CL_PROGRAM_BINARY_SIZES is %s", value_describe(job->pool, sizes));
        return value_number(0);
    }
    struct value copy = value_array(job->pool, (size_t)size, 1);
    void *target = value_pointer(copy);
    job_ok(job, OCL(clGetProgramInfo)(program, CL_PROGRAM_BINARIES, sizeof target, &target, NULL));
    return copy;
}

static struct value spirv(const struct helper_call *call) {
    struct spirv_module module =
        spirv_assemble(call->job->pool, value_pointer(call->args[0]), (unsigned)call->args[1].bits);
    if (module.error)
        job_error(call->job, "the case's SPIR-V cannot be assembled: %s", module.error);
    return (struct value){VALUE_ARRAY, (intptr_t)module.words.items, module.words.count,
                          sizeof(uint32_t)};
}

static struct value folder_with(const struct helper_call *call) {
    struct pool *pool = call->job->pool;
    const char *folder = folder_temporary(pool), *name = path_name(value_pointer(call->args[0]));
    if (folder && file_replace(path_join(pool, folder, name), value_pointer(call->args[1]),
                               call->args[1].count))
        return value_text(folder);
    job_error(call->job, "cannot write %s in a temporary folder", name);
    return value_text("");
}

static struct value own_device(const struct helper_call *call) {
    script_own(call->run, value_pointer(call->args[0]), OCL_CALL_clReleaseDevice);
    return value_handle(value_pointer(call->args[0]));
}

const struct helper object_helpers[] = {
    {"platform", NULL, platform, VALUE_HANDLE, "platform"},
    {"device", NULL, device, VALUE_HANDLE, "device"},
    {"context", NULL, context, VALUE_HANDLE, "context"},
    /* As in struct ocl_device. */
    {"version", NULL, version, VALUE_NUMBER, "device_version"},
    {"full_profile", NULL, full_profile, VALUE_NUMBER, "has_full_profile"},
    {"images", NULL, images, VALUE_NUMBER, "has_images"},
    {"extensions", NULL, extensions, VALUE_TEXT, "device_extensions"},
    {"features", NULL, features, VALUE_TEXT, "device_features"},
    {"newest_std", NULL, newest_std, VALUE_TEXT, "newest_std"},
    /* (extension): its cl_version, or 0. */
    {"extension_version", "t", version_of_extension, VALUE_NUMBER, "extension_version"},
    /* The case's own. */
    {"source", NULL, source, VALUE_TEXT, NULL},
    {"options", NULL, options, VALUE_TEXT, NULL},
    /* What the last call returned. */
    {"code", NULL, code, VALUE_NUMBER, "code"},
    /* The bytes of a handle or a size_t. */
    {"word", NULL, word, VALUE_NUMBER, NULL},
    /* (bytes) or (contents) */
    {"buffer", "v", buffer, VALUE_HANDLE, "empty_buffer"},
    /* (queue, buffer): waits, and gives its cl_uints. */
    {"read", "hh", read_buffer, VALUE_ARRAY, "read_uints"},
    /* (source), and (source or program, options): a program. */
    {"unbuilt", "t", unbuilt, VALUE_HANDLE, "program_from"},
    {"build", "vt", build, VALUE_HANDLE, "built"},
    {"compile", "vt", compile, VALUE_HANDLE, "compiled"},
    /* (program, name, arguments...), where a number is a cl_uint and an array is passed whole. */
    {"kernel", "ht*", kernel, VALUE_HANDLE, "KERNEL"},
    /* (queue, kernel, work-items) */
    {"launch", "hhn", launch, VALUE_NUMBER, "launch"},
    /* (queue, kernel, global sizes) */
    {"suggested_local_size", "hha", suggested_local_size, VALUE_ARRAY, "suggested_local_size"},
    /* (program) */
    {"binary", "h", binary, VALUE_ARRAY, "binary_of"},
    /* (assembly, version): a SPIR-V module. */
    {"spirv", "tn", spirv, VALUE_ARRAY, NULL},
    /* (file name, contents): a temporary folder's path. */
    {"folder_with", "tt", folder_with, VALUE_TEXT, "folder_with"},
    /* (sub-device): released when the check ends. */
    {"own_device", "h", own_device, VALUE_HANDLE, "own_device"},
    {0},
};
