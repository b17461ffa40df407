#pragma OPENCL EXTENSION cl_khr_fp16 : enable

typedef struct { char tag; half value; half3 colour; } sample;

half sample_total(sample s) { return s.value + s.colour.z; }

kernel void in_structs(global half *data, global int *size) {
  size_t me = get_global_id(0);
  sample s = {1, data[me], (half3)(0.0h, 1.0h, 0.5h)};
  data[me] = sample_total(s);
  if (me == 0) *size = sizeof s;
}

kernel void constants(global half *out) {
  *out++ = HALF_MAX;
  *out++ = HALF_MIN;
  *out++ = HALF_EPSILON;
  *out++ = M_PI_H;
  *out++ = sizeof 1.0h;
}
