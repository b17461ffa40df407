# A callback may make any call that does not block, build, or create a context or queue.
cases:
  - name: execution/callback-calls/${of.name}
    description: a callback of ${of.what} releases objects, completes events and enqueues commands
    spec: OpenCL API 3.0, Event Objects and Retaining and Releasing Memory Objects
    tier: ${of.tier}
    requires: {opencl: 1.2}
    timeout: 5s
    matrix:
      of:
        - name: user-event
          tier: smoke
          what: a user event
          subject: gate
          of_an_event: 1
          start: clSetEventCallback(subject, CL_COMPLETE, callback, seen); clSetUserEventStatus(gate, CL_COMPLETE)
        - name: command
          tier: smoke
          what: a command
          subject: clEnqueueWriteBuffer(queue, buffer(64), CL_FALSE, 0, 64, bytes(64), 1, [gate], &event); event
          of_an_event: 1
          start: clSetEventCallback(subject, CL_COMPLETE, callback, seen); clSetUserEventStatus(gate, CL_COMPLETE); clFlush(queue)
        - name: finished-command
          tier: nightly
          what: a command that has ended
          subject: clEnqueueWriteBuffer(queue, buffer(64), CL_TRUE, 0, 64, bytes(64), 0, NULL, &event); event
          of_an_event: 1
          start: clSetEventCallback(subject, CL_COMPLETE, callback, seen)
        - name: destructor
          tier: nightly
          what: a buffer's destructor
          subject: buffer(64)
          of_an_event: 0
          start: clSetMemObjectDestructorCallback(subject, callback, seen); clReleaseMemObject(subject)
    probe: calls
    with:
      let:
        gate: clCreateUserEvent(context)
        seen: recorder()
        subject: ${of.subject}
        of_an_event: ${of.of_an_event}
        called: ${of.start}; expect await(seen) == 1
        x: buffer(uints(1, 2))
        other: clCreateCommandQueue(context, device, 0)
      checks:
        release-itself: require of_an_event; call_within(seen, "clReleaseEvent", subject); called
        release-buffer: |
          gone = recorder()
          clSetMemObjectDestructorCallback(x, callback, gone)
          call_within(seen, "clReleaseMemObject", x); called
          expect await(gone) == 1
        complete-event: |
          next = clCreateUserEvent(context)
          clEnqueueWriteBuffer(other, x, CL_FALSE, 0, 8, uints(3, 4), 1, [next], NULL)
          call_within(seen, "clSetUserEventStatus", next, CL_COMPLETE); called
          expect read(other, x) == uints(3, 4)
        enqueue-on-its-queue: |
          call_within(seen, "clEnqueueWriteBuffer", queue, x, CL_FALSE, 0, 8, uints(5, 6), 0, NULL, NULL); called
          expect read(queue, x) == uints(5, 6)
        enqueue-on-another-queue: |
          call_within(seen, "clEnqueueFillBuffer", other, x, uints(7), 4, 0, 8, 0, NULL, NULL); called
          expect read(other, x) == uints(7, 7)
        flush: call_within(seen, "clFlush", queue); called
        query: |
          status = uints(9)
          call_within(seen, "clGetEventInfo", gate, CL_EVENT_COMMAND_TYPE, 4, status, NULL); called
          expect status[0] == CL_COMMAND_USER
