cases:
  - name: fp64/butterfly-across-barrier
    description: private doubles keep their values across a barrier between two butterfly steps
    spec: OpenCL C 3.0, Synchronization Functions
    tags: [reproducer]
    requires: {extensions: [cl_khr_fp64]}
    file: fp64/butterfly-across-barrier.cl
    global: [64]
    local: [64]
    args:
      # Small integers keep every step exact. A period of 7 moves them through all SIMD lanes.
      - name: out
        buffer: double
        count: 128
        expect:
          fill: [[-3, 17], [-22, 56], [-69, 131], [-156, 254], [-295, 437], [-8, 72], [-62, 166]]
      - name: in
        buffer: double
        count: 192
        data:
          fill: [[1, 3, 2], [2, 5, 3], [3, 7, 4], [4, 9, 5], [5, 11, 6], [6, 13, 2], [7, 15, 3]]
