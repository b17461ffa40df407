/* How much host memory a call touches. */
#pragma once

#include "opencl/entry.h"

/* All 0 for what is no image. */
struct ocl_image_layout {
    cl_mem_object_type type;
    size_t pixel_bytes;
};

struct ocl_box {
    size_t row_bytes, rows, slices;
    /* 0 for no padding. */
    size_t row_pitch, slice_pitch;
};

/* 0 for an unknown format. */
size_t ocl_pixel_bytes(cl_image_format format);
/* Of the image that the call makes. */
cl_image_desc ocl_image_shape(struct ocl_invocation given);
struct ocl_image_layout ocl_image_made(struct ocl_invocation given);
bool ocl_image_has_slices(struct ocl_image_layout image);

/* Of the call's `region`. The layers of a 1D array are its slices. */
struct ocl_box ocl_image_box(struct ocl_invocation given, struct ocl_image_layout image);
/* From its first byte to its last. */
size_t ocl_box_span(struct ocl_box box);
/* The bytes at an argument; `image` is the one that the call works on, if any. */
size_t ocl_host_bytes(struct ocl_invocation given, size_t index, struct ocl_image_layout image);
