cases:
  - name: language/half/storage
    description: halves are loaded and stored in every address space, on any device
    spec: OpenCL C 3.0, The half Data Type
    file: language/half-storage.cl
    global: [16]
    local: [16]
    args:
      - buffer: half
        count: 16
        data: {range: {start: 1, step: 0x1p-10}}
        expect: {range: {start: -0x1.03cp1, step: 0x1p-9}}
      - {name: scale, buffer: half, data: [0, -2]}

  - name: language/half/in-structs
    description: halves in a struct are aligned and passed by value
    spec: OpenCL C 3.0, Alignment of Types
    tier: nightly
    requires: {extensions: [cl_khr_fp16]}
    file: language/half-arithmetic.cl
    kernel: in_structs
    global: [64]
    args:
      - {buffer: half, count: 64, data: {range: {start: 0}}, expect: {range: {start: 0.5}}}
      - {name: size, buffer: int, expect: [16]}

  - name: language/half/constants
    description: the half macros have their specified values, and the h suffix makes a half
    spec: OpenCL C 3.0, Floating-point Macros and Pragmas
    tier: nightly
    requires: {extensions: [cl_khr_fp16]}
    file: language/half-arithmetic.cl
    kernel: constants
    global: [1]
    args:
      - {buffer: half, expect: [65504, 0x1p-14, 0x1p-10, 3.140625, 2]}
