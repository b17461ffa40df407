/* Kernels for invalid calls to aim at. They touch no memory, in case a driver runs one anyway. */
kernel void plain(global uint *buffer, uint number) {}

kernel void with_local(local uint *scratch) {}

__attribute__((reqd_work_group_size(1, 1, 1))) kernel void with_required_size(void) {}

#ifdef __IMAGE_SUPPORT__
kernel void with_images(read_only image2d_t in, write_only image2d_t out, sampler_t sampler) {}
#endif
