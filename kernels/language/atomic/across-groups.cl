/* Every ticket is drawn once, so each slot is counted once. */
kernel void tickets(global uint *next, global uint *drawn) {
  uint ticket = atomic_inc(next);
  if (ticket < get_global_size(0)) atomic_inc(&drawn[ticket]);
}

kernel void histogram(global uint *bins, global const uchar *values) {
  local uint partial[8];
  size_t me = get_local_id(0);
  if (me < 8) partial[me] = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  atomic_inc(&partial[values[get_global_id(0)]]);
  barrier(CLK_LOCAL_MEM_FENCE);
  if (me < 8) atomic_add(&bins[me], partial[me]);
}

/* Only some lanes take part, with different operands and different cells. */
kernel void divergent(global int *cells) {
  int me = get_global_id(0) % 64;
  if (me % 3 == 0) atomic_add(&cells[me % 2], me);
  for (int i = 0; i < me % 4; i++) atomic_dec(&cells[2]);
}

kernel void exchange_float(global float *cells, global float *old) {
  local float tile[4];
  size_t me = get_local_id(0);
  tile[me] = 0.5f;
  old[me] = atomic_xchg(&cells[me], atomic_xchg(&tile[me], 2.0f) + me);
  old[me] *= tile[me];
}
