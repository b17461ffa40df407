// Writes one texel for each work-item; with UPDATE, reads it first through the same argument.
// The probe defines IMAGE, AXES, DEPTH and LANES.
#if AXES == 3
#pragma OPENCL EXTENSION cl_khr_3d_image_writes : enable
#endif
#if DEPTH
#pragma OPENCL EXTENSION cl_khr_depth_images : enable
#define STORED x
#else
#define STORED xyzw
#endif

#ifdef UPDATE
#define KERNEL(suffix, color)                                                           \
  kernel void update_##suffix(read_write IMAGE image, global const float4 *at,          \
                              global const color *in, global color *out) {              \
    size_t i = get_global_id(0);                                                        \
    out[i] = (color)(read_image##suffix(image, convert_int4(at[i]).LANES));             \
    write_image##suffix(image, convert_int4(at[i]).LANES, in[i].STORED);                \
  }
#else
#define KERNEL(suffix, color)                                                           \
  kernel void write_##suffix(write_only IMAGE image, global const float4 *at,           \
                             global const color *in, global color *unused) {            \
    size_t i = get_global_id(0);                                                        \
    write_image##suffix(image, convert_int4(at[i]).LANES, in[i].STORED);                \
  }
#endif

KERNEL(f, float4)
#if !DEPTH
KERNEL(i, int4)
KERNEL(ui, uint4)
#endif
