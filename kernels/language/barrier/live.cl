/* Private values that trade places, or depend on each other, on both sides of a barrier. */
#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif
#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif

kernel void butterfly(global T *ps, global T *qs, global const T *ws) {
  int i = get_global_id(0);
  T p = ps[i], q = qs[i], w = ws[i], old;
  old = p; p = MAD(w, q, old); q = MAD(-w, q, old);
  barrier(CLK_LOCAL_MEM_FENCE);
  old = p; p = MAD(w, q, old); q = MAD(-w, q, old);
  ps[i] = p;
  qs[i] = q;
}

kernel void fibonacci(global T *ps, global T *qs, int steps) {
  int i = get_global_id(0);
  T p = ps[i], q = qs[i];
  for (int step = 0; step < steps; step++) {
    T old = p;
    p = q;
    barrier(CLK_LOCAL_MEM_FENCE);
    q += old;
  }
  ps[i] = p;
  qs[i] = q;
}
