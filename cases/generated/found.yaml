# One small case for each fault that generated kernels have found; see docs/generated.md.
cases:
  - name: generated/found/unrolled-loop/items-$items
    description: a loop that is unrolled by 4 runs as often as its bound says
    spec: C99 6.8.5, Iteration statements, and 6.10.6, Pragma directive
    matrix: {items: [1, 64]}
    tier: nightly
    source: |
      kernel void count(global uint *out, uint rounds) {
        uint bins[8];
        for (int i = 0; i < 8; i++) bins[i] = i;
        #pragma unroll 4
        for (uint i = 0; i < rounds; i++) bins[i % 8] += 1;
        out[get_global_id(0)] = bins[1];
      }
    global: $items
    local: $items
    args:
      - {buffer: uint, count: $items, expect: {fill: 9}}
      - {scalar: uint, value: 64}

  - name: generated/found/unrolled-loop/local-array
    description: every work-item's stores before and after an unrolled loop take place
    spec: C99 6.8.5, Iteration statements, and 6.10.6, Pragma directive
    tier: nightly
    source: |
      kernel void sum(global uint *copy, global char *sums, global const uint *in, uint rounds) {
        uint id = get_global_id(0), me = get_local_id(0);
        uint first = in[id * 3];
        char sum = 3;
        local long rows[4][8];
        for (uint i = 0; i < 8; i++) rows[me][i] = i;
        copy[id] = first;
        #pragma unroll 16
        for (int i = 0; i < (int)rounds; i++) sum += (char)rows[me][i & 7];
        sums[id] = sum & 127;
      }
    global: 4
    local: 4
    args:
      - {buffer: uint, expect: [0, 3, 6, 9]}
      - {buffer: char, expect: [80, 80, 80, 80]}
      - {buffer: uint, count: 12, data: {range: {start: 0, step: 1}}}
      - {scalar: uint, value: 23}

  - name: generated/found/adding-zero
    description: adding a zero that the compiler can see turns -0 into +0
    spec: OpenCL C 3.0, Edge Case Behavior; IEEE 754, The sign bit
    tier: nightly
    source: |
      kernel void add(global float *x) { x[get_global_id(0)] += 0.0f; }
    global: 3
    args: [{buffer: float, data: [-0.0, 0, 2], expect: [0, 0, 2]}]

  - name: generated/found/saturated-constant
    description: a negative constant saturates to 0 in an unsigned type
    spec: OpenCL C 3.0, Out-of-Range Behavior and Saturated Conversions
    tier: nightly
    source: |
      kernel void narrow(global uchar *out) {
        float8 negative = (float8)(-11.25f);
        out[get_global_id(0)] = convert_uchar_sat(negative.s2);
      }
    global: 4
    args: [{buffer: uchar, expect: [0, 0, 0, 0]}]

  - name: generated/found/eight-byte-initialiser
    description: a private array of eight chars is initialised with constants
    spec: C99 6.7.8, Initialization
    tier: nightly
    source: |
      kernel void last(global char *out) {
        char table[8] = {-127, 1, -127, 2, 3, -28, 16, -116};
        for (uint i = 0; i < 8; i++) out[get_global_id(0)] = table[i];
      }
    global: 4
    args: [{buffer: char, expect: [-116, -116, -116, -116]}]

  - name: generated/found/struct-by-value
    description: a struct parameter is a copy, which stores to the original do not change
    spec: C99 6.5.2.2, Function calls
    tier: nightly
    source: |
      struct pair { long8 wide; int count; };
      __attribute__((noinline)) struct pair change(struct pair copy, struct pair *original) {
        original->count -= 39;
        copy.wide += 1;
        return copy;
      }
      kernel void call(global int *x) {
        struct pair value = {(long8)(0), x[get_global_id(0)]};
        value = change(value, &value);
        x[get_global_id(0)] = value.count + value.wide.s3;
      }
    global: 2
    args: [{buffer: int, data: [30, 40], expect: [31, 41]}]

  - name: generated/found/packed-struct-in-local
    description: the vectors of a packed struct in local memory do not overlap
    spec: OpenCL C 3.0, Specifying Attributes of Types
    tier: nightly
    source: |
      struct tight { char2 small; long2 large; ushort8 shorts; } __attribute__((packed));
      kernel void fill(global long *x) {
        local struct tight all[4];
        uint me = get_local_id(0);
        all[me].small = convert_char2(vload2(me, x));
        all[me].large = vload2(me, x) * 1000;
        all[me].shorts = (ushort8)(7);
        barrier(CLK_LOCAL_MEM_FENCE);
        vstore2(convert_long2(all[3 - me].small) + all[3 - me].large + all[me].shorts.s7, me, x);
      }
    global: 4
    local: 4
    args:
      - buffer: long
        data: [1, 2, 3, 4, 5, 6, 7, 8]
        expect: [7014, 8015, 5012, 6013, 3010, 4011, 1008, 2009]

  - name: generated/found/lone-work-item-sub-group
    description: the sub-group of a lone work-item holds only that one
    spec: OpenCL C 3.0, Sub-group Functions and Work-Item Functions
    tier: nightly
    requires: {features: [__opencl_c_subgroups]}
    source: |
      kernel void alone(global uint *out) {
        out[0] = get_sub_group_size();
        out[1] = sub_group_reduce_add(3u);
        out[2] = sub_group_broadcast(sub_group_scan_inclusive_add(3u), get_sub_group_size() - 1);
      }
    global: 1
    local: 1
    args: [{buffer: uint, expect: [1, 3, 3]}]

  - name: generated/found/helpers-and-volatile-vector
    description: nested helpers work on a volatile vector, beside stores to a local array of structs
    spec: OpenCL C 3.0, Address Space Qualifiers and Integer Functions
    tier: nightly
    source: |
      struct record { long m0[2]; long m1[2]; long3 m2; ulong m3[3]; };
      uint inner(uint u46, uint r47, const uint *q48) {
        r47 += select((uint)(((uchar)r47) / convert_uchar(((uchar)r47) | (uchar)1)), rhadd(u46,
            r47), -3);
        r47 += *q48;
        return r47;
      }
      static inline uint middle(uint u53, uint r54, global volatile ulong4 *q55, uint *q56) {
        *q55 ^= abs(abs_diff(*q55, *q55));
        *q55 += (ulong4)((ulong)(*q56), (ulong)u53, (ulong)u53, (ulong)r54);
        r54 += convert_uint((*q55).s3);
        *q56 += u53 << 0xffffffffu;
        r54 += *q56;
        return r54;
      }
      static inline uint outer(uint u40, uint r41, __global volatile ulong4 *q42) {
        r41 = inner(u40, r41, &r41);
        r41 = middle(u40, r41, &*q42, &r41);
        r41 += convert_uint_sat((*q42).s1);
        return r41;
      }
      kernel void nested(global uint *out, global const uint *in, global const long *long_in, global
          const ulong *ulong_in, volatile global ulong4 *g1) {
        uint id = get_global_id(0), me = get_local_id(0);
        uint a = me;
        g1[id] = (ulong4)(3uL);
        local struct record l3[4][2];
        for (uint i = 0; i < 3u; i++) l3[me][1u].m3[i] = convert_ulong_sat(i);
        struct record v4[2] = {{{3L, 3L}, {-1L, 3L}, (long3)(3L), {0x7fffffffffuL,
            0x4548c84cba3adeuL, 0x2000001uL}}, {{4398046511103L, long_in[id * 3 + 2]}, {3L,
            long_in[id * 3 + 1]}, vload3(0, long_in + id * 3 + 0), {ulong_in[id * 3 + 2],
            ulong_in[id * 3 + 0], ulong_in[id * 3 + 1]}}};
        a = outer(in[id * 3 + 0], in[id * 3 + 0], &g1[id]);
        l3[me][0u].m3[in[id * 3 + 0] % 3u] = mad_sat(clz(ulong_in[id * 3 + 0]), l3[me][1u].m3[0u],
            v4[3u & 1u].m3[in[id * 3 + 0] % 3u]);
        out[id] = a;
      }
    global: [4]
    local: [4]
    args:
      - {name: out, buffer: uint, data: {fill: 77777}, expect: [2183220984, 1876727594, 3489660924,
         2147510764]}
      - {name: in, buffer: uint, data: [3573733, 35, 2147483649, 3194149866,
         5973, 0, 134217727, 1324898683, 1, 2711, 6, 4294967295]}
      - {name: long_in, buffer: long, data: [3518574, 53, -9223372036854775807,
         2475613680820214762, 20501470525269, 0, 134217727, -2244545161625839237,
         1, 8048722672279, 6, -1, 1, 53692905]}
      - {name: ulong_in, buffer: ulong, data: [3518574, 53, 9223372036854775809,
         2475613680820214762, 20501470525269, 0, 134217727, 16202198912083712379,
         1, 8048722672279, 6, 18446744073709551615]}
      - {name: g1, buffer: uchar, data: {fill: 209}, count: 128}

  - name: generated/found/constant-struct-after-int3
    description: in constant memory too, the member after a vector of three starts after four
    spec: OpenCL C 3.0, Alignment of Types
    tier: nightly
    source: |
      struct pair { int3 vector; int array[4]; };
      constant struct pair table = {(int3)(9), {1, 2, 3, 4}};
      kernel void k(global int *out) {
        uint id = get_global_id(0);
        vstore3(vload3(0, table.array + id), id, out);
      }
    global: [2]
    args:
      - {buffer: int, data: {fill: 77777}, expect: [1, 2, 3, 2, 3, 4]}

  - name: generated/found/magnitude-of-the-least-int
    description: abs of the least int is 2^31, which is negative when it is read as an int again
    spec: OpenCL C 3.0, Integer Functions
    tier: nightly
    source: kernel void halve(global int *x) { x[get_global_id(0)] = rhadd(as_int(abs(x[get_global_id(0)])), 3); }
    global: 4
    local: 4
    args:
      - {buffer: int, data: [-2147483648, -5, 0, 5], expect: [-1073741822, 4, 2, 4]}

  - name: generated/found/distance-of-constants
    description: abs_diff of constants does not overflow
    spec: OpenCL C 3.0, Integer Functions
    tier: nightly
    source: kernel void far(global ulong *out) { *out = abs_diff(LONG_MIN, 3L); }
    global: 1
    args:
      - {buffer: ulong, expect: [0x8000000000000003]}

  - name: generated/found/saturated-constant-vector
    description: a negative vector that the compiler can see saturates to unsigned zeros
    spec: OpenCL C 3.0, Out-of-Range Behavior and Saturated Conversions
    tier: nightly
    source: kernel void clip(global ulong16 *out) { *out = convert_ulong16_sat((float16)(-3.125f)); }
    global: 1
    args:
      - {buffer: ulong16, count: 1, expect: {fill: 0}}

  - name: generated/found/struct-copied-from-local
    description: a struct that is copied from local memory has the members that were stored there
    spec: C99 6.5.16.1, Simple assignment
    tier: nightly
    source: |
      struct pair { char first; uchar second; };
      kernel void copy(global uchar *out, global const uchar *in, global struct pair *pairs) {
        uint id = get_global_id(0), me = get_local_id(0);
        local struct pair held[16];
        pairs[id].second = in[id];
        held[me].first = 3;
        held[me].second = 3;
        pairs[id] = held[me];
        held[me].first ^= pairs[id].second;
        out[id] = pairs[id].second;
      }
    global: 16
    local: 16
    args:
      - {buffer: uchar, count: 16, expect: {fill: 3}}
      - {buffer: uchar, count: 16, data: {fill: 9}}
      - {buffer: uchar, count: 32, data: {fill: 0}}

  - name: generated/found/vector-of-3-by-pointer
    description: a function that is not inlined reads each work-item's own int3
    spec: OpenCL C 3.0, Built-in Vector Data Types
    tier: nightly
    source: |
      __attribute__((noinline)) ushort3 narrow(const int3 *wide) { return convert_ushort3(*wide); }
      kernel void k(global ushort *out, global const int *in, char more) {
        int3 wide = vload3(get_global_id(0), in);
        vstore3(narrow(&wide) + convert_ushort3(convert_int3((char3)(more))), get_global_id(0), out);
      }
    global: 16
    local: 16
    args:
      - {buffer: ushort, count: 48, expect: {range: {start: 3}}}
      - {buffer: int, count: 48, data: {range: {start: 0x10000}}}
      - {scalar: char, value: 3}

  # Each sum is halfway between two floats, and rounds back to the even one.
  - name: generated/found/sum-in-order
    description: the additions of a loop are rounded one by one
    spec: OpenCL C 3.0, Rounding Modes; OpenCL API 3.0, Optimization Options
    tier: nightly
    source: |
      kernel void sum(global float *out, global const float *in, uint rounds) {
        uint me = get_local_id(0);
        local float rows[4][4];
        for (uint i = 0; i < 4; i++) rows[me][i] = 0x1p24f;
        float16 steps[2] = {(float16)(3.0f), vload16(me, in)};
        local float *total = &rows[me][1];
        for (ushort i = 0; i < (ushort)rounds; i++) *total += steps[1].s6;
        vstore3(vload3(0, rows[me]), me, out);
      }
    global: 4
    local: 4
    args:
      - {buffer: float, count: 12, expect: {fill: 16777216}}
      - {buffer: float, count: 64, data: {fill: 1}}
      - {scalar: uint, value: 69}

  - name: generated/found/table-of-three-vectors
    description: in an initialised private array too, each vector of three takes the room of four
    spec: OpenCL C 3.0, Alignment of Types
    tier: nightly
    source: |
      kernel void k(global int *out, global const uint *picks) {
        uint id = get_global_id(0);
        int3 table[4] = {(int3)(1), (int3)(2), (int3)(3), (int3)(4)};
        vstore3(table[picks[id] & 3], id, out);
      }
    global: [4]
    args:
      - {buffer: int, data: {fill: 77777}, expect: [4, 4, 4, 2, 2, 2, 3, 3, 3, 1, 1, 1]}
      - {buffer: uint, data: [3, 1, 2, 0]}

  - name: generated/found/high-half-less-saturated
    description: sub_sat takes a result of mul_hi as unsigned, also where its top bit is set
    spec: OpenCL C 3.0, Integer Functions
    tier: nightly
    source: |
      kernel void k(global uint *out, global const uint *in) {
        uint id = get_global_id(0), x = in[id];
        out[id] = sub_sat(mul_hi(x, x), in[id + 4]);
      }
    global: [4]
    args:
      - {buffer: uint, data: {fill: 77777}, expect: [0, 4111455303, 0, 0]}
      - {buffer: uint, data: [14, 4202209665, 3, 30, 28, 0, 30, 27]}

  - name: generated/found/sum-beside-a-swizzle
    description: a sum is carried through nested loops, of which the inner one also shuffles a vector
    spec: C99 6.8.5, Iteration statements; OpenCL C 3.0, Vector Components
    tier: nightly
    source: |
      kernel void k(global uint *out, global const uint *in, uint y) {
        uint id = get_global_id(0), me = get_local_id(0);
        uint a = me + 29u, b = 3u, c = 39u;
        uint16 v = (uint16)(me + 66u);
        for (uint i = 0; i < a; i++)
          for (uint j = 0; j < (i & 7u); j++) b = b + mul_hi(i, (y != 0u) ? 0xffffffffu : 2u);
        for (uint i = 0; i < 5u; i++) {
          for (uint j = 0; j < (in[id] & 7u); j++) {
            c = v.se;
            b = b + 3u;
            a = b;
            v = v.sfe03ef4c05953cb0;
          }
        }
        out[id * 2 + 0] = a;
        out[id * 2 + 1] = c;
      }
    global: [4]
    local: [4]
    args:
      - {buffer: uint, data: {fill: 77777}, expect: [1316, 66, 1516, 67, 1630, 68, 1810, 69]}
      - {buffer: uint, data: [35, 2529098343, 433010347, 17]}
      - {scalar: uint, value: 2}

  - name: generated/found/magnitude-as-float
    description: abs of the least int is 2^31, which is positive as a float
    spec: OpenCL C 3.0, Integer Functions and Explicit Conversions
    tier: nightly
    source: |
      kernel void k(global float *out, global const int *in) {
        uint id = get_global_id(0);
        vstore2(convert_float2_rtz(abs(vload2(id, in))), id, out);
      }
    global: [2]
    args:
      - {buffer: float, data: {fill: 77777}, expect: [9, 0x1p31, 0x1p31, 0x1.fffffep30]}
      - {buffer: int, data: [-9, -2147483648, -2147483648, -2147483647]}

  - name: generated/found/saturated-twice
    description: a float that is saturated to a uint, and that to a short, is never negative
    spec: OpenCL C 3.0, Out-of-Range Behavior and Saturated Conversions
    tier: nightly
    source: |
      kernel void k(global short *out, global const float *in) {
        out[get_global_id(0)] = convert_short_sat(convert_uint_sat(in[get_global_id(0)]));
      }
    global: [4]
    args:
      - {buffer: short, data: {fill: 7777}, expect: [0, 1, 2376, 32767]}
      - {buffer: float, data: [-11.25, 1.5, 2376.5, 40000]}

  - name: generated/found/doubled-vector-less-its-zeros
    description: a sum, a logical not and a shift of sixteen lanes build together
    spec: OpenCL C 3.0, Operators
    tier: nightly
    source: |
      kernel void k(global uint *out, global const uint *in) {
        uint id = get_global_id(0);
        uint16 v = vload16(0, in + id * 3) + vload16(0, in + id * 3);
        v -= as_uint16(!vload16(0, in + id * 3));
        vstore16(v >> (uint16)(24u), 0, out + id * 16);
      }
    global: [1]
    args:
      - {buffer: uint, count: 16, data: {fill: 77777}, expect: {fill: [0, 2, 254, 0]}}
      - {buffer: uint, count: 16, data: {fill: [0, 0x01000000, 0x7f000000, 0x80000000]}}

  - name: generated/found/calls-after-an-exchange-loop
    description: functions that are not inlined get their pointer after a loop of atomic_cmpxchg
    spec: OpenCL C 3.0, Atomic Functions and Synchronization Functions
    tier: nightly
    source: |
      struct pair { uint members[2]; };
      static __attribute__((noinline)) uint set(uint value, uint back, global struct pair *pair) {
        pair->members[value & 1u] = value;
        return back;
      }
      static __attribute__((noinline)) uint copy(uint unused, uint back, global struct pair *pair) {
        pair->members[0u] = pair->members[1u];
        return back;
      }
      kernel void k(global uint *out, uint x, global struct pair *pairs) {
        uint id = get_global_id(0), me = get_local_id(0);
        local uint tallies[7];
        if (me == 0u) {
          for (uint i = 0; i < 7u; i++) tallies[i] = 0x12fd1u;
        }
        barrier(CLK_LOCAL_MEM_FENCE);
        for (uint i = 0; i < 2u; i++) pairs[id].members[i] = 3u;
        for (uint old = 0, was; (was = atomic_cmpxchg(&tallies[0u], old, old + 3u)) != old;) old = was;
        set(3u, 3u, &pairs[id]);
        barrier(CLK_LOCAL_MEM_FENCE);
        set(x, 3u, &pairs[id]);
        copy(3u, 3u, &pairs[id]);
        out[id] = id;
      }
    global: [4]
    local: [4]
    args:
      - {buffer: uint, data: {fill: 77777}, expect: [0, 1, 2, 3]}
      - {scalar: uint, value: 7}
      - {buffer: uint, count: 8, data: {fill: 77777}, expect: {fill: 7}}
