kernel void scalars(global long *integers, global float *real, char c, long l, uchar uc, float f,
                    short s, ulong ul, ushort us, int i, uint ui) {
  *integers++ = c;
  *integers++ = l;
  *integers++ = uc;
  *integers++ = s;
  *integers++ = ul >> 1;
  *integers++ = us;
  *integers++ = i;
  *integers++ = ui;
  *real = f;
}

kernel void many(global int *out, int a, int b, int c, int d, int e, int f, int g, int h, int i,
                 int j, int k, int l, int m, int n, int o, int p) {
  vstore16((int16)(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p), 0, out);
}

/* Without `restrict`, a store through one pointer may change what the other reads. */
kernel void aliased(global int *a, global int *b) {
  size_t i = get_global_id(0);
  a[i] += 1;
  b[i] *= 2;
  a[i] += 1;
}

kernel void unused(global int *ignored, int also_ignored, local int *scratch, global int *out,
                   int value) {
  *out = value;
}

kernel void local_blocks(global int4 *out, local uchar *bytes, local long4 *wide,
                         local short *shorts) {
  local int own[8];
  int me = get_local_id(0), peer = 7 - me;
  bytes[me] = 10 + me;
  wide[me] = (long4)(20 + me);
  shorts[me] = 30 + me;
  own[me] = 40 + me;
  barrier(CLK_LOCAL_MEM_FENCE);
  out[get_global_id(0)] =
      (int4)((int)bytes[peer], (int)wide[peer].w, (int)shorts[peer], own[peer]) + me;
}

kernel void reverse_through_local(global uint *data, local uint *tile, uint count) {
  for (uint i = get_local_id(0); i < count; i += get_local_size(0)) tile[i] = data[i];
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
  for (uint i = get_local_id(0); i < count; i += get_local_size(0)) data[i] = tile[count - 1 - i];
}
