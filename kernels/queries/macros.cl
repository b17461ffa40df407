/* What the compiler says of the device and of the language. An undefined macro reads as 0. */
kernel void report(global uint *out) {
    out[0] = __OPENCL_VERSION__;
#ifdef __OPENCL_C_VERSION__
    out[1] = __OPENCL_C_VERSION__;
#endif
#ifdef __ENDIAN_LITTLE__
    out[2] = __ENDIAN_LITTLE__;
#endif
#ifdef __IMAGE_SUPPORT__
    out[3] = __IMAGE_SUPPORT__;
#endif
#ifdef __EMBEDDED_PROFILE__
    out[4] = __EMBEDDED_PROFILE__;
#endif
#ifdef __FAST_RELAXED_MATH__
    out[5] = __FAST_RELAXED_MATH__;
#endif
    out[6] = sizeof(size_t) * 8;
    out[7] = sizeof(global uint *) * 8;
    union { uint word; uchar bytes[4]; } one = {1};
    out[8] = one.bytes[0];
}
