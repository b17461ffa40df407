# Sequences of API calls made from seeds; see docs/sequences.md. Baselines name the seeds that fail,
# so a change to `features`, `steps` or `size` means recording them again.
cases:
  - name: generated/sequences/buffers
    description: transfers, maps and launches on several queues, whose objects go while they run
    spec: OpenCL API 3.0, Buffer Objects, Event Objects and Retaining and Releasing Memory Objects
    probe: generated-sequences
    with:
      features: [host-pointers, rectangles, maps, migrations, launches, queues, events, lifetimes]
      count: {smoke: 24, nightly: 100}

  - name: generated/sequences/sub-buffers
    description: a buffer and its overlapping sub-buffers see each other's changes
    spec: OpenCL API 3.0, Creating Buffer Objects
    probe: generated-sequences
    with:
      features: [sub-buffers, maps, launches, queues, events]
      count: {smoke: 12, nightly: 50}

  - name: generated/sequences/sub-buffer-moves
    description: sub-buffers of host memory, under rectangles, migrations and early releases
    spec: OpenCL API 3.0, Creating Buffer Objects and Migrating Memory Objects
    tier: nightly
    probe: generated-sequences
    with:
      features: [sub-buffers, host-pointers, rectangles, migrations, lifetimes]
      steps: 20
      count: 12

  - name: generated/sequences/images
    description: regions of images move between images, buffers, mappings and kernels
    spec: OpenCL API 3.0, Image Objects
    # It compiles nothing, and a released driver hangs in it.
    timeout: 5s
    probe: generated-sequences
    with:
      features: [images, maps, migrations, queues, events, lifetimes]
      count: {smoke: 8, nightly: 60}

  - name: generated/sequences/image-kernels
    description: kernels and transfers see each other's changes to an image
    spec: OpenCL API 3.0, Image Objects
    tier: nightly
    probe: generated-sequences
    with:
      features: [images, host-pointers, launches, queues]
      count: 30

  - name: generated/sequences/svm
    description: shared virtual memory is filled, copied, mapped and freed among launches
    spec: OpenCL API 3.0, Shared Virtual Memory
    probe: generated-sequences
    with:
      features: [svm, maps, launches, queues, events, lifetimes]
      count: {smoke: 8, nightly: 60}

  - name: generated/sequences/svm-migrations
    description: shared virtual memory keeps its bytes when it migrates
    spec: OpenCL API 3.0, Shared Virtual Memory
    tier: nightly
    probe: generated-sequences
    with:
      features: [svm, maps, migrations]
      steps: 20
      count: 8

  - name: generated/sequences/usm
    description: host, device and shared allocations are filled, copied and freed among launches
    spec: cl_intel_unified_shared_memory
    requires: {extensions: [cl_intel_unified_shared_memory]}
    probe: generated-sequences
    with:
      features: [usm, launches, queues, events, lifetimes]
      count: {smoke: 6, nightly: 60}

  - name: generated/sequences/command-buffers
    description: recorded commands run again and again, between ordinary ones
    spec: cl_khr_command_buffer
    requires: {extensions: [cl_khr_command_buffer]}
    probe: generated-sequences
    with:
      features: [command-buffers, rectangles, launches, maps, queues, events, lifetimes]
      # Shrinking takes longer than smoke has, so its seeds are some that released drivers pass.
      first_seed: {smoke: 2, nightly: 1}
      count: {smoke: 2, nightly: 40}

  - name: generated/sequences/command-buffer-images
    description: recorded commands on images run again and again
    spec: cl_khr_command_buffer
    tier: nightly
    requires: {extensions: [cl_khr_command_buffer]}
    probe: generated-sequences
    with:
      features: [command-buffers, images]
      steps: 20
      count: 12

  - name: generated/sequences/threads
    description: three threads share queues and read-only buffers, and make and release their own
    spec: OpenCL API 3.0, Multiple Host Threads
    probe: generated-sequences
    with:
      features: [threads, maps, launches, queues, events, lifetimes]
      steps: 90
      count: {smoke: 4, nightly: 40}

  - name: generated/sequences/devices
    description: buffers move between the two devices of a context
    spec: OpenCL API 3.0, Contexts, Migrating Memory Objects and Shared OpenCL Objects
    tier: nightly
    probe: generated-sequences
    with:
      features: [devices, host-pointers, rectangles, maps, migrations, launches, events, lifetimes]
      count: 40

  # Each seed takes the next of the nine commands that can be long.
  - name: generated/sequences/megabytes
    description: commands longer than 16 MiB, which drivers split into chunks, lose no byte
    spec: OpenCL API 3.0, Buffer Objects
    tier: nightly
    probe: generated-sequences
    with:
      features: [rectangles, maps, migrations, launches]
      size: 16MiB
      steps: 8
      count: 18

  # A long command costs seconds. The first five are a fill, a copy, a write, a read and a map.
  - name: generated/sequences/past-${at.name}
    description: lengths and offsets that need more than 31 or 32 bits reach the right bytes
    spec: OpenCL API 3.0, Buffer Objects
    tier: nightly
    tags: [large]
    timeout: 120s
    matrix:
      at:
        - {name: 2gib, size: 2GiB, count: 5}
        - {name: 4gib, size: 4GiB, count: 1}
    probe: generated-sequences
    with:
      features: [rectangles, maps, migrations]
      size: ${at.size}
      steps: 6
      count: {nightly: "${at.count}", exhaustive: 18}
      shrink_steps: 12

  - name: generated/sequences/svm-past-2gib
    description: shared virtual memory is filled and copied in lengths that need more than 31 bits
    spec: OpenCL API 3.0, Shared Virtual Memory
    tier: nightly
    tags: [large]
    timeout: 120s
    probe: generated-sequences
    with: {features: [svm, maps], size: 2GiB, steps: 6, count: {nightly: 1, exhaustive: 10}, shrink_steps: 12}

  - name: generated/sequences/leaks
    description: a sequence that releases all of its objects leaves nothing behind
    spec: OpenCL API 3.0, Retaining and Releasing Memory Objects
    tier: nightly
    probe: generated-sequences
    with:
      features: [host-pointers, rectangles, maps, migrations, lifetimes]
      size: 1KiB
      steps: 12
      leak_rounds: 20
      count: 6
      shrink_steps: 40
