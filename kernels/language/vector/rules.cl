kernel void sizes(global int4 *out) {
  *out++ = (int4)((int)sizeof(char3), (int)sizeof(short3), (int)sizeof(float3), (int)sizeof(long3));
  *out++ = (int4)((int)sizeof(uchar16), (int)sizeof(int8), (int)sizeof(ulong16),
                  (int)sizeof(float2));
  *out++ = (int4)(vec_step(int), vec_step(float3), vec_step(char16), vec_step(out->xy));
}

kernel void from_scalars(global int4 *out, float f, int n) {
  int4 widened = n;
  *out++ = widened;
  *out++ = (int4)f;
  *out++ = convert_int4((uchar4)(n + 256));
  *out++ = (int4)(1, 2, 3, 4) * n;
}

kernel void from_bool(global int4 *out, int n) {
  bool yes = n, no = !n;
  *out++ = (int4)yes;
  *out++ = (int4)no;
}

/* Each work-item stores to other lanes of its own vector. */
kernel void lane_stores(global uchar4 *data) {
  size_t me = get_global_id(0);
  if (me % 3 == 0) data[me].y = 0;
  if (me % 3 == 1) data[me].wx = (uchar2)(8, 9);
  if (me % 3 == 2) data[me].odd += (uchar2)(10);
}
