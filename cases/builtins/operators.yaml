cases:
  - &integers
    name: builtins/operators/$type
    description: Every operator on an integer type, with promotion in scalars and none in vectors
    spec: OpenCL C 3.0, Operators
    tier: nightly
    matrix: {type: [short, ushort, int, uint, long, ulong]}
    probe: builtin-functions
    with:
      <<: &depth
        values: {smoke: 1024, exhaustive: 65536}
        pack: {smoke: 48, exhaustive: 1}
      types: $type
      functions: &operators
        [add, subtract, multiply, divide, remainder, divide-by-7, remainder-by-8, negate, plus,
         pre-increment, pre-decrement, post-increment, post-decrement, and, or, xor, complement,
         shift-left, shift-right, subtract-assign, shift-right-assign, equal, not-equal, less,
         less-equal, greater, greater-equal, logical-and, logical-or, logical-not, ternary]

  - <<: *integers
    matrix: {type: [char, uchar]}
    with: {<<: *depth, types: $type, functions: *operators, widths: [1, 2, 4, 8, 16]}

  # Apart from the other widths, since arithmetic with a constant hangs a released compiler here,
  # and each hang costs a timeout. language/vector/char3-increment-hang stands for those at night.
  - name: builtins/operators/three-bytes
    description: The operators on char3 and uchar3
    spec: OpenCL C 3.0, Operators
    tier: nightly
    probe: builtin-functions
    with:
      <<: *depth
      types: [char, uchar]
      widths: [3]
      functions:
        smoke: [add, subtract, multiply, divide, remainder, and, or, xor, shift-left, shift-right,
                equal, less, logical-and, logical-not, ternary]
        exhaustive: *operators

  - name: builtins/operators/$type
    description: Every operator on a floating-point type, through zeros, infinities and NaN
    spec: OpenCL C 3.0, Operators and Relative Error as ULPs
    tier: nightly
    matrix: {type: [half, float, double]}
    probe: builtin-functions
    with:
      <<: *depth
      types: $type
      functions: [add, subtract, multiply, divide, negate, plus, subtract-assign, equal, not-equal,
                  less, less-equal, greater, greater-equal, logical-and, logical-or, logical-not,
                  ternary]

  - name: builtins/operators/division-never-traps
    description: Dividing an integer by zero, or the lowest one by -1, spoils only that value
    spec: OpenCL C 3.0, Arithmetic Operators
    tier: nightly
    file: builtins/division.cl
    kernel: divide
    global: [4]
    args:
      - {buffer: int, data: [7, -2147483648, 7, -7]}
      - {buffer: int, data: [0, -1, 2, 2]}
      - {buffer: int, count: 4, expect: [null, null, 3, -3]}
      - {buffer: int, count: 4, expect: [null, null, 1, -1]}
