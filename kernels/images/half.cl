#pragma OPENCL EXTENSION cl_khr_fp16 : enable

kernel void double_texels(read_only image2d_t from, write_only image2d_t to) {
  int2 at = (int2)(get_global_id(0), get_global_id(1));
  write_imageh(to, at, read_imageh(from, at) * (half)2);
}
