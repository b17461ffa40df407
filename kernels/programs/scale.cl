/* FACTOR and OFFSET may come from build options. */
#ifndef FACTOR
#define FACTOR 3
#endif
#ifndef OFFSET
#define OFFSET 1
#endif

constant uint terms[2] = {FACTOR, OFFSET};

kernel void scale(global uint *x) {
    size_t i = get_global_id(0);
    x[i] = x[i] * terms[0] + terms[1];
}
