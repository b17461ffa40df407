/* Each kernel writes the 64 elements of `in` in reverse. */
kernel void shared_event(global const int *in, global int *out) {
  local int tile[64];
  size_t me = get_local_id(0);
  event_t done = async_work_group_copy(tile, in, 20, 0);
  done = async_work_group_copy(tile + 20, in + 20, 44, done);
  wait_group_events(1, &done);
  for (size_t i = me; i < 64; i += get_local_size(0)) out[i] = tile[63 - i];
}

kernel void event_list(global const int *in, global int *out) {
  local int tile[64];
  size_t me = get_local_id(0);
  event_t done[4];
  for (int part = 0; part < 4; part++)
    done[part] = async_work_group_copy(tile + 16 * part, in + 16 * part, 16, 0);
  wait_group_events(4, done);
  for (size_t i = me; i < 64; i += get_local_size(0)) out[i] = tile[63 - i];
}

/* The next part arrives while this one is in use. */
kernel void double_buffer(global const int *in, global int *out) {
  local int tiles[2][16];
  size_t me = get_local_id(0);
  event_t done = async_work_group_copy(tiles[0], in, 16, 0);
  for (int part = 0; part < 4; part++) {
    wait_group_events(1, &done);
    if (part < 3) done = async_work_group_copy(tiles[(part + 1) % 2], in + 16 * (part + 1), 16, 0);
    out[16 * (3 - part) + me] = tiles[part % 2][15 - me];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
}
