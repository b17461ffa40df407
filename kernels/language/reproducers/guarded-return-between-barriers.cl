/* Work-items that fail the outer guard must not run the block.
   The fault depends on the kernel's exact shape: small rewrites pass. */
kernel void k(global int *out, global const int *v, int active, int len) {
  local int flag;
  int me = get_local_id(0);
  if (me == 0) flag = 10;
  barrier(CLK_LOCAL_MEM_FENCE);
  if (me < active) {
    if (me >= len) return;          /* never taken: len == active */
    if (v[me] == 9) flag = 20;      /* only v[5] is 9, and 5 is not active */
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  out[me] = flag;
}
