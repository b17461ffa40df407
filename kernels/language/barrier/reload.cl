/* Permutes an array in place. A compiler that moves the load of `taken` past the second barrier
   reads what other work-items have since written. PEER is an expression of `me`. */
#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif
#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif

kernel void in_local(global T *data) {
  local T ring[32];
  int me = get_local_id(0);
  ring[me] = data[me];
  barrier(CLK_LOCAL_MEM_FENCE);
  T taken = ring[PEER];
  barrier(CLK_LOCAL_MEM_FENCE);
  ring[me] = taken;
  barrier(CLK_LOCAL_MEM_FENCE);
  data[me] = ring[me];
}

kernel void in_global(global T *data) {
  int me = get_local_id(0);
  T taken = data[PEER];
  barrier(CLK_GLOBAL_MEM_FENCE);
  data[me] = taken;
}

kernel void in_argument(global T *data, local T *ring) {
  int me = get_local_id(0);
  ring[me] = data[me];
  barrier(CLK_LOCAL_MEM_FENCE);
  T taken = ring[PEER];
  barrier(CLK_LOCAL_MEM_FENCE);
  ring[me] = (T)0;
  barrier(CLK_LOCAL_MEM_FENCE);
  data[me] = taken + ring[31 - me];
}
