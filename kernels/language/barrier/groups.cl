/* Reverses the linear ids of a work-group of any shape, and adds the own id back. */
kernel void mirror(global int *out, local int *tile) {
  size_t width = get_local_size(0), height = get_local_size(1);
  size_t size = width * height * get_local_size(2);
  size_t me = (get_local_id(2) * height + get_local_id(1)) * width + get_local_id(0);
  tile[size - 1 - me] = me;
  barrier(CLK_LOCAL_MEM_FENCE);
  out[get_group_id(0) * size + me] = tile[me] + me + 1;
}

/* Group g rotates its ids g times, so groups pass different numbers of barriers. */
kernel void rounds_by_group(global int *out) {
  local int ring[8];
  int me = get_local_id(0), value = me;
  for (size_t round = 0; round < get_group_id(0); round++) {
    ring[me] = value;
    barrier(CLK_LOCAL_MEM_FENCE);
    value = ring[(me + 1) % 8];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  out[get_global_id(0)] = value;
}

kernel void tiled_product(global int *c, global const int *a, global const int *b, int n) {
  local int a_tile[2][2], b_tile[2][2];
  int x = get_local_id(0), y = get_local_id(1), column = get_global_id(0), row = get_global_id(1);
  int sum = 0;
  for (int start = 0; start < n; start += 2) {
    a_tile[y][x] = a[row * n + start + x];
    b_tile[y][x] = b[(start + y) * n + column];
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int i = 0; i < 2; i++) sum += a_tile[y][i] * b_tile[i][x];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  c[row * n + column] = sum;
}
