/* Barriers that a whole work-group takes, or skips, with private data live across them. Where `n`
   is not 0, each work-item adds n times its neighbour's id to one element of 1, 2, 3, 4. */
uint neighbour(local uint *ids) {
  uint me = get_local_id(0);
  ids[me] = me;
  barrier(CLK_LOCAL_MEM_FENCE);
  uint id = ids[me ^ 1];
  barrier(CLK_LOCAL_MEM_FENCE);
  return id;
}

kernel void in_if(global uint *out, uint n) {
  local uint ids[32];
  uint me = get_local_id(0), p[4] = {1, 2, 3, 4};
  if (n) {
    ids[me] = me;
    barrier(CLK_LOCAL_MEM_FENCE);
    p[me & 3] += n * ids[me ^ 1];
  }
  out[get_global_id(0)] = p[me & 3];
}

kernel void in_both_branches(global uint *out, uint n) {
  local uint ids[32];
  uint me = get_local_id(0), p[4] = {1, 2, 3, 4};
  if (n) {
    ids[me] = n * me;
    barrier(CLK_LOCAL_MEM_FENCE);
    p[me & 3] += ids[me ^ 1];
  } else {
    ids[31 - me] = 1;
    barrier(CLK_LOCAL_MEM_FENCE);
    p[me & 3] *= ids[me];
  }
  out[get_global_id(0)] = p[me & 3];
}

kernel void in_loop(global uint *out, uint n) {
  local uint ids[32];
  uint me = get_local_id(0), p[4] = {1, 2, 3, 4};
  for (uint i = 0; i < n; i++) p[me & 3] += neighbour(ids);
  out[get_global_id(0)] = p[me & 3];
}

kernel void in_switch(global uint *out, uint n) {
  local uint ids[32];
  uint me = get_local_id(0), p[4] = {1, 2, 3, 4};
  switch (n) {
  case 3: p[me & 3] += neighbour(ids); /* falls through */
  case 2: p[me & 3] += neighbour(ids); /* falls through */
  case 1: p[me & 3] += neighbour(ids);
  }
  out[get_global_id(0)] = p[me & 3];
}

kernel void in_short_circuit(global uint *out, uint n) {
  local uint ids[32];
  uint me = get_local_id(0), p[4] = {1, 2, 3, 4}, id;
  if (n && (id = neighbour(ids)) != 0) p[me & 3] += n * id;
  out[get_global_id(0)] = p[me & 3];
}

kernel void after_return(global uint *out, uint n) {
  local uint ids[32];
  uint me = get_local_id(0), p[4] = {1, 2, 3, 4};
  out[get_global_id(0)] = p[me & 3];
  if (!n) return;
  p[me & 3] += n * neighbour(ids);
  out[get_global_id(0)] = p[me & 3];
}

kernel void beside_struct(global uint *out, uint n) {
  local uint ids[32];
  uint me = get_local_id(0);
  struct { uchar slot; uint p[4]; } s = {me & 3, {1, 2, 3, 4}};
  if (n) s.p[s.slot] += n * neighbour(ids);
  out[get_global_id(0)] = s.p[me & 3];
}

kernel void beside_pointer(global uint *out, uint n) {
  local uint ids[32];
  uint me = get_local_id(0), p[4] = {1, 2, 3, 4}, *mine = &p[me & 3];
  if (n) *mine += n * neighbour(ids);
  out[get_global_id(0)] = p[me & 3];
}
