kernel void k(global float *out, global const float *in) {
  out[0] = sinpi(in[0]);
  out[1] = cospi(in[1]);
}
