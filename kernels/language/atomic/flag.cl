#define RELAXED memory_order_relaxed, memory_scope_work_group

kernel void k(global int *winners) {
  local atomic_flag flag;
  for (int round = 0; round < 3; round++) {
    if (get_local_id(0) == 0 && round != 1) atomic_flag_clear_explicit(&flag, RELAXED);
    barrier(CLK_LOCAL_MEM_FENCE);
    if (!atomic_flag_test_and_set_explicit(&flag, RELAXED)) atomic_inc(&winners[round]);
    barrier(CLK_LOCAL_MEM_FENCE);
  }
}
