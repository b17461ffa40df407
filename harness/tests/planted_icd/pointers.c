/* Faults of shared virtual memory, and of Intel's unified shared memory. */
#include "tests/planted_icd/planted.h"

#include <CL/cl_ext.h>
#include <dlfcn.h>

static cl_int copy_unless_static(cl_command_queue queue, cl_bool blocking, void *to,
                                 const void *from, size_t size, WAIT_LIST) {
    Dl_info image;
    if (dladdr(from, &image) && fires())
        return CL_OUT_OF_RESOURCES;
    return real.clEnqueueSVMMemcpy(queue, blocking, to, from, size, WAITS);
}

static cl_int refuse_usm_list(cl_kernel kernel, cl_kernel_exec_info name, size_t size,
                              const void *value) {
    if (name == CL_KERNEL_EXEC_INFO_USM_PTRS_INTEL && fires())
        return CL_INVALID_VALUE;
    return real.clSetKernelExecInfo(kernel, name, size, value);
}

const struct fault pointer_faults[] = {
    {"svm-copy-from-static", "wrong error code", "svm", "cpc/hipcl/issues/22",
     "an SVM copy from a program's static data gives `CL_OUT_OF_RESOURCES`", UNSEEN,
     .hooks.clEnqueueSVMMemcpy = copy_unless_static},
    {"usm-pointer-list-refused", "wrong error code", "usm", "intel/compute-runtime/issues/748",
     "a kernel cannot be told which USM pointers it reaches indirectly", UNSEEN,
     .hooks.clSetKernelExecInfo = refuse_usm_list},
    {0},
};
