// Counts the ways to place n queens, for each column of the first, with a stack of its own.
kernel void place(global uint *ways) {
    struct {
        ushort left, columns, right, untried;
    } stack[12];
    int n = get_global_size(0), depth = 0;
    uint all = (1 << n) - 1, found = 0;
    stack[0].left = stack[0].columns = stack[0].right = 0;
    stack[0].untried = 1 << get_global_id(0);
    while (depth >= 0) {
        if (!stack[depth].untried) {
            depth--;
            continue;
        }
        uint queen = stack[depth].untried & -stack[depth].untried;
        stack[depth].untried ^= queen;
        if (depth == n - 1) {
            found++;
            continue;
        }
        uint left = (stack[depth].left | queen) << 1, columns = stack[depth].columns | queen;
        uint right = (stack[depth].right | queen) >> 1;
        stack[++depth].left = left;
        stack[depth].columns = columns;
        stack[depth].right = right;
        stack[depth].untried = all & ~(left | columns | right);
    }
    ways[get_global_id(0)] = found;
}
