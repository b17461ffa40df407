cases:
  - name: memory/argument/same-buffer-twice
    description: two arguments that are one buffer see each other's writes
    spec: OpenCL C 3.0, Address Space Qualifiers
    file: memory/arguments.cl
    kernel: alias
    global: [257]
    args:
      - {name: shared, buffer: int, count: 257, expect: {fill: 33}}
    launches:
      - {args: [shared, shared]}

  - name: memory/argument/constant-table
    description: a buffer in the constant address space is read at indices that vary
    spec: OpenCL C 3.0, Address Space Qualifiers
    tier: nightly
    file: memory/arguments.cl
    kernel: gather
    global: [5]
    args:
      - {buffer: short, count: 256, data: {range: {start: -1000, step: 7}}}
      - {buffer: uchar, data: [255, 0, 100, 1, 100]}
      - {buffer: short, expect: [785, -1000, -300, -993, -300]}

  - name: memory/argument/ping-pong
    description: each launch sees what the last wrote, with its arguments swapped
    spec: OpenCL API 3.0, Setting Kernel Arguments
    tier: nightly
    file: memory/arguments.cl
    kernel: add_one
    global: [1021]
    args:
      - {name: even, buffer: int, count: 1021, data: {range: {start: 0}}, expect: {range: {start: 4}}}
      - {name: odd, buffer: int, count: 1021, expect: {range: {start: 3}}}
    launches: [{args: [even, odd]}, {args: [odd, even]}, {args: [even, odd]}, {args: [odd, even]}]
