# Sorts, scans and reductions, written as applications write them. The values are those of
# harness/tests/e2e/algorithm_references.py.
cases:
  - name: algorithms/bitonic-sort
    description: a sorting network in local memory, with a barrier in two nested loops
    spec: &language OpenCL C 3.0, The OpenCL C Programming Language
    requires: {opencl_c: "1.1"}
    file: algorithms/bitonic-sort.cl
    global: [32]
    local: [32]
    args:
      - name: keys
        buffer: uint
        count: 64
        data: [32, 47, 22, 50, 44, 53, 62, 41, 33, 1, 58, 29, 49, 15, 56, 3, 10, 7, 23, 30, 60, 24, 34,
               6, 36, 43, 0, 13, 26, 17, 11, 42, 57, 63, 25, 2, 4, 19, 35, 14, 27, 45, 37, 21, 40, 52,
               5, 51, 9, 16, 48, 8, 31, 55, 39, 28, 38, 46, 12, 20, 59, 54, 61, 18]
        expect: {range: {start: 0}}
      - {local: 256}

  - name: algorithms/merge-sort
    description: runs merge through walking pointers, between two buffers that change places
    spec: *language
    tier: nightly
    requires: {opencl_c: "1.1"}
    file: algorithms/merge-sort.cl
    global: [4]
    local: [4]
    args:
      - name: keys
        buffer: uint
        count: 27
        data: [8, 2, 10, 9, 19, 18, 0, 22, 24, 25, 23, 11, 13, 4, 7, 15, 5, 17, 12, 26, 21, 1, 20, 16,
               14, 6, 3]
        expect: {range: {start: 0}}
      - {name: spare, buffer: uint, count: 27, data: {fill: 0}}
      - {name: count, scalar: uint, value: 27}

  - name: algorithms/radix-sort
    description: keys move by a scan, in a helper function that holds barriers
    spec: *language
    tier: nightly
    requires: {opencl_c: "1.1"}
    file: algorithms/radix-sort.cl
    global: [64]
    local: [64]
    args:
      - name: keys
        buffer: uint
        count: 64
        data: [32, 47, 22, 50, 44, 53, 62, 41, 33, 1, 58, 29, 49, 15, 56, 3, 10, 7, 23, 30, 60, 24, 34,
               6, 36, 43, 0, 13, 26, 17, 11, 42, 57, 63, 25, 2, 4, 19, 35, 14, 27, 45, 37, 21, 40, 52,
               5, 51, 9, 16, 48, 8, 31, 55, 39, 28, 38, 46, 12, 20, 59, 54, 61, 18]
        expect: {range: {start: 0}}
      - {name: bits, scalar: uint, value: 6}

  - name: algorithms/tree-scan
    description: a sum goes up a tree and down again, while ever fewer work-items take part
    spec: *language
    tier: nightly
    requires: {opencl_c: "1.1"}
    file: algorithms/tree-scan.cl
    global: [16]
    local: [16]
    args:
      - name: values
        buffer: int
        count: 32
        data: {fill: [-9, 8, 4, 2, 3, 9, -9]}
        expect: [0, -9, -1, 3, 5, 8, 17, 8, -1, 7, 11, 13, 16, 25, 16, 7, 15, 19, 21, 24, 33, 24, 15,
                 23, 27, 29, 32, 41, 32, 23, 31, 35]
      - {local: 128}

  - name: algorithms/row-minimum
    description: a reduction of structs gives the first place of the least value
    spec: *language
    tier: nightly
    requires: {opencl_c: "1.1"}
    file: algorithms/row-minimum.cl
    global: [96]
    local: [16]
    args:
      - name: rows
        buffer: float
        count: 222
        data: {fill: [7, -45, 40, -27, 29, -25, -35, 46, -19, 9, -6, 15, -5, 17, -18, 49, 9, -37, 25,
               45, 49, -3, -13, -46, 5, -39, -24, -7, 15, 28, -4, -32, -7, -15, 39, 19, -39, -11, 37,
               -10, -11]}
      - {name: length, scalar: int, value: 37}
      - {name: places, buffer: int, expect: [23, 27, 31, 35, 17, 2]}

  - name: algorithms/histogram
    description: counts gather in local copies, and a ragged end is counted one by one
    spec: *language
    tier: nightly
    requires: {opencl_c: "1.1"}
    file: algorithms/histogram.cl
    global: [64]
    local: [32]
    args:
      - name: data
        buffer: uchar
        count: 1003
        data: {fill: [90, 40, 76, 158, 247, 82, 24, 41, 207, 16, 121, 176, 128, 233, 215, 74, 28, 16,
               252, 171, 106, 66, 67]}
      - {name: length, scalar: uint, value: 1003}
      - name: totals
        buffer: uint
        count: 16
        data: {fill: 0}
        expect: [0, 174, 88, 0, 173, 88, 43, 44, 44, 44, 43, 44, 44, 43, 44, 87]
