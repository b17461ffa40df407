cases:
  - name: builtins/convert/integers/$type
    description: Conversions between integer types wrap or saturate, whatever the rounding mode
    spec: OpenCL C 3.0, Explicit Conversions
    tier: nightly
    matrix: {type: &integers [char, uchar, short, ushort, int, uint, long, ulong]}
    probe: builtin-conversions
    with:
      <<: &depth
        values: {smoke: 1024, exhaustive: 65536}
        pack: {smoke: 48, exhaustive: 1}
      types: $type
      to: *integers
      styles: [convert, saturate]
      rounding: {smoke: [default], exhaustive: &modes [default, rte, rtz, rtp, rtn]}

  - name: builtins/convert/to-integer/$type
    description: Conversions to integers round as asked, and saturation turns NaN into 0
    spec: OpenCL C 3.0, Explicit Conversions
    tier: nightly
    matrix: {type: &floats [half, float, double]}
    probe: builtin-conversions
    with:
      <<: *depth
      types: $type
      to: *integers
      styles: [convert, saturate]
      rounding: *modes

  - name: builtins/convert/to-$type
    description: Conversions to floating point are correctly rounded in each mode, overflow included
    spec: OpenCL C 3.0, Explicit Conversions
    tier: nightly
    matrix: {type: *floats}
    probe: builtin-conversions
    with:
      <<: *depth
      types: &all [char, uchar, short, ushort, int, uint, long, ulong, half, float, double]
      to: $type
      styles: [convert]
      rounding: *modes

  - name: builtins/convert/casts
    description: A cast converts a scalar, and a cast to a vector repeats the converted value
    spec: OpenCL C 3.0, Explicit Casts
    tier: nightly
    probe: builtin-conversions
    with:
      <<: *depth
      types: *all
      to: *all
      styles: [cast]
      widths: {smoke: [1, 4], exhaustive: [1, 2, 3, 4, 8, 16]}

  - name: builtins/convert/reinterpret
    description: as_type keeps every bit, also from four lanes to three
    spec: OpenCL C 3.0, Reinterpreting Types Using as_type() and as_typen()
    tier: nightly
    probe: builtin-conversions
    with:
      <<: *depth
      types: *all
      to: *all
      styles: [reinterpret]
