kernel void integers(int n) {
  printf("%d %i %u %o %x %X\n", -n, n, (uint)-n, (uint)n, (uint)n, (uint)n);
  printf("%hhd %hhu %hd %hu\n", n + 200, n + 256, n + 0x8000, n + 0x10000);
  printf("%ld %lu %lx\n", LONG_MIN, ULONG_MAX, (ulong)n << 40);
}

kernel void integer_flags(int n) {
  printf("[%6d] [%-6d] [%06d] [%+d] [% d] [%1d]\n", n, n, -n, n, n, n);
  printf("[%.4d] [%6.4d] [%#x] [%#X] [%#o]\n", n, -n, (uint)n, (uint)n, (uint)n);
}

kernel void integer_corners(int n) {
  printf("[%.0d] [%#x] [%#o] [%06.4d] [%-06d] [%+ d]\n", n - 42, 0u, 0u, n, n, n);
}

kernel void floats(int n) {
  float x = n + 0.375f;
  printf("%f %.1f %.0f %e %.2E\n", x, x, x, x, -x);
  printf("[%10.3f] [%-10.3f] [%010.3f] [%+.3f] [%#.0f]\n", x, x, -x, x, x);
  printf("%f %f %.3f\n", -0.0f, 0x1p40f, 0x1.fffp-1f);
}

kernel void shortest(int n) {
  float x = n + 0.375f;
  printf("%g %.3g %g %G %g %#g\n", x, x, 0x1p20f, 0x1p-16f, 100.0f, 1.5f);
}

kernel void text(int n) {
  printf("plain 100%%\n");
  printf("[%c] [%3c] [%-3c]\n", 'a' + n - 42, 'b', 'c');
  printf("[%s] [%6s] [%-6s] [%.2s] [%s]\n", "word", "word", "word", "word", "");
  printf("%s\t\"\\\n", "%d");
}

kernel void integer_vectors(int n) {
  printf("%v2hhd %v3hhu %#v4hhx\n", (char2)(-1, n), (uchar3)(255, 0, n), (uchar4)(0xfa, 1, 2, n));
  printf("%v3hd %v8hu\n", (short3)(-300, 0, n), (ushort8)(65535, 1, 2, 3, 4, 5, 6, n));
  printf("%v2hld %03v4hlu\n", (int2)(-70000, n), (uint4)(1, 20, 300, n));
  printf("%v2ld %v3lx\n", (long2)(LONG_MIN, n), (ulong3)(ULONG_MAX, 0, n));
  printf("%v16hhd %d\n", (char16)(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15), n);
}

kernel void float_vectors(int n) {
  printf("%.2v2hlf %d %.1v3hlf\n", (float2)(0.25f, n), n, (float3)(-1.5f, 0.0f, n));
  printf("%.1v4hle\n", (float4)(1.5f, -20.0f, 300.0f, n));
  printf("%.0v8hlf\n", (float8)(1.0f, 2.0f, 3.0f, 4.0f, 5.0f, 6.0f, 7.0f, n));
}

kernel void each_item(global int *status) {
  int me = get_global_id(0);
  status[me] = 0;
  for (int i = 0; i < me % 3; i++) status[me] |= printf("item %d line %d\n", me, i);
}

kernel void numbered(int n) { printf("launch %d\n", n); }
