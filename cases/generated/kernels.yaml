# Kernels made from seeds; see docs/generated.md. Baselines name the seeds that fail, so a
# change to `features` or `statements` means recording them again.
cases:
  - name: generated/mixed/everything
    description: kernels that mix every kind of integer statement
    spec: OpenCL C 3.0, Operators, Integer Functions and Synchronization Functions
    probe: generated-kernels
    with:
      features: [branches, loops, switch, exits, arrays, local, vectors]
      # Shrinking takes longer than smoke has, so its seeds are some that released drivers pass.
      first_seed: {smoke: 3, nightly: 1}
      count: {smoke: 10, nightly: 32}
      <<: &shrinking
        shrunk_kernels: {smoke: 1, exhaustive: 16}
        shrink_steps: {smoke: 120, exhaustive: 400}

  - name: generated/control/loops-and-exits
    description: work-items part ways in branches, loops and switches, and leave them early
    spec: OpenCL C 3.0, Operators; C99 6.8, Statements and blocks
    probe: generated-kernels
    with:
      <<: *shrinking
      features: [branches, loops, switch, exits]
      count: {smoke: 8, nightly: 48}

  - name: generated/control/private-arrays
    description: a private array is read and written at computed indices, in loops of varying length
    spec: OpenCL C 3.0, Address Space Qualifiers; C99 6.5.2.1, Array subscripting
    probe: generated-kernels
    with:
      <<: *shrinking
      features: [branches, loops, arrays]
      count: {smoke: 8, nightly: 48}

  - name: generated/control/vectors
    description: vector arithmetic, swizzles and stores to single lanes, in branches and loops
    spec: OpenCL C 3.0, Vector Components, Operators and Integer Functions
    tier: nightly
    probe: generated-kernels
    with: {features: [branches, loops, vectors], count: 48, <<: *shrinking}

  - name: generated/barriers/exchange
    description: work-items pass values through local memory, with no control flow
    spec: OpenCL C 3.0, Synchronization Functions
    tier: nightly
    probe: generated-kernels
    with: {features: [local], count: 16, <<: *shrinking}

  - name: generated/barriers/exchange-in-loops
    description: work-items pass values through local memory inside branches and loops
    spec: OpenCL C 3.0, Synchronization Functions
    tier: nightly
    probe: generated-kernels
    with: {features: [branches, loops, local], count: 16, <<: *shrinking}

  - name: generated/barriers/private-arrays
    description: a private array keeps its values across barriers that the group may skip or repeat
    spec: OpenCL C 3.0, Synchronization Functions
    tier: nightly
    probe: generated-kernels
    with: {features: [branches, loops, arrays, barriers], count: 32, <<: *shrinking}

  - name: generated/barriers/returns
    description: a return that the whole group takes, or nobody does, stands between barriers
    spec: OpenCL C 3.0, Synchronization Functions
    tier: nightly
    probe: generated-kernels
    with: {features: [branches, exits, local], count: 16, <<: *shrinking}

  - name: generated/barriers/doubles
    description: private doubles keep their values across barriers
    spec: OpenCL C 3.0, Math Functions and Synchronization Functions
    tier: nightly
    requires: {extensions: [cl_khr_fp64]}
    probe: generated-kernels
    with: {features: [barriers, doubles], count: 16, <<: *shrinking}
