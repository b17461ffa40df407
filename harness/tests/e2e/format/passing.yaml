# Every part of the case format, in cases that pass. They share few programs, to build quickly.
define:
  copy: &copy {file: programs.cl, kernel: copy_bytes}
  image: &image {file: programs.cl, requires: {images: true}}

cases:
  - name: core/fma
    description: fma keeps the low bits that a separate multiply would lose
    spec: OpenCL C 3.0, Math Functions
    requires: {extensions: [cl_khr_fp64], opencl: 1.2, limits: {local_mem_size: 1KiB}}
    tags: [fp64]
    source: |
      #pragma OPENCL EXTENSION cl_khr_fp64 : enable
      kernel void k(global const double *x, global double *out, double c) {
        out[0] = fma(x[0], x[1], c);
      }
    options: ""
    global: [1]
    timeout: 60s
    args:
      - {buffer: double, data: [0x1.0000001p0, 0x1.0000001p0]}
      - {buffer: double, count: 1, expect: [0x1p-56], ulp: 0}
      - {scalar: double, value: -0x1.0000002p0}

  - name: values
    <<: *copy
    matrix:
      row:
        - {is: special, from: float, data: [nan, -inf, "-0.0", 0x1p-149], to: uint,
           expect: [null, 0xff800000, 0x80000000, 1]}
        - {is: any-nan, from: uint, data: [0xff800001, 0x7f800000, 0, 0], to: float,
           expect: [.nan, .inf, 0, "0.0"]}
        - {is: exact, from: ulong, data: [18446744073709551615, 9007199254740993], to: int2,
           expect: [[-1, -1], [1, 0x200000]]}
        - {is: padded, from: int, data: [1, 2, 3, 99], to: int3, expect: [1, 2, 3]}
        - {is: half, from: half8, data: [1, -2, 0.5, 65504, inf, 0x1p-24, 0, -0.0], to: ushort,
           expect: [0x3c00, 0xc000, 0x3800, 0x7bff, 0x7c00, 1, 0, 0x8000]}
    global: 16
    args:
      - {buffer: "${row.from}", data: "${row.data}"}
      - {buffer: "${row.to}", expect: "${row.expect}"}

  - name: generated
    <<: *copy
    matrix:
      row:
        - {is: fill, data: {fill: [7, 8]}, expect: [7, 8, 7, 8]}
        - {is: range, data: {range: {start: 5, step: -2}}, expect: [5, 3, 1, -1]}
        - {is: random, data: {random: {seed: 3}}, expect: {random: {seed: 3}}}
    global: 16
    args:
      - {buffer: int, count: 4, data: "${row.data}"}
      - {buffer: int, count: 4, expect: "${row.expect}"}

  - name: generated/file
    <<: *copy
    global: 4
    args:
      - {buffer: uchar, data: {file: abc.txt}}
      - {buffer: uchar, expect: [97, 98, 99, 10]}

  - name: tolerance
    <<: *copy
    matrix:
      row:
        - {is: ulp, ulp: 2, abs: 0, rel: 0, expect: 0x1.000004p0}
        - {is: abs, ulp: 0, abs: 0.25, rel: 0, expect: 1.25}
        - {is: rel, ulp: 0, abs: 0, rel: 50%, expect: 2}
    global: 4
    args:
      - {buffer: float, data: [1]}
      - {buffer: float, expect: ["${row.expect}"], ulp: "${row.ulp}", abs: "${row.abs}",
         rel: "${row.rel}"}

  - name: matrix/$type$width
    matrix: {type: [short, float], width: [3]}
    source: kernel void k(global T *x, ${type}$width by) { *x *= by; }
    options: -DT=$type$width
    global: 1
    args:
      - {buffer: $type$width, data: [1, 2, 3], expect: [2, 6, -12]}
      - {scalar: $type$width, value: [2, 3, -4]}

  - name: launch/geometry
    file: programs.cl
    kernel: where
    global: [2, 2]
    local: [2, 1]
    offset: [1, 3]
    args: [{buffer: int, expect: [310, 320, 411, 421]}]

  - name: launch/local-memory
    file: programs.cl
    kernel: reverse
    global: 4
    local: 4
    args: [{buffer: int, data: [1, 2, 3, 4], expect: [4, 3, 2, 1]}, {local: 16}]

  - name: launch/several
    file: programs.cl
    kernel: add
    global: 2
    repeat: 3
    args:
      - {name: x, buffer: int, data: [1, 2], expect: [111, 12]}
      - {name: y, buffer: int, expect: [11, 12]}
    launches:
      - {args: [x, {scalar: int, value: 10}]}
      - {kernel: copy_bytes, global: 8, args: [x, y]}
      - {global: 1, args: [0, {scalar: int, value: 100}]}

  - name: image
    <<: *image
    matrix:
      row:
        - {type: 1d, size: [2]}
        - {type: 2d, size: [1, 2]}
        - {type: 3d, size: [1, 1, 2]}
        - {type: 1d_array, size: [1, 2]}
        - {type: 2d_array, size: [1, 1, 2]}
    kernel: second_pixel_${row.type}
    global: 1
    args:
      - {image: "${row.type}", size: "${row.size}", order: RGBA, channel: SIGNED_INT16,
         data: {range: {start: -5}}}
      - {buffer: int4, expect: [-1, 0, 1, 2]}

  - name: image/write
    <<: *image
    kernel: paint
    global: [2, 1]
    repeat: 2
    args:
      - {image: 2d, size: [2, 1], order: BGRA, channel: UNORM_INT8, access: write_only,
         expect: [[255, 51, 0, 255], [255, 51, 255, 255]]}

  - name: sampler
    <<: *image
    kernel: sample
    matrix:
      row:
        - {is: edge, modes: {}, x: 7, red: 20}
        - {is: border, modes: {addressing: clamp}, x: 7, red: 0}
        - {is: linear, modes: {filter: linear}, x: 1, red: 15}
        - {is: repeat, modes: {normalized: true, addressing: repeat}, x: 1.25, red: 10}
        - {is: mirror, modes: {normalized: true, addressing: mirrored_repeat}, x: 1.25, red: 20}
    global: 1
    args:
      - {image: 2d, size: [2, 1], order: RGBA, channel: FLOAT, data: [10, 0, 0, 0, 20, 0, 0, 0]}
      - {sampler: "${row.modes}"}
      - {scalar: float2, value: ["${row.x}", 0.5]}
      - {buffer: float, expect: ["${row.red}"], rel: 1%}

  - name: build/success
    file: programs.cl
    expect_build: success

  - name: build/failure
    source: "#error not today"
    expect_build: failure
    expect_log: not today

  - name: printf/exact
    file: programs.cl
    kernel: greet
    global: 1
    expect_stdout: "item 0\n"

  - name: printf/any-order
    file: programs.cl
    kernel: greet
    global: 3
    stdout_order: any
    expect_stdout: |
      item 2
      item 0
      item 1

  - name: tier/sized
    <<: *copy
    global: {smoke: 1, nightly: 2}
    args:
      - {buffer: char, data: [5, 6]}
      - {buffer: char, data: [0, 0], expect: {smoke: [5, 0], nightly: [5, 6]}}

  - name: tier/nightly-only
    tier: nightly
    file: programs.cl
    expect_build: success
