cases:
  - name: execution/out-of-order
    description: barriers, markers and events order the commands of an out-of-order queue
    spec: OpenCL API 3.0, Out-of-Order Execution of Kernels and Memory Object Commands; Markers, Barriers and Waiting for Events
    file: execution/steps.cl
    probe: calls
    with:
      let:
        loose: |
          require device.CL_DEVICE_QUEUE_PROPERTIES & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE
          clCreateCommandQueue(context, device, CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE)
        x: buffer(range(16, 0, 0))
        gate: clCreateUserEvent(context)
        # A launch that appends 1, held back by the gate.
        first: clEnqueueNDRangeKernel(loose, kernel(program, "append", x, 1), 1, NULL, [16], NULL, 1, [gate], &event); event
        append_2: kernel(program, "append", x, 2)
        # Opens the gate late, so that a command that does not wait gets ahead.
        outcome: clFlush(loose); pause(); clSetUserEventStatus(gate, CL_COMPLETE); clFinish(loose); read(loose, x)
      checks:
        event: clEnqueueNDRangeKernel(loose, append_2, 1, NULL, [16], NULL, 1, [first], NULL); expect outcome == range(16, 12, 0)
        barrier: first; clEnqueueBarrierWithWaitList(loose, 0, NULL, NULL); launch(loose, append_2, 16); expect outcome == range(16, 12, 0)
        barrier-with-list: clEnqueueBarrierWithWaitList(loose, 1, [first], NULL); launch(loose, append_2, 16); expect outcome == range(16, 12, 0)
        barrier-of-1.1: first; clEnqueueBarrier(loose); launch(loose, append_2, 16); expect outcome == range(16, 12, 0)
        marker: |
          first; clEnqueueMarkerWithWaitList(loose, 0, NULL, &marker)
          clEnqueueNDRangeKernel(loose, append_2, 1, NULL, [16], NULL, 1, [marker], NULL)
          expect outcome == range(16, 12, 0)

  - name: "execution/event-graph/${queues.name}"
    description: random commands ordered only by their data hazards give the result of running them one by one
    spec: OpenCL API 3.0, Execution Model; Event Objects
    tier: "${queues.tier}"
    file: execution/steps.cl
    matrix:
      queues:
        - {name: three-in-order, count: 3, out_of_order: false, tier: smoke}
        - {name: one-out-of-order, count: 1, out_of_order: true, tier: smoke}
        - {name: four-out-of-order, count: 4, out_of_order: true, tier: nightly}
    probe: event-graph
    with:
      queues: "${queues.count}"
      out_of_order: "${queues.out_of_order}"
      commands: 150
      graphs: {smoke: 2, nightly: 10, exhaustive: 100}

  - name: "execution/threads/sharing-${level.share}"
    description: host threads create objects, launch and read back at the same time
    spec: OpenCL API 3.0, appendix Multiple Host Threads
    tier: "${level.tier}"
    file: execution/steps.cl
    matrix:
      level:
        - {share: device, tier: nightly}
        - {share: context, tier: nightly}
        - {share: program, tier: smoke}
        - {share: queue, tier: nightly}
    probe: host-threads
    with:
      share: "${level.share}"
      threads: 4
      rounds: {smoke: 20, nightly: 100, exhaustive: 1000}

  - name: execution/sub-devices
    description: each partition that the device offers gives sub-devices that describe themselves and run kernels
    spec: OpenCL API 3.0, Partitioning a Device
    tier: nightly
    requires: {opencl: 1.2, limits: {max_compute_units: 2}}
    file: execution/steps.cl
    probe: calls
    with:
      let:
        units: device.CL_DEVICE_MAX_COMPUTE_UNITS
        equally: |
          require holds(device.CL_DEVICE_PARTITION_PROPERTIES, CL_DEVICE_PARTITION_EQUALLY)
          scheme = [CL_DEVICE_PARTITION_EQUALLY, units / 2, 0]
        parts: |
          n = uints(0)
          clCreateSubDevices(device, equally, 0, NULL, n)
          expect n[0] == units / (units / 2)
          made = words(n[0])
          clCreateSubDevices(device, equally, n[0], made, NULL)
          for (i, n[0]) own_device(made[i])
          made
      checks:
        equally: |
          for (i, count(parts)) expect parts[i].CL_DEVICE_MAX_COMPUTE_UNITS == units / 2 && parts[i].CL_DEVICE_PARENT_DEVICE == device
          expect parts[0].CL_DEVICE_PARTITION_TYPE == equally
        by-counts: |
          require holds(device.CL_DEVICE_PARTITION_PROPERTIES, CL_DEVICE_PARTITION_BY_COUNTS)
          made = words(2)
          clCreateSubDevices(device, [CL_DEVICE_PARTITION_BY_COUNTS, 1, units - 1, CL_DEVICE_PARTITION_BY_COUNTS_LIST_END, 0], 2, made, NULL)
          expect [own_device(made[0]).CL_DEVICE_MAX_COMPUTE_UNITS, own_device(made[1]).CL_DEVICE_MAX_COMPUTE_UNITS] == [1, units - 1]
        references: |
          before = parts[0].CL_DEVICE_REFERENCE_COUNT
          clRetainDevice(parts[0])
          expect parts[0].CL_DEVICE_REFERENCE_COUNT == before + 1
          clReleaseDevice(parts[0])
          expect parts[0].CL_DEVICE_REFERENCE_COUNT == before
        context-lists-them: |
          both = clCreateContext([CL_CONTEXT_PLATFORM, platform, 0], 2, parts, NULL, NULL)
          expect both.CL_CONTEXT_NUM_DEVICES == 2
          expect holds(both.CL_CONTEXT_DEVICES, parts[0]) && holds(both.CL_CONTEXT_DEVICES, parts[1])
        share-a-buffer: |
          both = clCreateContext([CL_CONTEXT_PLATFORM, platform, 0], 2, parts, NULL, NULL)
          built = clCreateProgramWithSource(both, 1, [source], NULL)
          clBuildProgram(built, 0, NULL, "", NULL, NULL)
          x = clCreateBuffer(both, CL_MEM_COPY_HOST_PTR, 64, range(16, 0, 0))
          here = clCreateCommandQueue(both, parts[0], 0)
          there = clCreateCommandQueue(both, parts[1], 0)
          clEnqueueNDRangeKernel(here, kernel(built, "append", x, 1), 1, NULL, [16], NULL, 0, NULL, &first)
          clFlush(here)
          clEnqueueNDRangeKernel(there, kernel(built, "append", x, 2), 1, NULL, [16], NULL, 1, [first], NULL)
          expect read(there, x) == range(16, 12, 0)

  - name: execution/native-kernel
    description: a host function runs as a command, with its own copy of the arguments and with the buffers' memory
    spec: OpenCL API 3.0, Executing Kernels
    tier: nightly
    probe: calls
    with:
      let:
        seen: require device.CL_DEVICE_EXECUTION_CAPABILITIES & CL_EXEC_NATIVE_KERNEL; recorder()
      checks:
        buffer: |
          x = buffer(range(16, 0, 2))
          arguments = [seen, x, 16]
          clEnqueueNativeKernel(queue, callback, arguments, size(arguments), 1, [x], [arguments + word], 0, NULL, &ran)
          expect read(queue, x) == range(16, 1, 2)
          expect calls(seen) == 1 && ran.CL_EVENT_COMMAND_TYPE == CL_COMMAND_NATIVE_KERNEL
        copies-its-arguments: |
          gate = clCreateUserEvent(context)
          arguments = [seen, NULL, 0]
          clEnqueueNativeKernel(queue, callback, arguments, size(arguments), 0, NULL, NULL, 1, [gate], NULL)
          store(arguments, 0, NULL)
          clFlush(queue); pause()
          expect calls(seen) == 0
          clSetUserEventStatus(gate, CL_COMPLETE); clFinish(queue)
          expect calls(seen) == 1

  - name: execution/device-enqueue
    description: kernels launch kernels, and the parent completes only after its children
    spec: OpenCL C 3.0, Enqueuing Kernels; OpenCL API 3.0, Command-Queues
    tier: nightly
    requires: {features: [__opencl_c_device_enqueue]}
    file: execution/device_enqueue.cl
    probe: calls
    with:
      shared:
        on_device: CL_QUEUE_ON_DEVICE | CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE | CL_QUEUE_PROFILING_ENABLE
        default_queue: clCreateCommandQueueWithProperties(context, device, ulongs(CL_QUEUE_PROPERTIES, on_device | CL_QUEUE_ON_DEVICE_DEFAULT, 0))
      let:
        x: default_queue; buffer(range(16, 0, 0))
        status: buffer(uints(99))
        outcome: expect read(queue, status) == uints(0); read(queue, x)
      checks:
        queue-queries: |
          expect default_queue.CL_QUEUE_SIZE == device.CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE
          if (version >= 210) expect queue.CL_QUEUE_DEVICE_DEFAULT == default_queue
        after-parent: launch(queue, kernel(program, "after_parent", x, status), 1); expect outcome == range(16, 12, 0)
        given-queue: launch(queue, kernel(program, "on_given_queue", x, status, default_queue), 1); expect outcome == range(16, 7, 0)
        event-order: launch(queue, kernel(program, "in_event_order", x, status), 1); expect outcome == range(16, 12, 0)
        grandchild: launch(queue, kernel(program, "grandchild", x, status), 1); expect outcome == range(16, 34, 0)
        local-memory: |
          launch(queue, kernel(program, "with_local_memory", x, status), 1)
          expect outcome == uints(3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12)
        more-dimensions: launch(queue, kernel(program, "more_dimensions", x, status), 1); expect outcome == range(16, 32, 0)
        block-queries: |
          launch(queue, kernel(program, "block_queries", x), 1)
          answers = read(queue, x)
          expect answers[0] >= 1 && answers[0] <= device.CL_DEVICE_MAX_WORK_GROUP_SIZE && answers[1] >= 1
        # In a program of its own, since AMD's compiler cannot link these.
        block-sub-group-queries: |
          require has(extensions, "cl_khr_subgroups")
          launch(queue, kernel(build(source, join(newest_std, " -DSUB_GROUPS")), "block_queries", x), 1)
          answers = read(queue, x)
          expect answers[2] == 1 && answers[3] >= 1
        profiling: |
          times = buffer(ulongs(-1, -1))
          launch(queue, kernel(program, "timed_child", x, status, times), 1)
          expect outcome == range(16, 5, 0)
          // From start to end, and from start to completion: both within 2^32 ns.
          halves = read(queue, times)
          expect halves[1] == 0 && halves[3] == 0 && halves[0] <= halves[2]
        replace-default: |
          require device.CL_DEVICE_MAX_ON_DEVICE_QUEUES > 1
          if (version >= 300) require device.CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES & CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT
          default_queue
          another = clCreateCommandQueueWithProperties(context, device, ulongs(CL_QUEUE_PROPERTIES, on_device, 0))
          clSetDefaultDeviceCommandQueue(context, device, another)
          expect queue.CL_QUEUE_DEVICE_DEFAULT == another
          clSetDefaultDeviceCommandQueue(context, device, default_queue)
