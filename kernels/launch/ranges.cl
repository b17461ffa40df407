/* Counts each visit, so that a work-item that runs twice shows, as does one that never runs. */
kernel void visit(global uint *visits) {
  size_t x = get_global_id(0) - get_global_offset(0), y = get_global_id(1) - get_global_offset(1);
  size_t z = get_global_id(2) - get_global_offset(2);
  atomic_inc(&visits[(z * get_global_size(1) + y) * get_global_size(0) + x]);
}

kernel void coordinates(global int *out, int width) {
  size_t x = get_global_id(0), y = get_global_id(1);
  out[y * width + x] = 10 * y + x;
}

kernel void ids(global uint4 *out) {
  out[get_global_id(0) - get_global_offset(0)] =
      (uint4)((uint)get_global_id(0), (uint)get_local_id(0), (uint)get_group_id(0),
              (uint)get_num_groups(0));
}

kernel void wide_id(global ulong *out) {
  out[get_global_id(0) - get_global_offset(0)] = get_global_id(0);
}
