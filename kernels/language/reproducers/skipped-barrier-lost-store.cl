/* Shrunk from a generated kernel. The first group skips the second barrier. */
kernel void k(global uint *out) {
  uint id = get_global_id(0), group = get_group_id(0);
  barrier(CLK_LOCAL_MEM_FENCE);
  if (group != 0) barrier(CLK_LOCAL_MEM_FENCE);
  out[id] = id;
}
