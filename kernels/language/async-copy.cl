#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif
#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif

/* Each group moves 37 elements, which its size does not divide. Work-items do the other half of
   each trip, so that two wrong copies cannot cancel. */
kernel void k(global const T *in, global T *loaded, global T *stored, global T *gathered,
              global T *scattered) {
  local T tile[37];
  size_t me = get_local_id(0), size = get_local_size(0);
  size_t group = get_group_id(0), groups = get_num_groups(0), start = 37 * group;
  prefetch(in + start, 37);

  event_t done = async_work_group_copy(tile, in + start, 37, 0);
  wait_group_events(1, &done);
  for (size_t i = me; i < 37; i += size) loaded[start + i] = tile[i];
  barrier(CLK_LOCAL_MEM_FENCE);

  done = async_work_group_strided_copy(tile, in + group, 37, groups, 0);
  wait_group_events(1, &done);
  for (size_t i = me; i < 37; i += size) gathered[group + i * groups] = tile[i];
  barrier(CLK_LOCAL_MEM_FENCE);

  for (size_t i = me; i < 37; i += size) tile[i] = in[start + i];
  barrier(CLK_LOCAL_MEM_FENCE);
  done = async_work_group_copy(stored + start, tile, 37, 0);
  wait_group_events(1, &done);
  barrier(CLK_LOCAL_MEM_FENCE);

  for (size_t i = me; i < 37; i += size) tile[i] = in[group + i * groups];
  barrier(CLK_LOCAL_MEM_FENCE);
  done = async_work_group_strided_copy(scattered + group, tile, 37, groups, 0);
  wait_group_events(1, &done);
}
