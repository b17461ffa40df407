kernel void alias(global int *a, global int *b) {
  size_t i = get_global_id(0);
  a[i] = 1;
  b[i] += 10;
  a[i] *= 3;
}

kernel void gather(constant short *table, global const uchar *indices, global short *out) {
  out[get_global_id(0)] = table[indices[get_global_id(0)]];
}

kernel void add_one(global const int *from, global int *to) {
  to[get_global_id(0)] = from[get_global_id(0)] + 1;
}
