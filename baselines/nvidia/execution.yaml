layers:
  - match: {family: nvidia, type: gpu, driver: ">=580"}
    known_failures:
      - case: execution/failed-event-blocking-read
        symptoms: clEnqueueReadBuffer/undefined-code
        reason: >-
          A blocking read that waits for a failed event hangs, succeeds or returns the event's
          status. OpenCL API, Reading, Writing and Copying Buffer Objects: it gives
          CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST.
      - case: execution/failed-event/callback-gets-it
        symptoms: expect/status_seen-seen-0
        reason: >-
          The callback of a failed event is not called, or is told CL_COMPLETE. OpenCL API, Event
          Objects: it is called with the error.
      - case: execution/failed-event/wait-reports-it
        symptoms: clWaitForEvents/CL_SUCCESS
        reason: >-
          clWaitForEvents succeeds on a failed event. OpenCL API, Event Objects: it gives
          CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST.
      - case: execution/work-items/shapes/*-32-bits
        symptoms: values
        reason: >-
          Global IDs past 2^31 or 2^32 are cut to 32 bits. OpenCL API, Executing Kernels: offset
          plus size may reach the limit of size_t.
