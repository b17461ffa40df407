/* Shrunk from a generated kernel. n is 4, so everybody reaches the barrier. */
kernel void k(global uint *out, uint n) {
  uint id = get_global_id(0), me = get_local_id(0), value = id;
  switch (n) {
  case 0: break;
  case 2: value = me; break;
  default: barrier(CLK_LOCAL_MEM_FENCE);
  }
  out[id] = value;
}
