# Kernels made from seeds, with variables of drawn types; see docs/generated.md. Baselines name the
# seeds that fail, so a change to `features`, `statements` or `shapes` means recording them again.
cases:
  - name: generated/types/integer-ranges
    description: every integer operator and builtin, on scalars whose range the optimiser can prove
    spec: OpenCL C 3.0, Operators, Integer Functions and Conversions
    probe: generated-kernels
    with:
      features: [integers, ranges]
      statements: 100
      shapes: 2
      # Shrinking takes longer than smoke has, so its seed is one that released drivers pass.
      first_seed: {smoke: 2, nightly: 1}
      count: {smoke: 1, nightly: 8}
      <<: &shrinking
        shrunk_kernels: {smoke: 1, exhaustive: 16}
        shrink_steps: {smoke: 60, exhaustive: 400}

  - name: generated/types/vector-ranges
    description: the same on integer vectors of every width
    spec: OpenCL C 3.0, Operators, Integer Functions, Conversions and Vector Components
    tier: nightly
    probe: generated-kernels
    with: {features: [integers, ranges, vectors], statements: 40, count: 14, <<: *shrinking}

  - name: generated/types/floats
    description: correctly rounded float arithmetic, and conversions from and to every integer type
    spec: OpenCL C 3.0, Conversions and Relative Error as ULPs
    tier: nightly
    probe: generated-kernels
    with:
      <<: *shrinking
      features: [floats, integers, ranges, vectors, branches]
      statements: 30
      count: 12

  - name: generated/types/doubles
    description: correctly rounded arithmetic in double and float, and conversions between them
    spec: OpenCL C 3.0, Conversions and Relative Error as ULPs
    tier: nightly
    requires: {extensions: [cl_khr_fp64]}
    probe: generated-kernels
    with: {features: [floats, doubles, ranges, vectors], statements: 30, count: 8, <<: *shrinking}

  - name: generated/idioms/words
    description: rotations, byte swaps, carries and fields, written out as hashes and codecs write them
    spec: OpenCL C 3.0, Operators
    probe: generated-kernels
    with: {features: [idioms, vectors], statements: 50, count: {smoke: 1, nightly: 6}, <<: *shrinking}

  - name: generated/idioms/every-width
    description: the same on every integer type, in branches and loops
    spec: OpenCL C 3.0, Operators
    tier: nightly
    probe: generated-kernels
    with:
      <<: *shrinking
      features: [idioms, integers, vectors, branches, loops]
      statements: 40
      count: 8

  - name: generated/pointers/named-spaces
    description: structs, unions, pointers and helper functions, in each address space
    spec: OpenCL C 3.0, Address Space Qualifiers and Reinterpreting Types Using Unions
    probe: generated-kernels
    with:
      <<: *shrinking
      features: [structs, pointers, integers, vectors, branches]
      statements: 14
      first_seed: {smoke: 2, nightly: 1}
      count: {smoke: 1, nightly: 12}

  - name: generated/pointers/generic
    description: pointers and helper functions that name no address space, and reach any
    spec: OpenCL C 3.0, The Generic Address Space
    tier: nightly
    requires: {features: [__opencl_c_generic_address_space]}
    probe: generated-kernels
    with: {features: [generic, structs, integers, branches, loops], count: 8, <<: *shrinking}

  - name: generated/sharing/atomics
    description: atomics on shared counters and on a work-item's own memory, in branches and loops
    spec: OpenCL C 3.0, Atomic Functions
    tier: nightly
    probe: generated-kernels
    with: {features: [atomics, barriers, pointers, branches, loops], count: 8, <<: *shrinking}

  - name: generated/sharing/sub-groups
    description: reductions, scans and broadcasts whose outcome is the same for any sub-group size
    spec: OpenCL C 3.0, Sub-group Functions
    tier: nightly
    requires: {features: [__opencl_c_subgroups]}
    probe: generated-kernels
    with: {features: [sub-groups, branches], statements: 8, shapes: 3, count: 4, <<: *shrinking}

  - name: generated/unrolling/scalars
    description: loops with unroll pragmas over private and local arrays, also with one work-item
    spec: OpenCL C 3.0, Specifying Attribute For Unrolling Loops; C99 6.10.6, Pragma directive
    probe: generated-kernels
    with:
      features: [unrolling]
      statements: 6
      shapes: 2
      count: {smoke: 2, nightly: 12}
      <<: *shrinking

  - name: generated/unrolling/vectors
    description: the same over arrays of every scalar and vector type
    spec: OpenCL C 3.0, Specifying Attribute For Unrolling Loops; C99 6.10.6, Pragma directive
    tier: nightly
    probe: generated-kernels
    with:
      <<: *shrinking
      features: [unrolling, integers, floats, vectors]
      statements: 6
      shapes: 2
      count: 10

  - name: generated/unrolling/attributes
    description: loops with opencl_unroll_hint, built as the newest OpenCL C
    spec: OpenCL C 3.0, Specifying Attribute For Unrolling Loops
    tier: nightly
    requires: {opencl_c: "2.0"}
    probe: generated-kernels
    with:
      <<: *shrinking
      features: [unrolling, newest-c, integers, ranges]
      count: 6

  - name: generated/large/pressure
    description: dozens of scalars and vectors are live at once, around a loop and branches
    spec: OpenCL C 3.0, Operators and Built-in Functions
    tier: nightly
    probe: generated-kernels
    with:
      <<: *shrinking
      features: [pressure, integers, floats, vectors, branches]
      statements: 20
      count: 4

  - name: generated/large/mixed
    description: control flow, drawn types, structs, pointers and unrolled loops together
    spec: OpenCL C 3.0, Operators and Built-in Functions
    tier: nightly
    probe: generated-kernels
    with:
      <<: *shrinking
      features: [branches, loops, switch, exits, arrays, vectors, integers, ranges, floats, structs,
                 pointers, unrolling]
      statements: 16
      shapes: 3
      count: 3
