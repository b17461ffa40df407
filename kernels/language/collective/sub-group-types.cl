/* The sub-group extensions, for each type. Every lane's value, and whether it takes part, follows from
   `words`, so each work-item works out by itself what a function must return.

   A work-item writes a word for each type of TYPES, whose bit N is set if the Nth EXPECT of its family
   was not met. Build options define one family, and DIVERGENT if some lanes are to stay out. */
#ifdef cl_khr_subgroups
#pragma OPENCL EXTENSION cl_khr_subgroups : enable
#endif
#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#define DOUBLE(X) X(double, -INFINITY, INFINITY)
#else
#define DOUBLE(X)
#endif
#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#define HALF(X) X(half, -INFINITY, INFINITY)
#else
#define HALF(X)
#endif

#define INTEGERS(X)                                                                                \
  X(char, CHAR_MIN, CHAR_MAX) X(uchar, 0, UCHAR_MAX) X(short, SHRT_MIN, SHRT_MAX)                  \
  X(ushort, 0, USHRT_MAX) WIDE(X)
#define WIDE(X) INT(X) X(uint, 0, UINT_MAX) X(long, LONG_MIN, LONG_MAX) X(ulong, 0, ULONG_MAX)
#define INT(X) X(int, INT_MIN, INT_MAX)
#define FLOAT(X) X(float, -INFINITY, INFINITY)
#define FLOATS(X) FLOAT(X) DOUBLE(X) HALF(X)

#define EXPECT(claim)                                                                              \
  wrong |= (claim) ? 0 : bit;                                                                      \
  bit <<= 1;

/* About three lanes in four, but in some sub-groups all. */
#ifdef DIVERGENT
#define ACTIVE(l) ((l) < size && (get_group_id(0) % 3 == 0 || words[(l) % 64] >> 20 & 3))
#else
#define ACTIVE(l) ((l) < size)
#endif

#define IS_FLOAT ((T)0.5f != 0)
#define IS_SIGNED ((T)-1 < 0)
/* Integers use all their bits. Sums and products of 43 lanes are exact, or else unsigned. */
#define VALUE(l)                                                                                   \
  (T)(IS_FLOAT ? (T)((int)(words[(l) % 64] >> 8 & 31) - 16)                                        \
               : (T)(words[(l) % 64] * 0x9e3779b97f4a7c15ul >> (64 - 8 * sizeof(T))))
#define TERM(l) (T)(IS_SIGNED && !IS_FLOAT ? (T)(VALUE(l) / (T)43) : VALUE(l))
#define FACTOR(l) (T)((l) % 8 == 1 ? 2 : words[l] & 16 ? 1 : IS_SIGNED ? -1 : 3)
/* Few bits differ, or a long run of lanes would give all zeros or all ones. */
#define ONE_BIT(l) (T)(1ul << words[l] % (8 * sizeof(T)))
#define ALL_BUT_ONE_BIT(l) (T) ~ONE_BIT(l)
/* True is any value but zero. */
#define OFTEN(l) (T)(words[l] % 11 << 4)
#define SELDOM(l) (T)(words[l] % 11 ? 0 : -2)

#define ADD(a, b) ((a) + (b))
#define MUL(a, b) ((a) * (b))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define AND(a, b) ((a) & (b))
#define OR(a, b) ((a) | (b))
#define XOR(a, b) ((a) ^ (b))
#define BOTH(a, b) ((a) && (b))
#define EITHER(a, b) ((a) || (b))
#define ONE_OF(a, b) (!(a) != !(b))
#define AS_IS(a) (a)
#define TRUTH(a) !!(a)

/* Three EXPECTs: the reduction, the inclusive scan and the exclusive one. */
#define SCANS(family, name, OP, OPERAND, identity, SEEN)                                           \
  {                                                                                                \
    T own = OPERAND(lane), whole = (T)(identity), before = whole;                                  \
    for (uint l = 0; l < size; l++) {                                                              \
      T operand = OPERAND(l);                                                                      \
      before = l == lane ? whole : before;                                                         \
      whole = ACTIVE(l) ? (T)OP(whole, operand) : whole;                                           \
    }                                                                                              \
    EXPECT(SEEN(family##reduce_##name(own)) == whole)                                              \
    EXPECT(SEEN(family##scan_inclusive_##name(own)) == (T)OP(before, own))                         \
    EXPECT(SEEN(family##scan_exclusive_##name(own)) == before)                                     \
  }

#define CLUSTER(name, OP, OPERAND, identity, SEEN, lanes)                                          \
  {                                                                                                \
    T whole = (T)(identity);                                                                       \
    for (uint l = lane / lanes * lanes; l < lane / lanes * lanes + lanes; l++) {                   \
      T operand = OPERAND(l);                                                                      \
      whole = ACTIVE(l) ? (T)OP(whole, operand) : whole;                                           \
    }                                                                                              \
    EXPECT(lanes > full || SEEN(sub_group_clustered_reduce_##name(OPERAND(lane), lanes)) == whole) \
  }

/* A value from a lane that takes no part is undefined. */
#define EXPECT_FROM(source, got)                                                                   \
  {                                                                                                \
    uint from = (source);                                                                          \
    T value = (got);                                                                               \
    EXPECT(!ACTIVE(from) || value == VALUE(from))                                                  \
  }

#define VECTOR(l) ((T16)(TERM(l)) + (T16)(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15))
/* One EXPECT for each width. Wide vectors compile slowly, so integers share some widths out. */
#define EXPECT_VECTORS(function, from)                                                             \
  T16 mine = VECTOR(lane), theirs = VECTOR(from);                                                  \
  EXPECT(all(function(mine.s01, from) == theirs.s01))                                              \
  EXPECT(!IS_SIGNED || all(function(mine.s012, from) == theirs.s012))                              \
  EXPECT(all(function(mine.s0123, from) == theirs.s0123))                                          \
  EXPECT(IS_SIGNED && !IS_FLOAT || all(function(mine.lo, from) == theirs.lo))                      \
  EXPECT(!IS_SIGNED || all(function(mine, from) == theirs))

#if defined(EXTENDED_TYPES)
#define CHECKS                                                                                     \
  SCANS(sub_group_, add, ADD, TERM, 0, AS_IS)                                                      \
  SCANS(sub_group_, min, MIN, VALUE, highest, AS_IS)                                               \
  SCANS(sub_group_, max, MAX, VALUE, lowest, AS_IS)                                                \
  EXPECT_FROM(last, sub_group_broadcast(x, last))                                                  \
  EXPECT_VECTORS(sub_group_broadcast, last)

#elif defined(VOTE)
#define CHECKS                                                                                     \
  EXPECT(!sub_group_elect() == (lane != first))                                                    \
  EXPECT(sub_group_non_uniform_all(lane + 2))                                                      \
  EXPECT(!sub_group_non_uniform_all(lane != last))                                                 \
  EXPECT(sub_group_non_uniform_any(lane == last ? -4 : 0))                                         \
  EXPECT(!sub_group_non_uniform_any(!ACTIVE(lane)))                                                \
  EXPECT(sub_group_non_uniform_all_equal(VALUE(first)))                                            \
  EXPECT(!sub_group_non_uniform_all_equal((T)(lane == last ? highest : lowest)) == (first != last)) \
  /* These differ only in the top bit; or as floats, in the sign of zero. */                       \
  T other = IS_FLOAT ? (T)-0.0f : IS_SIGNED ? lowest : (T)(highest / (T)2 + (T)1);                 \
  EXPECT(!sub_group_non_uniform_all_equal((T)(lane == last ? other : (T)0)) ==                     \
         (first != last && !IS_FLOAT))

#elif defined(BROADCAST)
#define CHECKS                                                                                     \
  EXPECT_FROM(first, sub_group_broadcast_first(x))                                                 \
  EXPECT_FROM(last, sub_group_non_uniform_broadcast(x, last))                                      \
  EXPECT_VECTORS(sub_group_non_uniform_broadcast, last)

#elif defined(BALLOT)
/* Bits 0 to end - 1. */
uint4 below(uint end) {
  uint4 bits = min(sub_sat((uint4)(end), (uint4)(0, 32, 64, 96)), 32u);
  return convert_uint4(((ulong4)(1) << convert_ulong4(bits)) - 1);
}
uint ones(uint4 bits) {
  uint4 each = popcount(bits);
  return each.x + each.y + each.z + each.w;
}
#define LANE_BIT(l) (below((l) + 1) ^ below(l))
/* `given` has bits beyond the sub-group too, which count for nothing. */
#define CHECKS                                                                                     \
  uint4 odd = 0, ends = LANE_BIT(first) | LANE_BIT(last), given = vload4(0, words);                \
  for (uint l = 0; l < size; l++)                                                                  \
    odd |= ACTIVE(l) && words[l] & 2 ? LANE_BIT(l) : 0;                                            \
  EXPECT(all(sub_group_ballot(words[lane] & 2) == odd))                                            \
  EXPECT(!sub_group_inverse_ballot(given) == !ones(given & LANE_BIT(lane)))                        \
  EXPECT(!sub_group_ballot_bit_extract(given, size - 1 - lane) ==                                  \
         !ones(given & LANE_BIT(size - 1 - lane)))                                                 \
  EXPECT(sub_group_ballot_bit_count(given & (below(size) | ~below(full))) ==                       \
         ones(given & below(size)))                                                                \
  EXPECT(sub_group_ballot_inclusive_scan(given) == ones(given & below(lane + 1)))                  \
  EXPECT(sub_group_ballot_exclusive_scan(given) == ones(given & below(lane)))                      \
  EXPECT(sub_group_ballot_find_lsb(ends) == first)                                                 \
  EXPECT(sub_group_ballot_find_msb(ends | ~below(full)) == last)                                   \
  EXPECT(all(get_sub_group_eq_mask() == LANE_BIT(lane)))                                           \
  EXPECT(all(get_sub_group_ge_mask() == (below(full) & ~below(lane))))                             \
  EXPECT(all(get_sub_group_gt_mask() == (below(full) & ~below(lane + 1))))                         \
  EXPECT(all(get_sub_group_le_mask() == below(lane + 1)))                                          \
  EXPECT(all(get_sub_group_lt_mask() == below(lane)))

#elif defined(ARITHMETIC)
#define CHECKS                                                                                     \
  SCANS(sub_group_non_uniform_, add, ADD, TERM, 0, AS_IS)                                          \
  SCANS(sub_group_non_uniform_, mul, MUL, FACTOR, 1, AS_IS)                                        \
  SCANS(sub_group_non_uniform_, min, MIN, VALUE, highest, AS_IS)                                   \
  SCANS(sub_group_non_uniform_, max, MAX, VALUE, lowest, AS_IS)

#elif defined(BITWISE)
#define CHECKS                                                                                     \
  SCANS(sub_group_non_uniform_, and, AND, ALL_BUT_ONE_BIT, -1, AS_IS)                              \
  SCANS(sub_group_non_uniform_, or, OR, ONE_BIT, 0, AS_IS)                                         \
  SCANS(sub_group_non_uniform_, xor, XOR, VALUE, 0, AS_IS)

#elif defined(LOGICAL)
#define CHECKS                                                                                     \
  SCANS(sub_group_non_uniform_, logical_and, BOTH, OFTEN, 1, TRUTH)                                \
  SCANS(sub_group_non_uniform_, logical_or, EITHER, SELDOM, 0, TRUTH)                              \
  SCANS(sub_group_non_uniform_, logical_xor, ONE_OF, OFTEN, 0, TRUTH)

#elif defined(CLUSTERED)
#define CHECKS                                                                                     \
  CLUSTER(add, ADD, TERM, 0, AS_IS, 1)                                                             \
  CLUSTER(add, ADD, TERM, 0, AS_IS, 8)                                                             \
  CLUSTER(mul, MUL, FACTOR, 1, AS_IS, 4)                                                           \
  CLUSTER(min, MIN, VALUE, highest, AS_IS, 2)                                                      \
  CLUSTER(max, MAX, VALUE, lowest, AS_IS, 16)

#elif defined(CLUSTERED_BITWISE)
#define CHECKS                                                                                     \
  CLUSTER(and, AND, ALL_BUT_ONE_BIT, -1, AS_IS, 4)                                                 \
  CLUSTER(or, OR, ONE_BIT, 0, AS_IS, 8)                                                            \
  CLUSTER(xor, XOR, VALUE, 0, AS_IS, 2)

#elif defined(CLUSTERED_LOGICAL)
#define CHECKS                                                                                     \
  CLUSTER(logical_and, BOTH, OFTEN, 1, TRUTH, 4)                                                   \
  CLUSTER(logical_or, EITHER, SELDOM, 0, TRUTH, 8)                                                 \
  CLUSTER(logical_xor, ONE_OF, OFTEN, 0, TRUTH, 2)

#elif defined(SHUFFLE)
#define CHECKS                                                                                     \
  EXPECT_FROM(words[lane] % size, sub_group_shuffle(x, words[lane] % size))                        \
  EXPECT_FROM(lane ^ 1, sub_group_shuffle_xor(x, 1))                                               \
  EXPECT_FROM(lane ^ lane % 3, sub_group_shuffle_xor(x, lane % 3))

#elif defined(SHUFFLE_RELATIVE)
#define CHECKS                                                                                     \
  EXPECT_FROM(lane - 1, sub_group_shuffle_up(x, 1))                                                \
  EXPECT_FROM(lane - lane / 2, sub_group_shuffle_up(x, lane / 2))                                  \
  EXPECT_FROM(lane + 2, sub_group_shuffle_down(x, 2))                                              \
  EXPECT_FROM(lane + lane % 3, sub_group_shuffle_down(x, lane % 3))

#elif defined(ROTATE)
#define CHECKS                                                                                     \
  int delta = words[0] % full;                                                                     \
  EXPECT_FROM((lane + 1) % full, sub_group_rotate(x, 1))                                           \
  EXPECT_FROM((lane + delta) % full, sub_group_rotate(x, delta))                                   \
  if (full >= 4)                                                                                   \
    EXPECT_FROM(lane / 4 * 4 + (lane + delta) % 4, sub_group_clustered_rotate(x, delta % 4, 4))

#elif defined(INTEL_SHUFFLE)
/* The values of the next sub-group, and of the one before, are those of lanes 7 further on. */
#define CHECKS                                                                                     \
  uint delta = words[lane] % full, down = (lane + delta) % full, up = (lane + full - delta) % full; \
  T from_below = intel_sub_group_shuffle_up(VALUE(lane + 7), x, delta);                            \
  T from_above = intel_sub_group_shuffle_down(x, VALUE(lane + 7), delta);                          \
  EXPECT_FROM(words[lane] % size, intel_sub_group_shuffle(x, words[lane] % size))                  \
  EXPECT_FROM(lane ^ lane % 3, intel_sub_group_shuffle_xor(x, lane % 3))                           \
  EXPECT(!ACTIVE(up) || from_below == VALUE(up + (delta > lane ? 7 : 0)))                          \
  EXPECT(!ACTIVE(down) || from_above == VALUE(down + (lane + delta >= full ? 7 : 0)))

#elif defined(INTEL_VECTORS)
#define CHECKS                                                                                     \
  uint mirror = size - 1 - lane;                                                                   \
  EXPECT_VECTORS(intel_sub_group_shuffle, mirror)
#endif

#define DEFINE(type, least, most)                                                                  \
  uint check_##type(global const uint *words) {                                                    \
    typedef type T;                                                                                \
    typedef type##16 T16;                                                                          \
    const T lowest = least, highest = most;                                                        \
    uint lane = get_sub_group_local_id(), size = get_sub_group_size();                             \
    uint full = get_max_sub_group_size(), first = size, last = 0, wrong = 0, bit = 1;              \
    for (uint l = 0; l < size; l++) {                                                              \
      first = ACTIVE(l) ? min(first, l) : first;                                                   \
      last = ACTIVE(l) ? l : last;                                                                 \
    }                                                                                              \
    T x = VALUE(lane);                                                                             \
    if (TAKES_PART) {                                                                              \
      CHECKS                                                                                       \
    }                                                                                              \
    return wrong;                                                                                  \
  }
#ifdef DIVERGENT
#define TAKES_PART ACTIVE(lane)
#else
#define TAKES_PART true
#endif
TYPES(DEFINE)

/* A work-item has eight words of output, of which those without a type are zero. */
kernel void k(global const uint *words, global uint *wrong) {
  words += (get_group_id(0) * 43 + get_sub_group_id() * 5) % 192;
  wrong += 8 * get_global_id(0);
  vstore8((uint8)(0), 0, wrong);
#define CALL(type, least, most) *wrong++ = check_##type(words);
  TYPES(CALL)
}
