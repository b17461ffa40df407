constant sampler_t linear = CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_REPEAT | CLK_FILTER_LINEAR;

// Each work-item marches a ray through the volume, as a volume renderer does.
kernel void run(global uint *out, global const uint *ones, uint one, read_only image3d_t volume) {
    uint i = get_global_id(0);
    float4 place = (float4)((i % 256) / 256.0f, (i / 256 % 256) / 256.0f, 0, 0);
    float4 sum = 0;
    for (int step = 0; step < 64; step++) {
        sum += read_imagef(volume, linear, place);
        place += (float4)(0.001f, 0.002f, 1 / 64.0f, 0);
    }
    out[i] = convert_uint_rte((sum.x + sum.y + sum.z + sum.w) / 4);
}
