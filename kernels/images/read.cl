// Reads one texel for each work-item. The probe defines IMAGE, DEPTH and LANES.
#if DEPTH
#pragma OPENCL EXTENSION cl_khr_depth_images : enable
#endif

#if __OPENCL_VERSION__ >= 120
#define READ(function, image, at) function(image, at)
#else
constant sampler_t plain = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_NONE | CLK_FILTER_NEAREST;
#define READ(function, image, at) function(image, plain, at)
#endif

#define KERNEL(suffix, color)                                                           \
  kernel void read_##suffix(read_only IMAGE image, global const float4 *at,             \
                            global const color *unused, global color *out) {            \
    size_t i = get_global_id(0);                                                        \
    out[i] = (color)(READ(read_image##suffix, image, convert_int4(at[i]).LANES));       \
  }

KERNEL(f, float4)
#if !DEPTH
KERNEL(i, int4)
KERNEL(ui, uint4)
#endif
