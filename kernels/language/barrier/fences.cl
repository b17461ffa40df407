/* A fence orders one work-item's accesses and waits for nobody, so it may stand under a branch
   that only some take. A driver that treats it as a barrier hangs or loses values. */
kernel void k(global int *data, local int *slots) {
  int me = get_local_id(0), id = get_global_id(0);
  slots[me] = data[id];
  if (me % 2) write_mem_fence(CLK_LOCAL_MEM_FENCE);
  data[id] = slots[me] + 1;
  for (int i = 0; i < me % 3; i++) mem_fence(CLK_GLOBAL_MEM_FENCE | CLK_LOCAL_MEM_FENCE);
  slots[me] += data[id];
  if (me > 4) read_mem_fence(CLK_LOCAL_MEM_FENCE);
  data[id] = slots[me];
}
