cases:
  - name: builtins/common/$type
    description: The common functions, with vector and with scalar bounds
    spec: OpenCL C 3.0, Common Functions and Relative Error as ULPs
    tier: nightly
    matrix: &floats {type: [half, float, double]}
    probe: builtin-functions
    with:
      <<: &depth
        values: {smoke: 1024, exhaustive: 65536}
        pack: {smoke: 48, exhaustive: 1}
      types: $type
      functions: [clamp, max, min, degrees, radians, mix, step, smoothstep, sign]

  - name: builtins/geometric/$type
    description: The geometric functions, also on vectors whose squares overflow or underflow
    spec: OpenCL C 3.0, Geometric Functions, Relative Error as ULPs and Additional Requirements Beyond C99 TC2
    tier: nightly
    matrix: *floats
    probe: builtin-functions
    with:
      <<: *depth
      types: $type
      functions: [dot, cross, length, distance, normalize, normalize-edge-cases]

  - name: builtins/geometric/fast
    description: The fast geometric functions stay within their looser bounds
    spec: OpenCL C 3.0, Geometric Functions and Relative Error as ULPs
    tier: nightly
    probe: builtin-functions
    with:
      <<: *depth
      types: float
      functions: [fast_length, fast_distance, fast_normalize]
