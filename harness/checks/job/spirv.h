/* Programs from SPIR-V modules. */
#pragma once

#include "checks/job/job.h"
#include "opencl/spirv/module.h"

/* Skips the result unless the device takes modules of this version and pointer size. */
bool job_takes_spirv(struct job *job, unsigned version, unsigned address_bits);
/* The same, and also unless it has the module's capabilities and can set the constants. */
bool job_takes_module(struct job *job, const struct spirv_outline *module,
                      const spirv_constant_list *constants);
/* Returns the code of the first call that fails. */
cl_int spirv_specialize(cl_program program, const spirv_constant_list *constants);
