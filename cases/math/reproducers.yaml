cases:
  - name: math/edge/sinpi-zero-sign
    description: sinpi(1) and cospi(0.5) are +0, not -0
    spec: OpenCL C 3.0, Additional Requirements Beyond C99 TC2
    tags: [reproducer]
    file: math/sinpi-zero-sign.cl
    global: [1]
    local: [1]
    args:
      - {name: out, buffer: float, expect: [0.0, 0.0], ulp: 0}
      - {name: in, buffer: float, data: [1, 0.5]}

  - name: math/edge/sin-lane-crosstalk
    description: sin of a tiny lane does not depend on a huge value in the lane beside it
    spec: OpenCL C 3.0, Relative Error as ULPs
    tags: [reproducer]
    file: math/sin-lane-crosstalk.cl
    global: [1]
    local: [1]
    args:
      - {name: out, buffer: float2, expect: [0x1p-40, null], ulp: 4}
      - {name: in, buffer: float2, data: [0x1p-40, 0x1p30]}
