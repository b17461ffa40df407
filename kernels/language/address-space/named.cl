constant int primes[] = {2, 3, 5, 7, 11, 13, 17, 19};
constant char word[] = "constant";
constant struct { uchar tag; int2 pair; } rows[2] = {{1, (int2)(10, 20)}, {2, (int2)(30, 40)}};

kernel void constant_tables(global int4 *out) {
  constant short in_kernel[2] = {-100, 100};
  size_t me = get_global_id(0);
  out[me] = (int4)(primes[me] + in_kernel[me % 2], (int)word[me],
                   rows[me % 2].tag + rows[me / 4].pair.y, (primes + 4)[me % 4]);
}

int dot3(constant int *a, global const int *b) { return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]; }

/* One pointer leads to an argument in some work-items and to a table in others. */
kernel void constant_arguments(global int *out, constant int *a, constant int *b,
                               global const int *in) {
  size_t me = get_global_id(0);
  out[me] = dot3(me % 3 == 0 ? a : me % 3 == 1 ? b : primes, in + me);
}

kernel void local_variables(global int4 *out) {
  local char bytes[17];
  local long wide[16];
  local float4 vectors[16];
  local int single;
  int me = get_local_id(0), group = get_group_id(0);
  bytes[me] = me;
  wide[me] = (long)(me + group) << 32;
  vectors[me] = (float4)(me);
  if (me == 15) single = group;
  barrier(CLK_LOCAL_MEM_FENCE);
  int peer = 15 - me;
  out[get_global_id(0)] = (int4)(bytes[peer] + me, (int)(wide[peer] >> 32) - peer - group,
                                 (int)vectors[peer].w + me, single - group);
}

kernel void private_array(global int *out, int stride) {
  int me = get_global_id(0), table[16][16];
  for (int i = 0; i < 256; i++) table[i * stride / 16 % 16][i * stride % 16] = me + i;
  out[me] = table[me % 16][3];
}

void swap_targets(int **a, int **b) {
  int *spare = *a;
  *a = *b;
  *b = spare;
}

kernel void private_pointers(global int2 *out) {
  int me = get_global_id(0), x = 1, y = 2, *p = &x, *q = &y;
  if (me % 3 == 1) swap_targets(&p, &q);
  if (me % 3 == 2) q = p;
  *p += 10;
  *q += 100;
  out[me] = (int2)(x, y);
}
