# UNMEASURED: no AMD GPU has run clgate. These are starting points, set far enough from what any
# discrete or integrated GPU should do that only a broken driver or link misses them. Replace them
# with figures from your own first run.
layers:
  - match: {family: amd, type: gpu}
    budgets:
      perf/launch/empty-kernel:
        round_trip: {max: 500us}
        enqueue: {max: 100us}
      perf/readback/4MiB:
        read_time: {max: 10ms}
      # An eighth of what four lanes of PCI Express 3.0 carry.
      perf/bandwidth/pageable:
        write: {min: 500MB/s}
        read: {min: 500MB/s}
      perf/bandwidth/pinned:
        pinned_write: {min: 500MB/s}
        pinned_read: {min: 500MB/s}
      perf/binary-load/500-kernels:
        load_total: {max: 10s}
