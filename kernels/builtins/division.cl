kernel void divide(global const int *x, global const int *y, global int *quotient,
                   global int *rest) {
    size_t i = get_global_id(0);
    quotient[i] = x[i] / y[i];
    rest[i] = x[i] % y[i];
}
