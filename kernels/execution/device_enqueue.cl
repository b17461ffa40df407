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
