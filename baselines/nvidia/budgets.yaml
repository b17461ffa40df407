layers:
  # About a tenth of the speed measured on an H200, to leave room for smaller cards and hosts.
  - match: {family: nvidia}
    budgets:
      perf/launch/empty-kernel:
        round_trip: {max: 150us}
        enqueue: {max: 60us}
      perf/readback/4MiB:
        read_time: {max: 5ms}
      perf/bandwidth/pageable:
        write: {min: 600MB/s}
        read: {min: 600MB/s}
      # The binary is PTX text, which is compiled again unless the driver's cache has it.
      perf/binary-load/500-kernels:
        load_total: {max: 15s}
        warm_load_total: {max: 0.2, per: load_total}

  # About half of the speed measured. What depends on the GPU alone is steady enough for tight
  # limits; launches, loads and pageable transfers are as noisy as the host, and keep the defaults.
  - match: {family: nvidia, device: "NVIDIA H200*"}
    budgets:
      perf/throughput/*:
        rate: &steady {limits: {block: 2%, pass: 4%, drift: 8%}}
      perf/throughput/float*:
        rate: {min: 30Top/s}
      perf/throughput/double*:
        rate: {min: 15Top/s}
      perf/throughput/int*:
        rate: {min: 15Top/s}
      perf/throughput/global-memory:
        rate: {min: 1.9TB/s}
      perf/bandwidth/pinned:
        pinned_write: [*steady, {min: 25GB/s}]
        pinned_read: [*steady, {min: 25GB/s}]
      perf/bandwidth/on-device:
        copy: [*steady, {min: 700GB/s}]
