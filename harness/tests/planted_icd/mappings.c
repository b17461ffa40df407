/* Maps that show the host other memory than the buffer's. */
#include "tests/planted_icd/planted.h"

#include <stdlib.h>
#include <string.h>

/* The real mapping's address is kept this far before its stand-in. */
enum { HEAD = 4096 };

static struct handles stand_ins;

static void *stand_in_for(void *mapped, size_t size) {
    void *block;
    if (!mapped || !fires() || posix_memalign(&block, HEAD, HEAD + size))
        return mapped;
    *(void **)block = mapped;
    void *shown = memset((char *)block + HEAD, 0, size);
    handles_add(&stand_ins, shown);
    return shown;
}

static cl_int unmap_stand_in(cl_command_queue queue, cl_mem buffer, void *shown, WAIT_LIST) {
    if (!handles_have(&stand_ins, shown))
        return real.clEnqueueUnmapMemObject(queue, buffer, shown, WAITS);
    void **block = (void *)((char *)shown - HEAD);
    cl_int error = real.clEnqueueUnmapMemObject(queue, buffer, *block, WAITS);
    if (!error) {
        handles_remove(&stand_ins, shown);
        free(block);
    }
    return error;
}

static cl_mem_flags flags_of(cl_mem buffer) {
    cl_mem_flags flags = 0;
    real.clGetMemObjectInfo(buffer, CL_MEM_FLAGS, sizeof flags, &flags, NULL);
    return flags;
}

static void *map_without_copy_back(cl_command_queue queue, cl_mem buffer, cl_bool blocking,
                                   cl_map_flags flags, size_t offset, size_t size, WAIT_LIST,
                                   cl_int *error) {
    void *mapped =
        real.clEnqueueMapBuffer(queue, buffer, blocking, flags, offset, size, WAITS, error);
    bool lost =
        flags == CL_MAP_WRITE_INVALIDATE_REGION && !(flags_of(buffer) & CL_MEM_USE_HOST_PTR);
    return lost ? stand_in_for(mapped, size) : mapped;
}

static void *map_stale_sub_buffer(cl_command_queue queue, cl_mem buffer, cl_bool blocking,
                                  cl_map_flags flags, size_t offset, size_t size, WAIT_LIST,
                                  cl_int *error) {
    void *mapped =
        real.clEnqueueMapBuffer(queue, buffer, blocking, flags, offset, size, WAITS, error);
    cl_mem parent = NULL;
    real.clGetMemObjectInfo(buffer, CL_MEM_ASSOCIATED_MEMOBJECT, sizeof parent, &parent, NULL);
    bool stale = parent && flags & CL_MAP_READ && flags_of(parent) & CL_MEM_ALLOC_HOST_PTR;
    return stale ? stand_in_for(mapped, size) : mapped;
}

const struct fault mapping_faults[] = {
    {"invalidating-map-lost", "wrong value", "map sequence", "intel/llvm/pull/19028",
     "what is written to a map with `CL_MAP_WRITE_INVALIDATE_REGION` never reaches the buffer",
     UNSEEN,
     .hooks = {.clEnqueueMapBuffer = map_without_copy_back,
               .clEnqueueUnmapMemObject = unmap_stand_in}},
    {"pinned-sub-buffer-stale", "wrong value", "sub-buffer sequence", "Xilinx/XRT/issues/5255",
     "a map of a sub-buffer of a `CL_MEM_ALLOC_HOST_PTR` buffer shows none of its data", UNSEEN,
     .hooks = {.clEnqueueMapBuffer = map_stale_sub_buffer,
               .clEnqueueUnmapMemObject = unmap_stand_in}},
    {0},
};
