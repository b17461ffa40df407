#define OFFSET(s, member) ((char *)&s.member - (char *)&s)

typedef struct __attribute__((packed)) { uchar tag; uint value; ushort count; } packed_record;
typedef struct { char a; int b __attribute__((aligned(32))); } aligned_member;
typedef struct { char a; int b __attribute__((packed)); } packed_member;
typedef struct __attribute__((aligned(64))) { short a[3]; } aligned_struct;

kernel void layout(global int *out) {
  aligned_member a;
  packed_member p;
  *out++ = sizeof(packed_record);
  *out++ = OFFSET(a, b);
  *out++ = sizeof a;
  *out++ = OFFSET(p, b);
  *out++ = sizeof(aligned_struct);
}

kernel void packed_access(global packed_record *records) {
  global packed_record *r = &records[get_global_id(0)];
  r->value += 0x01010101;
  r->count = ~r->count;
}

constant char before = 1, in_constant[3] __attribute__((aligned(64))) = {1, 2, 3};

/* Volatile, so that the compiler cannot answer from the attribute alone. */
kernel void aligned_variables(global int4 *out) {
  local char odd[3], in_local[3] __attribute__((aligned(64)));
  char in_private[3] __attribute__((aligned(64)));
  local long16 natural;
  odd[get_local_id(0)] = before;
  volatile uintptr_t at[4] = {(uintptr_t)in_constant, (uintptr_t)in_local, (uintptr_t)in_private,
                              (uintptr_t)&natural};
  barrier(CLK_LOCAL_MEM_FENCE);
  out[get_global_id(0)] = (int4)((int)(at[0] % 64), (int)(at[1] % 64), (int)(at[2] % 64),
                                 (int)(at[3] % 128)) + (odd[2 - get_local_id(0)] - 1);
}

kernel __attribute__((reqd_work_group_size(4, 2, 1))) void required_size(global int *out) {
  out[get_global_id(1) * 8 + get_global_id(0)] = 10 * get_local_size(0) + get_local_size(1);
}

kernel __attribute__((work_group_size_hint(64, 1, 1))) __attribute__((vec_type_hint(float4)))
void hinted(global int *out) {
  out[get_global_id(1) * 8 + get_global_id(0)] = 10 * get_local_size(0) + get_local_size(1);
}
