/* Parents that launch children. `x` has 16 elements; `status` takes what enqueue_kernel returns. */
void append(global uint *x, uint digit) {
    size_t i = get_global_id(0);
    x[i] = x[i] * 10 + digit;
}

kernel void after_parent(global uint *x, global int *status) {
    status[0] = enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_WAIT_KERNEL, ndrange_1D(16),
                               ^{ append(x, 2); });
    for (int i = 0; i < 16; i++)
        x[i] = 1;
}

kernel void on_given_queue(global uint *x, global int *status, queue_t queue) {
    status[0] = enqueue_kernel(queue, CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_1D(16),
                               ^{ append(x, 7); });
}

kernel void in_event_order(global uint *x, global int *status) {
    queue_t queue = get_default_queue();
    clk_event_t gate = create_user_event(), first, marker;
    int result = enqueue_kernel(queue, CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_1D(16), 1, &gate, &first,
                                ^{ append(x, 1); });
    result |= enqueue_marker(queue, 1, &first, &marker);
    result |= enqueue_kernel(queue, CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_1D(16), 1, &marker, NULL,
                             ^{ append(x, 2); });
    set_user_event_status(gate, CL_COMPLETE);
    release_event(gate);
    release_event(first);
    release_event(marker);
    status[0] = result;
}

void child(global uint *x, global int *status) {
    if (get_global_id(0) == 0)
        status[0] = enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_WAIT_KERNEL,
                                   ndrange_1D(16), ^{ append(x, 4); });
    append(x, 3);
}

kernel void grandchild(global uint *x, global int *status) {
    enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_WAIT_KERNEL, ndrange_1D(16),
                   ^{ child(x, status); });
}

/* Reverses each group of four through local memory that the parent sizes. */
kernel void with_local_memory(global uint *x, global int *status) {
    status[0] = enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_1D(16, 4),
                               ^(local void *memory) {
                                   local uint *shared = memory;
                                   shared[get_local_id(0)] = get_global_id(0);
                                   barrier(CLK_LOCAL_MEM_FENCE);
                                   x[get_global_id(0)] = shared[3 - get_local_id(0)];
                               },
                               4u * (uint)sizeof(uint));
}

/* Each element is visited once by a 2D range with an offset, and then once by a 3D range. */
kernel void more_dimensions(global uint *x, global int *status) {
    size_t offset[2] = {10, 20}, square[2] = {4, 4}, group[2] = {2, 2}, box[3] = {2, 4, 2};
    clk_event_t first;
    int result = enqueue_kernel(
        get_default_queue(), CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_2D(offset, square, group), 0, NULL,
        &first, ^{ x[(get_global_id(1) - 20) * 4 + get_global_id(0) - 10] += get_work_dim(); });
    retain_event(first);
    release_event(first);
    result |= !is_valid_event(first);
    result |= enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_3D(box), 1,
                             &first, NULL, ^{ x[get_global_linear_id()] += 10 * get_work_dim(); });
    release_event(first);
    status[0] = result;
}

/* x[0] to x[3]: the largest group, the preferred multiple, and for a group of one item the number
 * of sub-groups and their largest size. */
kernel void block_queries(global uint *x) {
    void (^block)(void) = ^{ append(x, 1); };
    x[0] = get_kernel_work_group_size(block);
    x[1] = get_kernel_preferred_work_group_size_multiple(block);
#ifdef SUB_GROUPS
#pragma OPENCL EXTENSION cl_khr_subgroups : enable
    x[2] = get_kernel_sub_group_count_for_ndrange(ndrange_1D(16, 1), block);
    x[3] = get_kernel_max_sub_group_size_for_ndrange(ndrange_1D(16, 1), block);
#endif
}

kernel void timed_child(global uint *x, global int *status, global ulong *times) {
    clk_event_t done;
    status[0] = enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_1D(16), 0,
                               NULL, &done, ^{ append(x, 5); });
    capture_event_profiling_info(done, CLK_PROFILING_COMMAND_EXEC_TIME, times);
    release_event(done);
}
