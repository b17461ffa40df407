#pragma OPENCL EXTENSION cl_khr_fp64 : enable

kernel void k(global const T *a, global const T *b, global const T *c, global T *out) {
  size_t i = get_global_id(0);
  out[i] = fma(a[i], b[i], c[i]);
}
