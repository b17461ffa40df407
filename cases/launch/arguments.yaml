cases:
  - &scalars
    name: launch/argument/scalars
    description: scalars of every size arrive intact when mixed in one argument list
    spec: OpenCL API 3.0, Setting Kernel Arguments
    file: launch/arguments.cl
    kernel: scalars
    global: [1]
    args:
      - name: integers
        buffer: long
        expect: [-128, -0x7fffffffffffffff, 255, -32768, 0x7ffffffffffffffe, 65535, -0x80000000,
                 0xffffffff]
      - {name: real, buffer: float, expect: [-0x1.fffffep127]}
      - {scalar: char, value: -128}
      - {scalar: long, value: -0x7fffffffffffffff}
      - {scalar: uchar, value: 255}
      - {scalar: float, value: -0x1.fffffep127}
      - {scalar: short, value: -32768}
      - {scalar: ulong, value: 0xfffffffffffffffd}
      - {scalar: ushort, value: 65535}
      - {scalar: int, value: -0x80000000}
      - {scalar: uint, value: 0xffffffff}

  - name: launch/argument/by-value/${type.name}
    description: a value arrives with every lane intact between two one-byte arguments
    spec: OpenCL API 3.0, Setting Kernel Arguments
    tier: nightly
    matrix:
      type:
        - {name: char2, needs: []}
        - {name: uchar3, needs: []}
        - {name: short4, needs: []}
        - {name: float2, needs: []}
        - {name: float3, needs: []}
        - {name: int8, needs: []}
        - {name: ulong16, needs: []}
        - {name: double, needs: [cl_khr_fp64]}
        - {name: double3, needs: [cl_khr_fp64]}
        - {name: half4, needs: [cl_khr_fp16]}
    requires: {extensions: "${type.needs}"}
    file: launch/by-value.cl
    options: -DT=${type.name}
    global: [1]
    args:
      - {name: out, buffer: "${type.name}", count: 1, expect: {random: {seed: 7}}}
      - {name: before, scalar: char, value: -1}
      - {name: value, scalar: "${type.name}", value: {random: {seed: 7}}}
      - {name: after, scalar: char, value: 2}
      - {name: edges, buffer: char2, expect: [-1, 2]}

  - name: launch/argument/many
    description: more arguments than a calling convention has registers keep their order
    spec: OpenCL API 3.0, Setting Kernel Arguments
    tier: nightly
    file: launch/arguments.cl
    kernel: many
    global: [1]
    args:
      - {name: out, buffer: int, count: 16, expect: {fill: [11, 22, 33]}}
      - {name: a, scalar: int, value: 11}
      - {name: b, scalar: int, value: 22}
      - {name: c, scalar: int, value: 33}
    launches:
      - args: [out, a, b, c, a, b, c, a, b, c, a, b, c, a, b, c, a]

  - name: launch/argument/same-buffer-twice
    description: two pointer arguments may be the same buffer
    spec: OpenCL API 3.0, Setting Kernel Arguments
    tier: nightly
    file: launch/arguments.cl
    kernel: aliased
    global: [64]
    args:
      - name: data
        buffer: int
        count: 64
        data: {range: {start: 0}}
        expect: {range: {start: 3, step: 2}}
    launches:
      - args: [data, data]

  - name: launch/argument/unused
    description: arguments that the kernel never reads do not shift the others
    spec: OpenCL API 3.0, Setting Kernel Arguments
    tier: nightly
    file: launch/arguments.cl
    kernel: unused
    global: [1]
    args:
      - {name: ignored, buffer: int, data: [1], expect: [1]}
      - {scalar: int, value: 2}
      - {local: 16}
      - {name: out, buffer: int, expect: [3]}
      - {scalar: int, value: 3}

  - &several_blocks
    name: launch/local/several-blocks
    description: local arguments of odd sizes are aligned, and apart from the kernel's own array
    spec: OpenCL API 3.0, Setting Kernel Arguments
    file: launch/arguments.cl
    kernel: local_blocks
    global: [512]
    local: [8]
    args:
      - {buffer: int4, count: 512, expect: {fill: [17, 27, 37, 47]}}
      - {name: bytes, local: 9}
      - {name: wide, local: 256}
      - {name: shorts, local: 18}
    repeat: 5

  - name: launch/local/large/${block.name}
    description: every word of a large local argument holds its own value
    spec: OpenCL API 3.0, Setting Kernel Arguments
    tier: nightly
    matrix:
      block:
        - {name: 15k, bytes: 15360, words: 3840}
        - {name: 31k, bytes: 31744, words: 7936}
    requires: {limits: {local_mem_size: "${block.bytes}"}}
    file: launch/arguments.cl
    kernel: reverse_through_local
    global: [64]
    local: [64]
    args:
      - buffer: uint
        count: ${block.words}
        data: {range: {start: 1}}
        expect: {range: {start: "${block.words}", step: -1}}
      - {local: "${block.bytes}"}
      - {scalar: uint, value: "${block.words}"}

  # The same kernels, as ci/spirv compiles them.
  - <<: *scalars
    name: spirv/compiled/argument/scalars
    file: spirv/arguments.spv
    tier: nightly
  - <<: *several_blocks
    name: spirv/compiled/local/several-blocks
    file: spirv/arguments.spv
    tier: nightly
