# Small images whose right values follow from the specification by inspection.
cases:
  - &read_2d
    name: images/basic/read-2d
    description: read_imagef scales UNORM_INT8 by 1/255, and puts BGRA's channels in RGBA order
    spec: OpenCL C 3.0, Converting Normalized Integer Channel Data Types to Floating-point Values
    requires: {images: 2d}
    file: images/basic.cl
    kernel: read_2d
    global: [2, 2]
    args:
      - image: 2d
        order: BGRA
        channel: UNORM_INT8
        size: [2, 2]
        data: [[255, 0, 0, 255], [0, 51, 102, 153], [204, 255, 0, 0], [51, 51, 255, 102]]
      - buffer: float4
        expect: [[0, 0, 1, 1], [0.4, 0.2, 0, 0.6], [0, 1, 0.8, 0], [1, 0.2, 0.2, 0.4]]
        ulp: 2  # 1.5 from the exact quotient, which the expected float misses by up to 0.5

  - &read_3d
    name: images/basic/read-3d
    description: read_imagei finds each texel of a volume, and extends its sign
    spec: OpenCL C 3.0, Conversion Rules for Signed and Unsigned Integer Channel Data Types
    requires: {images: 3d}
    file: images/basic.cl
    kernel: read_3d
    global: [3, 2, 4]
    args:
      - {image: 3d, order: RGBA, channel: SIGNED_INT8, size: [3, 2, 4], data: {range: {start: -128, step: 2}}}
      - {buffer: int4, count: 24, expect: {range: {start: -128, step: 2}}}

  - &write_2d
    name: images/basic/write-2d
    description: write_imagef rounds to UNORM_INT8 and saturates
    spec: OpenCL C 3.0, Converting Floating-Point Values to Normalized Integer Channel Data Types
    requires: {images: 2d}
    file: images/basic.cl
    kernel: write_2d
    global: [2, 2]
    args:
      - image: 2d
        order: RGBA
        channel: UNORM_INT8
        size: [2, 2]
        access: write_only
        expect: [[0, 255, 51, 204], [0, 255, 255, 0], [64, 191, 1, 254], [102, 153, 32, 223]]
      - buffer: float4
        data: [[0, 1, 0.2, 0.8], [-0.5, 1.5, inf, -inf], [0.25, 0.75, 0.004, 0.996], [0.4, 0.6, 0.125, 0.875]]

  - name: images/basic/write-3d
    description: write_imageui reaches each texel of a volume, and saturates
    spec: OpenCL C 3.0, Built-in Image Write Functions
    requires: {images: 3d_writes}
    file: images/write-3d.cl
    global: [2, 2, 2]
    args:
      - image: 3d
        order: RGBA
        channel: UNSIGNED_INT8
        size: [2, 2, 2]
        access: write_only
        expect: [[0, 0, 0, 0], [1, 0, 0, 100], [0, 1, 0, 200], [1, 1, 0, 255],
                 [0, 0, 1, 255], [1, 0, 1, 255], [0, 1, 1, 255], [1, 1, 1, 255]]

  - name: images/basic/transpose-2d
    description: a kernel reads one image and writes another of a different shape and depth
    spec: OpenCL C 3.0, Image Read and Write Functions
    requires: {images: 2d}
    file: images/basic.cl
    kernel: transpose_2d
    global: [3, 2]
    args:
      - {image: 2d, order: RGBA, channel: UNSIGNED_INT8, size: [3, 2], data: {range: {start: 0}}}
      - image: 2d
        order: RGBA
        channel: UNSIGNED_INT32
        size: [2, 3]
        access: write_only
        expect: [[0, 1, 2, 3], [12, 13, 14, 15], [4, 5, 6, 7], [16, 17, 18, 19], [8, 9, 10, 11], [20, 21, 22, 23]]

  # Texel (x, y) holds 4 * (x + 2y) in red, and the next three numbers in the other lanes.
  - &sample_2d
    name: images/basic/sample-2d-${t.name}
    description: a sampler from the host picks and blends the texels of a 2x2 image
    spec: OpenCL C 3.0, Addressing and Filter Modes
    requires: {images: 2d}
    matrix:
      t:
        - name: edge
          sampler: {addressing: clamp_to_edge}
          at: [[1, 0.75], [-3, 1.5], [7, 7]]
          expect: [[4, 5, 6, 7], [8, 9, 10, 11], [12, 13, 14, 15]]
          abs: 0
        - name: border
          sampler: {addressing: clamp}
          at: [[0, 1], [-0.25, 1], [1, 2]]
          expect: [[8, 9, 10, 11], [0, 0, 0, 0], [0, 0, 0, 0]]
          abs: 0
        - name: repeat
          sampler: {addressing: repeat, normalized: true}
          at: [[1.25, 0.25], [-0.25, 0.25], [2.25, -1.25]]
          expect: [[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]]
          abs: 0
        - name: mirror
          sampler: {addressing: mirrored_repeat, normalized: true}
          at: [[1.25, 0.25], [-0.25, 0.25], [2.25, -1.25]]
          expect: [[4, 5, 6, 7], [0, 1, 2, 3], [8, 9, 10, 11]]
          abs: 0
        - name: linear
          sampler: {addressing: clamp_to_edge, filter: linear}
          at: [[0.5, 0.5], [1, 1], [0.75, 1.5]]
          expect: [[0, 1, 2, 3], [6, 7, 8, 9], [9, 10, 11, 12]]
          abs: 0.1  # weights of 8 bits
    file: images/basic-sample.cl
    kernel: sample_2d
    global: [3]
    args:
      - {image: 2d, order: RGBA, channel: FLOAT, size: [2, 2], data: {range: {start: 0}}}
      - {sampler: "${t.sampler}"}
      - {buffer: float2, data: "${t.at}"}
      - {buffer: float4, expect: "${t.expect}", abs: "${t.abs}"}

  # Texel (x, y, z) holds 4 * (x + 2y + 4z) in red, and the next three numbers in the other lanes.
  - name: images/basic/sample-3d-${t.name}
    description: a sampler from the host picks and blends the texels of a 2x2x2 image
    spec: OpenCL C 3.0, Addressing and Filter Modes
    requires: {images: 3d}
    matrix:
      t:
        - name: border
          sampler: {addressing: clamp}
          at: [[1, 0, 1.5, 0], [0, 0, 2, 0], [0, 1, -0.5, 0]]
          expect: [[20, 21, 22, 23], [0, 0, 0, 0], [0, 0, 0, 0]]
          abs: 0
        - name: repeat
          sampler: {addressing: repeat, normalized: true}
          at: [[0.25, 0.25, -0.25, 0], [0.75, 1.75, 1.25, 0], [-0.25, -0.25, 3.75, 0]]
          expect: [[16, 17, 18, 19], [12, 13, 14, 15], [28, 29, 30, 31]]
          abs: 0
        - name: linear
          sampler: {addressing: clamp_to_edge, filter: linear}
          at: [[1, 1, 1, 0], [0.5, 0.5, 0.75, 0], [1.25, 1.5, 9, 0]]
          expect: [[14, 15, 16, 17], [4, 5, 6, 7], [27, 28, 29, 30]]
          abs: 0.22  # weights of 8 bits
    file: images/basic-sample.cl
    kernel: sample_3d
    global: [3]
    args:
      - {image: 3d, order: RGBA, channel: FLOAT, size: [2, 2, 2], data: {range: {start: 0}}}
      - {sampler: "${t.sampler}"}
      - {buffer: float4, data: "${t.at}"}
      - {buffer: float4, expect: "${t.expect}", abs: "${t.abs}"}

  - name: images/basic/image-border-alpha
    description: the border of a CL_R image has an alpha of 1
    spec: OpenCL C 3.0, Determining the Border Color or Value
    requires: {images: 2d}
    file: images/border-alpha.cl
    kernel: k
    global: [1]
    local: [1]
    args:
      - {buffer: float, expect: [2, 0, 0, 1, 0, 0, 0, 1]}
      - {image: 2d, order: R, channel: FLOAT, size: [2, 2], data: [1, 2, 3, 4]}

  - name: images/basic/sampler-per-branch
    description: reads in different branches each keep their own sampler
    spec: OpenCL C 3.0, Samplers
    tier: nightly
    requires: {images: 2d}
    file: images/sampler-per-branch.cl
    global: [3]
    args:
      - {image: 2d, order: RGBA, channel: FLOAT, size: [2, 2], data: {range: {start: 0}}}
      - {buffer: int, data: [1, 2, 3]}
      - {buffer: float4, expect: [[4, 5, 6, 7], [4, 5, 6, 7], [0, 0, 0, 0]]}

  - name: images/basic/two-kinds-of-sampler
    description: one program uses a sampler of its own and one from the host
    spec: OpenCL C 3.0, Samplers
    tier: nightly
    requires: {images: 2d}
    source: |
      constant sampler_t edge = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;
      kernel void k(read_only image2d_t image, sampler_t border, global float4 *out) {
        out[0] = read_imagef(image, edge, (int2)(2, 0));
        out[1] = read_imagef(image, border, (int2)(2, 0));
      }
    global: [1]
    args:
      - {image: 2d, order: RGBA, channel: FLOAT, size: [2, 2], data: {range: {start: 0}}}
      - {sampler: {addressing: clamp}}
      - {buffer: float4, expect: [[4, 5, 6, 7], [0, 0, 0, 0]]}

  - name: images/basic/half
    description: read_imageh and write_imageh keep half values
    spec: OpenCL C 3.0, Image Read and Write Functions
    tier: nightly
    requires: {images: 2d, opencl: 1.2, extensions: [cl_khr_fp16]}
    file: images/half.cl
    global: [3, 2]
    args:
      - {image: 2d, order: RGBA, channel: HALF_FLOAT, size: [3, 2], data: {range: {start: -2.875, step: 0.25}}}
      - {image: 2d, order: RGBA, channel: HALF_FLOAT, size: [3, 2], access: write_only, expect: {range: {start: -5.75, step: 0.5}}}

  - name: images/basic/${t.name}
    description: after an image fence, a read sees the write that came before it
    spec: OpenCL C 3.0, Reading and Writing to the Same Image in a Kernel
    tier: nightly
    requires: {images: 2d, features: [__opencl_c_read_write_images]}
    matrix:
      t:
        - {name: fence, kernel: reread_own_write, expect: [11, 21, 31, 41, 51, 61, 71, 81]}
        - {name: barrier, kernel: read_neighbours_write, expect: [51, 61, 71, 81, 11, 21, 31, 41]}
    file: images/fence.cl
    kernel: ${t.kernel}
    global: [2]
    local: [2]
    args:
      - image: 2d
        order: RGBA
        channel: SIGNED_INT32
        size: [2, 1]
        data: {range: {start: 1}}
        expect: {range: {start: 10, step: 10}}
      - {buffer: int4, expect: "${t.expect}"}

  # The same kernels, as ci/spirv compiles them.
  - <<: *read_2d
    name: spirv/compiled/images/read-2d
    file: spirv/images.spv
    tier: nightly
  - <<: *read_3d
    name: spirv/compiled/images/read-3d
    file: spirv/images.spv
    tier: nightly
  - <<: *write_2d
    name: spirv/compiled/images/write-2d
    file: spirv/images.spv
    tier: nightly
  - <<: *sample_2d
    name: spirv/compiled/images/sample-2d-${t.name}
    file: spirv/sampling.spv
    tier: nightly
