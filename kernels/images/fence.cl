kernel void reread_own_write(read_write image2d_t image, global int4 *out) {
  int2 at = (int2)(get_global_id(0), 0);
  write_imagei(image, at, read_imagei(image, at) * 10);
  atomic_work_item_fence(CLK_IMAGE_MEM_FENCE, memory_order_acq_rel, memory_scope_work_item);
  out[at.x] = read_imagei(image, at) + 1;
}

kernel void read_neighbours_write(read_write image2d_t image, global int4 *out) {
  int2 at = (int2)(get_global_id(0), 0);
  write_imagei(image, at, read_imagei(image, at) * 10);
  work_group_barrier(CLK_IMAGE_MEM_FENCE);
  out[at.x] = read_imagei(image, (int2)(at.x ^ 1, 0)) + 1;
}
