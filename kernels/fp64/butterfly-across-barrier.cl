/* Two butterfly steps, with both private values live across the barrier.
   The fault depends on the kernel's exact shape: small rewrites pass. */
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
kernel void k(global double *out, global const double *in) {
  int i = get_global_id(0);
  double p = in[3*i], q = in[3*i+1], w = in[3*i+2], old;
  old = p; p = fma(w, q, old); q = fma(-w, q, old);
  barrier(CLK_LOCAL_MEM_FENCE);
  old = p; p = fma(w, q, old); q = fma(-w, q, old);
  out[2*i] = p; out[2*i+1] = q;
}
