# Each command runs at random odd sizes, offsets and pitches, and a copy on the host follows it.
cases:
  - name: memory/$through/$storage
    description: each command touches exactly its range of a buffer
    spec: &buffers OpenCL API 3.0, Buffer Objects; Memory Objects
    matrix:
      storage: [device]
      through: [buffer, sub-buffer]
    probe: buffer-commands
    file: memory/scramble.cl
    with: &commands
      storage: $storage
      through: $through
      rounds: {smoke: 12, nightly: 48, exhaustive: 1000}

  - name: memory/$through/$storage
    description: each command touches exactly its range of a buffer that involves the host's memory
    spec: *buffers
    tier: nightly
    matrix:
      storage: [alloc-host, use-host, use-host-unaligned]
      through: [buffer, sub-buffer]
    probe: buffer-commands
    file: memory/scramble.cl
    with: *commands

  - name: memory/mixed/every-command
    description: any order of all the commands, through a buffer and its sub-buffer, sees the newest data
    spec: *buffers
    tier: nightly
    probe: buffer-commands
    file: memory/scramble.cl
    with: {through: sub-buffer, mixed: true, rounds: {nightly: 100, exhaustive: 2000}}

  # Without the commands that crash some drivers on any sub-buffer, which would end these early.
  - name: memory/mixed/$storage
    description: any order of commands, through a buffer and its sub-buffer, sees the newest data
    spec: *buffers
    matrix:
      storage: [device, copy-host, alloc-host, alloc-copy-host, use-host, use-host-unaligned, with-properties]
    probe: buffer-commands
    file: memory/scramble.cl
    with:
      storage: $storage
      through: sub-buffer
      mixed: true
      commands: [read, write, copy-in, copy-out, copy-within, fill, map-read, map-write, map-invalidate,
                 map-neighbours, read-rect, write-rect, kernel]
      rounds: {smoke: 20, nightly: 100, exhaustive: 2000}

  - name: memory/object/$sequence
    description: a buffer describes itself, obeys its flags, and lives as long as it is needed
    spec: OpenCL API 3.0, Memory Objects
    matrix:
      sequence: [describe, describe-sub-buffer, copy-despite-flags, copy-between-siblings,
                 destroy-at-last-release, outlive-parent, release-while-queued]
    probe: buffer-object
    with: {sequence: $sequence}
