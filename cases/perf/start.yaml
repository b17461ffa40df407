# Default budgets are loose: they catch a driver that is broken, on any machine. The vendors'
# baselines tighten them, and the comparison with the old driver does the fine work.
cases:
  - name: perf/binary-load/8-kernels
    description: a small program starts from its saved binary, with the cache cold and warm
    measure: binary-load
    with: {kernels: 8, build_once: true}
    budgets:
      load_total: {max: 10s}

  - name: perf/binary-load/1-kernel
    description: one kernel, from source and from its binary to a first result
    tier: nightly
    measure: binary-load
    with: {kernels: 1}
    budgets:
      source_total: {max: 20s}
      load_total: {max: 10s}

  - name: perf/binary-load/${kernels}-kernels
    description: a large program starts from its binary much sooner than from source
    tier: nightly
    matrix: {kernels: [50, 500]}
    measure: binary-load
    with: {kernels: $kernels, build_once: true}
    # PoCL compiles every kernel inside the one call that hands out the binary.
    timeout: 600s
    budgets:
      load_total: {max: 20s}

  - name: perf/startup
    description: the platform, a context and a first queue
    tier: nightly
    measure: startup
    budgets:
      total: {max: 10s}

  - name: perf/compile/sorting-network
    description: a kernel that unrolls into much code, from a cold cache to its first result
    tier: nightly
    file: perf/sorting-network.cl
    global: [1]
    args:
      - buffer: int
        data: [9, 3, 14, 0, 7, 12, 1, 15, 5, 10, 2, 13, 8, 4, 11, 6]
        expect: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]
    budgets:
      compile_time: {max: 30s}
      kernel_time: {gated: false}
