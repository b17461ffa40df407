# Each of these kernels goes wrong on a released driver. The other files cover their kinds.
cases:
  - name: language/barrier/barrier-stale-load
    description: a value read from local memory before a barrier is not read again after it
    spec: OpenCL C 3.0, Synchronization Functions
    tags: [reproducer]
    file: language/reproducers/barrier-stale-load.cl
    global: [32]
    local: [32]
    args:
      - name: out
        buffer: int
        expect: [103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115, 116, 117, 118,
                 119, 120, 121, 122, 123, 124, 125, 126, 127, 128, 129, 130, 131, 100, 101, 102]

  - name: language/barrier/guarded-return-between-barriers
    description: inactive work-items stay out of a guarded block that holds an untaken return
    spec: OpenCL C 3.0, Synchronization Functions
    tags: [reproducer]
    file: language/reproducers/guarded-return-between-barriers.cl
    global: [8]
    local: [8]
    args:
      - {name: out, buffer: int, count: 8, expect: {fill: 10}}
      - {name: v, buffer: int, data: [1, 1, 1, 1, 1, 9, 1, 1]}
      - {name: active, scalar: int, value: 3}
      - {name: len, scalar: int, value: 3}

  - name: language/barrier/untaken-barrier-segfault
    description: a private array keeps its values past a conditional barrier that nobody enters
    spec: OpenCL C 3.0, Synchronization Functions
    tags: [reproducer]
    file: language/reproducers/untaken-barrier-segfault.cl
    global: [32]
    local: [32]
    args:
      - {name: out, buffer: uint, count: 32, expect: {fill: [1, 2, 3, 4]}}
      - {name: n, scalar: uint, value: 3}

  - name: language/control/private-store-in-varying-loop
    description: a store to a private array survives a loop whose length differs by work-item
    spec: OpenCL C 3.0, Integer Functions
    tags: [reproducer]
    file: language/reproducers/private-store-in-varying-loop.cl
    global: [32]
    local: [32]
    args:
      - name: out
        buffer: uint
        expect: [[1, 2, 3, 3], [1, 2, 3, 7], [1, 2, 3, 11], [1, 2, 3, 15], [1, 2, 3, 19],
                 [1, 2, 3, 23], [1, 2, 3, 27], [1, 2, 3, 31]]

  - name: language/conversion/convert-long-to-float
    description: convert_float_rtz gives small longs exactly
    spec: OpenCL C 3.0, Explicit Conversions
    tags: [reproducer]
    file: language/reproducers/convert-long-to-float.cl
    global: [16]
    local: [16]
    args:
      - {name: out, buffer: float, count: 16, expect: {range: {start: 1}}}
      - {name: in, buffer: long, count: 16, data: {range: {start: 1}}}

  - name: language/conversion/convert-uint-sat-nan
    description: a saturated conversion turns NaN into 0
    spec: OpenCL C 3.0, Out-of-Range Behavior and Saturated Conversions
    tags: [reproducer]
    file: language/reproducers/convert-uint-sat-nan.cl
    global: [16]
    local: [16]
    args:
      - {name: out, buffer: uint, count: 16, expect: {fill: [0, 2, 0, 0xffffffff]}}
      - {name: in, buffer: float, count: 16, data: {fill: [nan, 2.5, -1, inf]}}

  - name: language/printf/printf-vectors
    description: printf prints each element of a short vector, with commas between them
    spec: OpenCL C 3.0, printf Format String
    tags: [reproducer]
    requires: {opencl_c: "1.2"}
    file: language/reproducers/printf-vectors.cl
    global: [1]
    local: [1]
    args:
      - {name: unused, buffer: int, count: 1}
    expect_stdout: |
      ab,cd 1,2,3,4 -1,2,-3 1.500000,2.250000

  - name: language/vector/char3-increment-hang
    description: a kernel that increments a char3 builds
    spec: OpenCL C 3.0, Operators
    tier: nightly
    tags: [reproducer]
    file: language/reproducers/char3-increment-hang.cl
    timeout: 10s
    global: [64]
    args:
      - {name: in, buffer: char3, count: 64, data: {fill: [1, 2, 3]}}
      - {name: out, buffer: char3, count: 64, expect: {fill: [2, 3, 4]}}

  - name: language/barrier/skipped-barrier-lost-store
    description: every work-item goes on after a barrier that its whole group skips
    spec: OpenCL C 3.0, Synchronization Functions
    tier: nightly
    tags: [reproducer]
    file: language/reproducers/skipped-barrier-lost-store.cl
    global: [8]
    local: [4]
    args:
      - {name: out, buffer: uint, count: 8, expect: {range: {start: 0}}}

  - name: language/barrier/barrier-in-switch-abort
    description: a barrier may stand in one arm of a switch that the whole group takes
    spec: OpenCL C 3.0, Synchronization Functions
    tier: nightly
    tags: [reproducer]
    file: language/reproducers/barrier-in-switch-abort.cl
    global: [8]
    local: [4]
    args:
      - {name: out, buffer: uint, count: 8, expect: {range: {start: 0}}}
      - {name: n, scalar: uint, value: 4}
