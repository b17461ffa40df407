cases:
  - &layout
    name: language/struct/layout
    description: members are aligned to their own size, and a struct to its widest member
    spec: OpenCL C 3.0, Alignment of Types
    tier: nightly
    file: language/structs.cl
    kernel: layout
    global: [1]
    args:
      - buffer: int2
        expect: # [size, offset of the last member]
          - [8, 4]    # char, int
          - [24, 16]  # char, long, char
          - [48, 32]  # char, float3, short
          - [128, 64] # char, int16
          - [16, 14]  # char, three of {short, char}, char
          - [8, 0]    # a union of char[5] and int

  - &records
    name: language/struct/by-value
    description: a struct of mixed members is copied whole into and out of functions
    spec: C99 6.5.2.2, Function calls
    file: language/structs.cl
    kernel: by_value
    global: [16]
    local: [16]
    args:
      - &digests
        buffer: int
        expect: [13, 40, 47, 74, 81, 108, 115, 142, 149, 176, 183, 210, 217, 244, 251, 278]

  - &across_address_spaces
    <<: *records
    name: language/struct/across-address-spaces
    description: assignment copies a struct between private, local and global memory
    spec: OpenCL C 3.0, Address Space Qualifiers
    tier: nightly
    kernel: across_spaces
    args: [*digests, {name: spare, buffer: uchar, count: 384}]

  - <<: *records
    name: language/struct/swap-and-select
    description: structs are swapped and chosen whole, differently in each work-item
    spec: C99 6.5.15, Conditional operator
    tier: nightly
    kernel: selected

  - name: language/struct/initialisers
    description: members that an initialiser leaves out are zero
    spec: C99 6.7.8, Initialization
    tier: nightly
    file: language/structs.cl
    kernel: initialisers
    global: [1]
    args:
      - buffer: int8
        expect:
          - [7, 8, 0, 0, 0, 0, 0, 0] # partial
          - [1, 2, 3, 4, 5, 7, 0, 0] # without inner braces
          - [0, 0, 2, 0, 0, 3, 7, 9] # designated
          - [0, 0, 0, 0, 0, 0, 0, 7] # compound literal
      - {scalar: int, value: 7}

  - &unions
    name: language/struct/unions
    description: a union reinterprets the bits of the member last stored
    spec: OpenCL C 3.0, Reinterpreting Types Using Unions
    tier: nightly
    file: language/structs.cl
    kernel: unions
    global: [1]
    args:
      - {buffer: uint, expect: [0x3f800000, 2, 0xbf800000, 7, 5, 0x3f000000]}
      - {scalar: float, value: 1}

  - name: language/struct/member-stores
    description: a store to a member of a struct in a buffer leaves the other members alone
    spec: OpenCL C 3.0, Alignment of Types
    tier: nightly
    file: language/structs.cl
    kernel: members
    global: [64]
    args:
      # The four words are key, weight, range and flags.
      - buffer: uint4
        count: 64
        data:
          fill: [[1, 0x3f800000, 0x12345678, 0xaabbccdd], [0x7e, 0xc0400000, 9, 0x11223311]]
        expect:
          fill: [[1, 0x40000000, 0x12345678, 0xaa0101dd], [0x7e, 0xc0c00000, 9, 0x117e7e11]]

  - &kernel_argument
    name: language/struct/kernel-argument
    description: a struct passed by value to a kernel is private to each work-item
    spec: OpenCL API 3.0, Setting Kernel Arguments
    tier: nightly
    file: language/structs.cl
    kernel: as_argument
    global: [16]
    args:
      - buffer: int
        expect: [42, 75, 48, 81, 54, 87, 60, 93, 66, 99, 72, 105, 78, 111, 84, 117]
      - {name: before, scalar: char, value: 9}
      - {name: settings, scalar: int4, value: [3, 10, 20, 0x40200000]} # the last word is 2.5f
      - {name: after, scalar: char, value: 2}

  # The same kernels, as ci/spirv compiles them.
  - <<: *layout
    name: spirv/compiled/struct/layout
    file: spirv/structs.spv
    tier: nightly
  - <<: *records
    name: spirv/compiled/struct/by-value
    file: spirv/structs.spv
    tier: nightly
  - <<: *across_address_spaces
    name: spirv/compiled/struct/across-address-spaces
    file: spirv/structs.spv
    tier: nightly
  - <<: *unions
    name: spirv/compiled/struct/unions
    file: spirv/structs.spv
    tier: nightly
  - <<: *kernel_argument
    name: spirv/compiled/struct/kernel-argument
    file: spirv/structs.spv
    tier: nightly
