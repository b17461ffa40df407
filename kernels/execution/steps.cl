/* Steps whose results show the order in which they ran. */
kernel void blend(global uint *target, global const uint *source, uint salt) {
    size_t i = get_global_id(0);
    target[i] = target[i] * 3 + source[i] + salt;
}

/* Appends a decimal digit to each element. */
kernel void append(global uint *x, uint digit) {
    size_t i = get_global_id(0);
    x[i] = x[i] * 10 + digit;
}
