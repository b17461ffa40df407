cases:
  - name: launch/range/${range.name}
    description: every work-item runs once when the driver chooses the work-groups
    spec: OpenCL API 3.0, Executing Kernels
    matrix:
      range:
        - {name: single, global: [1], items: 1}
        - {name: prime, global: [10007], items: 10007}
        - {name: 2d, global: [33, 17], items: 561}
        - {name: 3d, global: [7, 5, 11], items: 385}
        - {name: deep, global: [1, 1, 1031], items: 1031}
    requires: {opencl: "1.1"}
    file: launch/ranges.cl
    kernel: visit
    global: ${range.global}
    args:
      - {name: visits, buffer: uint, count: "${range.items}", data: {fill: 0}, expect: {fill: 1}}

  - name: launch/range/many-groups/${axis.name}
    description: a launch may have more than 65,535 work-groups in any dimension
    spec: OpenCL API 3.0, Executing Kernels
    tier: nightly
    matrix:
      axis:
        - {name: x, global: [70001, 1, 1]}
        - {name: y, global: [1, 70001, 1]}
        - {name: z, global: [1, 1, 70001]}
    requires: {opencl: "1.1"}
    file: launch/ranges.cl
    kernel: visit
    global: ${axis.global}
    local: [1, 1, 1]
    args:
      - {name: visits, buffer: uint, count: 70001, data: {fill: 0}, expect: {fill: 1}}

  # It may take a slow GPU longer than its watchdog allows, and takes llvmpipe a minute.
  - name: launch/range/past-2-to-32/${range.name}
    description: a launch of more than 2^32 work-items reaches its last ones
    spec: OpenCL API 3.0, Executing Kernels
    tier: ${range.tier}
    process: {endangers_device: true}
    timeout: 10m
    matrix:
      range:
        - {name: 1d, tier: nightly, global: [0x100000040], local: [64]}
        - {name: 2d, tier: exhaustive, global: [0x10000, 0x10001], local: [64, 1]}
    requires: {opencl: "1.1", limits: {address_bits: 64}}
    source: |
      kernel void mark(global uint *seen) {
        size_t at = get_global_id(1) * get_global_size(0) + get_global_id(0);
        if (at % (1 << 29) == 63)
          seen[at >> 29]++;
      }
    global: ${range.global}
    local: ${range.local}
    args:
      - {name: seen, buffer: uint, count: 9, data: {fill: 0}, expect: {fill: 1}}

  - &ids
    name: launch/offset/ids
    description: an offset moves the global ids, and neither the local nor the group ids
    spec: OpenCL C 3.0, Work-Item Functions
    requires: {opencl: "1.1"}
    file: launch/ranges.cl
    kernel: ids
    global: [6]
    local: [3]
    offset: [100]
    args:
      - buffer: uint4
        expect: # [global id, local id, group id, groups]
          [[100, 0, 0, 2], [101, 1, 0, 2], [102, 2, 0, 2], [103, 0, 1, 2], [104, 1, 1, 2],
           [105, 2, 1, 2]]

  - name: launch/offset/window
    description: a launch with an offset touches only its window of a larger grid
    spec: OpenCL API 3.0, Executing Kernels
    tier: nightly
    requires: {opencl: "1.1"}
    file: launch/ranges.cl
    kernel: coordinates
    global: [3, 2]
    offset: [2, 1]
    args:
      - buffer: int
        data: {fill: -1}
        expect:
          - [-1, -1, -1, -1, -1, -1]
          - [-1, -1, 12, 13, 14, -1]
          - [-1, -1, 22, 23, 24, -1]
          - [-1, -1, -1, -1, -1, -1]
      - {name: width, scalar: int, value: 6}

  - &offset_3d
    name: launch/offset/3d
    description: every work-item runs once under an offset in each of three dimensions
    spec: OpenCL API 3.0, Executing Kernels
    tier: nightly
    requires: {opencl: "1.1"}
    file: launch/ranges.cl
    kernel: visit
    global: [6, 4, 10]
    local: [3, 2, 5]
    offset: [1, 1000, 70000]
    args:
      - {name: visits, buffer: uint, count: 240, data: {fill: 0}, expect: {fill: 1}}

  - name: launch/offset/${edge.name}
    description: a global id is a size_t, and is not cut to 32 bits
    spec: OpenCL API 3.0, Executing Kernels
    tier: nightly
    matrix:
      edge:
        - {name: across-2-to-31, offset: 0x7fffffe0}
        - {name: across-2-to-32, offset: 0xffffffe0}
    requires: {opencl: "1.1", limits: {address_bits: 64}}
    file: launch/ranges.cl
    kernel: wide_id
    global: [64]
    offset: ["${edge.offset}"]
    args:
      - {buffer: ulong, count: 64, expect: {range: {start: "${edge.offset}"}}}

  - name: launch/offset/tiles
    description: launches with different offsets and sizes fill one grid between them
    spec: OpenCL API 3.0, Executing Kernels
    tier: nightly
    requires: {opencl: "1.1"}
    file: launch/ranges.cl
    kernel: coordinates
    args:
      - {buffer: int, expect: [[0, 1, 2, 3], [10, 11, 12, 13], [20, 21, 22, 23]]}
      - {name: width, scalar: int, value: 4}
    launches:
      - {global: [4, 1]}
      - {global: [1, 2], offset: [0, 1]}
      - {global: [3, 2], offset: [1, 1], local: [3, 1]}

  # The same kernels, as ci/spirv compiles them.
  - <<: *ids
    name: spirv/compiled/offset/ids
    file: spirv/ranges.spv
    tier: nightly
  - <<: *offset_3d
    name: spirv/compiled/offset/3d
    file: spirv/ranges.spv
    tier: nightly
