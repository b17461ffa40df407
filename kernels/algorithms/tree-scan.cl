// An exclusive sum of two values for each work-item: up a tree, and down again.
kernel void scan(global int *values, local int *tree) {
    int me = get_local_id(0), count = 2 * get_local_size(0), spacing = 1;
    vstore2(vload2(me, values), me, tree);
    for (int active = count >> 1; active > 0; active >>= 1) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (me < active)
            tree[spacing * (2 * me + 2) - 1] += tree[spacing * (2 * me + 1) - 1];
        spacing <<= 1;
    }
    if (me == 0)
        tree[count - 1] = 0;
    for (int active = 1; active < count; active <<= 1) {
        spacing >>= 1;
        barrier(CLK_LOCAL_MEM_FENCE);
        if (me < active) {
            int left = spacing * (2 * me + 1) - 1, right = left + spacing, passed = tree[left];
            tree[left] = tree[right];
            tree[right] += passed;
        }
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    vstore2(vload2(me, tree), me, values);
}
