/* A kernel for each optional feature that the compiler claims. Four work-items of one group run
 * it, and each must store 10 plus its ID. */
#define ID ((uint)get_global_id(0))

#ifdef __opencl_c_generic_address_space
uint add_through(uint *a, uint *b) { return *a + *b; }

kernel void generic_address_space(global uint *out) {
    uint own = ID;
    out[ID] = 10;
    out[ID] = add_through(&own, &out[ID]);
}
#endif

#ifdef __opencl_c_program_scope_global_variables
global uint counters[4] = {9, 10, 11, 12};

kernel void program_scope_global_variables(global uint *out) { out[ID] = ++counters[ID]; }
#endif

#ifdef __opencl_c_work_group_collective_functions
kernel void work_group_collective_functions(global uint *out) {
    out[ID] = work_group_reduce_add(ID + 1) + work_group_scan_exclusive_add(1u);
}
#endif

#ifdef __opencl_c_subgroups
kernel void subgroups(global uint *out) {
    out[ID] = 10 + ID + sub_group_reduce_add(1u) - get_sub_group_size();
}
#endif

#define ATOMIC_KERNEL(name, order, scope)                                                          \
    kernel void name(global atomic_uint *out) {                                                    \
        atomic_fetch_add_explicit(&out[ID], 10 + ID, memory_order_##order, memory_scope_##scope);  \
    }

#ifdef __opencl_c_atomic_order_acq_rel
ATOMIC_KERNEL(atomic_order_acq_rel, acq_rel, work_group)
#endif
#ifdef __opencl_c_atomic_order_seq_cst
ATOMIC_KERNEL(atomic_order_seq_cst, seq_cst, work_group)
#endif
#ifdef __opencl_c_atomic_scope_device
ATOMIC_KERNEL(atomic_scope_device, relaxed, device)
#endif
#ifdef __opencl_c_atomic_scope_all_devices
ATOMIC_KERNEL(atomic_scope_all_devices, relaxed, all_svm_devices)
#endif

#ifdef __opencl_c_int64
kernel void int64(global uint *out) { out[ID] = ((ulong)(10 + ID + out[ID]) << 40) >> 40; }
#endif
