// Odd-even transposition sort, unrolled, with every value in a register.
kernel void sort(global int *values) {
    int v[16];
#pragma unroll
    for (int i = 0; i < 16; i++)
        v[i] = values[i];
#pragma unroll
    for (int pass = 0; pass < 16; pass++) {
#pragma unroll
        for (int i = pass % 2; i < 15; i += 2) {
            int low = min(v[i], v[i + 1]);
            v[i + 1] = max(v[i], v[i + 1]);
            v[i] = low;
        }
    }
#pragma unroll
    for (int i = 0; i < 16; i++)
        values[i] = v[i];
}
