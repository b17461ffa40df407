cases:
  - name: math/edge/mixed-lanes/${f.name}-$type
    description: tiny, ordinary and huge arguments in one vector do not disturb each other
    spec: OpenCL C 3.0, Relative Error as ULPs
    tier: nightly
    matrix:
      f:
        - name: sin
          ulp: 4
          expect: [0x1p-40, -0x1.3c1236p-1, 0x1.eaee88p-2, 0x1.be8edap-1, 0x1.210386p-3]
        - name: cos
          ulp: 4
          expect: [1, 0x1.92cb46p-1, 0x1.c1528p-1, 0x1.f4eb4p-2, -0x1.fae04cp-1]
        - name: tan
          ulp: 5
          expect: [0x1p-40, -0x1.91c3c2p-1, 0x1.17b4f6p-1, 0x1.c86fcp0, -0x1.23ef72p-3]
      type: [float, float4]
    file: math/unary.cl
    options: -DF=${f.name} -DT=$type
    global: [40]
    args:
      - {buffer: $type, count: 40, data: {fill: [0x1p-40, 0x1p30, 0.5, -0x1p100, 3]}}
      - {buffer: $type, count: 40, expect: {fill: "${f.expect}"}, ulp: "${f.ulp}"}

  - name: math/edge/relaxed-sin
    description: under -cl-fast-relaxed-math, sin is within 2^-11 between -pi and pi
    spec: OpenCL C 3.0, Relative Error as ULPs
    tier: nightly
    requires: {opencl: "2.0"}
    file: math/unary.cl
    options: -DF=sin -DT=float -cl-fast-relaxed-math
    global: [6]
    args:
      - {buffer: float, data: [-3, -1, 0, 0.25, 2, 3.125]}
      - buffer: float
        expect: [-0.14112001, -0.84147098, 0, 0.24740396, 0.90929743, 0.016591892]
        abs: 0.00048828125
