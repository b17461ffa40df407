cases:
  - name: builtins/integer/$type
    description: The integer functions that every integer type has
    spec: OpenCL C 3.0, Integer Functions
    tier: nightly
    matrix: {type: [char, uchar, short, ushort, int, uint, long, ulong]}
    probe: builtin-functions
    with:
      <<: &depth
        values: {smoke: 1024, exhaustive: 65536}
        pack: {smoke: 48, exhaustive: 1}
      types: $type
      functions: [abs, abs_diff, add_sat, sub_sat, hadd, rhadd, clamp, max, min, clz, popcount,
                  mul_hi, mad_hi, mad_sat, rotate]

  - name: builtins/integer/widening
    description: upsample, and the multiplications of 24-bit values
    spec: OpenCL C 3.0, Integer Functions
    tier: nightly
    probe: builtin-functions
    with:
      <<: *depth
      types: [char, uchar, short, ushort, int, uint]
      functions: [upsample, mul24, mad24]

  - name: builtins/integer/trailing-zeros
    description: ctz counts trailing zeros, and gives the type's size for 0
    spec: OpenCL C 3.0, Integer Functions
    tier: nightly
    requires: {opencl_c: "2.0"}
    probe: builtin-functions
    with:
      <<: *depth
      types: &integers [char, uchar, short, ushort, int, uint, long, ulong]
      functions: [ctz]

  - name: builtins/integer/bit-fields
    description: Bit fields of every offset and length, including none and all of the bits
    spec: OpenCL C 3.0, Extended Bit Operations
    tier: nightly
    requires: {extensions: [cl_khr_extended_bit_ops]}
    probe: builtin-functions
    with:
      <<: *depth
      types: *integers
      functions: [bitfield_insert, bitfield_extract_signed, bitfield_extract_unsigned, bit_reverse]

  - name: builtins/integer/dot-product
    description: Dot products of four bytes, in each mix of signedness
    spec: OpenCL C 3.0, Integer Functions
    tier: nightly
    requires: {features: [__opencl_c_integer_dot_product_input_4x8bit]}
    probe: builtin-functions
    with:
      <<: *depth
      types: [char, uchar]
      functions: [dot, dot_acc_sat]

  - name: builtins/integer/packed-dot-product
    description: Dot products of four bytes packed in a uint, in each mix of signedness
    spec: OpenCL C 3.0, Integer Functions
    tier: nightly
    requires: {features: [__opencl_c_integer_dot_product_input_4x8bit_packed]}
    probe: builtin-functions
    with:
      <<: *depth
      types: uint
      functions: [dot_4x8packed_uu_uint, dot_4x8packed_ss_int, dot_4x8packed_us_int,
                  dot_4x8packed_su_int, dot_acc_sat_4x8packed_uu_uint,
                  dot_acc_sat_4x8packed_ss_int, dot_acc_sat_4x8packed_us_int,
                  dot_acc_sat_4x8packed_su_int]
