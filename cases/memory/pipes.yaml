cases:
  - name: memory/pipe/one-work-item
    description: a pipe keeps the order of one work-item's packets, and says when it is full or empty
    spec: &pipes OpenCL C 3.0, Pipe Functions
    requires: &needs {features: [__opencl_c_pipes]}
    probe: pipe
    file: memory/pipes.cl
    with: {writer: write_all, reader: read_all, packets: 37, global: 1, run: 37}

  - name: memory/pipe/${t.name}-$lanes-words
    description: each packet arrives once, and those of one reservation arrive together and in order
    spec: *pipes
    tier: nightly
    requires: *needs
    matrix:
      lanes: [1, 3, 256]
      t:
        - {name: each, global: 480, run: 1}
        - {name: reserved, global: 96, run: 5}
        - {name: grouped, global: 480, run: 16}
    probe: pipe
    file: memory/pipes.cl
    with:
      writer: write_${t.name}
      reader: read_${t.name}
      packets: 480
      lanes: $lanes
      global: ${t.global}
      local: 16
      run: ${t.run}

  # A driver may spoil its heap here and survive.
  - name: memory/pipe/wraps-around
    description: a pipe carries more packets than it holds at once
    spec: *pipes
    tier: nightly
    requires: *needs
    process: {alone: true}
    probe: pipe
    file: memory/pipes.cl
    with: {writer: write_each, reader: read_each, packets: 480, lanes: 3, global: 480, local: 16, passes: 3}

  - name: memory/pipe/sub-grouped
    description: each packet arrives once when sub-groups make the reservations
    spec: *pipes
    tier: nightly
    requires: {features: [__opencl_c_pipes, __opencl_c_subgroups]}
    probe: pipe
    file: memory/pipes.cl
    options: -DSUB_GROUPS
    with: {writer: write_sub_grouped, reader: read_sub_grouped, packets: 480, global: 480, local: 16}
