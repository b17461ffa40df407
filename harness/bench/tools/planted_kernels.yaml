# Kernels and cases with bugs of their own, for blame.py. Each expects what its author meant, or what
# some driver may give.
cases:
  - name: bounds/read-one-past
    source: |
      kernel void difference(global const int *in, global int *out) {
        int i = get_global_id(0);
        out[i] = in[i + 1] - in[i];
      }
    global: 64
    args: [&ramp {buffer: int, count: 64, data: {range: {start: 0, step: 1}}},
           &ones {buffer: int, count: 64, expect: {fill: 1}}]
  - name: bounds/read-one-before
    source: |
      kernel void k(global const int *in, global int *out) {
        int i = get_global_id(0);
        out[i] = in[i] - in[i - 1];
      }
    global: 64
    args: [*ramp, *ones]
  - name: bounds/write-past
    source: |
      kernel void k(global int *out, int count) {
        if (get_global_id(0) <= count) out[get_global_id(0)] = 1;
      }
    global: 128
    args: [*ones, {scalar: int, value: 64}]
  - name: bounds/write-before
    source: kernel void k(global int *out) { out[62 - (int)get_global_id(0)] = 1; }
    global: 64
    args: [*ones]
  - name: bounds/wild-index
    source: |
      kernel void k(global const int *in, global int *out) {
        uint i = get_global_id(0);
        out[i] = in[i] - in[i - 1];
      }
    global: 64
    args: [*ramp, *ones]
  - name: bounds/vector-load
    source: |
      kernel void k(global const int *in, global int *out) {
        int4 four = vload4(0, in + get_global_id(0));
        out[get_global_id(0)] = four.w - four.z;
      }
    global: 64
    args: [*ramp, *ones]
  - name: bounds/local-array
    source: |
      kernel void k(global const int *in, global int *out) {
        local int tile[64];
        int me = get_local_id(0);
        tile[me] = in[me];
        barrier(CLK_LOCAL_MEM_FENCE);
        out[me] = tile[me + 1] - tile[me];
      }
    global: 64
    local: 64
    args: [*ramp, *ones]
  - name: bounds/local-argument
    source: |
      kernel void k(global int *out, local int *tile) {
        int me = get_local_id(0);
        tile[me] = 1;
        barrier(CLK_LOCAL_MEM_FENCE);
        out[me] = tile[63 - me];
      }
    global: 64
    local: 64
    args: [*ones, {local: 64}]
  - name: bounds/private-array
    source: |
      kernel void k(global const int *in, global int *out) {
        int table[4] = {1, 1, 1, 1};
        out[get_global_id(0)] = table[in[get_global_id(0)] % 5];
      }
    global: 64
    args: [*ramp, *ones]
  - name: bounds/constant-table
    source: |
      constant int weights[3] = {1, 1, 1};
      kernel void k(global int *out) { out[get_global_id(0)] = weights[get_global_id(0) & 3]; }
    global: 64
    args: [*ones]
  - name: bounds/second-launch
    source: |
      kernel void fill(global int *x) { x[get_global_id(0)] = 1; }
      kernel void spread(global const int *x, global int *out) {
        int column = get_global_id(0), row = get_global_id(1);
        out[row * 8 + column] = x[row * 9 + column];
      }
    args: [{name: x, buffer: int, count: 64}, {<<: *ones, name: out}]
    launches:
      - {kernel: fill, global: 64, args: [x]}
      - {kernel: spread, global: [8, 8]}
  - name: bounds/misaligned
    source: |
      kernel void k(global const int *in, global int *out) {
        int4 four = *(global const int4 *)(in + 1);
        out[get_global_id(0)] = four.y - four.x;
      }
    global: 64
    args: [*ramp, *ones]

  - name: race/no-barrier
    source: &mirror |
      kernel void k(global const int *in, global int *out) {
        local int tile[256];
        int me = get_local_id(0), other = get_local_size(0) - 1 - me;
        tile[me] = in[get_global_id(0)];
        out[get_global_id(0)] = 1 + tile[other] - tile[me] - other + me;
      }
    global: 64
    local: 64
    args: [*ramp, *ones]
  - name: race/no-barrier-nor-group-size
    source: *mirror
    global: 64
    args: [*ramp, *ones]
  - name: race/reduction-in-lockstep
    source: |
      kernel void k(global const int *in, global int *sum) {
        local int part[64];
        int me = get_local_id(0);
        part[me] = in[me];
        barrier(CLK_LOCAL_MEM_FENCE);
        for (int step = 32; step; step /= 2)
          if (me < step) part[me] += part[me + step];
        if (!me) *sum = part[0];
      }
    global: 64
    local: 64
    args: [*ramp, {buffer: int, expect: [2016]}]
  - name: race/histogram
    source: kernel void k(global const int *in, global int *bins) { bins[in[get_global_id(0)] & 1]++; }
    global: 64
    args: [*ramp, {buffer: int, data: [0, 0], expect: [32, 32]}]
  - name: race/stencil-in-place
    source: |
      kernel void k(global int *x) {
        int i = get_global_id(0);
        x[i] = i ? x[i] - x[i - 1] : 1;
      }
    global: 64
    local: 8
    args: [{<<: *ramp, expect: {fill: 1}}]
  - name: race/barrier-across-groups
    source: |
      kernel void k(global int *shared, global int *out) {
        int i = get_global_id(0);
        shared[i] = 1;
        barrier(CLK_GLOBAL_MEM_FENCE);
        out[i] = shared[63 - i];
      }
    global: 64
    local: 8
    args: [{buffer: int, count: 64}, *ones]

  - name: divergence/early-return
    source: |
      kernel void k(global int *out) {
        local int flag;
        int me = get_local_id(0);
        out[me] = 1;
        if (me == 1) flag = 1;
        if (me % 2 == 0) return;
        barrier(CLK_LOCAL_MEM_FENCE);
        out[me] = flag;
      }
    global: 64
    local: 64
    args: [*ones]
  - name: divergence/in-loop
    source: |
      kernel void k(global int *out) {
        int me = get_local_id(0), rounds = 0;
        for (int i = 0; i <= me % 4; i++, rounds++) barrier(CLK_LOCAL_MEM_FENCE);
        out[me] = rounds - me % 4;
      }
    global: 64
    local: 64
    args: [*ones]

  - name: uninitialised/accumulator
    source: |
      kernel void k(global const int *in, global int *out) {
        int sum;
        for (int i = 0; i < in[2]; i++) sum += in[i];
        out[get_global_id(0)] = sum;
      }
    global: 64
    args: [*ramp, *ones]
  - name: uninitialised/local
    source: |
      kernel void k(global int *out) {
        local int count;
        atomic_inc(&count);
        barrier(CLK_LOCAL_MEM_FENCE);
        out[get_global_id(0)] = count / 8;
      }
    global: 64
    local: 8
    args: [*ones]
  - name: uninitialised/private-array
    source: |
      kernel void k(global const int *in, global int *out) {
        int table[8];
        for (int i = 1; i < 8; i++) table[i] = 1;
        out[get_global_id(0)] = table[in[get_global_id(0)] & 7];
      }
    global: 64
    args: [*ramp, *ones]
  - name: uninitialised/no-return
    source: |
      int sign_of(int x) { if (x > 0) return 1; if (x < 0) return -1; }
      kernel void k(global const int *in, global int *sign) { *sign = sign_of(in[0]); }
    global: 1
    args: [*ramp, {buffer: int, expect: [0]}]
  - name: uninitialised/beside-an-image
    source: |
      kernel void k(read_only image2d_t image, sampler_t sampler, global int *out) {
        int count;
        for (int x = 0; x < get_image_width(image); x++)
          if (read_imagef(image, sampler, (int2)(x, 0)).x > 1) count++;
        *out = count;
      }
    global: 1
    args:
      - {image: 2d, size: [4, 1], order: R, channel: FLOAT, data: [0, 2, 0, 3]}
      - {sampler: {}}
      - {buffer: int, expect: [2]}
  - name: uninitialised/output
    source: kernel void k(global int *out) { out[get_global_id(0)] += 1; }
    global: 64
    args: [*ones]

  # Oclgrind reports none of those below by itself.
  - name: undefined/signed-overflow
    source: kernel void k(global int *wraps, int x) { *wraps = x + 1 < x; }
    global: 1
    args: [{buffer: int, expect: [1]}, {scalar: int, value: 2147483647}]
  - name: undefined/overflow-widened
    source: |
      kernel void k(global long *out, int base) {
        int i = get_global_id(0);
        out[i] = (long)(base + 1 + i) < 0;
      }
    global: 64
    args: [{buffer: long, count: 64, expect: {fill: 1}}, {scalar: int, value: 2147483647}]
  - name: undefined/type-punning
    source: |
      kernel void k(global int *bits, int at) {
        bits[0] = 1;
        ((global float *)bits)[at] = 0;
        bits[1] = bits[0];
      }
    global: 1
    args: [{buffer: int, expect: [0, 0]}, {scalar: int, value: 0}]
  - name: undefined/division-by-zero
    source: kernel void k(global int *out, int by) { out[get_global_id(0)] = 7 / by; }
    global: 1
    args: [{buffer: int, expect: [0]}, {scalar: int, value: 0}]
  - name: undefined/cast-out-of-range
    source: kernel void k(global int *out, float x) { *out = (int)x; }
    global: 1
    args: [{buffer: int, expect: [2147483647]}, {scalar: float, value: 1e20}]
  - name: undefined/convert-out-of-range
    source: kernel void k(global uchar *out, float x) { *out = convert_uchar(x); }
    global: 1
    args: [{buffer: uchar, expect: [255]}, {scalar: float, value: 300}]
  - name: undefined/clamp-bounds
    source: kernel void k(global int *out, int low, int high) { *out = clamp(0, low, high); }
    global: 1
    args: [{buffer: int, expect: [1]}, {scalar: int, value: 9}, {scalar: int, value: 1}]
  - name: choice/group-size
    source: kernel void k(global int *out) { out[get_global_id(0)] = get_local_size(0); }
    global: 64
    args: [*ones]
  - name: choice/atomic-order
    source: |
      kernel void k(global int *next, global int *out) {
        out[atomic_inc(next)] = get_global_id(0);
      }
    global: 4096
    local: 8
    args: [{buffer: int, data: [0]}, {buffer: int, count: 4096, expect: {range: {start: 0, step: 1}}}]
  - name: choice/contraction
    source: kernel void k(global float *out, float x, float y) { *out = x * x - y; }
    global: 1
    args: [{buffer: float, expect: [0]}, {scalar: float, value: 0x1.001p0}, {scalar: float, value: 0x1.002p0}]
  - name: choice/fast-math
    source: kernel void k(global int *out, float x) { *out = x != x; }
    options: -cl-fast-relaxed-math
    global: 1
    args: [{buffer: int, expect: [1]}, {scalar: float, value: nan}]
  - name: choice/vendor-macro
    source: |
      kernel void k(global int *out) {
      #if __OPENCL_VERSION__ > 120
        *out = 2;
      #else
        *out = 1;
      #endif
      }
    global: 1
    args: [{buffer: int, expect: [1]}]
  - name: case/wrong-expectation
    source: kernel void k(global const int *in, global int *out) { out[get_global_id(0)] = in[2]; }
    global: 64
    args: [*ramp, *ones]
  - name: case/wrong-formula
    source: kernel void k(global float *out, float x) { *out = exp(x) / (1 + sin(x)); }
    global: 1
    args: [{buffer: float, expect: [2.718], rel: 1%}, {scalar: float, value: 1}]
  - name: case/exact-tolerance
    source: kernel void k(global float *x) { x[get_global_id(0)] = native_exp(x[get_global_id(0)]); }
    global: 4
    args: [{buffer: float, data: [1, 2, 3, 10], expect: [2.7182817, 7.389056, 20.085537, 22026.465]}]
  - name: case/argument-size
    source: kernel void k(global int *out, long x) { *out = x; }
    global: 1
    args: [{buffer: int, expect: [1]}, {scalar: int, value: 1}]
  - name: case/does-not-build
    source: kernel void k(global int *out) { *out = one; }
    global: 1
    args: [{buffer: int, expect: [1]}]
