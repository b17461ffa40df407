kernel void defaults(global atomic_uint *cells) {
  atomic_fetch_add(&cells[0], 2u);
  atomic_fetch_max(&cells[1], (uint)get_global_id(0));
  uint seen = atomic_load(&cells[2]);
  while (!atomic_compare_exchange_weak(&cells[2], &seen, seen + 1)) {}
  atomic_store(&cells[3], 9u);
}

/* Nobody waits: the group that arrives last finds what all the others released. */
kernel void last_group_sums(global atomic_uint *arrived, global uint *parts, global uint *total) {
  uint groups = get_num_groups(0), sum = 0;
  parts[get_group_id(0)] = get_group_id(0) + 1;
  if (atomic_fetch_add_explicit(arrived, 1u, memory_order_acq_rel, memory_scope_device) !=
      groups - 1)
    return;
  for (uint i = 0; i < groups; i++) sum += parts[i];
  *total = sum;
}

kernel void last_group_sums_fenced(global atomic_uint *arrived, global uint *parts,
                                   global uint *total) {
  uint groups = get_num_groups(0), sum = 0;
  parts[get_group_id(0)] = get_group_id(0) + 1;
  atomic_work_item_fence(CLK_GLOBAL_MEM_FENCE, memory_order_release, memory_scope_device);
  if (atomic_fetch_add_explicit(arrived, 1u, memory_order_relaxed, memory_scope_device) !=
      groups - 1)
    return;
  atomic_work_item_fence(CLK_GLOBAL_MEM_FENCE, memory_order_acquire, memory_scope_device);
  for (uint i = 0; i < groups; i++) sum += parts[i];
  *total = sum;
}
