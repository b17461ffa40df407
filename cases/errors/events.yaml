cases:
  - name: errors/event
    description: invalid event calls give the specified code
    spec: OpenCL API 3.0, Event Objects; Profiling Operations on Memory Objects and Kernels
    probe: calls
    with:
      let: &events
        open: clCreateUserEvent(context)
        done: event = clCreateUserEvent(context); clSetUserEventStatus(event, CL_COMPLETE); event
        foreign: |
          event = clCreateUserEvent(clCreateContext([CL_CONTEXT_PLATFORM, platform, 0], 1, [device], NULL, NULL))
          clSetUserEventStatus(event, CL_COMPLETE)
          event
        memory: buffer(16)
        host: bytes(16)
        profiled: clCreateCommandQueue(context, device, CL_QUEUE_PROFILING_ENABLE)
        command: clEnqueueWriteBuffer(profiled, memory, CL_TRUE, 0, 16, host, 0, NULL, &event); clFinish(profiled); event
      checks:
        wait-for-none: clWaitForEvents(0, [done]) -> CL_INVALID_VALUE
        wait-null-list: clWaitForEvents(1, NULL) -> CL_INVALID_VALUE
        wait-null-event: clWaitForEvents(2, [done, NULL]) -> CL_INVALID_EVENT
        wait-two-contexts: clWaitForEvents(2, [done, foreign]) -> CL_INVALID_CONTEXT
        status-running: clSetUserEventStatus(open, CL_RUNNING) -> CL_INVALID_VALUE
        status-twice: clSetUserEventStatus(done, CL_COMPLETE) -> CL_INVALID_OPERATION
        status-of-command: clSetUserEventStatus(command, CL_COMPLETE) -> CL_INVALID_EVENT
        callback-null: clSetEventCallback(done, CL_COMPLETE, NULL, NULL) -> CL_INVALID_VALUE
        callback-when-queued: clSetEventCallback(done, CL_QUEUED, callback, recorder()) -> CL_INVALID_VALUE
        info-unknown: clGetEventInfo(done, 0x7fff, 16, host, NULL) -> CL_INVALID_VALUE
        marker-null-event: clEnqueueMarker(queue, NULL) -> CL_INVALID_VALUE
        profiling-unknown: clGetEventProfilingInfo(command, 0x7fff, 8, host, NULL) -> CL_INVALID_VALUE
        profiling-user-event: clGetEventProfilingInfo(done, CL_PROFILING_COMMAND_END, 8, host, NULL) -> CL_PROFILING_INFO_NOT_AVAILABLE
        profiling-before-completion: |
          clEnqueueWriteBuffer(profiled, memory, CL_FALSE, 0, 16, host, 1, [open], &held)
          clGetEventProfilingInfo(held, CL_PROFILING_COMMAND_END, 8, ulongs(0), NULL) -> CL_PROFILING_INFO_NOT_AVAILABLE
        timer-null-output: require platform.CL_PLATFORM_HOST_TIMER_RESOLUTION; clGetHostTimer(device, NULL) -> CL_INVALID_VALUE

  - name: "errors/wait-list/${list.name}"
    description: each kind of command refuses an invalid wait list
    spec: OpenCL API 3.0, the error lists of the clEnqueue functions
    tier: nightly
    file: errors/targets.cl
    matrix:
      list:
        - {name: count-without-list, arguments: "1, NULL", code: CL_INVALID_EVENT_WAIT_LIST}
        - {name: list-without-count, arguments: "0, [done]", code: CL_INVALID_EVENT_WAIT_LIST}
        - {name: null-event, arguments: "1, [NULL]", code: CL_INVALID_EVENT_WAIT_LIST}
        - {name: other-context, arguments: "1, [foreign]", code: CL_INVALID_CONTEXT}
    probe: calls
    with:
      let: *events
      checks:
        read: clEnqueueReadBuffer(queue, memory, CL_TRUE, 0, 16, host, ${list.arguments}, NULL) -> ${list.code}
        write: clEnqueueWriteBuffer(queue, memory, CL_TRUE, 0, 16, host, ${list.arguments}, NULL) -> ${list.code}
        copy: clEnqueueCopyBuffer(queue, memory, buffer(16), 0, 0, 16, ${list.arguments}, NULL) -> ${list.code}
        fill: clEnqueueFillBuffer(queue, memory, host, 4, 0, 16, ${list.arguments}, NULL) -> ${list.code}
        map: clEnqueueMapBuffer(queue, memory, CL_TRUE, CL_MAP_READ, 0, 16, ${list.arguments}, NULL) -> ${list.code}
        launch: clEnqueueNDRangeKernel(queue, kernel(program, "plain", memory, 0), 1, NULL, [1], NULL, ${list.arguments}, NULL) -> ${list.code}
        marker: clEnqueueMarkerWithWaitList(queue, ${list.arguments}, NULL) -> ${list.code}
        barrier: clEnqueueBarrierWithWaitList(queue, ${list.arguments}, NULL) -> ${list.code}
