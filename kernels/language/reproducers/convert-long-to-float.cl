kernel void k(global float *out, global const long *in) {
  size_t i = get_global_id(0);
  out[i] = convert_float_rtz(in[i]);
}
