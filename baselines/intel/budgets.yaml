layers:
  # Twenty times the cost measured on two Ice Lake cores, or more, to leave room for other hosts.
  # Intel's GPUs are unmeasured, and have only the cases' own budgets.
  - match: {family: intel-cpu}
    budgets:
      perf/launch/empty-kernel:
        round_trip: {max: 200us}
        enqueue: {max: 100us}
      perf/readback/4MiB:
        read_time: {max: 5ms}
      perf/bandwidth/pageable:
        write: {min: 450MB/s}
        read: {min: 450MB/s}
      # Its binaries hold machine code: loading one takes a twentieth of a build.
      perf/binary-load/500-kernels:
        load_total: {max: 3s}
        load_share: {max: 0.5}
