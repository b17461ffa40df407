kernel void k(global int *unused) {
  printf("%v2hhx %v4hhu %v3hd %v2hlf\n", (uchar2)(0xab, 0xcd), (uchar4)(1, 2, 3, 4),
         (short3)(-1, 2, -3), (float2)(1.5f, 2.25f));
}
