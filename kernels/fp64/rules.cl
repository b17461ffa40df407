#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#pragma OPENCL FP_CONTRACT OFF

kernel void uncontracted(global double *out, double a, double b, double c) { *out = a * b + c; }

/* Each of these is simpler in real numbers, and a compiler may not treat it so. */
kernel void identities(global const double *in, global double4 *out) {
  size_t i = get_global_id(0);
  double x = in[i];
  out[i] = (double4)(x + 0.0, x * 0.0, (x + 0x1p53) - 0x1p53, x / 10.0);
}

kernel void compensated_sum(global double2 *out, double first, double term, int count) {
  double plain = first, sum = first, lost = 0;
  for (int i = 0; i < count; i++) {
    double corrected = term - lost, next = sum + corrected;
    lost = (next - sum) - corrected;
    sum = next;
    plain += term;
  }
  *out = (double2)(plain, sum);
}

kernel void compare(global const double2 *in, global int4 *scalar, global long2 *vector) {
  size_t i = get_global_id(0);
  double a = in[i].x, b = in[i].y;
  scalar[i] = (int4)(a < b, a == b, a != b, !(a >= b));
  vector[i] = in[i] < in[i].yx;
}

kernel void denormals(global const double2 *in, global double4 *out) {
  size_t i = get_global_id(0);
  double a = in[i].x, b = in[i].y;
  out[i] = (double4)(a - b, a * 0.5, a / b, sqrt(a));
}

kernel void constants(global double *out, global int *limits) {
  *out++ = DBL_MAX;
  *out++ = DBL_MIN;
  *out++ = DBL_EPSILON;
  *out++ = HUGE_VAL;
  *out++ = M_PI;
  *out++ = M_E;
  *out++ = M_LN2;
  *out++ = M_SQRT2;
  *out++ = 0.1;
  *out++ = 0.1f;
  *out++ = 4.9406564584124654e-324;
  vstore4((int4)(DBL_DIG, DBL_MANT_DIG, DBL_MAX_EXP, DBL_MIN_EXP), 0, limits);
}

typedef struct { char tag; double value; float weight; } sample;

sample sample_scale(sample s, double by) {
  s.value *= by;
  return s;
}

kernel void in_structs(global double *data, global int *size) {
  local sample tile[16];
  size_t me = get_local_id(0);
  sample mine = {1, data[me], 2.0f};
  tile[15 - me] = sample_scale(mine, 4.0);
  barrier(CLK_LOCAL_MEM_FENCE);
  data[me] = tile[15 - me].value * tile[me].tag / tile[me].weight;
  if (me == 0) *size = sizeof(sample);
}
