/* Algorithms with barriers in their loops. Each work-group transforms its own part of `data`. */
#define BEGIN                                                                                      \
  int me = get_local_id(0), size = get_local_size(0);                                              \
  tile[me] = data[get_global_id(0)];                                                               \
  barrier(CLK_LOCAL_MEM_FENCE)

kernel void tree_sum(global int *data, local int *tile) {
  BEGIN;
  for (int stride = size / 2; stride > 0; stride /= 2) {
    if (me < stride) tile[me] += tile[me + stride];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  data[get_global_id(0)] = tile[0];
}

kernel void prefix_sum(global int *data, local int *tile) {
  BEGIN;
  int reach = 1;
  do {
    int before = me >= reach ? tile[me - reach] : 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    tile[me] += before;
    barrier(CLK_LOCAL_MEM_FENCE);
  } while ((reach *= 2) < size);
  data[get_global_id(0)] = tile[me];
}

kernel void bitonic_sort(global int *data, local int *tile) {
  BEGIN;
  for (int run = 2; run <= size; run *= 2) {
    for (int gap = run / 2; gap > 0; gap /= 2) {
      int peer = me ^ gap;
      if (peer > me && (tile[me] > tile[peer]) == !(me & run)) {
        int mine = tile[me];
        tile[me] = tile[peer];
        tile[peer] = mine;
      }
      barrier(CLK_LOCAL_MEM_FENCE);
    }
  }
  data[get_global_id(0)] = tile[me];
}

/* The group leaves the loop together, once a round has swapped nothing. */
kernel void sort_until_settled(global int *data, local int *tile) {
  local int swaps;
  BEGIN;
  for (;;) {
    if (me == 0) swaps = 0;
    for (int parity = 0; parity < 2; parity++) {
      barrier(CLK_LOCAL_MEM_FENCE);
      if (me % 2 == parity && me + 1 < size && tile[me] > tile[me + 1]) {
        int mine = tile[me];
        tile[me] = tile[me + 1];
        tile[me + 1] = mine;
        atomic_inc(&swaps);
      }
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    if (!swaps) break;
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  data[get_global_id(0)] = tile[me];
}

/* Rotates by 1, 2, 4 and 5. */
kernel void continue_past_barrier(global int *data, local int *tile) {
  BEGIN;
  for (int shift = 0; shift < size; shift++) {
    if (shift % 3 == 0) continue;
    if (shift > 5) break;
    int taken = tile[(me + shift) % size];
    barrier(CLK_LOCAL_MEM_FENCE);
    tile[me] = taken;
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  data[get_global_id(0)] = tile[me];
}

/* The inner loop has no barrier, so its length may differ between work-items. */
kernel void varying_inner_loop(global int *data, local int *tile) {
  BEGIN;
  for (int round = 0; round < size / 16; round++) {
    int sum = 0;
    for (int i = 0; i <= me % 4; i++) sum += tile[me - i];
    barrier(CLK_LOCAL_MEM_FENCE);
    tile[me] = sum;
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  data[get_global_id(0)] = tile[me];
}

/* One work-item a round adds its left neighbour, which makes a prefix sum. */
kernel void one_at_a_time(global int *data, local int *tile) {
  BEGIN;
  for (int turn = 1; turn < size; turn++) {
    if (me == turn) tile[me] += tile[me - 1];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  data[get_global_id(0)] = tile[me];
}
