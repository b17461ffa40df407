/* Needs no extension: half is only a format in memory here. */
kernel void k(global half *data, constant half *scale) {
  local ushort bits[16];
  ushort own;
  size_t me = get_local_id(0);
  vstore_half(vload_half(me, data), 15 - me, (local half *)bits);
  barrier(CLK_LOCAL_MEM_FENCE);
  vstore_half(vload_half(me, (local half *)bits), 0, (half *)&own);
  vstore_half(vload_half(0, (half *)&own) * vload_half(1, scale), me, data);
}
