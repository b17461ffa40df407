#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif
#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif

/* The chars push the value off its natural alignment, unless the driver pads. */
kernel void k(global T *out, char before, T value, char after, global char2 *edges) {
  *out = value;
  *edges = (char2)(before, after);
}
