/* Copies `in` to `out` in blocks of each width, adding its place to each word on the way. A block's
   elements lie a sub-group's size apart, so the sums are right only if both calls keep to that. */
kernel void k(global const uint *in, global uint *out) {
  uint lane = get_sub_group_local_id(), size = get_max_sub_group_size();
  uint at = 16 * (get_group_id(0) * get_local_size(0) + get_sub_group_id() * size);
  uint8 places = lane + size * (uint8)(0, 1, 2, 3, 4, 5, 6, 7);
  intel_sub_group_block_write8(out + at, intel_sub_group_block_read8(in + at) + at + places);
  at += 8 * size;
  intel_sub_group_block_write4(out + at, intel_sub_group_block_read4(in + at) + at + places.lo);
  at += 4 * size;
  intel_sub_group_block_write2(out + at, intel_sub_group_block_read2(in + at) + at + places.s01);
  at += 2 * size;
  for (uint i = 0; i < 2; i++, at += size)
    intel_sub_group_block_write(out + at, intel_sub_group_block_read(in + at) + at + lane);
}
