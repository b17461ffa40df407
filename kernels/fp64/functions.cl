#pragma OPENCL EXTENSION cl_khr_fp64 : enable

kernel void exact(global const double2 *in, global double4 *out) {
  size_t i = get_global_id(0);
  double a = in[i].x, b = in[i].y;
  out[i] = (double4)(nextafter(a, b), copysign(a, b), fmod(a, b), fdim(a, b));
}

kernel void split(global const double *in, global double4 *out) {
  size_t i = get_global_id(0);
  int exponent;
  double whole, mantissa = frexp(in[i], &exponent), fraction = modf(in[i], &whole);
  out[i] = (double4)(mantissa, ldexp(mantissa, exponent), whole, fraction);
}

kernel void rounded(global const double *in, global double4 *out) {
  size_t i = get_global_id(0);
  out[i] = (double4)(exp(in[i]), log(in[i]), sin(in[i]), cbrt(in[i]));
}

/* The midpoint rule for 4 / (1 + x^2) from 0 to 1. */
kernel void integrate(global double *out, int steps) {
  double sum = 0;
  for (int i = 0; i < steps; i++) {
    double x = (i + 0.5) / steps;
    sum += 4 / (1 + x * x);
  }
  *out = sum / steps;
}
