layers:
  - match: {family: pocl, driver: ">=3.1"}
    known_failures:
      - case: execution/ordering/wait-for-events-of-1.1
        status: crash
        reason: >-
          clEnqueueWaitForEvents is missing: it fails or ends the process. A deprecated function
          must still work (OpenCL API, Markers, Barriers and Waiting for Events).
      - case: execution/failed-event-blocking-read
        status: timeout
        reason: >-
          A blocking read that waits for a failed event hangs, succeeds or returns the event's
          status. It gives CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST (OpenCL API, Reading,
          Writing and Copying Buffer Objects).
      - case: execution/failed-event/callback-gets-it
        reason: >-
          The callback of a failed event is not called, or is told CL_COMPLETE. It is called with
          the error (OpenCL API, Event Objects).
      - case: execution/sub-devices/context-lists-them
        reason: >-
          A context of two sub-devices lists one device. It lists those it was made with (OpenCL
          API, Contexts).
      - case:
          - execution/work-items/past-last-dimension/constant/3d
          - execution/work-items/past-last-dimension/variable/3d
        reason: >-
          Past the last dimension, get_global_size is not 1, or the kernel cannot be made. Sizes
          there are 1 (OpenCL C, Work-Item Functions).
