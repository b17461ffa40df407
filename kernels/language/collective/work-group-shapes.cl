kernel void votes(global int4 *out) {
  int me = get_local_id(0), last = get_local_size(0) - 1;
  out[get_global_id(0)] = (int4)(work_group_all(me + 2) != 0, work_group_all(me != last) != 0,
                                 work_group_any(me == last ? -4 : 0) != 0,
                                 work_group_any(me > last) != 0);
}

kernel void broadcast_2d(global int *out) {
  int x = get_local_id(0), y = get_local_id(1);
  out[get_global_linear_id()] = work_group_broadcast(10 * y + x, 3, 1);
}

kernel void broadcast_3d(global int *out) {
  int x = get_local_id(0), y = get_local_id(1), z = get_local_id(2);
  out[get_global_linear_id()] = work_group_broadcast(100 * z + 10 * y + x, 3, 2, 1);
}

/* A scan runs in the order of the linear local id. */
kernel void count_before(global int *out) {
  out[get_local_linear_id()] = work_group_scan_exclusive_add(1);
}

/* Each round must start from a clean accumulator. */
kernel void in_loop(global int *out, int rounds) {
  int me = get_local_id(0), total = 0;
  for (int round = 0; round < rounds; round++)
    total += round % 2 ? work_group_reduce_max(me - round) : work_group_reduce_add(me + round);
  out[get_global_id(0)] = total;
}
