/* A barrier that nobody reaches, next to a private array.
   The fault depends on the kernel's exact shape: small rewrites pass. */
kernel void k(global uint *out, uint n) {
  uint me = get_local_id(0), p[4] = {1, 2, 3, 4};
  if (n == 0) {                        /* n is 3: nobody enters */
    p[me & 3] = min(me, 5u);
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  out[get_global_id(0)] = p[me & 3];
}
