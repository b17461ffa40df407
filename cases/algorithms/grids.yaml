# Matrices, images and graphs, written as applications write them. The values are those of
# harness/tests/e2e/algorithm_references.py.
cases:
  - name: algorithms/tiled-product
    description: a matrix product by tiles, whose barriers only some tiles reach
    spec: &language OpenCL C 3.0, The OpenCL C Programming Language
    requires: {opencl_c: "1.1"}
    file: algorithms/tiled-product.cl
    global: [8, 8]
    local: [4, 4]
    args:
      - {name: a, buffer: float, count: 72, data: {fill: [5, 1, -4, -3, 1, 0, -3, -5, 1, -1, -3]}}
      - {name: b, buffer: float, count: 36, data: {fill: [2, 4, -3, 3, 2, 2, 0]}}
      - {name: present, buffer: uchar, data: [1, 0, 1, 1, 1, 1, 0, 1]}
      - {name: n, scalar: int, value: 6}
      - {name: terms, scalar: int, value: 2}
      - name: c
        buffer: float
        expect: [-34, -7, -14, -26, -12, -4, 1, -49, -22, 30, -58, -28, -10, -9, -34, -16, -4, -8, -42,
                 -37, 44, -54, -32, 7, 6, -54, -22, -15, -28, -43, 24, 4, -17, -4, 32, -24]

  - name: algorithms/sparse-product
    description: rows of unlike lengths read a vector through an array of indices
    spec: *language
    tier: nightly
    requires: {opencl_c: "1.1"}
    file: algorithms/sparse-product.cl
    global: [8, 3]
    args:
      - {name: starts, buffer: int, data: [0, 3, 3, 4, 9, 11, 12, 12, 19]}
      - name: columns
        buffer: ushort
        data: [7, 4, 4, 7, 6, 2, 1, 6, 8, 2, 7, 5, 2, 1, 7, 4, 8, 8, 8]
      - name: entries
        buffer: float
        data: [2, -7, 2, 9, -8, 0, 2, 8, -1, 6, -1, 0, 1, -4, 9, -9, 6, 8, -1]
      - {name: vectors, buffer: float, count: 30, data: {range: {start: 1}}}
      - {name: length, scalar: int, value: 10}
      - name: products
        buffer: float
        expect: [-9, 0, 72, -5, 10, 0, 0, 139, -39, 0, 162, 5, 60, 0, 0, 239, -69, 0, 252, 15, 110, 0,
                 0, 339]

  - name: algorithms/scatter-add
    description: floats are added by a loop of compare and exchange, within nested loops
    spec: *language
    tier: nightly
    requires: {opencl_c: "1.1"}
    file: algorithms/scatter-add.cl
    global: [256]
    args:
      - name: points
        buffer: int2
        count: 256
        data: {fill: [2, 2, 3, 2, 4, 2, 2, 2, 2, 3, 2, 1, 3, 2, 2, 4, 1]}
      - {name: masses, buffer: float, count: 256, data: {fill: [1, 2, 3]}}
      - {name: side, scalar: int, value: 5}
      - name: cells
        buffer: float
        count: 25
        data: {fill: 0}
        expect: [0, 30, 60, 60, 60, 30, 271, 542, 481, 270, 90, 572, 1054, 842, 360, 90, 511, 842, 541,
                 150, 30, 240, 390, 180, 0]

  - name: algorithms/separable-filter
    description: a window with a halo slides down an image, and is refilled between barriers
    spec: *language
    tier: nightly
    requires: {opencl_c: "1.1"}
    file: algorithms/separable-filter.cl
    global: [16, 4]
    local: [8, 4]
    args:
      - name: image
        buffer: uchar
        count: 99
        data: {fill: [33, 10, 12, 53, 23, 59, 54, 30, 18, 44, 5, 46, 42, 46, 26, 10, 39, 49, 59]}
      - {name: size, scalar: int2, value: [11, 9]}
      - name: blurred
        buffer: ushort
        expect: [507, 371, 421, 531, 559, 722, 787, 596, 465, 398, 223, 651, 575, 602, 554, 460, 579,
                 700, 632, 519, 417, 331, 632, 577, 687, 698, 549, 492, 483, 487, 554, 575, 606, 550,
                 460, 579, 700, 632, 519, 417, 434, 529, 577, 707, 678, 549, 492, 483, 487, 554, 575,
                 602, 554, 460, 538, 741, 632, 519, 417, 434, 529, 577, 687, 698, 549, 453, 522, 487,
                 554, 575, 602, 554, 460, 579, 700, 632, 543, 393, 434, 529, 577, 687, 698, 549, 492,
                 483, 487, 615, 558, 567, 465, 413, 606, 785, 732, 515, 306, 361, 656]

  - name: algorithms/median-filter
    description: a network of min and max on vectors of bytes
    spec: *language
    tier: nightly
    requires: {opencl_c: "1.1"}
    file: algorithms/median-filter.cl
    global: [5, 3]
    args:
      - name: image
        buffer: uchar4
        count: 15
        data: {fill: [215, 154, 138, 14, 100, 81, 225, 92, 112, 92, 21, 241, 115, 84, 27, 68, 56, 162,
               92, 247, 99, 18, 212]}
      - name: filtered
        buffer: uchar4
        expect: [99, 138, 138, 99, 112, 92, 138, 100, 112, 92, 100, 100, 92, 92, 92, 92, 99, 92, 115,
                 92, 99, 138, 138, 99, 112, 92, 138, 100, 112, 92, 100, 100, 92, 92, 92, 92, 99, 92,
                 115, 92, 99, 138, 138, 99, 112, 92, 138, 100, 112, 92, 100, 100, 92, 92, 92, 92, 99,
                 92, 115, 92]

  - name: algorithms/shortest-paths
    description: a group of two dimensions updates a matrix in place, a barrier for each step
    spec: *language
    tier: nightly
    requires: {opencl_c: "1.1"}
    file: algorithms/shortest-paths.cl
    global: [6, 6]
    local: [6, 6]
    args:
      - name: lengths
        buffer: int
        count: 36
        data: {fill: [30, 23, 25, 40, 5, 38, 14, 16, 24, 1, 23, 26, 18]}
        expect: [0, 23, 25, 24, 5, 30, 14, 0, 17, 1, 2, 22, 10, 30, 0, 21, 15, 5, 26, 14, 16, 0, 1, 21,
                 26, 18, 30, 19, 0, 35, 5, 28, 14, 16, 10, 0]
      - {local: 144}

  - name: algorithms/breadth-first
    description: a loop with barriers goes on until a flag in local memory stays clear
    spec: *language
    tier: nightly
    requires: {opencl_c: "1.1"}
    file: algorithms/breadth-first.cl
    global: [8]
    local: [8]
    args:
      - name: edges
        buffer: int2
        data: [13, 3, 17, 11, 1, 17, 19, 9, 3, 9, 17, 16, 10, 18, 9, 11, 4, 13, 13, 18, 17, 11, 14, 4,
               5, 19, 12, 18, 15, 6, 4, 19, 2, 11, 0, 12, 3, 10, 18, 19]
      - {name: nodes, scalar: int, value: 20}
      - name: distances
        buffer: int
        data: [0, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1]
        expect: [0, 6, 5, 1, 5, 3, 6, -1, -1, 2, 3, 4, 2, 1, 5, 6, 4, 4, 2, 2]

  - name: algorithms/edit-distance
    description: a wavefront goes through three local arrays whose pointers rotate
    spec: *language
    tier: nightly
    requires: {opencl_c: "1.1"}
    file: algorithms/edit-distance.cl
    global: [16]
    local: [16]
    args:
      - {name: down, buffer: uchar, data: [1, 2, 3, 3, 3, 1, 3, 2, 3, 3, 3, 1, 2, 2, 3, 2]}
      - {name: across, buffer: uchar, data: [3, 0, 2, 2, 3, 2, 1, 3, 0, 0, 3]}
      - {name: length, scalar: int, value: 11}
      - name: last_column
        buffer: int
        expect: [10, 10, 9, 8, 7, 8, 7, 7, 6, 6, 7, 8, 9, 10, 10, 11]
