layers:
  # Twenty times the cost measured on two Ice Lake cores, or more, to leave room for other hosts.
  - match: {family: pocl, type: cpu}
    budgets:
      perf/launch/empty-kernel:
        round_trip: {max: 1ms}
        enqueue: {max: 200us}
      perf/readback/4MiB:
        read_time: {max: 20ms}
      # A cold load unpacks the binary into the cache folder, so it depends on the disk.
      perf/binary-load/500-kernels:
        load_total: {max: 5s}
        warm_load_total: {max: 1s}
