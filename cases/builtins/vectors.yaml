cases:
  - name: builtins/vectors/shuffles
    description: Shuffles between all widths read only the low bits of the mask
    spec: OpenCL C 3.0, Miscellaneous Vector Functions
    tier: nightly
    probe: builtin-functions
    with:
      values: {smoke: 1024, exhaustive: 16384}
      pack: {smoke: 8, exhaustive: 1}
      types: &all [char, uchar, short, ushort, int, uint, long, ulong, half, float, double]
      functions: [shuffle, shuffle2]

  - name: builtins/vectors/halves
    description: The suffixes .lo, .hi, .even and .odd read and assign the right lanes
    spec: OpenCL C 3.0, Vector Components
    tier: nightly
    probe: builtin-functions
    with:
      pack: {smoke: 64, exhaustive: 1}
      types: *all
      functions: [lo, hi, even, odd, assign-odd]

  - name: builtins/vectors/components
    description: Named and numbered components, vector literals, and the size of a 3-lane vector
    spec: OpenCL C 3.0, Vector Literals, Vector Components and Miscellaneous Vector Functions
    tier: nightly
    matrix: {type: [char, int, float]}
    file: builtins/components.cl
    options: -D T=$type
    kernel: components
    global: [1]
    args:
      - {buffer: $type, data: [10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25]}
      - buffer: $type
        count: 32
        expect: [25, 20, 21, 10,  13, 12, 11, 10,  11, 11, 10, 10,  25, 11, 24, 13,
                 19, 10, 11, 12,  20, 21, 19, 23,  17, 17, 17, 17,  1, 4, 16, 4]

  - name: builtins/vectors/load-store
    description: vloadn and vstoren need only the element's alignment, and touch just n elements
    spec: OpenCL C 3.0, Vector Data Load and Store Functions
    tier: nightly
    probe: builtin-transfers
    with:
      pack: {smoke: 12, exhaustive: 1}
      types: *all
      functions: [vload, vstore]
      spaces: &spaces [global, local, private, constant]

  - name: builtins/vectors/load-store-half
    description: Halves load exactly and store in each rounding mode, subnormals included
    spec: OpenCL C 3.0, Vector Data Load and Store Functions and The half Data Type
    tier: nightly
    probe: builtin-transfers
    with:
      values: {smoke: 1024, exhaustive: 65536}
      pack: {smoke: 3, exhaustive: 1}
      types: [float, double]
      functions: [vload_half, vloada_half, vstore_half, vstorea_half]
      rounding: [default, rte, rtz, rtp, rtn]
      spaces: *spaces
