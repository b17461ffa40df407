cases:
  - name: perf/host-cpu
    description: the host's CPU time that the driver uses while idle, and while a program waits
    tier: nightly
    requires: {opencl: 1.1}
    measure: host-cpu
