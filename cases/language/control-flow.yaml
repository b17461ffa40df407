cases:
  - &control
    name: language/control/${flow.name}
    description: neighbouring work-items take different paths, and each gets its own result
    spec: C99 6.8, Statements and blocks
    matrix:
      flow:
        - name: varying-loop
          kernel: collatz
          expect: [0, 1, 7, 2, 5, 8, 16, 3, 19, 6, 14, 9, 9, 17, 17, 4, 12, 20, 20, 7, 7, 15, 15,
                   10]
        - name: switch-fall-through
          kernel: fall_through
          expect: [3, 2, 12, 12, 8, 5, 12, 3, 2, 12, 12, 8, 12, 12, 3, 2, 12, 12, 8, 19, 12, 3,
                   2, 12]
        - name: switch-on-long
          kernel: sparse_switch
          expect: [1, 2, 3, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 5, 0, 0, 0, 0, 0, 0, 0]
        - name: nested-break-continue
          kernel: nested_loops
          expect: [0, 0, 0, 1, 2, 2, 5, 6, 6, 7, 10, 10, 13, 14, 14, 18, 21, 21, 27, 28, 32, 33,
                   36, 36]
        - name: switch-in-loop
          kernel: switch_in_loop
          expect: [0, 2, 10, 2, 6, 22, 10, 14, 30, 2, 6, 22, 6, 14, 46, 22, 30, 62, 10, 14, 30,
                   14, 22, 54]
        - name: goto-out-of-loops
          kernel: goto_out
          expect: [0, 0, 0, 0, 22, 0, 23, 0, 24, 33, 25, 0, 26, 0, 27, 35, 44, 0, 36, 0, 45, 37,
                   0, 0]
        - name: short-circuit
          kernel: short_circuit
          expect: [13, 123, 13, 125, 135, 1235, 135, 125, 13, 123, 13, 124, 134, 1234, 134, 124,
                   13, 123, 13, 125, 135, 1235, 135, 125]
        - name: counter-after-loop
          kernel: counter_after_loop
          expect: [0, 1, 2, 2, 2, 3, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 5, 5, 5, 5, 5, 5, 5]
        - name: private-stores
          kernel: private_stores
          expect: [15, 18, 26, 36, 47, 15, 18, 38, 63, 87, 12, 32, 63, 108, 96, 19, 47, 85, 102,
                   133, 15, 38, 86, 136]
        - name: private-sort
          kernel: private_sort
          expect: [5000, 7511, 5442, 9531, 8654, 5555, 6652, 9975, 8654, 9531, 5000, 7511, 5442,
                   9531, 8654, 5555, 6652, 9975, 8654, 9531, 5000, 7511, 5442, 9531]
        - name: guarded-division
          kernel: guarded_division
          expect: [0, 100, 50, 33, 4, 100, 50, 34, 8, 100, 50, 35, 12, 100, 50, 33, 16, 100, 50,
                   34, 20, 100, 50, 35]
        - name: wrapping-counter
          kernel: wrapping_counter
          expect: [6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25,
                   26, 27, 28, 29]
    file: language/control.cl
    kernel: ${flow.kernel}
    global: [192]
    args:
      - buffer: uint
        count: 192
        data:
          fill: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21,
                 22, 23]
        expect: {fill: "${flow.expect}"}

  - &kernel_calls_kernel
    name: language/control/kernel-calls-kernel
    description: a kernel that another kernel calls acts as an ordinary function
    spec: OpenCL C 3.0, Function Qualifiers
    tier: nightly
    file: language/control.cl
    kernel: calls_kernel
    global: [64]
    args:
      - {buffer: int, count: 64, data: {range: {start: 0}}, expect: {range: {start: 1, step: 2}}}

  - name: language/control/affine-guards
    description: signed sums and differences of work-item ids are compared as signed
    spec: C99 6.5.8, Relational operators
    file: language/guards.cl
    global: [32]
    local: [16]
    args:
      - buffer: uint
        count: 32
        data: {fill: [0]}
        expect: [51, 51, 51, 115, 227, 227, 235, 235, 235, 235, 235, 171, 172, 172, 172, 44,
                 51, 51, 51, 115, 227, 227, 235, 203, 203, 203, 203, 139, 140, 140, 140, 12]
      - {name: last, scalar: int, value: 11}

  # The same kernels, as ci/spirv compiles them.
  - <<: *control
    name: spirv/compiled/control/${flow.name}
    file: spirv/control.spv
    tier: nightly
  - <<: *kernel_calls_kernel
    name: spirv/compiled/control/kernel-calls-kernel
    file: spirv/control.spv
    tier: nightly
