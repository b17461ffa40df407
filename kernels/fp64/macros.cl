kernel void report(global uint *out) {
#ifdef cl_khr_fp64
  out[0] = 1;
#endif
#ifdef __opencl_c_fp64
  out[1] = 1;
#endif
}
