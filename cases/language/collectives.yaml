cases:
  # Two groups of 19, a size that fills no SIMD register. Scans are listed as [add, min, max].
  - name: language/work-group/arithmetic/${type.name}
    description: reductions, scans and broadcast over a work-group
    spec: OpenCL C 3.0, Work-group Collective Functions
    tier: ${type.tier}
    matrix:
      type: &types
        - {name: int, min: -0x80000000, max: 0x7fffffff, needs: [], tier: smoke}
        - {name: uint, min: 0, max: 0xffffffff, needs: [], tier: nightly}
        - {name: long, min: -0x8000000000000000, max: 0x7fffffffffffffff, needs: [], tier: nightly}
        - {name: ulong, min: 0, max: 0xffffffffffffffff, needs: [], tier: nightly}
        - {name: float, min: -inf, max: inf, needs: [], tier: nightly}
        - {name: double, min: -inf, max: inf, needs: [cl_khr_fp64], tier: nightly}
        - {name: half, min: -inf, max: inf, needs: [cl_khr_fp16], tier: nightly}
    requires:
      features: [__opencl_c_work_group_collective_functions]
      extensions: ${type.needs}
    file: language/collective/work-group.cl
    options: -DT=${type.name}
    global: [38]
    local: [19]
    args:
      - name: in
        buffer: ${type.name}
        data: [9, 12, 7, 7, 15, 4, 11, 20, 6, 3, 18, 5, 25, 8, 2, 14, 10, 30, 1]
      - name: reduced
        buffer: ${type.name}
        count: 228
        expect: {fill: [207, 1, 30, "${type.min}", "${type.max}", 30]}
      - name: inclusive
        buffer: ${type.name}
        count: 114
        expect:
          fill: [[9, 9, 9], [21, 9, 12], [28, 7, 12], [35, 7, 12], [50, 7, 15], [54, 4, 15],
                 [65, 4, 15], [85, 4, 20], [91, 4, 20], [94, 3, 20], [112, 3, 20], [117, 3, 20],
                 [142, 3, 25], [150, 3, 25], [152, 2, 25], [166, 2, 25], [176, 2, 25],
                 [206, 2, 30], [207, 1, 30]]
      - name: exclusive
        buffer: ${type.name}
        count: 114
        expect:
          fill: [[0, "${type.max}", "${type.min}"], [9, 9, 9], [21, 9, 12], [28, 7, 12],
                 [35, 7, 12], [50, 7, 15], [54, 4, 15], [65, 4, 15], [85, 4, 20], [91, 4, 20],
                 [94, 3, 20], [112, 3, 20], [117, 3, 20], [142, 3, 25], [150, 3, 25],
                 [152, 2, 25], [166, 2, 25], [176, 2, 25], [206, 2, 30]]
      - {name: lowest, scalar: "${type.name}", value: "${type.min}"}
      - {name: highest, scalar: "${type.name}", value: "${type.max}"}
    repeat: 5

  - &shapes
    name: language/work-group/vote
    description: work_group_all and work_group_any see the last work-item, and any non-zero value
    spec: OpenCL C 3.0, Work-group Collective Functions
    tier: nightly
    requires: {features: [__opencl_c_work_group_collective_functions]}
    file: language/collective/work-group-shapes.cl
    kernel: votes
    global: [134]
    local: [67]
    args:
      - {buffer: int4, count: 134, expect: {fill: [1, 0, 1, 0]}}
    repeat: 5

  - <<: *shapes
    name: language/work-group/broadcast-2d
    description: work_group_broadcast picks a work-item by two local ids
    kernel: broadcast_2d
    global: [10, 3]
    local: [5, 3]
    args:
      - {buffer: int, count: 30, expect: {fill: 13}}

  - <<: *shapes
    name: language/work-group/broadcast-3d
    description: work_group_broadcast picks a work-item by three local ids
    kernel: broadcast_3d
    global: [10, 3, 2]
    local: [5, 3, 2]
    args:
      - {buffer: int, count: 60, expect: {fill: 123}}

  - <<: *shapes
    name: language/work-group/scan-order-3d
    description: a scan follows the linear local id
    kernel: count_before
    global: [5, 7, 3]
    local: [5, 7, 3]
    args:
      - {buffer: int, count: 105, expect: {range: {start: 0}}}

  - <<: *shapes
    name: language/work-group/in-loop
    description: collectives in a loop and under a uniform branch start afresh each time
    kernel: in_loop
    global: [128]
    local: [64]
    args:
      - {buffer: int, count: 128, expect: {fill: 6554}}
      - {name: rounds, scalar: int, value: 5}

  # The lanes of each result stand for add, min and max. Sums stay exact even as halves.
  - name: language/sub-group/arithmetic/${type.name}
    description: reductions, scans and broadcast over a sub-group, the last of them partial
    spec: OpenCL C 3.0, Sub-Group Functions
    tier: nightly
    matrix: {type: *types}
    requires: {features: [__opencl_c_subgroups], extensions: "${type.needs}"}
    file: language/collective/sub-group.cl
    options: -DARITHMETIC -DT=${type.name}
    global: [86]
    local: [43]
    args:
      - name: in
        buffer: ${type.name}
        count: 86
        data: {fill: [9, 12, 7, 7, 15, 4, 11, 20, 6, 3, 18, 5, 25, 8, 2, 14, 10, 30, 1]}
      - {name: lowest, scalar: "${type.name}", value: "${type.min}"}
      - {name: highest, scalar: "${type.name}", value: "${type.max}"}
      - {name: reduce, buffer: int3, count: 86, expect: {fill: 1}}
      - {name: inclusive, buffer: int3, count: 86, expect: {fill: 1}}
      - {name: exclusive, buffer: int3, count: 86, expect: {fill: 1}}
      - {name: broadcast, buffer: int, count: 86, expect: {fill: 1}}

  - name: language/sub-group/${family.name}
    description: each function of the family returns what the values of its sub-group imply
    spec: OpenCL C 3.0, Sub-Group Functions
    tier: nightly
    matrix:
      family:
        - {name: vote, macro: VOTE, needs: []}
        - {name: queries, macro: QUERIES, needs: []}
        - {name: barrier, macro: BARRIER, needs: []}
        - {name: shuffle, macro: SHUFFLE, needs: [cl_khr_subgroup_shuffle]}
        - name: shuffle-relative
          macro: SHUFFLE_RELATIVE
          needs: [cl_khr_subgroup_shuffle_relative]
        - {name: rotate, macro: ROTATE, needs: [cl_khr_subgroup_rotate]}
        - {name: ballot, macro: BALLOT, needs: [cl_khr_subgroup_ballot]}
        - name: non-uniform-vote
          macro: NON_UNIFORM_VOTE
          needs: [cl_khr_subgroup_non_uniform_vote]
        - name: non-uniform-arithmetic
          macro: NON_UNIFORM_ARITHMETIC
          needs: [cl_khr_subgroup_non_uniform_arithmetic]
        - {name: clustered, macro: CLUSTERED, needs: [cl_khr_subgroup_clustered_reduce]}
    requires: {features: [__opencl_c_subgroups], extensions: "${family.needs}"}
    file: language/collective/sub-group.cl
    options: -D${family.macro} -DT=int
    global: [128]
    local: [64]
    args:
      - {name: in, buffer: int, count: 128, data: {random: {min: -1000000, max: 1000000}}}
      - {name: agrees, buffer: int4, count: 128, expect: {fill: 1}}
    repeat: 5
