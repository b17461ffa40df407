cases:
  - name: language/barrier/reload/${peer.name}
    description: a load stays before the barrier that lets other work-items overwrite its source
    spec: OpenCL C 3.0, Synchronization Functions
    tier: nightly
    matrix:
      peer:
        - name: rotate
          index: (me+1)&31
          expect: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22,
                   23, 24, 25, 26, 27, 28, 29, 30, 31, 0]
        - {name: mirror, index: 31-me, expect: {range: {start: 31, step: -1}}}
        - {name: broadcast, index: 5, expect: {fill: 5}}
        - name: swap-pairs
          index: me^1
          expect: [1, 0, 3, 2, 5, 4, 7, 6, 9, 8, 11, 10, 13, 12, 15, 14, 17, 16, 19, 18, 21, 20,
                   23, 22, 25, 24, 27, 26, 29, 28, 31, 30]
    file: language/barrier/reload.cl
    options: -DT=int -DPEER=${peer.index}
    global: [32]
    local: [32]
    args:
      - &permuted
        name: via_local
        buffer: int
        count: 32
        data: {range: {start: 0}}
        expect: ${peer.expect}
      - {<<: *permuted, name: via_global}
      - {<<: *permuted, name: via_argument}
      - {name: ring, local: 128}
    launches:
      - {kernel: in_local, args: [via_local]}
      - {kernel: in_global, args: [via_global]}
      - {kernel: in_argument, args: [via_argument, ring]}
    repeat: 10

  - name: language/barrier/reload-type/${type.name}
    description: a load of any size stays before the barrier that lets others overwrite its source
    spec: OpenCL C 3.0, Synchronization Functions
    tier: nightly
    matrix:
      type:
        - {name: uchar, needs: []}
        - {name: long, needs: []}
        - {name: float, needs: []}
        - {name: double, needs: [cl_khr_fp64]}
        - {name: half, needs: [cl_khr_fp16]}
    requires: {extensions: "${type.needs}"}
    file: language/barrier/reload.cl
    kernel: in_local
    options: -DT=${type.name} -DPEER=(me+3)%32
    global: [32]
    local: [32]
    args:
      - buffer: ${type.name}
        data: {range: {start: 0}}
        expect: [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
                 25, 26, 27, 28, 29, 30, 31, 0, 1, 2]
    repeat: 10

  - name: language/barrier/guarded/${shape.name}/${active.name}
    description: between barriers, each work-item decides for itself whether to enter a block
    spec: OpenCL C 3.0, Synchronization Functions
    tier: nightly
    matrix:
      shape:
        - {name: untaken-return, kernel: untaken_return}
        - {name: untaken-return-in-loop, kernel: untaken_return_in_loop}
        - {name: untaken-return-in-switch, kernel: untaken_return_in_switch}
        - {name: untaken-goto, kernel: untaken_goto}
        - {name: untaken-break, kernel: untaken_break}
        - {name: return-from-function, kernel: return_from_function}
        - {name: return-after-last-barrier, kernel: return_after_last_barrier}
      # A compiler that takes the branch for uniform lets the first work-item decide for all.
      active:
        - {name: first-in, items: [1, 1, 1, 0, 0, 0, 1, 0, 0, 1, 1, 0, 1, 0, 0, 0]}
        - {name: first-out, items: [0, 0, 1, 0, 1, 1, 0, 1, 0, 0, 0, 1, 1, 0, 1, 1]}
    file: language/barrier/guarded.cl
    kernel: ${shape.kernel}
    global: [16]
    local: [16]
    args:
      - {name: out, buffer: int, expect: "${active.items}"}
      - {name: active, buffer: int, data: "${active.items}"}
      - {name: limit, scalar: int, value: 16}

  - name: language/barrier/conditional/${shape.name}/${path.name}
    description: private data survives a barrier that the whole work-group takes or skips
    spec: OpenCL C 3.0, Synchronization Functions
    tier: nightly
    matrix:
      shape:
        - {name: if, kernel: in_if}
        - {name: both-branches, kernel: in_both_branches}
        - {name: loop, kernel: in_loop}
        - {name: switch, kernel: in_switch}
        - {name: short-circuit, kernel: in_short_circuit}
        - {name: after-return, kernel: after_return}
        - {name: struct, kernel: beside_struct}
        - {name: pointer, kernel: beside_pointer}
      path:
        - {name: skipped, n: 0, expect: [1, 2, 3, 4]}
        - name: taken
          n: 2
          expect: [3, 2, 9, 8, 11, 10, 17, 16, 19, 18, 25, 24, 27, 26, 33, 32, 35, 34, 41, 40,
                   43, 42, 49, 48, 51, 50, 57, 56, 59, 58, 65, 64]
    file: language/barrier/conditional.cl
    kernel: ${shape.kernel}
    global: [64]
    local: [32]
    args:
      - {name: out, buffer: uint, count: 64, expect: {fill: "${path.expect}"}}
      - {name: n, scalar: uint, value: "${path.n}"}

  - name: language/barrier/live-values/${type.name}
    description: private values that depend on each other keep apart across a barrier
    spec: OpenCL C 3.0, Synchronization Functions
    tier: nightly
    matrix:
      type:
        - {name: int, mad: mad24, needs: []}
        - {name: float, mad: fma, needs: []}
        - {name: float4, mad: fma, needs: []}
        - {name: double, mad: fma, needs: [cl_khr_fp64]}
        - {name: double2, mad: fma, needs: [cl_khr_fp64]}
        - {name: half, mad: fma, needs: [cl_khr_fp16]}
    requires: {extensions: "${type.needs}"}
    file: language/barrier/live.cl
    options: -DT=${type.name} -DMAD=${type.mad}
    global: [64]
    local: [64]
    args:
      - &live
        name: butterfly_p
        buffer: ${type.name}
        count: 64
        data: {fill: [1, 2, 3, 4, 5]}
        expect: {fill: [-3, -22, 6, 8, -4]}
      - <<: *live
        name: butterfly_q
        data: {fill: [3, 5, 7, 2, 4]}
        expect: {fill: [17, 56, 14, 8, 38]}
      - {name: weights, buffer: "${type.name}", count: 64, data: {fill: [2, 3, 1, 2, 3]}}
      - <<: *live
        name: fibonacci_p
        expect: {fill: [11, 19, 27, 14, 22]}
      - <<: *live
        name: fibonacci_q
        data: {fill: [3, 5, 7, 2, 4]}
        expect: {fill: [18, 31, 44, 22, 35]}
    launches:
      - {kernel: butterfly, args: [butterfly_p, butterfly_q, weights]}
      - {kernel: fibonacci, args: [fibonacci_p, fibonacci_q, {scalar: int, value: 4}]}

  - name: language/barrier/loop/${loop.name}
    description: every work-item finishes a round of a loop before any starts the next
    spec: OpenCL C 3.0, Synchronization Functions
    tier: ${loop.tier}
    matrix:
      loop:
        - {name: tree-sum, kernel: tree_sum, tier: nightly, expect: 208}
        - name: prefix-sum
          kernel: prefix_sum
          tier: smoke
          expect: &prefix_sums
            [-4, 5, 27, 30, 46, 43, 53, 44, 48, 65, 63, 74, 66, 71, 89, 88, 100, 93, 99, 118,
             118, 131, 125, 132, 152, 153, 167, 162, 170, 191, 193, 208]
        - {name: one-at-a-time, kernel: one_at_a_time, tier: nightly, expect: *prefix_sums}
        - name: bitonic-sort
          kernel: bitonic_sort
          tier: nightly
          expect: &sorted
            [-9, -8, -7, -6, -5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13,
             14, 15, 16, 17, 18, 19, 20, 21, 22]
        - {name: until-settled, kernel: sort_until_settled, tier: nightly, expect: *sorted}
        - name: continue
          kernel: continue_past_barrier
          tier: nightly
          expect: [-8, 5, 18, -1, 12, -7, 6, 19, 0, 13, -6, 7, 20, 1, 14, -5, 8, 21, 2, 15, -4,
                   9, 22, 3, 16, -3, 10, -9, 4, 17, -2, 11]
        - name: varying-inner-loop
          kernel: varying_inner_loop
          tier: nightly
          expect: [-4, 1, 28, 58, 16, 29, 52, 66, 4, 25, 44, 74, -8, -11, 4, 18, 12, 17, 28, 58,
                   0, 13, 20, 34, 20, 41, 76, 106, 8, 37, 68, 114]
    file: language/barrier/loops.cl
    kernel: ${loop.kernel}
    global: [256]
    local: [32]
    args:
      - buffer: int
        count: 256
        data:
          fill: [-4, 9, 22, 3, 16, -3, 10, -9, 4, 17, -2, 11, -8, 5, 18, -1, 12, -7, 6, 19, 0,
                 13, -6, 7, 20, 1, 14, -5, 8, 21, 2, 15]
        expect: {fill: "${loop.expect}"}
      - {local: 128}
    repeat: {smoke: 3, nightly: 20}

  - name: language/barrier/group-shape/${group.name}
    description: a barrier holds every work-item of a group, whatever its size and shape
    spec: OpenCL C 3.0, Synchronization Functions
    tier: nightly
    matrix:
      group:
        - {name: 1, local: [1], global: [2], items: 1, total: 2}
        - {name: 7, local: [7], global: [14], items: 7, total: 14}
        - {name: 65, local: [65], global: [130], items: 65, total: 130}
        - {name: 256, local: [256], global: [512], items: 256, total: 512}
        - {name: 1x33, local: [1, 33], global: [2, 33], items: 33, total: 66}
        - {name: 5x3x7, local: [5, 3, 7], global: [10, 3, 7], items: 105, total: 210}
    file: language/barrier/groups.cl
    kernel: mirror
    global: ${group.global}
    local: ${group.local}
    args:
      - {buffer: int, count: "${group.total}", expect: {fill: "${group.items}"}}
      - {local: 1024}
    repeat: 10

  - &rounds_by_group
    name: language/barrier/rounds-by-group
    description: work-groups of one launch may pass different numbers of barriers
    spec: OpenCL C 3.0, Synchronization Functions
    tier: nightly
    file: language/barrier/groups.cl
    kernel: rounds_by_group
    global: [32]
    local: [8]
    args:
      - buffer: int
        expect: [[0, 1, 2, 3, 4, 5, 6, 7], [1, 2, 3, 4, 5, 6, 7, 0], [2, 3, 4, 5, 6, 7, 0, 1],
                 [3, 4, 5, 6, 7, 0, 1, 2]]

  - &tiled_product
    name: language/barrier/tiled-product
    description: a matrix product through local tiles, in two dimensions
    spec: OpenCL C 3.0, Synchronization Functions
    tier: nightly
    file: language/barrier/groups.cl
    kernel: tiled_product
    global: [4, 4]
    local: [2, 2]
    args:
      - name: c
        buffer: int
        expect: [[0, -10, -20, -30], [32, 6, -20, -46], [64, 22, -20, -62], [96, 38, -20, -78]]
      - {name: a, buffer: int, count: 16, data: {range: {start: 1}}}
      - {name: b, buffer: int, count: 16, data: {range: {start: 8, step: -1}}}
      - {name: n, scalar: int, value: 4}

  - name: language/barrier/work-group-barrier
    description: work_group_barrier orders local and global memory, with and without a scope
    spec: OpenCL C 3.0, Synchronization Functions
    tier: nightly
    requires: {opencl_c: "2.0"}
    file: language/barrier/scoped.cl
    global: [16]
    local: [16]
    args:
      - {buffer: int, count: 16, data: {range: {start: 0}}, expect: {range: {start: 0, step: 11}}}
    repeat: 10

  - name: language/barrier/fences
    description: a memory fence keeps a work-item's accesses in order, and need not be met by all
    spec: OpenCL C 3.0, Legacy Explicit Memory Fence Functions
    file: language/barrier/fences.cl
    global: [64]
    local: [16]
    args:
      - {buffer: int, count: 64, data: {range: {start: 0}}, expect: {range: {start: 1, step: 2}}}
      - {local: 64}

  # The same kernels, as ci/spirv compiles them.
  - <<: *rounds_by_group
    name: spirv/compiled/barrier/rounds-by-group
    file: spirv/barrier-groups.spv
    tier: nightly
  - <<: *tiled_product
    name: spirv/compiled/barrier/tiled-product
    file: spirv/barrier-groups.spv
    tier: nightly
