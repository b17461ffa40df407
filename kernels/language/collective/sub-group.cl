/* The driver chooses the size of sub-groups, so no list of results fits all devices. Each work-item
   puts its value in local memory and works out from there what a function must return. It writes
   1 for each function that agrees. A build option picks the kernel. */
#ifdef cl_khr_subgroups
#pragma OPENCL EXTENSION cl_khr_subgroups : enable
#endif
#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif
#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif

/* `peers` are the values of this sub-group, by lane. */
#define BEGIN                                                                                      \
  local T table[256];                                                                              \
  local T *peers = table + get_sub_group_id() * get_max_sub_group_size();                          \
  uint lane = get_sub_group_local_id(), size = get_sub_group_size();                               \
  T x = peers[lane] = in[get_global_id(0)];                                                        \
  barrier(CLK_LOCAL_MEM_FENCE)

typedef struct { T sum, least, most; } summary;

summary summarise(local const T *peers, uint first, uint end, uint step, T lowest, T highest) {
  summary s = {0, highest, lowest};
  for (uint i = first; i < end; i += step) {
    s.sum += peers[i];
    if (peers[i] < s.least) s.least = peers[i];
    if (peers[i] > s.most) s.most = peers[i];
  }
  return s;
}

#define AGREES(prefix, s)                                                                          \
  (int3)(prefix##_add(x) == s.sum, prefix##_min(x) == s.least, prefix##_max(x) == s.most)

#ifdef ARITHMETIC
kernel void k(global const T *in, T lowest, T highest, global int3 *reduce, global int3 *inclusive,
              global int3 *exclusive, global int *broadcast) {
  BEGIN;
  size_t i = get_global_id(0);
  summary whole = summarise(peers, 0, size, 1, lowest, highest);
  summary through = summarise(peers, 0, lane + 1, 1, lowest, highest);
  summary before = summarise(peers, 0, lane, 1, lowest, highest);
  reduce[i] = AGREES(sub_group_reduce, whole);
  inclusive[i] = AGREES(sub_group_scan_inclusive, through);
  exclusive[i] = AGREES(sub_group_scan_exclusive, before);
  broadcast[i] = sub_group_broadcast(x, size / 2) == peers[size / 2];
}
#endif

#ifdef VOTE
kernel void k(global const T *in, global int4 *out) {
  BEGIN;
  out[get_global_id(0)] = (int4)(sub_group_all(lane + 2) != 0, !sub_group_all(lane != size - 1),
                                 sub_group_any(lane == size - 1) != 0,
                                 !sub_group_any(lane >= size));
}
#endif

#ifdef QUERIES
kernel void k(global const T *in, global int4 *out) {
  local uint members, leaders;
  if (get_local_id(0) == 0) members = leaders = 0;
  BEGIN;
  if (lane == 0) {
    atomic_add(&members, size);
    atomic_inc(&leaders);
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  out[get_global_id(0)] = (int4)(members == get_local_size(0), leaders == get_num_sub_groups(),
                                 leaders == get_enqueued_num_sub_groups(),
                                 lane < size && size <= get_max_sub_group_size());
}
#endif

#ifdef BARRIER
kernel void k(global const T *in, global int4 *out) {
  BEGIN;
  T next = peers[(lane + 1) % size];
  sub_group_barrier(CLK_LOCAL_MEM_FENCE);
  peers[lane] = next;
  sub_group_barrier(CLK_LOCAL_MEM_FENCE);
  out[get_global_id(0)] = (int4)(peers[(lane + size - 1) % size] == x);
}
#endif

#ifdef SHUFFLE
kernel void k(global const T *in, global int4 *out) {
  BEGIN;
  uint mirror = size - 1 - lane, pair = lane ^ 1;
  T paired = sub_group_shuffle_xor(x, 1);
  out[get_global_id(0)] =
      (int4)(sub_group_shuffle(x, mirror) == peers[mirror], sub_group_shuffle(x, 0) == peers[0],
             sub_group_shuffle(x, lane / 2) == peers[lane / 2],
             pair >= size || paired == peers[pair]);
}
#endif

#ifdef SHUFFLE_RELATIVE
kernel void k(global const T *in, global int4 *out) {
  BEGIN;
  T up = sub_group_shuffle_up(x, 1), down = sub_group_shuffle_down(x, 3);
  out[get_global_id(0)] =
      (int4)(lane < 1 || up == peers[lane - 1], lane + 3 >= size || down == peers[lane + 3],
             sub_group_shuffle_up(x, lane) == peers[0], sub_group_shuffle_down(x, 0) == x);
}
#endif

#ifdef ROTATE
kernel void k(global const T *in, global int4 *out) {
  BEGIN;
  uint full = get_max_sub_group_size();
  uint ahead = (lane + 1) % full, behind = (lane + full - 1) % full;
  T from_ahead = sub_group_rotate(x, 1), from_behind = sub_group_rotate(x, -1);
  int4 agrees = (int4)(ahead >= size || from_ahead == peers[ahead],
                       behind >= size || from_behind == peers[behind],
                       sub_group_clustered_rotate(x, 1, 1) == x, 1);
  if (full >= 2) {
    T from_pair = sub_group_clustered_rotate(x, 1, 2);
    agrees.w = (lane ^ 1) >= size || from_pair == peers[lane ^ 1];
  }
  out[get_global_id(0)] = agrees;
}
#endif

#ifdef BALLOT
kernel void k(global const T *in, global int4 *out) {
  BEGIN;
  uint odd = 0, odd_before = 0;
  for (uint i = 0; i < size; i++) {
    odd += peers[i] & 1;
    odd_before += i < lane && (peers[i] & 1);
  }
  uint4 ballot = sub_group_ballot(x & 1);
  out[get_global_id(0)] = (int4)(sub_group_ballot_bit_count(ballot) == odd,
                                 sub_group_ballot_exclusive_scan(ballot) == odd_before,
                                 !sub_group_ballot_bit_extract(ballot, lane) == !(x & 1),
                                 sub_group_broadcast_first(x) == peers[0]);
}
#endif

/* In the two non-uniform kernels, odd and even lanes call from different branches. */
#ifdef NON_UNIFORM_VOTE
kernel void k(global const T *in, global int4 *out) {
  BEGIN;
  if (lane % 2)
    out[get_global_id(0)] = (int4)(!sub_group_elect() == (lane != 1),
                                   sub_group_non_uniform_all(lane % 2) != 0,
                                   !sub_group_non_uniform_any(lane == 0),
                                   sub_group_non_uniform_all_equal(lane % 2) != 0);
  else
    out[get_global_id(0)] = (int4)(1);
}
#endif

#ifdef NON_UNIFORM_ARITHMETIC
kernel void k(global const T *in, global int4 *out) {
  BEGIN;
  summary whole = summarise(peers, 1, size, 2, INT_MIN, INT_MAX);
  summary before = summarise(peers, 1, lane, 2, INT_MIN, INT_MAX);
  if (lane % 2)
    out[get_global_id(0)] = (int4)(AGREES(sub_group_non_uniform_reduce, whole),
                                   sub_group_non_uniform_scan_exclusive_add(x) == before.sum);
  else
    out[get_global_id(0)] = (int4)(1);
}
#endif

#ifdef CLUSTERED
kernel void k(global const T *in, global int4 *out) {
  BEGIN;
  summary pair = summarise(peers, lane & ~1u, min(size, (lane | 1) + 1), 1, INT_MIN, INT_MAX);
  int4 agrees = (int4)(sub_group_clustered_reduce_add(x, 1) == x);
  if (get_max_sub_group_size() >= 2)
    agrees.xyz = (int3)(sub_group_clustered_reduce_add(x, 2) == pair.sum,
                        sub_group_clustered_reduce_min(x, 2) == pair.least,
                        sub_group_clustered_reduce_max(x, 2) == pair.most);
  out[get_global_id(0)] = agrees;
}
#endif
