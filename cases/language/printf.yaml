cases:
  - &format
    name: language/printf/integers
    description: each integer conversion and length modifier
    spec: OpenCL C 3.0, printf Format String
    tier: nightly
    requires: {opencl_c: "1.2"}
    file: language/printf.cl
    kernel: integers
    global: [1]
    args:
      - {scalar: int, value: 42}
    expect_stdout: |
      -42 42 4294967254 52 2a 2A
      -14 42 -32726 42
      -9223372036854775808 18446744073709551615 2a0000000000

  - <<: *format
    name: language/printf/integer-flags
    description: flags, width and precision on integers
    kernel: integer_flags
    expect_stdout: |
      [    42] [42    ] [-00042] [+42] [ 42] [42]
      [0042] [ -0042] [0x2a] [0X2A] [052]

  - <<: *format
    name: language/printf/integer-corners
    description: zero at precision 0 and in the alternative form, and flags that override others
    kernel: integer_corners
    expect_stdout: |
      [] [0] [0] [  0042] [42    ] [+42]

  - <<: *format
    name: language/printf/floats
    description: the f and e conversions, with flags, width and precision
    kernel: floats
    expect_stdout: |
      42.375000 42.4 42 4.237500e+01 -4.24E+01
      [    42.375] [42.375    ] [-00042.375] [+42.375] [42.]
      -0.000000 1099511627776.000000 1.000

  - <<: *format
    name: language/printf/shortest
    description: the g conversion picks its style by the exponent and drops trailing zeros
    kernel: shortest
    expect_stdout: |
      42.375 42.4 1.04858e+06 1.52588E-05 100 1.50000

  - &text
    <<: *format
    name: language/printf/text
    description: characters, strings and escapes
    kernel: text
    expect_stdout: "plain 100%\n[a] [  b] [c  ]\n[word] [  word] [word  ] [wo] []\n%d\t\"\\\n"

  - <<: *format
    name: language/printf/integer-vectors
    description: integer vectors of each element size and width
    kernel: integer_vectors
    expect_stdout: |
      -1,42 255,0,42 0xfa,0x1,0x2,0x2a
      -300,0,42 65535,1,2,3,4,5,6,42
      -70000,42 001,020,300,042
      -9223372036854775808,42 ffffffffffffffff,0,2a
      0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15 42

  - <<: *format
    name: language/printf/float-vectors
    description: float vectors, with scalars between them
    kernel: float_vectors
    expect_stdout: |
      0.25,42.00 42 -1.5,0.0,42.0
      1.5e+00,-2.0e+01,3.0e+02,4.2e+01
      1,2,3,4,5,6,7,42

  - <<: *format
    name: language/printf/many-work-items
    description: only the work-items that call printf print, and each call returns 0
    spec: OpenCL C 3.0, printf Output Synchronization
    kernel: each_item
    global: [8]
    local: [4]
    args:
      - {name: status, buffer: int, count: 8, expect: {fill: 0}}
    stdout_order: any
    expect_stdout: |
      item 1 line 0
      item 2 line 0
      item 2 line 1
      item 4 line 0
      item 5 line 0
      item 5 line 1
      item 7 line 0

  - <<: *format
    name: language/printf/several-launches
    description: the output of every launch has been flushed, once, when clFinish returns
    spec: OpenCL C 3.0, printf Output Synchronization
    kernel: numbered
    args: []
    launches:
      - {args: [{scalar: int, value: 1}]}
      - {args: [{scalar: int, value: 2}]}
      - {args: [{scalar: int, value: 3}]}
    stdout_order: any
    expect_stdout: |
      launch 1
      launch 2
      launch 3
    repeat: 3

  - name: language/printf/doubles
    description: doubles are printed at their full precision and range
    spec: OpenCL C 3.0, printf Format String
    tier: nightly
    requires: {opencl_c: "1.2", extensions: [cl_khr_fp64]}
    source: |
      #pragma OPENCL EXTENSION cl_khr_fp64 : enable
      kernel void k(double x) {
        printf("%.12f %.3e\n", x, x * 1e300);
        printf("%.10v2lf\n", (double2)(x, -x));
      }
    global: [1]
    args:
      - {scalar: double, value: 1.000000000123}
    expect_stdout: |
      1.000000000123 1.000e+300
      1.0000000001,-1.0000000001

  - name: language/printf/halves
    description: a half is promoted, and a vector of halves takes the h modifier
    spec: OpenCL C 3.0, printf Format String
    tier: nightly
    requires: {opencl_c: "1.2", extensions: [cl_khr_fp16]}
    source: |
      #pragma OPENCL EXTENSION cl_khr_fp16 : enable
      kernel void k(global const half4 *v) { printf("%.2f %.2v4hf\n", v->x, *v); }
    global: [1]
    args:
      - {buffer: half4, data: [1.25, -2, 0.5, 1024]}
    expect_stdout: |
      1.25 1.25,-2.00,0.50,1024.00

  # The same kernels, as ci/spirv compiles them.
  - <<: *format
    name: spirv/compiled/printf/integers
    file: spirv/printf.spv
    tier: nightly
  - <<: *text
    name: spirv/compiled/printf/text
    file: spirv/printf.spv
    tier: nightly
