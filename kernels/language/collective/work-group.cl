#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif
#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif

kernel void k(global const T *in, global T *reduced, global T *inclusive, global T *exclusive,
              T lowest, T highest) {
  size_t me = get_local_id(0), size = get_local_size(0), i = get_global_id(0);
  T x = in[me];
  reduced[6 * i] = work_group_reduce_add(x);
  reduced[6 * i + 1] = work_group_reduce_min(x);
  reduced[6 * i + 2] = work_group_reduce_max(x);
  reduced[6 * i + 3] = work_group_reduce_min(me == 3 ? lowest : me == 5 ? highest : x);
  reduced[6 * i + 4] = work_group_reduce_max(me == 3 ? lowest : me == 5 ? highest : x);
  reduced[6 * i + 5] = work_group_broadcast(x, size - 2);
  inclusive[3 * i] = work_group_scan_inclusive_add(x);
  inclusive[3 * i + 1] = work_group_scan_inclusive_min(x);
  inclusive[3 * i + 2] = work_group_scan_inclusive_max(x);
  exclusive[3 * i] = work_group_scan_exclusive_add(x);
  exclusive[3 * i + 1] = work_group_scan_exclusive_min(x);
  exclusive[3 * i + 2] = work_group_scan_exclusive_max(x);
}
