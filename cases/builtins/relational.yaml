cases:
  - name: builtins/relational/$type
    description: Comparisons and classes are 1 in a scalar and -1 in a vector, and selection keeps bits
    spec: OpenCL C 3.0, Relational Functions
    tier: nightly
    matrix: {type: [half, float, double]}
    probe: builtin-functions
    with:
      <<: &depth
        values: {smoke: 1024, exhaustive: 65536}
        pack: {smoke: 48, exhaustive: 1}
      types: $type
      functions: [isequal, isnotequal, isgreater, isgreaterequal, isless, islessequal,
                  islessgreater, isfinite, isinf, isnan, isnormal, isordered, isunordered, signbit,
                  bitselect, select]

  - name: builtins/relational/integers
    description: any, all and a vector select read the top bit, and a scalar select the whole value
    spec: OpenCL C 3.0, Relational Functions
    tier: nightly
    probe: builtin-functions
    with:
      <<: *depth
      types: [char, uchar, short, ushort, int, uint, long, ulong]
      functions: [any, all, bitselect, select]
