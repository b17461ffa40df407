// A compiler may merge these reads into one whose sampler is chosen at run time.
constant sampler_t edge = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;
constant sampler_t border = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP | CLK_FILTER_NEAREST;
constant sampler_t plain = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_NONE | CLK_FILTER_NEAREST;

kernel void k(read_only image2d_t image, global const int *modes, global float4 *out) {
  size_t i = get_global_id(0);
  int mode = modes[i];
  int2 where = (int2)(mode, 0);
  if (mode == 1)
    out[i] = read_imagef(image, plain, where);
  if (mode == 2)
    out[i] = read_imagef(image, edge, where);
  if (mode == 3)
    out[i] = read_imagef(image, border, where);
}
