#pragma OPENCL EXTENSION cl_khr_fp64 : enable

kernel void k(global const T *a, global const T *b, global T *sum, global T *product,
              global T *quotient, global T *root) {
  size_t i = get_global_id(0);
  sum[i] = a[i] + b[i];
  product[i] = a[i] * b[i];
  quotient[i] = a[i] / b[i];
  root[i] = sqrt(a[i]);
}
