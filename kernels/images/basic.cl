// Small kernels for cases whose values can be worked out on paper.
#define XY (int2)(get_global_id(0), get_global_id(1))
#define XYZ (int4)(get_global_id(0), get_global_id(1), get_global_id(2), 0)
#define INDEX                                                                           \
  (get_global_id(0) + get_global_size(0) * (get_global_id(1) + get_global_size(1) * get_global_id(2)))

constant sampler_t plain = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_NONE | CLK_FILTER_NEAREST;

kernel void read_2d(read_only image2d_t image, global float4 *out) {
  out[INDEX] = read_imagef(image, plain, XY);
}

kernel void read_3d(read_only image3d_t image, global int4 *out) {
  out[INDEX] = read_imagei(image, plain, XYZ);
}

kernel void write_2d(write_only image2d_t image, global const float4 *in) {
  write_imagef(image, XY, in[INDEX]);
}

kernel void transpose_2d(read_only image2d_t from, write_only image2d_t to) {
  write_imageui(to, (int2)(get_global_id(1), get_global_id(0)), read_imageui(from, plain, XY));
}
