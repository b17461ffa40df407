#define TILE 4

// c = the sum of a[term] * b, for matrices of n by n that are no multiple of the tile. Tiles of `a`
// that `present` does not mark count as zero.
kernel void multiply(global const float *a, global const float *b, global const uchar *present,
                     int n, int terms, global float *c) {
    local float of_a[TILE][TILE], of_b[TILE][TILE + 1];
    int x = get_local_id(0), y = get_local_id(1), column = get_global_id(0), row = get_global_id(1);
    int tiles = (n + TILE - 1) / TILE;
    float sum = 0;
    for (int term = 0; term < terms; term++, a += n * n) {
        for (int tile = 0; tile < tiles; tile++) {
            if (present[(term * tiles + get_group_id(1)) * tiles + tile]) {
                int first = tile * TILE;
                of_a[y][x] = row < n && first + x < n ? a[row * n + first + x] : 0;
                of_b[y][x] = column < n && first + y < n ? b[(first + y) * n + column] : 0;
                barrier(CLK_LOCAL_MEM_FENCE);
#pragma unroll
                for (int k = 0; k < TILE; k++)
                    sum += of_a[y][k] * of_b[k][x];
                barrier(CLK_LOCAL_MEM_FENCE);
            }
        }
    }
    if (row < n && column < n)
        c[row * n + column] = sum;
}
