cases:
  - name: math/edge/special-values/${family.name}-${type.name}
    description: zeros, infinities, NaN and the ends of a domain give exactly the prescribed results
    spec: OpenCL C 3.0, Edge Case Behavior; C99 F.9
    tier: nightly
    matrix:
      type:
        - {name: float, needs: []}
        - {name: double, needs: [cl_khr_fp64]}
      family:
        - name: inverse-trigonometric
          kernel: inverse_trigonometric
          expect: [0, nan, -0.0, nan, -0.0, -0.0, -0.0, -0.0]
        - name: inverse-half-turns
          kernel: inverse_half_turns
          expect: [0, nan, -0.0, -0.0, -0.5, -1, 0.75, -0.5]
        - name: half-turns
          kernel: half_turns
          expect: [-0.0, -0.0, nan, 1, 0, -0.0, 0, -0.0, nan]
        - name: hyperbolic
          kernel: hyperbolic
          expect: [0, nan, inf, -0.0, -inf, -0.0, -inf, nan, 1, inf, -0.0, -inf, -0.0, -1]
        - name: exponentials
          kernel: exponentials
          expect: [1, 1, 0, 0, inf, -0.0, -1, -inf, 0, nan, 0, -inf, -inf, -0.0, -inf, inf]
        - name: powers
          kernel: powers
          expect: [inf, 1, 1, 1, -inf, 1, nan, nan, -0.0, nan, nan, -0.0, -0.0, inf]
        - name: magnitudes
          kernel: magnitudes
          expect: [-2, 1, 1, -1, 1, 1, nan, 0]
        - name: exact-arithmetic
          kernel: exact_arithmetic
          expect: [3, -1, nan, 7, nan]
        - name: error-and-gamma
          kernel: error_and_gamma
          expect: [-0.0, -1, 2, 0, 0, inf, inf, 0, -inf, nan, inf]
        - name: second-outputs
          kernel: second_outputs
          expect: [[-0.0, -inf], [0.75, -2], [-0.0, -inf], [-0.0, 1], [-1, 4], [nan, 0], [0.75, 4],
                   [-inf, 0]]
    requires: {opencl_c: "1.1", extensions: "${type.needs}"}
    file: math/special-values.cl
    kernel: ${family.kernel}
    options: -DT=${type.name}
    global: [1]
    args:
      - {name: out, buffer: "${type.name}", expect: "${family.expect}"}
      - {name: zero, scalar: "${type.name}", value: 0}
      - {name: one, scalar: "${type.name}", value: 1}
      - {name: inf, scalar: "${type.name}", value: inf}
      - {name: no_number, scalar: "${type.name}", value: nan}

  - &reduced
    name: math/edge/half-functions
    description: each half_ function, and rsqrt, is within 8192 ULP at an ordinary argument
    spec: OpenCL C 3.0, Math Functions and Relative Error as ULPs
    tier: nightly
    file: math/reduced-precision.cl
    kernel: half_functions
    global: [1]
    args:
      - name: out
        buffer: float
        expect: [0.73168887, 0.3, 2.117, 1.6817928, 5.6234133, -0.28768207, -0.4150375,
                 -0.12493874, 0.48713929, 1.3333333, 1.1547005, 0.68163876, 0.8660254,
                 0.93159646, 1.1547005]
        ulp: 8192
      - &x {scalar: float, value: 0.75}
      - &y {scalar: float, value: 2.5}

  - <<: *reduced
    name: math/edge/native-functions
    description: each native_ function links and returns; its accuracy is the driver's own choice
    kernel: native_functions
    args:
      - name: out
        buffer: float
        expect: [null, null, null, null, null, null, null, null, null, null, null, null, null, null,
                 0.75]
      - *x
      - *y
