#include "checks/job/spirv.h"

#include "base/text.h"
#include "opencl/trace.h"

/* OpenCL SPIR-V Environment, Required Capabilities: the optional ones, and what grants each. */
static const struct {
    uint32_t capability;
    const char *needs;
} optional_capabilities[] = {
    {9, "cl_khr_fp16"},
    {10, "cl_khr_fp64"},
    {12, "cl_khr_int64_base_atomics"},
    {13, "__opencl_c_images"},
    {14, "__opencl_c_read_write_images"},
    {17, "__opencl_c_pipes"},
    {19, "__opencl_c_device_enqueue"},
    {38, "__opencl_c_generic_address_space"},
    {63, "cl_khr_subgroup_non_uniform_arithmetic"},
    {64, "cl_khr_subgroup_ballot"},
    {65, "cl_khr_subgroup_shuffle"},
    {66, "cl_khr_subgroup_shuffle_relative"},
    {67, "cl_khr_subgroup_clustered_reduce"},
    {5568, "cl_intel_subgroups"},
};

bool job_takes_spirv(struct job *job, unsigned version, unsigned address_bits) {
    /* A trace is of a case that has run, and its stand-in driver lists no versions. */
    if (trace_is_recording())
        return true;
    const char *listed = ocl_device_text(job->pool, job->device->id, CL_DEVICE_IL_VERSION);
    unsigned major = version / 100, minor = version / 10 % 10;
    if (!strstr(listed, "SPIR-V"))
        return job_skip(job, "requires SPIR-V");
    if (!text_has_word(listed, pool_printf(job->pool, "SPIR-V_%u.%u", major, minor)))
        return job_skip(job, "requires SPIR-V %u.%u (the device has %s)", major, minor,
                        text_trim(job->pool, listed));
    if (job->device->version < 210)
        return job_skip(job, "requires OpenCL 2.1, to load SPIR-V");
    return ocl_device_number(job->device->id, CL_DEVICE_ADDRESS_BITS) == address_bits ||
           job_skip(job, "requires %u-bit addresses, as the module has", address_bits);
}

bool job_takes_module(struct job *job, const struct spirv_outline *module,
                      const spirv_constant_list *constants) {
    if (!job_takes_spirv(job, module->version, module->address_bits))
        return false;
    if (constants->count && job->device->version < 220)
        return job_skip(job, "requires OpenCL 2.2, to set specialization constants");
    LIST_EACH (capability, module->capabilities) {
        for (size_t i = 0; i < COUNT_OF(optional_capabilities); i++) {
            const char *needs = optional_capabilities[i].needs;
            if (optional_capabilities[i].capability == *capability &&
                !ocl_has_extension(job->device, needs) && !ocl_has_feature(job->device, needs))
                return job_skip(job, "requires %s, for a capability of the module", needs);
        }
    }
    return true;
}

cl_int spirv_specialize(cl_program program, const spirv_constant_list *constants) {
    LIST_EACH (constant, *constants) {
        const struct scalar_type *type = constant->type ? constant->type : SCALAR(UCHAR);
        uint64_t value = 0;
        scalar_store(type, &value, 0, constant->bits);
        cl_int code =
            OCL(clSetProgramSpecializationConstant)(program, constant->id, type->size, &value);
        if (code != CL_SUCCESS)
            return code;
    }
    return CL_SUCCESS;
}
