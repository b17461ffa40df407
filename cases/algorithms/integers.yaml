# Hashes, long arithmetic and searches, written as applications write them. The values are those of
# harness/tests/e2e/algorithm_references.py.
cases:
  - name: algorithms/chacha
    description: vectors are rotated by shifts in place, and their lanes by swizzles
    spec: &language OpenCL C 3.0, The OpenCL C Programming Language
    requires: {opencl_c: "1.1"}
    file: algorithms/chacha.cl
    global: [2]
    args:
      - name: state
        buffer: uint16
        data: [0x61707865, 0x3320646e, 0x79622d32, 0x6b206574, 0x3020100, 0x7060504, 0xb0a0908,
               0xf0e0d0c, 0x13121110, 0x17161514, 0x1b1a1918, 0x1f1e1d1c, 0x1, 0x9000000, 0x4a000000,
               0x0]
      - name: stream
        buffer: uint16
        expect: [0xe4e7f110, 0x15593bd1, 0x1fdd0f50, 0xc47120a3, 0xc7f4d1c7, 0x368c033, 0x9aaa2204,
                 0x4e6cd4c3, 0x466482d2, 0x9aa9f07, 0x5d7c214, 0xa2028bd9, 0xd19c12b5, 0xb94e16de,
                 0xe883d0cb, 0x4e3c50a2, 0x7783880a, 0x4ebfd739, 0xb0acccf8, 0xd6b92bea, 0x94c3569d,
                 0xfd1d35aa, 0x9f45bfa5, 0xe89f2e0a, 0x92f821e7, 0x86c4f955, 0x9c6721bf, 0x9c4f3d68,
                 0x27faf25c, 0x265586, 0x37ca065b, 0x3baf864c]

  - name: algorithms/sha-256
    description: long macros over private arrays of vectors
    spec: *language
    tier: nightly
    requires: {opencl_c: "1.1"}
    file: algorithms/sha-256.cl
    global: [4]
    args:
      - {name: messages, buffer: uint4, count: 4, data: {range: {start: 0x61626364, step: 0x1010101}}}
      - name: first_words
        buffer: uint4
        expect: [0x88d4266f, 0xaaaaf286, 0x9727bc3a, 0x4c8a4398, 0xe5e088a0, 0xb4e300bd, 0x975ca72b,
                 0xf3ca8bad, 0x5c1965, 0xf961fb2c, 0x7978e446, 0xc5f0617a, 0xf1afc314, 0x80506465,
                 0x14b918a4, 0x20f4868d]

  - name: algorithms/sha-3
    description: rotations of 64 bits, in an unrolled loop whose indices the compiler must work out
    spec: *language
    tier: nightly
    requires: {opencl_c: "1.1"}
    file: algorithms/sha-3.cl
    global: [8]
    args:
      - {name: messages, buffer: ulong, count: 8, data: {range: {start: 0, step: 0x123456789abcdef}}}
      - name: first_words
        buffer: ulong
        expect: [0x661a17e9bba5dd48, 0xb994ee425939441, 0x9bb9254795a68e8f, 0x3fa5a3e1b0b7feb6,
                 0xde50ee8b88b5d81f, 0x98026f445a9ad04c, 0xe305888aa2c123be, 0x3acece00a01240b3]

  - name: algorithms/long-product
    description: carries pass between the limbs of long numbers
    spec: *language
    tier: nightly
    requires: {opencl_c: "1.1"}
    file: algorithms/long-product.cl
    global: [6]
    args:
      - name: xs
        buffer: uint
        count: 24
        data: {fill: [0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0x0, 0x1, 0x80000000,
               0x3ed91bb9, 0x64739895, 0x8f70d465]}
      - {name: y, buffer: uint, data: [0xffffffff, 0x9e3779b9, 0xfffffffe, 0xffffffff]}
      - name: middles
        buffer: uint
        expect: [0x0, 0xc0000000, 0x3fffffff, 0xd3c6ef37, 0x13c6ef37, 0xa3c6ef37, 0xbfffffff, 0x9e3779b,
                 0xaeda5b61, 0x7f27df3f, 0xfb4cd637, 0x80556249, 0x0, 0xc0000000, 0x3fffffff,
                 0xd3c6ef37, 0xa3c6ef37, 0xd824dc88, 0x37366a48, 0xf524acc6, 0x7f27df3f, 0x9371b2c0,
                 0xec8e7312, 0xc5b509c3]

  - name: algorithms/modular-transform
    description: butterflies in an unrolled loop with barriers, and remainders by a constant
    spec: *language
    tier: nightly
    requires: {opencl_c: "1.1"}
    file: algorithms/modular-transform.cl
    global: [16]
    local: [16]
    args:
      - name: values
        buffer: uint
        count: 32
        data: {fill: [62, 121, 9, 62, 125, 68, 39, 184, 73, 75, 126]}
        expect: [4, 184, 158, 62, 15, 185, 27, 47, 103, 64, 156, 145, 49, 17, 8, 30, 184, 165, 83, 132,
                 154, 3, 37, 171, 67, 108, 152, 60, 155, 21, 149, 54]
      - {name: root, scalar: uint, value: 8}

  - name: algorithms/utf-8
    description: a decoder of signed bytes falls through a switch, and leaves nested loops by goto
    spec: *language
    tier: nightly
    requires: {opencl_c: "1.1"}
    file: algorithms/utf-8.cl
    global: [8]
    args:
      - name: text
        buffer: uchar
        data: [112, 108, 97, 105, 110, 116, 120, 116, 103, 114, 195, 182, 195, 159, 101, 33, 230, 157,
               177, 228, 186, 172, 97, 98, 240, 159, 152, 128, 240, 159, 152, 128, 97, 98, 99, 128, 100,
               101, 102, 103, 97, 98, 99, 100, 101, 102, 230, 157, 97, 195, 40, 98, 99, 100, 101, 102,
               226, 130, 172, 195, 177, 97, 98, 99]
      - {name: piece, scalar: int, value: 8}
      - {name: sums, buffer: int, expect: [884, 820, 46816, 257024, -1, -1, -1, 8899]}

  - name: algorithms/queens
    description: a search backtracks on a private stack of structs, and each work-item takes its own time
    spec: *language
    tier: nightly
    requires: {opencl_c: "1.1"}
    file: algorithms/queens.cl
    global: [8]
    args:
      - {name: ways, buffer: uint, expect: [4, 8, 16, 18, 18, 16, 8, 4]}
