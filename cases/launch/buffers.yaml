cases:
  - name: launch/buffer/saxpy
    description: a kernel reads one buffer and updates another
    spec: OpenCL API 3.0, Executing Kernels
    file: launch/buffers.cl
    kernel: saxpy
    global: [&items {smoke: 1000, nightly: 100000, exhaustive: 4000000}]
    args:
      # All values are whole numbers below 2^24, so the results are exact, fused or not.
      - name: y
        buffer: float
        count: *items
        data: {fill: 1}
        expect: {range: {start: 1, step: 2}}
      - {name: x, buffer: float, count: *items, data: {range: {start: 0}}}
      - {name: a, scalar: float, value: 2}

  - name: launch/buffer/random-copy
    description: random words come back unchanged from a copy, as does its source
    spec: OpenCL API 3.0, Executing Kernels
    tier: nightly
    file: launch/buffers.cl
    kernel: copy
    global: [&words {smoke: 4099, nightly: 262147, exhaustive: 4194319}]
    args:
      - {name: to, buffer: uint, count: *words, expect: &noise {random: {seed: 1}}}
      - {name: from, buffer: uint, count: *words, data: *noise, expect: *noise}

  - name: launch/buffer/narrow-stores
    description: a store of a byte or a short leaves its neighbours alone
    spec: OpenCL C 3.0, Byte-Addressable Storage
    tier: nightly
    requires: {opencl_c: "1.1"}
    file: launch/buffers.cl
    kernel: narrow_stores
    global: [999]
    args:
      - {buffer: uchar, count: 999, data: {fill: 0xff}, expect: {fill: [0xff, 0, 0xff]}}
      - {buffer: ushort, count: 999, data: {fill: 0xffff}, expect: {fill: [0xffff, 0, 0xffff]}}
    repeat: 10

  - name: launch/buffer/crc-of-file
    description: the CRC-32 of a data file, which holds the usual check string 123456789
    spec: OpenCL API 3.0, Executing Kernels
    tier: nightly
    file: launch/buffers.cl
    kernel: crc32
    global: [1]
    args:
      - {name: crc, buffer: uint, expect: [0xcbf43926]}
      - {name: bytes, buffer: uchar, data: {file: check-string.txt}}
      - {name: count, scalar: uint, value: 9}

  - name: launch/sequence/in-order
    description: launches on an in-order queue run in turn, each with its own arguments
    spec: OpenCL API 3.0, Command-Queues
    file: launch/buffers.cl
    kernel: scale_add
    global: [1000]
    args:
      - name: data
        buffer: uint
        count: 1000
        data: {range: {start: 0}}
        expect: {range: {start: 42, step: 30}} # 5 * (3 * (2 * x + 1) + 4) + 7
    launches:
      - args: [data, {scalar: uint, value: 2}, {scalar: uint, value: 1}]
      - args: [data, {scalar: uint, value: 3}, {scalar: uint, value: 4}]
      - args: [data, {scalar: uint, value: 5}, {scalar: uint, value: 7}]
    repeat: 5

  - name: launch/sequence/ping-pong
    description: a launch sees all that other work-groups stored in the launch before it
    spec: OpenCL API 3.0, Command-Queues
    tier: nightly
    file: launch/buffers.cl
    global: [65536]
    args:
      - name: a
        buffer: uint
        count: 65536
        data: {range: {start: 0}}
        expect: {range: {start: 65535, step: -1}}
      - {name: b, buffer: uint, count: 65536, expect: {range: {start: 0}}}
    launches:
      - {kernel: reverse, args: [b, a]}
      - {kernel: copy, args: [a, b]}
      - {kernel: reverse, args: [b, a]}
    repeat: 10

  - name: launch/sequence/two-pass-sum
    description: one kernel runs twice, with different group sizes and amounts of local memory
    spec: OpenCL API 3.0, Executing Kernels
    tier: nightly
    file: launch/buffers.cl
    kernel: group_sums
    args:
      - {name: in, buffer: uint, count: 1024, data: {range: {start: 1}}}
      - {name: partial, buffer: uint, count: 64, expect: {range: {start: 136, step: 256}}}
      - {name: total, buffer: uint, expect: [524800]}
    launches:
      - {global: [1024], local: [16], args: [partial, in, {local: 64}]}
      - {global: [64], local: [64], args: [total, partial, {local: 256}]}
    repeat: 10
