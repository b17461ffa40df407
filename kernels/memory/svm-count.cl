// Adds 1 to each of 4 counters in turn, 64 times in all, while the host adds to them too.
kernel void count(global atomic_uint *counters) {
  for (int i = 0; i < 64; i++)
    atomic_fetch_add_explicit(&counters[i % 4], 1u, memory_order_relaxed, memory_scope_all_svm_devices);
}
