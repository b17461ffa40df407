layers:
  # Twenty times the cost measured on two Ice Lake cores, to leave room for other hosts.
  - match: {family: rusticl, device: "llvmpipe*"}
    budgets:
      perf/launch/empty-kernel:
        round_trip: {max: 6ms}
        enqueue: {max: 300us}
      perf/readback/4MiB:
        read_time: {max: 15ms}
