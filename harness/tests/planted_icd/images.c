/* Faults of images. */
#include "tests/planted_icd/planted.h"

#include <signal.h>

static size_t image_size(cl_mem image, cl_image_info name) {
    size_t size = 0;
    real.clGetImageInfo(image, name, sizeof size, &size, NULL);
    return size;
}

static cl_int write_whole_rows(cl_command_queue queue, cl_mem image, cl_bool blocking,
                               const size_t *origin, const size_t *region, size_t row, size_t slice,
                               const void *from, WAIT_LIST) {
    if (!row && !slice && image_size(image, CL_IMAGE_HEIGHT) && fires())
        row = image_size(image, CL_IMAGE_WIDTH) * image_size(image, CL_IMAGE_ELEMENT_SIZE);
    return real.clEnqueueWriteImage(queue, image, blocking, origin, region, row, slice, from,
                                    WAITS);
}

static cl_int copy_as_buffers(cl_command_queue queue, cl_mem from, cl_mem to, const size_t *source,
                              const size_t *target, const size_t *region, WAIT_LIST) {
    cl_int error = real.clEnqueueCopyImage(queue, from, to, source, target, region, WAITS);
    return error || !fires() ? error : CL_INVALID_MEM_OBJECT;
}

static cl_int fill_flat_only(cl_command_queue queue, cl_mem image, const void *color,
                             const size_t *origin, const size_t *region, WAIT_LIST) {
    if (image_size(image, CL_IMAGE_DEPTH) > 1 && fires())
        raise(SIGSEGV);
    return real.clEnqueueFillImage(queue, image, color, origin, region, WAITS);
}

const struct fault image_faults[] = {
    {"write-image-default-pitch", "wrong value", "images", "kpet/clvk/pull/284",
     "a write's default pitch is the image's width, not the region's",
     .hooks.clEnqueueWriteImage = write_whole_rows},
    {"image-channels-equal", "wrong value", "images", "intel/compute-runtime/issues/379",
     "`write_imageui` stores red in green and blue too",
     .prelude = "#undef write_imageui\n#define write_imageui(image, at, ...) "
                "write_imageui(image, at, ((uint4)(__VA_ARGS__)).xxxw)",
     .mentions = "write_image"},
    {"copy-image-refused", "wrong error code", "images", "pocl/pocl/issues/272",
     "a copy between images gives `CL_INVALID_MEM_OBJECT`",
     .hooks.clEnqueueCopyImage = copy_as_buffers},
    {"fill-3d-image-crash", "crash", "images", "FAST-Imaging/FAST/issues/63",
     "filling a 3D image crashes", .hooks.clEnqueueFillImage = fill_flat_only},
    {"integer-image-alpha", "wrong value", "images", "pocl/pocl/pull/2255",
     "`read_imageui` of a `CL_R` or `CL_RG` image gives an alpha of 0", UNSEEN,
     .prelude = REDEFINE("read_imageui", "image, ...",
                         "({ uint4 r_ = real(image, __VA_ARGS__); "
                         "int order_ = get_image_channel_order(image); "
                         "r_.w = order_ == CLK_R || order_ == CLK_RG ? 0 : r_.w; r_; })"),
     .mentions = "read_image(ui|[^a-z])"},
    {0},
};
