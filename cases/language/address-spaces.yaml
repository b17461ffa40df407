cases:
  - &constant_tables
    name: language/address-space/constant-tables
    description: constant arrays, strings, structs and pointers hold their initial values
    spec: OpenCL C 3.0, Address Space Qualifiers
    file: language/address-space/named.cl
    kernel: constant_tables
    global: [8]
    args:
      - buffer: int4
        expect: [[-98, 99, 21, 11], [103, 111, 22, 13], [-95, 110, 21, 17], [107, 115, 22, 19],
                 [-89, 116, 41, 11], [113, 97, 42, 13], [-83, 110, 41, 17], [119, 116, 42, 19]]

  - name: language/address-space/constant-arguments
    description: a constant pointer reaches both kernel arguments and program-scope tables
    spec: OpenCL C 3.0, Address Space Qualifiers
    tier: nightly
    file: language/address-space/named.cl
    kernel: constant_arguments
    global: [12]
    args:
      - {name: out, buffer: int, expect: [-2, 32, 33, -2, 77, 63, -2, 122, 93, -2, 167, 123]}
      - {name: a, buffer: int, data: [1, 0, -1]}
      - {name: b, buffer: int, data: [4, 5, 6]}
      - {name: in, buffer: int, count: 14, data: {range: {start: 0}}}

  - &local_variables
    name: language/address-space/local-variables
    description: local variables of mixed alignment overlap neither each other nor another group's
    spec: OpenCL C 3.0, Address Space Qualifiers
    tier: nightly
    file: language/address-space/named.cl
    kernel: local_variables
    global: [4096]
    local: [16]
    args:
      - {buffer: int4, count: 4096, expect: {fill: [15, 0, 15, 0]}}
    repeat: 20

  - name: language/address-space/private-array
    description: each work-item has its own copy of an array too large for registers
    spec: OpenCL C 3.0, Address Space Qualifiers
    tier: nightly
    file: language/address-space/named.cl
    kernel: private_array
    global: [32]
    args:
      - buffer: int
        expect: [37, 150, 7, 120, 233, 90, 203, 60, 173, 30, 143, 256, 113, 226, 83, 196, 53,
                 166, 23, 136, 249, 106, 219, 76, 189, 46, 159, 272, 129, 242, 99, 212]
      - {name: stride, scalar: int, value: 7}

  - &private_pointers
    name: language/address-space/private-pointers
    description: pointers to private variables can be swapped and can alias
    spec: OpenCL C 3.0, Address Space Qualifiers
    tier: nightly
    file: language/address-space/named.cl
    kernel: private_pointers
    global: [48]
    args:
      - {buffer: int2, count: 48, expect: {fill: [[11, 102], [101, 12], [111, 2]]}}

  - name: language/address-space/generic/$use
    description: one generic pointer reaches global, local or private memory, by work-item
    spec: OpenCL C 3.0, The Generic Address Space
    tier: nightly
    matrix: {use: [access, convert, cast, builtins, fence]}
    requires: {features: [__opencl_c_generic_address_space]}
    file: language/address-space/generic.cl
    kernel: $use
    global: [48]
    local: [48]
    args:
      - name: out
        buffer: int4
        count: 48
        expect: {fill: [[105, 200, 300, 105], [100, 205, 300, 205], [100, 200, 305, 305]]}
      - {name: in_global, buffer: int, count: 48}

  - name: language/address-space/program-scope
    description: program-scope and static variables start as initialised and last between launches
    spec: OpenCL C 3.0, Usage for Declaration Scopes and Variable Types
    tier: nightly
    requires: {features: [__opencl_c_program_scope_global_variables]}
    file: language/address-space/program-scope.cl
    global: [1]
    args:
      - {name: before, buffer: int8, expect: [40, 3, 4, 5, 0, 0, 0, 0]}
      - {name: after, buffer: int8, expect: [45, 3, 4, 30, 0, 100, 101, 0]}
    launches:
      - {kernel: report, args: [before]}
      - {kernel: advance, args: [{scalar: int, value: 2}]}
      - {kernel: advance, args: [{scalar: int, value: 3}]}
      - {kernel: report, args: [after]}

  - name: language/address-space/constant-pointer
    description: a constant at program scope may start as the address of another
    spec: OpenCL C 3.0, Initialization
    tier: nightly
    source: |
      constant int primes[] = {2, 3, 5, 7, 11, 13};
      constant int *constant upper = &primes[2];
      kernel void k(global int *out) { out[get_global_id(0)] = upper[get_global_id(0)]; }
    global: [4]
    args:
      - {buffer: int, expect: [5, 7, 11, 13]}

  # The same kernels, as ci/spirv compiles them.
  - <<: *constant_tables
    name: spirv/compiled/address-space/constant-tables
    file: spirv/address-spaces.spv
    tier: nightly
  - <<: *local_variables
    name: spirv/compiled/address-space/local-variables
    file: spirv/address-spaces.spv
    tier: nightly
  - <<: *private_pointers
    name: spirv/compiled/address-space/private-pointers
    file: spirv/address-spaces.spv
    tier: nightly
