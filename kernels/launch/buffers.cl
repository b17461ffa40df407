kernel void saxpy(global float *y, global const float *x, float a) {
  size_t i = get_global_id(0);
  y[i] += a * x[i];
}

kernel void copy(global uint *to, global const uint *from) {
  to[get_global_id(0)] = from[get_global_id(0)];
}

kernel void reverse(global uint *to, global const uint *from) {
  to[get_global_id(0)] = from[get_global_size(0) - 1 - get_global_id(0)];
}

kernel void scale_add(global uint *data, uint factor, uint term) {
  data[get_global_id(0)] = factor * data[get_global_id(0)] + term;
}

/* A store wider than its type would reach a neighbour's element. */
kernel void narrow_stores(global uchar *bytes, global ushort *shorts) {
  size_t i = get_global_id(0);
  if (i % 3 == 1) bytes[i] = shorts[i] = 0;
}

kernel void group_sums(global uint *sums, global const uint *in, local uint *tile) {
  size_t me = get_local_id(0);
  tile[me] = in[get_global_id(0)];
  for (size_t stride = get_local_size(0) / 2; stride; stride /= 2) {
    barrier(CLK_LOCAL_MEM_FENCE);
    if (me < stride) tile[me] += tile[me + stride];
  }
  if (me == 0) sums[get_group_id(0)] = tile[0];
}

kernel void crc32(global uint *out, global const uchar *bytes, uint count) {
  uint crc = ~0u;
  for (uint i = 0; i < count; i++) {
    crc ^= bytes[i];
    for (int bit = 0; bit < 8; bit++) crc = crc >> 1 ^ (crc & 1 ? 0xedb88320 : 0);
  }
  *out = ~crc;
}
