cases:
  - name: memory/svm/coarse
    description: host, commands and kernels share memory that the host maps to use
    spec: &svm OpenCL API 3.0, Shared Virtual Memory
    probe: svm
    file: memory/scramble.cl
    with:
      sharing: coarse
      commands: &allocated [host-write, copy, fill, kernel, follow-pointer, migrate, buffer, alignment, enqueue-free]

  - name: memory/svm/fine
    description: host, commands and kernels share memory with no map
    spec: *svm
    tier: nightly
    probe: svm
    file: memory/scramble.cl
    with: {sharing: fine, commands: *allocated}

  - name: memory/svm/system
    description: commands and kernels use memory from the host's own allocator
    spec: *svm
    tier: nightly
    probe: svm
    file: memory/scramble.cl
    with: {sharing: system, commands: [copy, fill, kernel, follow-pointer]}

  - name: memory/svm/atomics
    description: no atomic update is lost between the host and a running kernel
    spec: *svm
    tier: nightly
    requires: {features: [__opencl_c_atomic_scope_all_devices]}
    probe: svm
    file: memory/svm-count.cl
    with: {sharing: atomic, commands: count-together}
