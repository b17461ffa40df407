layers:
  - match: {family: pocl, type: cpu, driver: ">=3.1"}
    known_failures:
      - case: execution/failed-event/callback-gets-it
        symptoms: expect/status_seen-seen-0
        reason: >-
          The callback of a failed event is not called, or is told CL_COMPLETE. OpenCL API, Event
          Objects: it is called with the error.
      - case: execution/sub-devices/context-lists-them
        symptoms: expect/both.cl_context_num_devices-2
        reason: >-
          A context of two sub-devices lists one device. OpenCL API, Contexts: it lists those it was
          made with.

  - match: {family: pocl, type: cpu, driver: ">=3.1 <7"}
    known_failures:
      - case: execution/ordering/wait-for-events-of-1.1
        status: crash
        symptoms: crash/launch
        reason: >-
          clEnqueueWaitForEvents is missing: it fails or ends the process. OpenCL API, Markers,
          Barriers and Waiting for Events: a deprecated function must still work.
      - case: execution/failed-event-blocking-read
        status: timeout
        symptoms: timeout/launch
        reason: >-
          A blocking read that waits for a failed event hangs, succeeds or returns the event's
          status. OpenCL API, Reading, Writing and Copying Buffer Objects: it gives
          CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST.
      - case:
          - execution/work-items/past-last-dimension/constant/3d
          - execution/work-items/past-last-dimension/variable/3d
        symptoms: values
        reason: >-
          Past the last dimension, get_global_size is not 1, or the kernel cannot be made. OpenCL C,
          Work-Item Functions: sizes there are 1.
      - case: execution/callback-calls/user-event/release-itself
        status: crash
        symptoms: crash/launch
        reason: >-
          Releasing a user event in its own callback aborts. OpenCL API, Event Objects: a callback
          may make any call that does not block.

  - match: {family: pocl, type: cpu, driver: ">=7"}
    known_failures:
      - case: execution/ordering/wait-for-events-of-1.1
        symptoms: clEnqueueWaitForEvents/CL_INVALID_OPERATION
        reason: >-
          clEnqueueWaitForEvents is missing: it fails or ends the process. OpenCL API, Markers,
          Barriers and Waiting for Events: a deprecated function must still work.
      - case: execution/failed-event-blocking-read
        symptoms: clEnqueueReadBuffer/CL_SUCCESS
        reason: >-
          A blocking read that waits for a failed event hangs, succeeds or returns the event's
          status. OpenCL API, Reading, Writing and Copying Buffer Objects: it gives
          CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST.
