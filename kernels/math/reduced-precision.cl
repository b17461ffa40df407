#define EACH(prefix)                                                                               \
  prefix##cos(x), prefix##divide(x, y), prefix##exp(x), prefix##exp2(x), prefix##exp10(x),         \
      prefix##log(x), prefix##log2(x), prefix##log10(x), prefix##powr(x, y), prefix##recip(x),     \
      prefix##rsqrt(x), prefix##sin(x), prefix##sqrt(x), prefix##tan(x)

kernel void half_functions(global float *out, float x, float y) {
  float results[] = {EACH(half_), rsqrt(x)};
  for (int i = 0; i < 15; i++) out[i] = results[i];
}

kernel void native_functions(global float *out, float x, float y) {
  float results[] = {EACH(native_)};
  for (int i = 0; i < 14; i++) out[i] = results[i];
  out[14] = x;
}
