#pragma OPENCL EXTENSION cl_khr_3d_image_writes : enable

kernel void write_3d(write_only image3d_t image) {
  int4 at = (int4)(get_global_id(0), get_global_id(1), get_global_id(2), 0);
  write_imageui(image, at, (uint4)(at.x, at.y, at.z, 100 * (at.x + 2 * at.y + 4 * at.z)));
}
