void add(int *p, int amount) { *p += amount; }

/* Which space the pointer leads to is known only at run time. */
#define BEGIN                                                                                      \
  local int in_local[48];                                                                          \
  int me = get_local_id(0), in_private = 300;                                                      \
  in_global[me] = 100;                                                                             \
  in_local[me] = 200;                                                                              \
  int *choices[3] = {&in_global[me], &in_local[me], &in_private}, *p = choices[me % 3]

kernel void access(global int4 *out, global int *in_global) {
  BEGIN;
  add(p, 5);
  out[me] = (int4)(in_global[me], in_local[me], in_private, *p);
}

/* A conversion to the pointer's own space must succeed. */
kernel void convert(global int4 *out, global int *in_global) {
  BEGIN;
  if (me % 3 == 0) *to_global(p) += 5;
  if (me % 3 == 1) *to_local(p) += 5;
  if (me % 3 == 2) *to_private(p) += 5;
  out[me] = (int4)(in_global[me], in_local[me], in_private, *p);
}

kernel void cast(global int4 *out, global int *in_global) {
  BEGIN;
  if (me % 3 == 0) *(global int *)p += 5;
  if (me % 3 == 1) *(local int *)p += 5;
  if (me % 3 == 2) *(private int *)p += 5;
  out[me] = (int4)(in_global[me], in_local[me], in_private, *p);
}

kernel void builtins(global int4 *out, global int *in_global) {
  BEGIN;
  int exponent = *p;
  frexp(16.0f, p);
  *p += exponent;
  out[me] = (int4)(in_global[me], in_local[me], in_private, *p);
}

/* Any mix of the two flags is a valid answer. */
kernel void fence(global int4 *out, global int *in_global) {
  BEGIN;
  if (!(get_fence(p) & ~(CLK_GLOBAL_MEM_FENCE | CLK_LOCAL_MEM_FENCE))) *p += 5;
  out[me] = (int4)(in_global[me], in_local[me], in_private, *p);
}
