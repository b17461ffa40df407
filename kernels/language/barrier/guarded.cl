/* Between two barriers, only the active work-items enter a block and mark their slot. The block
   holds a jump, which nobody takes where that would skip a barrier: `limit` is above every id. */
#define BEGIN                                                                                      \
  local int marks[16];                                                                             \
  int me = get_local_id(0);                                                                        \
  marks[me] = 0;                                                                                   \
  barrier(CLK_LOCAL_MEM_FENCE)
#define END                                                                                        \
  barrier(CLK_LOCAL_MEM_FENCE);                                                                    \
  out[me] = marks[me]

kernel void untaken_return(global int *out, global const int *active, int limit) {
  BEGIN;
  if (active[me]) {
    if (me >= limit) return;
    marks[me] = 1;
  }
  END;
}

kernel void untaken_return_in_loop(global int *out, global const int *active, int limit) {
  BEGIN;
  for (int i = 0; i < active[me]; i++) {
    if (me + i >= limit) return;
    marks[me] += 1;
  }
  END;
}

kernel void untaken_return_in_switch(global int *out, global const int *active, int limit) {
  BEGIN;
  switch (active[me]) {
  case 0: break;
  case 1: marks[me] = 1; break;
  default: return;
  }
  END;
}

kernel void untaken_goto(global int *out, global const int *active, int limit) {
  BEGIN;
  if (active[me]) {
    if (me >= limit) goto failed;
    marks[me] = 1;
  }
  END;
  return;
failed:
  out[me] = -1;
}

kernel void untaken_break(global int *out, global const int *active, int limit) {
  BEGIN;
  for (int round = 0; round < limit; round++) {
    if (active[me]) {
      if (me >= limit) break;
      marks[me] = 1;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  END;
}

void mark(local int *slot, int active) {
  if (!active) return;
  *slot = 1;
}

kernel void return_from_function(global int *out, global const int *active, int limit) {
  BEGIN;
  mark(&marks[me], active[me]);
  END;
}

kernel void return_after_last_barrier(global int *out, global const int *active, int limit) {
  BEGIN;
  END;
  if (!active[me]) return;
  out[me] += 1;
}
