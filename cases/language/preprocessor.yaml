cases:
  - name: language/preprocessor/macros
    description: macros, conditions and line control work as in C99
    spec: OpenCL C 3.0, Preprocessor Directives and Macros
    file: language/preprocessor.cl
    kernel: macros
    global: [1]
    args:
      - buffer: int
        expect:
          - 10245 # pasted after expansion
          - 6     # "WIDTH"
          - 5     # "1024"
          - 18    # a macro as an argument
          - 11    # a macro that names itself
          - 6     # a spliced line
          - 7     # #if computes in at least 64 bits
          - 500   # #line

  - name: language/preprocessor/literals
    description: literals have the types and values of C99, with a signed char and a 64-bit long
    spec: C99 6.4.4, Constants
    tier: nightly
    file: language/preprocessor.cl
    kernel: literals
    global: [1]
    args:
      - {buffer: long, expect: [511, 24, 1, -1, 75, 5, 24, 9]}

  - name: language/preprocessor/define-option
    description: -D defines a macro as 1 or as its value, with or without a space
    spec: OpenCL API 3.0, Preprocessor Options
    tier: nightly
    source: |
      kernel void k(global int4 *out) { *out = (int4)(FLAG, VALUE, SPACED, SUM * 2); }
    options: -DFLAG -DVALUE=-7 -D SPACED=0x10 -DSUM=1+2
    global: [1]
    args:
      - {buffer: int4, expect: [1, -7, 16, 5]}

  - name: language/preprocessor/predefined
    description: the version macros and __func__ have their specified values
    spec: OpenCL C 3.0, Preprocessor Directives and Macros
    tier: nightly
    requires: {opencl_c: "1.2"}
    source: |
      #ifdef __FAST_RELAXED_MATH__
      #error defined without -cl-fast-relaxed-math
      #endif
      __kernel_exec(1, int) void named(global int *out) {
        *out++ = CL_VERSION_1_0;
        *out++ = CL_VERSION_1_1;
        *out++ = CL_VERSION_1_2;
        *out++ = __OPENCL_C_VERSION__;
        *out++ = sizeof __func__;
      }
    options: -cl-std=CL1.2
    global: [1]
    args:
      - {buffer: int, expect: [100, 110, 120, 120, 6]}

  - name: language/preprocessor/variadic-macro
    description: OpenCL C 3.0 has variadic macros
    spec: OpenCL C 3.0, Restrictions
    tier: nightly
    requires: {opencl_c: "3.0"}
    source: |
      #define VECTOR(type, ...) (type)(__VA_ARGS__)
      kernel void k(global int4 *out) { *out = VECTOR(int4, 1, 2, 3, 4); }
    global: [1]
    args:
      - {buffer: int4, expect: [1, 2, 3, 4]}

  - name: language/preprocessor/unknown-pragma
    description: a pragma that the compiler does not know is ignored
    spec: OpenCL C 3.0, Preprocessor Directives and Macros
    tier: nightly
    source: |
      #pragma no_such_pragma on
      kernel void k(global int *out) { *out = 1; }
    expect_build: success

  - name: language/attribute/layout
    description: packed and aligned change the offsets and sizes of structs
    spec: OpenCL C 3.0, Specifying Attributes of Types
    tier: nightly
    file: language/attributes.cl
    kernel: layout
    global: [1]
    args:
      - {buffer: int, expect: [7, 32, 64, 1, 64]}

  - name: language/attribute/packed-access
    description: members of packed structs are read and written at any address
    spec: OpenCL C 3.0, Specifying Attributes of Types
    tier: nightly
    file: language/attributes.cl
    kernel: packed_access
    global: [32]
    args:
      - buffer: uchar
        count: 224
        data: {fill: [9, 10, 20, 30, 40, 0x0f, 0x55]}
        expect: {fill: [9, 11, 21, 31, 41, 0xf0, 0xaa]}

  - name: language/attribute/aligned-variables
    description: constant, local and private variables lie where their alignment demands
    spec: OpenCL C 3.0, Specifying Attributes of Variables
    tier: nightly
    file: language/attributes.cl
    kernel: aligned_variables
    global: [6]
    local: [3]
    args:
      - {name: misalignment, buffer: int4, count: 6, expect: {fill: 0}}

  - name: language/attribute/${attribute.name}
    description: a kernel with work-group attributes runs in the groups it is launched with
    spec: OpenCL C 3.0, Optional Attribute Qualifiers
    tier: nightly
    matrix:
      attribute:
        - {name: required-size, kernel: required_size}
        - {name: hints, kernel: hinted}
    file: language/attributes.cl
    kernel: ${attribute.kernel}
    global: [8, 4]
    local: [4, 2]
    args:
      - {buffer: int, count: 32, expect: {fill: 42}}

  - name: language/attribute/unroll-hint
    description: an unrolled loop still runs a number of rounds that the factor does not divide
    spec: OpenCL C 3.0, Specifying Attribute for Unrolling Loops
    tier: nightly
    requires: {opencl_c: "2.0"}
    source: |
      kernel void k(global int *out) {
        int me = get_global_id(0), sum = 0;
        __attribute__((opencl_unroll_hint(4)))
        for (int i = 0; i <= me; i++) sum += i ^ 1;
        out[me] = sum;
      }
    global: [16]
    args:
      - {buffer: int, expect: [1, 1, 4, 6, 11, 15, 22, 28, 37, 45, 56, 66, 79, 91, 106, 120]}
