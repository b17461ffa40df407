// Reads through samplers that the program declares, which a compiler can fold into the read.
// `mode` counts as the probe's table of modes does. The probe defines IMAGE, DEPTH and LANES.
#if DEPTH
#pragma OPENCL EXTENSION cl_khr_depth_images : enable
#endif

#define SAMPLERS(name, filter)                                                          \
  constant sampler_t name##0 = filter | CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_NONE; \
  constant sampler_t name##1 = filter | CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE; \
  constant sampler_t name##2 = filter | CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP; \
  constant sampler_t name##3 = filter | CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_NONE;  \
  constant sampler_t name##4 = filter | CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_CLAMP_TO_EDGE; \
  constant sampler_t name##5 = filter | CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_CLAMP; \
  constant sampler_t name##6 = filter | CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_REPEAT; \
  constant sampler_t name##7 = filter | CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_MIRRORED_REPEAT;

SAMPLERS(nearest, CLK_FILTER_NEAREST)
SAMPLERS(linear, CLK_FILTER_LINEAR)

// Every read is made, so that none is merged with another: sampler-per-branch.cl tests that.
// Those of the other modes go to a place inside the image.
#define TRY(read, first, name, n)                                                       \
  got[first + n] = read(image, name##n, (mode == first + n ? where : inside).LANES);
#define UNNORMALIZED(read, first, name)                                                 \
  TRY(read, first, name, 0) TRY(read, first, name, 1) TRY(read, first, name, 2)
#define ALL(read, first, name)                                                          \
  UNNORMALIZED(read, first, name) TRY(read, first, name, 3) TRY(read, first, name, 4)   \
  TRY(read, first, name, 5) TRY(read, first, name, 6) TRY(read, first, name, 7)

#define KERNELS(suffix, color, filtered)                                                \
  kernel void fetch_##suffix(read_only IMAGE image, global const float4 *at,            \
                             global color *out, int mode) {                             \
    size_t i = get_global_id(0);                                                        \
    int4 where = convert_int4(at[i]), inside = 0;                                       \
    volatile color got[3];                                                              \
    UNNORMALIZED(read_image##suffix, 0, nearest)                                        \
    out[i] = got[mode];                                                                 \
  }                                                                                     \
  kernel void sample_##suffix(read_only IMAGE image, global const float4 *at,           \
                              global color *out, int mode) {                            \
    size_t i = get_global_id(0);                                                        \
    float4 where = at[i], inside = 0.5f;                                                \
    volatile color got[19];                                                             \
    ALL(read_image##suffix, 3, nearest)                                                 \
    filtered                                                                            \
    out[i] = got[mode];                                                                 \
  }

KERNELS(f, float4, ALL(read_imagef, 11, linear))
#if !DEPTH
KERNELS(i, int4, ;)
KERNELS(ui, uint4, ;)
#endif
