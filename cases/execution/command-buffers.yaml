# What holds in every version of the extension. generated/sequences/command-buffers checks the data.
cases:
  - name: execution/command-buffer
    description: a command buffer keeps what was recorded, and runs only once it is finalized
    spec: cl_khr_command_buffer
    tier: nightly
    requires: {extensions: [cl_khr_command_buffer]}
    source: "kernel void add(global uint *x, uint amount) { x[get_global_id(0)] += amount; }"
    probe: calls
    with:
      let:
        x: buffer(range(4, 0, 1))
        k: kernel(program, "add", x, 10)
        open: |
          needed = ulongs(0)
          clGetDeviceInfo(device, CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR, 8, needed, NULL)
          require !needed[0]
          made = clCreateCommandBufferKHR(1, [queue], NULL)
          clCommandNDRangeKernelKHR(made, NULL, NULL, k, 1, NULL, [4], [1], 0, NULL, NULL, NULL)
          made
        ready: clFinalizeCommandBufferKHR(open); open
        released: clReleaseCommandBufferKHR(open)
      checks:
        recording-runs-nothing: ready; expect read(queue, x) == range(4, 0, 1); released
        runs-again: |
          for (i, 3) { clEnqueueCommandBufferKHR(0, NULL, ready, 0, NULL, NULL); clFinish(queue) }
          expect read(queue, x) == range(4, 30, 1); released
        keeps-arguments: |
          ready; clSetKernelArg(k, 1, 4, uints(500))
          clEnqueueCommandBufferKHR(0, NULL, ready, 0, NULL, NULL)
          expect read(queue, x) == range(4, 10, 1); released
        waits-for-event: |
          gate = clCreateUserEvent(context)
          clEnqueueCommandBufferKHR(0, NULL, ready, 1, [gate], &done); clFlush(queue); pause()
          expect done.CL_EVENT_COMMAND_EXECUTION_STATUS > CL_COMPLETE
          clSetUserEventStatus(gate, CL_COMPLETE); clWaitForEvents(1, [done])
          expect read(queue, x) == range(4, 10, 1); released
        released-while-pending: |
          gate = clCreateUserEvent(context)
          clEnqueueCommandBufferKHR(0, NULL, ready, 1, [gate], NULL); released
          clSetUserEventStatus(gate, CL_COMPLETE)
          expect read(queue, x) == range(4, 10, 1)
        event-type: |
          clEnqueueCommandBufferKHR(0, NULL, ready, 0, NULL, &done); clFinish(queue); released
          expect done.CL_EVENT_COMMAND_TYPE == CL_COMMAND_COMMAND_BUFFER_KHR
        describes-itself: |
          number = uints(9); queues = words(1)
          clGetCommandBufferInfoKHR(open, CL_COMMAND_BUFFER_STATE_KHR, 4, number, NULL)
          expect number[0] == CL_COMMAND_BUFFER_STATE_RECORDING_KHR
          clGetCommandBufferInfoKHR(ready, CL_COMMAND_BUFFER_STATE_KHR, 4, number, NULL)
          expect number[0] == CL_COMMAND_BUFFER_STATE_EXECUTABLE_KHR
          clGetCommandBufferInfoKHR(ready, CL_COMMAND_BUFFER_NUM_QUEUES_KHR, 4, number, NULL)
          expect number[0] == 1
          clGetCommandBufferInfoKHR(ready, CL_COMMAND_BUFFER_QUEUES_KHR, word, queues, NULL)
          expect queues[0] == queue; released
        not-finalized: clEnqueueCommandBufferKHR(0, NULL, open, 0, NULL, NULL) -> CL_INVALID_OPERATION; released
        records-after-finalize: |
          clCommandBarrierWithWaitListKHR(ready, NULL, NULL, 0, NULL, NULL, NULL) -> CL_INVALID_OPERATION
          released
        finalized-twice: |
          require extension_version("cl_khr_command_buffer") >= (9 << 12) + 1
          clFinalizeCommandBufferKHR(ready) -> CL_INVALID_OPERATION; released
        missing-sync-points: |
          clCommandBarrierWithWaitListKHR(open, NULL, NULL, 1, NULL, NULL, NULL) -> CL_INVALID_SYNC_POINT_WAIT_LIST_KHR
          released
