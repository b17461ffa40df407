#define OFFSET(s, member) ((char *)&s.member - (char *)&s)

kernel void layout(global int2 *out) {
  struct { char a; int b; } padded;
  struct { char a; long b; char c; } tail;
  struct { char a; float3 b; short c; } three;
  struct { char a; int16 b; } wide;
  struct { char a; struct { short x; char y; } b[3]; char c; } nested;
  union { char a[5]; int b; } either;
  *out++ = (int2)((int)sizeof padded, (int)OFFSET(padded, b));
  *out++ = (int2)((int)sizeof tail, (int)OFFSET(tail, c));
  *out++ = (int2)((int)sizeof three, (int)OFFSET(three, c));
  *out++ = (int2)((int)sizeof wide, (int)OFFSET(wide, b));
  *out++ = (int2)((int)sizeof nested, (int)OFFSET(nested, c));
  *out++ = (int2)((int)sizeof either, (int)OFFSET(either, b));
}

typedef struct { char tag; short pair[2]; long wide; float2 point; } record;

record record_make(int n) {
  record r = {n, {n + 1, n + 2}, (long)n << 33, (float2)(n, -n)};
  return r;
}

/* Changes its own copy only. */
int record_digest(record r) {
  r.pair[r.tag & 1] *= 10;
  return r.tag + r.pair[0] + r.pair[1] + (int)(r.wide >> 32) + (int)(r.point.x - r.point.y);
}

kernel void by_value(global int *out) {
  int me = get_global_id(0);
  record r = record_make(me);
  int first = record_digest(r);
  out[me] = first + r.pair[me & 1];
}

kernel void across_spaces(global int *out, global record *spare) {
  local record tile[16];
  int me = get_local_id(0);
  tile[me] = record_make(me);
  barrier(CLK_LOCAL_MEM_FENCE);
  spare[me] = tile[15 - me];
  barrier(CLK_GLOBAL_MEM_FENCE);
  record r = spare[15 - me];
  out[me] = record_digest(r) + r.pair[me & 1];
}

kernel void selected(global int *out) {
  int me = get_global_id(0);
  record both[2] = {record_make(me), record_make(99)}, spare;
  if (me % 3) {
    spare = both[0];
    both[0] = both[1];
    both[1] = spare;
  }
  record r = me % 3 ? both[1] : both[0];
  out[me] = record_digest(r) + both[me % 3 != 0].pair[me & 1];
}

typedef struct { int a, b[3]; struct { int c, d; } inner; int e, f; } eight;

void eight_store(global int8 *out, eight s) {
  *out = (int8)(s.a, s.b[0], s.b[1], s.b[2], s.inner.c, s.inner.d, s.e, s.f);
}

kernel void initialisers(global int8 *out, int n) {
  eight partial = {n, {n + 1}}, flat = {1, 2, 3, 4, 5, n};
  eight designated = {.e = n, 9, .b[1] = 2, .inner = {.d = 3}};
  eight_store(out++, partial);
  eight_store(out++, flat);
  eight_store(out++, designated);
  eight_store(out++, (eight){.f = n});
}

kernel void unions(global uint *out, float one) {
  union { float f; uint u; } scalar = {one};
  union { uint4 v; uint a[4]; float4 f; } vector;
  union { struct { uint tag, x; } small; struct { uint tag; float y[3]; } large; } variant;
  *out++ = scalar.u;
  scalar.u += 0x00800000;
  *out++ = (uint)scalar.f;
  vector.f = (float4)(one, -one, 2 * one, 0.0f);
  *out++ = vector.a[(int)one];
  vector.a[(int)one + 1] = 7;
  *out++ = vector.v.z;
  variant.large.tag = 5;
  variant.large.y[0] = one / 2;
  *out++ = variant.small.tag;
  *out++ = variant.small.x;
}

typedef struct { int key; float weight; short2 range; uchar flags[4]; } particle;

/* Stores to one member must leave the others as they are. */
kernel void members(global particle *particles) {
  global particle *p = &particles[get_global_id(0)];
  p->weight *= 2;
  p->flags[1] = p->flags[2] = p->key;
}

typedef struct { int scale, offset[2]; float half_step; } settings;

kernel void as_argument(global int *out, char before, settings s, char after) {
  int me = get_global_id(0);
  s.offset[me & 1] += me; /* each work-item has its own copy */
  out[me] = s.scale * s.offset[me & 1] + (int)(2 * s.half_step) + before - after;
}
