/* Rotates a ring in place. Loading `ahead` again after the second barrier reads new values.
   The fault depends on the kernel's exact shape: small rewrites pass. */
kernel void k(global int *out) {
  local int ring[32];
  int me = get_local_id(0);
  ring[me] = 100 + me;
  barrier(CLK_LOCAL_MEM_FENCE);
  int ahead = ring[(me + 3) % 32];
  barrier(CLK_LOCAL_MEM_FENCE);
  ring[me] = ahead;
  barrier(CLK_LOCAL_MEM_FENCE);
  out[me] = ring[me];
}
