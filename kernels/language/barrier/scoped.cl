kernel void k(global int *data) {
  local int tile[16];
  size_t me = get_local_id(0);
  tile[me] = data[me];
  work_group_barrier(CLK_LOCAL_MEM_FENCE);
  data[me] = 10 * tile[15 - me];
  work_group_barrier(CLK_GLOBAL_MEM_FENCE, memory_scope_work_group);
  int sum = data[15 - me] + tile[me];
  work_group_barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE, memory_scope_work_group);
  data[me] = sum;
}
