cases:
  - name: perf/launch/empty-kernel
    description: the cost of a launch that does next to nothing, alone and in batches
    measure: launch
    budgets:
      round_trip: {max: 2ms}
      enqueue: {max: 1ms}

  - name: perf/launch/gemv
    description: the matrix size from which the device beats OpenBLAS, with and without transfers
    tier: nightly
    measure: gemv
    with: {to: 128MiB}
