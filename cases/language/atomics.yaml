cases:
  # The operands cross zero or the sign bit, which tells signed from unsigned min and max.
  # `totals` holds the cells of add, sub, inc, dec, min, max, and, or, xor, xchg and cmpxchg after
  # 64 work-items have contended for them. `returned` holds what a chain of operations returned.
  - &operations
    name: language/atomic/core/${space.name}-${type.name}
    description: each atomic_ function is indivisible and returns the old value
    spec: OpenCL C 3.0, OpenCL C 1.x Legacy Atomics
    tier: ${space.tier}
    matrix:
      space: &spaces
        - {name: global, tier: smoke, cells: {buffer: ulong, count: 12}}
        - {name: local, tier: nightly, cells: {local: 96}}
      type: &types32
        - &int
          name: int
          operands: {start: -0x100003, step: 0x9c49}
          totals: [0xd2473d, -0xcb3503, 0x3895d, 0x388dd, -0x100003, 0x1675f4, 0x28808,
                   0x1557dd5d, -0x64923, 0xd5d05a, 0x389dd]
          returned: [-0x100003, 0x1675f4, -0x100003, -0xffffc, -0xfffff, -0xffffe, 0x1675f4,
                     0x1675f3, -0x675f2, -0x67002, 0x3c, 0x3c, -0x100003]
        - name: uint
          operands: {start: 0x7ff00003, step: 0x9c49}
          totals: [0x80d248c3, 0x7f34c983, 0x80038963, 0x800388e3, 0x7ff00003, 0x801675fa,
                   0x80028822, 0x9557dd77, 0x7fe64ee3, 0xd5d1e6, 0x800389e3]
          returned: [0x7ff00003, 0x801675fa, 0x7ff00003, 0x7ff0000a, 0x7ff00007, 0x7ff00008,
                     0x801675fa, 0x801675f9, 0xffe675fa, 0xffe67ffa, 0x38, 0x38, 0x7ff00003]
    requires: {opencl_c: "1.1"}
    file: language/atomic/operations.cl
    options: -DT=${type.name} -DSPACE=${space.name} -DPREFIX=atomic
    global: [64]
    local: [64]
    args:
      - ${space.cells}
      - {name: operands, buffer: "${type.name}", count: 64, data: {range: "${type.operands}"}}
      - {name: totals, buffer: "${type.name}", expect: "${type.totals}"}
      - {name: returned, buffer: "${type.name}", expect: "${type.returned}"}
    repeat: 20

  - <<: *operations
    name: language/atomic/int32-extensions/${space.name}-${type.name}
    description: each 32-bit atom_ function is indivisible and returns the old value
    tier: nightly
    requires:
      extensions: [cl_khr_global_int32_base_atomics, cl_khr_global_int32_extended_atomics,
                   cl_khr_local_int32_base_atomics, cl_khr_local_int32_extended_atomics]
    options: -DT=${type.name} -DSPACE=${space.name} -DPREFIX=atom -DENABLE_INT32_EXTENSIONS

  - <<: *operations
    name: language/atomic/int64-extensions/${space.name}-${type.name}
    description: each 64-bit atom_ function is indivisible and returns the old value
    spec: OpenCL C 3.0, Legacy 64-Bit Atomic Extensions
    matrix:
      space: *spaces
      type: &types64
        - name: long
          operands: {start: -0x10000000003, step: 0x9c4900009}
          totals: [0xd248000473d, -0xcb35c004503, 0x389200015d, 0x38920000dd, -0x10000000003,
                   0x1675f700234, 0x288200000c, 0x11111399311111d, -0x64920000a3, 0xd5d1200485a,
                   0x38920001dd]
          returned: [-0x10000000003, 0x1675f700234, -0x10000000003, -0xfffffffffc, -0xffffffffff,
                     -0xfffffffffe, 0x1675f700234, 0x1675f700233, -0x675f700232, -0x675f700002,
                     0x3c, 0x3c, -0x10000000003]
        - name: ulong
          operands: {start: 0x7fffff0000000003, step: 0x9c4900009}
          totals: [0x80000d24800048c3, 0x7ffff34ca3ffb983, 0x8000003892000163,
                   0x80000038920000e3, 0x7fffff0000000003, 0x800001675f70023a,
                   0x8000002882000022, 0x8111113993111133, 0x7ffffe64920003e3, 0xd5d120049e6,
                   0x80000038920001e3]
          returned: [0x7fffff0000000003, 0x800001675f70023a, 0x7fffff0000000003,
                     0x7fffff000000000a, 0x7fffff0000000007, 0x7fffff0000000008,
                     0x800001675f70023a, 0x800001675f700239, 0xfffffe675f70023a,
                     0xfffffe675f700ffa, 0x38, 0x38, 0x7fffff0000000003]
    requires: {extensions: [cl_khr_int64_base_atomics, cl_khr_int64_extended_atomics]}
    options: -DT=${type.name} -DSPACE=${space.name} -DPREFIX=atom

  - &explicit
    <<: *operations
    name: language/atomic/explicit/${space.name}-${type.name}
    description: each operation on an atomic type is indivisible and returns the old value
    spec: OpenCL C 3.0, Operations on Atomic Types
    requires: {opencl_c: "2.0"}
    options: >-
      -DT=${type.name} -DATOMIC_T=atomic_${type.name} -DSPACE=${space.name}
      -DORDER=memory_order_relaxed

  - <<: *explicit
    matrix: {space: *spaces, type: *types64}
    requires:
      opencl_c: "2.0"
      extensions: [cl_khr_int64_base_atomics, cl_khr_int64_extended_atomics]

  - <<: *explicit
    name: language/atomic/order/${order.name}-${space.name}
    description: the operations on atomic types work in each advertised memory order
    matrix:
      space: *spaces
      type: [*int]
      order: [{name: acq-rel, id: acq_rel}, {name: seq-cst, id: seq_cst}]
    requires: {opencl_c: "2.0", features: ["__opencl_c_atomic_order_${order.id}"]}
    options: -DT=int -DATOMIC_T=atomic_int -DSPACE=${space.name} -DORDER=memory_order_${order.id}

  - &tickets_case
    name: language/atomic/tickets
    description: atomic_inc hands out each number once, across all work-groups
    spec: OpenCL C 3.0, OpenCL C 1.x Legacy Atomics
    requires: {opencl_c: "1.1"}
    file: language/atomic/across-groups.cl
    kernel: tickets
    global: [&tickets {smoke: 4096, nightly: 65536, exhaustive: 1048576}]
    args:
      - {name: next, buffer: uint, data: [0], expect: [*tickets]}
      - {name: drawn, buffer: uint, count: *tickets, data: {fill: 0}, expect: {fill: 1}}
    repeat: 5

  - &histogram
    name: language/atomic/histogram
    description: local counts merge into global ones with none lost
    spec: OpenCL C 3.0, OpenCL C 1.x Legacy Atomics
    tier: nightly
    requires: {opencl_c: "1.1"}
    file: language/atomic/across-groups.cl
    kernel: histogram
    global: [6400]
    local: [64]
    args:
      - {name: bins, buffer: uint, data: {fill: 0}, expect: [1280, 640, 0, 1280, 0, 640, 0, 2560]}
      - {name: values, buffer: uchar, count: 6400, data: {fill: [0, 7, 7, 3, 1, 7, 3, 5, 0, 7]}}
    repeat: 20

  - name: language/atomic/divergent
    description: an atomic under a branch or in a loop counts only the work-items that reach it
    spec: OpenCL C 3.0, OpenCL C 1.x Legacy Atomics
    tier: nightly
    requires: {opencl_c: "1.1"}
    file: language/atomic/across-groups.cl
    kernel: divergent
    global: [6400]
    args:
      - {buffer: int, data: [0, 0, 0], expect: [33000, 36300, -9600]}
    repeat: 20

  - &exchange_float
    name: language/atomic/exchange-float
    description: atomic_xchg moves a float's bits, in global and local memory
    spec: OpenCL C 3.0, OpenCL C 1.x Legacy Atomics
    tier: nightly
    requires: {opencl_c: "1.1"}
    file: language/atomic/across-groups.cl
    kernel: exchange_float
    global: [4]
    local: [4]
    args:
      - {name: cells, buffer: float, data: [1.25, -0.0, inf, -3], expect: [0.5, 1.5, 2.5, 3.5]}
      - {name: old, buffer: float, expect: [2.5, -0.0, inf, -6]}

  - name: language/atomic/floating/${type.name}
    description: a floating-point atomic type stores, loads and exchanges without rounding
    spec: OpenCL C 3.0, Atomic Integer and Floating-point Types
    tier: nightly
    matrix:
      type:
        - {name: float, value: 0x1.000002p-3, options: "", needs: []}
        - name: double
          value: 0x1.0000000000001p-3
          options: -DENABLE_DOUBLES
          needs: [cl_khr_fp64, cl_khr_int64_base_atomics, cl_khr_int64_extended_atomics]
    requires: {opencl_c: "2.0", extensions: "${type.needs}"}
    file: language/atomic/floating.cl
    options: -DT=${type.name} -DATOMIC_T=atomic_${type.name} ${type.options}
    global: [1]
    args:
      - {name: cell, buffer: "${type.name}", expect: [-2.5]}
      - {name: in, buffer: "${type.name}", data: ["${type.value}", -2.5]}
      - {name: out, buffer: "${type.name}", count: 2, expect: {fill: "${type.value}"}}

  - name: language/atomic/flag
    description: one work-item wins a cleared atomic_flag, and none wins a set one
    spec: OpenCL C 3.0, Atomic Flag Type and Operations
    tier: nightly
    requires: {opencl_c: "2.0"}
    file: language/atomic/flag.cl
    global: [512]
    local: [64]
    args:
      - {name: winners, buffer: int, data: [0, 0, 0], expect: [8, 0, 8]}
    repeat: 20

  - name: language/atomic/default-order-and-scope
    description: the functions without _explicit are atomic across work-groups
    spec: OpenCL C 3.0, Operations on Atomic Types
    tier: nightly
    requires: &device_scope
      opencl_c: "2.0"
      features: [__opencl_c_atomic_order_acq_rel, __opencl_c_atomic_order_seq_cst,
                 __opencl_c_atomic_scope_device]
    file: language/atomic/device-scope.cl
    kernel: defaults
    global: [1024]
    local: [16]
    args:
      - {buffer: uint, data: [0, 0, 0, 0], expect: [2048, 1023, 1024, 9]}
    repeat: 20

  - name: language/atomic/release-acquire/${by.name}
    description: plain stores before a release are visible to another group after its acquire
    spec: OpenCL C 3.0, Order and Consistency
    tier: nightly
    matrix:
      by:
        - {name: operation, kernel: last_group_sums}
        - {name: fence, kernel: last_group_sums_fenced}
    requires: *device_scope
    file: language/atomic/device-scope.cl
    kernel: ${by.kernel}
    global: [1000]
    local: [1]
    args:
      - {name: arrived, buffer: uint, data: [0], expect: [1000]}
      - {name: parts, buffer: uint, count: 1000}
      - {name: total, buffer: uint, expect: [500500]}
    repeat: 50

  # The same kernels, as ci/spirv compiles them.
  - <<: *tickets_case
    name: spirv/compiled/atomic/tickets
    file: spirv/atomics.spv
    tier: nightly
  - <<: *histogram
    name: spirv/compiled/atomic/histogram
    file: spirv/atomics.spv
    tier: nightly
  - <<: *exchange_float
    name: spirv/compiled/atomic/exchange-float
    file: spirv/atomics.spv
    tier: nightly
