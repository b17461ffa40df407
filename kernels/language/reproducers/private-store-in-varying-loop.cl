/* The loop's length differs between work-items, and its index does not.
   The fault depends on the kernel's exact shape: small rewrites pass. */
kernel void k(global uint *out) {
  uint me = get_local_id(0), p[4] = {1, 2, 3, 4};
  for (uint i = 0; i < (me & 3); i++) p[clz(i) & 3] = me;   /* slots 0, 3, 2 */
  out[me] = p[me & 3];
}
