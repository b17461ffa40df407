// A matrix in compressed rows, times each of several vectors.
kernel void multiply(global const int *starts, global const ushort *columns,
                     global const float *entries, global const float *vectors, int length,
                     global float *products) {
    int row = get_global_id(0), which = get_global_id(1);
    global const float *x = vectors + which * length;
    float sum = 0;
    for (int at = starts[row], end = starts[row + 1]; at != end; ++at) {
        float factor = x[columns[at]];
        sum = fma(entries[at], factor, sum);
    }
    products[which * get_global_size(0) + row] = sum;
}
