// Reads through a sampler that the host made. The probe defines IMAGE, DEPTH and LANES.
#if DEPTH
#pragma OPENCL EXTENSION cl_khr_depth_images : enable
#endif

#define KERNELS(suffix, color)                                                          \
  kernel void sample_##suffix(read_only IMAGE image, global const float4 *at,           \
                              global color *out, sampler_t sampler) {                   \
    size_t i = get_global_id(0);                                                        \
    out[i] = (color)(read_image##suffix(image, sampler, at[i].LANES));                  \
  }                                                                                     \
  kernel void fetch_##suffix(read_only IMAGE image, global const float4 *at,            \
                             global color *out, sampler_t sampler) {                    \
    size_t i = get_global_id(0);                                                        \
    out[i] = (color)(read_image##suffix(image, sampler, convert_int4(at[i]).LANES));    \
  }

KERNELS(f, float4)
#if !DEPTH
KERNELS(i, int4)
KERNELS(ui, uint4)
#endif
