/* Arithmetic with small whole numbers, whose results no optimisation option may change. */
kernel void exact(global uint *x) {
    size_t i = get_global_id(0);
    uint sum = 0;
    for (uint step = 0; step < x[i]; step++)
        sum += 2;
    x[i] = (uint)((float)sum * 4.0f + 1.0f);
#ifdef __FAST_RELAXED_MATH__
    x[i] += 1000;
#endif
}
