#include "opencl/clcap/stream.h"

#include "base/text.h"

bool clcap_holds_call(enum ocl_call call) {
    static const enum ocl_call others[] = {
        OCL_CALL_clCreatePipe,          OCL_CALL_clEnqueueMapBuffer,
        OCL_CALL_clEnqueueMapImage,     OCL_CALL_clEnqueueUnmapMemObject,
        OCL_CALL_clEnqueueSVMMap,       OCL_CALL_clEnqueueSVMUnmap,
        OCL_CALL_clEnqueueNativeKernel, OCL_NO_CALL};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        if (call == others[i])
            return false;
    const struct ocl_entry *entry = &ocl_entries[call];
    for (const enum ocl_object_kind *kind = (enum ocl_object_kind[]){OBJECT_MEM, OBJECT_SAMPLER, 0};
         *kind; kind++)
        if (entry->result.object == *kind || call == ocl_object_types[*kind].retain ||
            call == ocl_object_types[*kind].release)
            return true;
    if (call == OCL_CALL_clSVMAlloc || call == OCL_CALL_clSVMFree)
        return true;
    if (!text_starts_with(entry->name, "clEnqueue") || entry->arity < 2)
        return false;
    const struct ocl_parameter *first = &entry->parameters[1];
    return first->object == OBJECT_MEM || call == OCL_CALL_clEnqueueSVMMemFill ||
           call == OCL_CALL_clEnqueueSVMMemcpy;
}
