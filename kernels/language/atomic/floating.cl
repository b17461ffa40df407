#ifdef ENABLE_DOUBLES
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable
#pragma OPENCL EXTENSION cl_khr_int64_extended_atomics : enable
#endif
#define RELAXED memory_order_relaxed, memory_scope_work_group

kernel void k(global ATOMIC_T *cell, global const T *in, global T *out) {
  atomic_store_explicit(cell, in[0], RELAXED);
  out[0] = atomic_load_explicit(cell, RELAXED);
  out[1] = atomic_exchange_explicit(cell, in[1], RELAXED);
}
