kernel void k(global const char3 *in, global char3 *out) {
  size_t i = get_global_id(0);
  char3 a = in[i];
  out[i] = ++a;
}
