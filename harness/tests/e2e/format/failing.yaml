# Each check of the format, shown to fail or skip. A description is "STATUS: part of the message".
define:
  copy: &copy {file: programs.cl, kernel: copy_bytes, global: 4}
  one: &one {buffer: float, data: [1]}

cases:
  - name: value
    description: "fail: 1 of 1 elements differ; out[0]: expected 1.00000036 (0x3f800003), got 1
      (0x3f800000), off by 3 ULP (2 allowed)"
    <<: *copy
    args: [*one, {name: out, buffer: float, expect: [0x1.000006p0], ulp: 2}]

  - name: tolerances
    description: "fail: expected 2 "
    <<: *copy
    args: [*one, {buffer: float, expect: [2], abs: 0.9, rel: 0.4}]

  - name: zero
    description: "fail: a zero of the wrong sign"
    <<: *copy
    args: [{buffer: float, data: [-0.0]}, {buffer: float, expect: [0]}]

  - name: poison
    description: "fail: never written"
    <<: *copy
    matrix: {value: [0, nan]}
    args: [*one, {buffer: float, expect: [1, $value]}]

  - name: guard
    description: "fail: arg1 was written past its end"
    <<: *copy
    args: [*one, {buffer: uchar, expect: [0, 0, 0x80]}]

  - name: input-guard
    description: "fail: small was written past its end"
    <<: *copy
    args:
      - {buffer: float, data: [1], expect: [1]}
      - {name: small, buffer: uchar, data: [0]}

  - name: image
    description: "fail: arg0[1]: expected 52 (0x34), got 51 (0x33)"
    file: programs.cl
    kernel: paint
    global: 1
    args: [{image: 2d, size: [1, 1], order: RGBA, channel: UNORM_INT8, expect: [0, 52, 255, 255]}]

  - name: printf
    description: "fail: line 1: expected 'item 1', got 'item 0'"
    file: programs.cl
    kernel: greet
    global: 1
    expect_stdout: "item 1\n"

  - name: build/broken
    description: "fail: clBuildProgram returned CL_BUILD_PROGRAM_FAILURE"
    source: "#error not today"
    expect_build: success

  - name: build/not-broken
    description: "fail: expected CL_BUILD_PROGRAM_FAILURE"
    file: programs.cl
    expect_build: failure

  - name: build/log
    description: "fail: the build log lacks 'tomorrow'"
    source: "#error not today"
    expect_build: failure
    expect_log: tomorrow

  - name: kernel-name
    description: "fail: the program has no kernel 'absent'"
    <<: *copy
    kernel: absent
    args: [{buffer: int, expect: [0]}]

  - name: too-few-arguments
    description: "fail: CL_INVALID_KERNEL_ARGS"
    <<: *copy
    args: [{buffer: int, expect: [0]}]

  - name: requires
    description: "skip: cl_none_such, max_compute_units of 1000000 (the device has"
    requires: {extensions: cl_none_such, limits: {max_compute_units: 1000000}}
    source: "#error never built"
    expect_build: success

  - name: large/group
    description: "skip: requires 1048576 work-items in dimension 0"
    <<: *copy
    global: 0x100000
    local: 0x100000
    args: [*one, {buffer: int, expect: [0]}]

  - name: large/local-memory
    description: "skip: requires local_mem_size of 8589934592"
    <<: *copy
    args: [{local: 8GiB}, {buffer: int, expect: [0]}]

  - name: large/image
    description: "skip: requires image3d_max_depth of 524288"
    <<: *copy
    args: [{image: 3d, size: [1, 1, 524288], order: RGBA, channel: FLOAT, expect: {fill: 0}}]
