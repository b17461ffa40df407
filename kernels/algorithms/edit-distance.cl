// A work-item for each letter of `down` goes along the table's diagonals.
kernel void compare(constant uchar *down, constant uchar *across, int length, global int *last_column) {
    local short diagonals[3][33];
    local short *older = diagonals[0], *old = diagonals[1], *now = diagonals[2];
    int row = get_local_id(0) + 1, rows = get_local_size(0);
    for (int diagonal = 0; diagonal <= rows + length; diagonal++) {
        int column = diagonal - row;
        if (row == 1)
            now[0] = diagonal;
        if (column == 0) {
            now[row] = row;
        } else if (column > 0 && column <= length) {
            int changed = older[row - 1] + (down[row - 1] != across[column - 1]);
            now[row] = min(changed, min(old[row - 1], old[row]) + 1);
            if (column == length)
                last_column[row - 1] = now[row];
        }
        barrier(CLK_LOCAL_MEM_FENCE);
        local short *free = older;
        older = old;
        old = now;
        now = free;
    }
}
