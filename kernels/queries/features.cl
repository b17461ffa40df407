/* A kernel for each optional feature that the compiler claims. Four work-items of one group run
 * it, and each must store 10 plus its ID. */
#define ID ((uint)get_global_id(0))
/* OpenCL C 2.0 has the features without their macros. */
#define BEFORE_3 (__OPENCL_C_VERSION__ < 300)

#if BEFORE_3 && defined(cl_khr_subgroups)
#pragma OPENCL EXTENSION cl_khr_subgroups : enable
#endif

#if defined(__opencl_c_generic_address_space) || BEFORE_3
uint add_through(uint *a, uint *b) { return *a + *b; }

kernel void generic_address_space(global uint *out) {
    uint own = ID;
    out[ID] = 10;
    out[ID] = add_through(&own, &out[ID]);
}
#endif

#if defined(__opencl_c_program_scope_global_variables) || BEFORE_3
global uint counters[4] = {9, 10, 11, 12};

kernel void program_scope_global_variables(global uint *out) { out[ID] = ++counters[ID]; }
#endif

#if defined(__opencl_c_work_group_collective_functions) || BEFORE_3
kernel void work_group_collective_functions(global uint *out) {
    out[ID] = work_group_reduce_add(ID + 1) + work_group_scan_exclusive_add(1u);
}
#endif

#if defined(__opencl_c_subgroups) || (BEFORE_3 && defined(cl_khr_subgroups))
kernel void subgroups(global uint *out) {
    out[ID] = 10 + ID + sub_group_reduce_add(1u) - get_sub_group_size();
}
#endif

#define ATOMIC_KERNEL(name, order, scope)                                                          \
    kernel void name(global atomic_uint *out) {                                                    \
        atomic_fetch_add_explicit(&out[ID], 10 + ID, memory_order_##order, memory_scope_##scope);  \
    }

#if defined(__opencl_c_atomic_order_acq_rel) || BEFORE_3
ATOMIC_KERNEL(atomic_order_acq_rel, acq_rel, work_group)
#endif
#if defined(__opencl_c_atomic_order_seq_cst) || BEFORE_3
ATOMIC_KERNEL(atomic_order_seq_cst, seq_cst, work_group)
#endif
#if defined(__opencl_c_atomic_scope_device) || BEFORE_3
ATOMIC_KERNEL(atomic_scope_device, relaxed, device)
#endif
#if defined(__opencl_c_atomic_scope_all_devices) || BEFORE_3
ATOMIC_KERNEL(atomic_scope_all_devices, relaxed, all_svm_devices)
#endif

#if defined(__opencl_c_int64) || (BEFORE_3 && !defined(__EMBEDDED_PROFILE__))
kernel void int64(global uint *out) { out[ID] = ((ulong)(10 + ID + out[ID]) << 40) >> 40; }
#endif
