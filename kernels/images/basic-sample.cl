// Reads at given coordinates, through a sampler from the host.
kernel void sample_2d(read_only image2d_t image, sampler_t sampler, global const float2 *at,
                      global float4 *out) {
  out[get_global_id(0)] = read_imagef(image, sampler, at[get_global_id(0)]);
}

kernel void sample_3d(read_only image3d_t image, sampler_t sampler, global const float4 *at,
                      global float4 *out) {
  out[get_global_id(0)] = read_imagef(image, sampler, at[get_global_id(0)]);
}
