#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#define EACH_MODE(convert, x) convert##_rte(x), convert##_rtz(x), convert##_rtp(x), convert##_rtn(x)

kernel void to_whole(global const double *in, global double4 *out, global double *away) {
  size_t i = get_global_id(0);
  out[i] = (double4)(rint(in[i]), trunc(in[i]), ceil(in[i]), floor(in[i]));
  away[i] = round(in[i]);
}

kernel void to_long(global const double *in, global long4 *out) {
  out[get_global_id(0)] = (long4)(EACH_MODE(convert_long, in[get_global_id(0)]));
}

kernel void to_float(global const double *in, global float4 *out) {
  out[get_global_id(0)] = (float4)(EACH_MODE(convert_float, in[get_global_id(0)]));
}

kernel void from_long(global const long *in, global double4 *out) {
  out[get_global_id(0)] = (double4)(EACH_MODE(convert_double, in[get_global_id(0)]));
}

kernel void from_ulong(global const ulong *in, global double4 *out) {
  out[get_global_id(0)] = (double4)(EACH_MODE(convert_double, in[get_global_id(0)]));
}

kernel void to_half(global const double *in, global half *out) {
  size_t i = get_global_id(0);
  vstore_half_rte(in[i], 4 * i, out);
  vstore_half_rtz(in[i], 4 * i + 1, out);
  vstore_half_rtp(in[i], 4 * i + 2, out);
  vstore_half_rtn(in[i], 4 * i + 3, out);
}

kernel void saturate(global const double *in, global int *to_int, global uint *to_uint,
                     global long *to_long, global ulong *to_ulong) {
  size_t i = get_global_id(0);
  to_int[i] = convert_int_sat(in[i]);
  to_uint[i] = convert_uint_sat(in[i]);
  to_long[i] = convert_long_sat(in[i]);
  to_ulong[i] = convert_ulong_sat(in[i]);
}

kernel void casts(global double *out, float f, int i, uint u, long l) {
  *out++ = f;
  *out++ = i;
  *out++ = u;
  *out++ = l;
  *out++ = f + 1.0;
  *out++ = as_double(as_ulong((double)i) + 1);
}
