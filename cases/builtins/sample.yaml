# A slice of every family, in few programs. The other files sweep each family in full.
cases:
  - name: builtins/sample/integer
    description: Integer operators and functions on a narrow signed and a wide unsigned type
    spec: OpenCL C 3.0, Operators and Integer Functions
    probe: builtin-functions
    with:
      types: [char, ulong]
      widths: [1, 3]
      functions: [add, multiply, divide, shift-right, less, abs_diff, add_sat, rhadd, clamp, clz,
                  mul_hi, mad_sat, rotate, upsample, any, select]

  - name: builtins/sample/floating-point
    description: Operators and common, geometric, relational and shuffle functions on floats and doubles
    spec: OpenCL C 3.0, Operators and Common, Geometric, Relational and Miscellaneous Vector Functions
    probe: builtin-functions
    with:
      types: [float, double]
      widths: [1, 4]
      functions: [add, divide, not-equal, clamp, sign, mix, dot, cross, length, isnan, signbit,
                  bitselect, shuffle]

  - name: builtins/sample/conversions
    description: Conversions round and saturate as their names say
    spec: OpenCL C 3.0, Explicit Conversions
    probe: builtin-conversions
    with:
      types: [long, float]
      to: [uchar, uint, float]
      styles: [convert, saturate]
      rounding: [default, rtz, rtp]
      widths: [1, 4]

  - name: builtins/sample/loads-and-stores
    description: Vector loads and stores reach the right elements, and halves are rounded as asked
    spec: OpenCL C 3.0, Vector Data Load and Store Functions
    probe: builtin-transfers
    with:
      types: [short, float]
      functions: [vload, vstore, vload_half, vstore_half]
      rounding: [default, rtn]
      spaces: [global, local]
      widths: [3]
