cases:
  - name: language/async-copy/type/${type.name}
    description: plain and strided copies move every element, to and from local memory
    spec: OpenCL C 3.0, Async Copies and Prefetch
    tier: ${type.tier}
    matrix:
      type:
        - {name: char, needs: [], tier: nightly}
        - {name: uchar3, needs: [], tier: nightly}
        - {name: short2, needs: [], tier: nightly}
        - {name: int, needs: [], tier: smoke}
        - {name: float3, needs: [], tier: nightly}
        - {name: uint8, needs: [], tier: nightly}
        - {name: long16, needs: [], tier: nightly}
        - {name: double4, needs: [cl_khr_fp64], tier: nightly}
        - {name: half, needs: [cl_khr_fp16], tier: smoke}
    requires: {opencl_c: "1.1", extensions: "${type.needs}"}
    file: language/async-copy.cl
    options: -DT=${type.name}
    global: [48]
    local: [16]
    args:
      # The same seed gives the same values.
      - {name: in, buffer: "${type.name}", count: 111, data: {random: {seed: 1}}}
      - {name: loaded, buffer: "${type.name}", count: 111, expect: {random: {seed: 1}}}
      - {name: stored, buffer: "${type.name}", count: 111, expect: {random: {seed: 1}}}
      - {name: gathered, buffer: "${type.name}", count: 111, expect: {random: {seed: 1}}}
      - {name: scattered, buffer: "${type.name}", count: 111, expect: {random: {seed: 1}}}
    repeat: 5

  - &async_copy
    name: language/async-copy/${wait.name}
    description: wait_group_events covers every copy of the events it is given
    spec: OpenCL C 3.0, Async Copies and Prefetch
    tier: nightly
    matrix:
      wait:
        - {name: shared-event, kernel: shared_event}
        - {name: event-list, kernel: event_list}
        - {name: double-buffer, kernel: double_buffer}
    file: language/async-events.cl
    kernel: ${wait.kernel}
    global: [16]
    local: [16]
    args:
      - {name: in, buffer: int, count: 64, data: {range: {start: 1}}}
      - {name: out, buffer: int, count: 64, expect: {range: {start: 64, step: -1}}}
    repeat: 10

  # The same kernels, as ci/spirv compiles them.
  - <<: *async_copy
    name: spirv/compiled/async-copy/${wait.name}
    file: spirv/async-copies.spv
    tier: nightly
