cases:
  - name: memory/large/transfers-$storage
    description: transfers of many megabytes, which drivers split into chunks, lose no byte
    spec: OpenCL API 3.0, Buffer Objects
    tier: nightly
    tags: [large]
    timeout: 120s
    matrix: {storage: [device, use-host-unaligned]}
    probe: buffer-commands
    file: memory/scramble.cl
    with: {storage: $storage, size: 33554467, mixed: true, rounds: {nightly: 4, exhaustive: 40}}

  # Only the 64 KiB around the boundary and at the start are touched.
  - name: memory/large/${t.name}/${group.name}
    description: offsets that need more than 31 or 32 bits reach the right bytes
    spec: OpenCL API 3.0, Buffer Objects
    tier: nightly
    tags: [large]
    timeout: 120s
    matrix:
      t:
        - {name: across-2gib, start: 2147450880, through: buffer}
        - {name: across-4gib, start: 4294934528, through: buffer}
        - {name: sub-buffer-past-4gib, start: 4294971392, through: sub-buffer}
      group:
        - {name: linear, commands: [read, write, copy-in, copy-out, copy-within, map-read, map-write, map-invalidate, kernel]}
        - {name: fill, commands: fill}
        - {name: rect, commands: [read-rect, write-rect, copy-rect-in, copy-rect-out, copy-rect-within]}
    probe: buffer-commands
    file: memory/scramble.cl
    with:
      start: ${t.start}
      through: ${t.through}
      size: 65521
      mixed: true
      rounds: 8
      commands: ${group.commands}
