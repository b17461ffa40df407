cases:
  - name: language/vector/components/${type.name}
    description: swizzles read and write the lanes they name, and literals join parts in order
    spec: OpenCL C 3.0, Vector Components
    tier: ${type.tier}
    matrix:
      type:
        - {name: char, needs: [], tier: nightly}
        - {name: ushort, needs: [], tier: nightly}
        - {name: int, needs: [], tier: nightly}
        - {name: ulong, needs: [], tier: nightly}
        - {name: float, needs: [], tier: smoke}
        - {name: double, needs: [cl_khr_fp64], tier: nightly}
        - {name: half, needs: [cl_khr_fp16], tier: nightly}
    requires: {opencl_c: "1.1", extensions: "${type.needs}"}
    file: language/vector/components.cl
    options: -DT=${type.name}
    global: [1]
    args:
      - {name: in, buffer: "${type.name}16", count: 1, data: {range: {start: 0}}}
      - name: read
        buffer: ${type.name}4
        expect:
          - [3, 2, 1, 0]    # .wzyx
          - [0, 0, 1, 1]    # .xxyy
          - [15, 10, 5, 12] # .sfA5c
          - [8, 9, 10, 11]  # .hi.lo
          - [1, 5, 9, 13]   # .odd.even
          - [6, 6, 4, 5]    # four lanes out of three
          - [8, 10, 12, 14] # a chain of swizzles
          - [4, 5, 6, 6]    # halves of three lanes
      - name: written
        buffer: ${type.name}8
        expect:
          - [0, 15, 2, 3, 4, 5, 6, 14]      # .s71 =
          - [12, 15, 13, 3, 14, 5, 15, 14]  # .even =
          - [12, 15, 14, 5, 14, 5, 15, 14]  # .lo.hi =
          - [14, 15, 5, 14, 5, 14, 15, 12]  # reversed in place
          - [2, 15, 9, 14, 10, 1, 21, 12]   # .s246 +=, then .s50 = in memory
      - name: literals
        buffer: ${type.name}4
        expect: [[9, 9, 9, 9], [1, 2, 3, 4], [4, 5, 6, 0], [15, 4, 5, 6], [7, 7, 8, 9],
                 [6, 3, 8, 1]]

  - name: language/vector/sizes
    description: a vector of three takes the room of four
    spec: OpenCL C 3.0, Alignment of Types
    tier: nightly
    requires: {opencl_c: "1.1"}
    file: language/vector/rules.cl
    kernel: sizes
    global: [1]
    args:
      - {buffer: int4, expect: [[4, 8, 16, 32], [16, 32, 128, 8], [1, 4, 16, 2]]}

  - name: language/vector/from-scalars
    description: a scalar is converted to the element type, then copied to every lane
    spec: OpenCL C 3.0, Explicit Casts
    tier: nightly
    file: language/vector/rules.cl
    kernel: from_scalars
    global: [1]
    args:
      - {buffer: int4, expect: [[3, 3, 3, 3], [-2, -2, -2, -2], [3, 3, 3, 3], [3, 6, 9, 12]]}
      - {scalar: float, value: -2.75}
      - {scalar: int, value: 3}

  - &from_bool
    name: language/vector/from-bool
    description: true, cast to an integer vector, sets every bit
    spec: OpenCL C 3.0, Explicit Casts
    tier: nightly
    file: language/vector/rules.cl
    kernel: from_bool
    global: [1]
    args:
      - {buffer: int4, expect: [[-1, -1, -1, -1], [0, 0, 0, 0]]}
      - {scalar: int, value: 3}

  - &lane_stores
    name: language/vector/lane-stores
    description: a store to some lanes of a vector in a buffer keeps the other lanes
    spec: OpenCL C 3.0, Vector Components
    tier: nightly
    file: language/vector/rules.cl
    kernel: lane_stores
    global: [96]
    args:
      - buffer: uchar4
        count: 96
        data: {fill: [1, 2, 3, 4]}
        expect: {fill: [[1, 0, 3, 4], [9, 2, 3, 8], [1, 12, 3, 14]]}

  - name: language/vector/rgba
    description: r, g, b and a name the same lanes as x, y, z and w
    spec: OpenCL C 3.0, Vector Components
    tier: nightly
    requires: {opencl_c: "3.0"}
    source: |
      kernel void k(global float4 *pixel) {
        pixel->abgr = (float4)(pixel->rg, pixel->b + pixel->a, pixel->r);
      }
    global: [1]
    args:
      - {buffer: float4, data: [1, 2, 3, 4], expect: [1, 7, 2, 1]}

  # The same kernels, as ci/spirv compiles them.
  - <<: *from_bool
    name: spirv/compiled/vector/from-bool
    file: spirv/vectors.spv
    tier: nightly
  - <<: *lane_stores
    name: spirv/compiled/vector/lane-stores
    file: spirv/vectors.spv
    tier: nightly
