layers:
  - match: {family: intel-cpu, type: cpu, driver: ">=2026.20"}
    known_failures:
      - case: execution/failed-event-blocking-read
        symptoms: clEnqueueReadBuffer/CL_SUCCESS
        reason: >-
          A blocking read that waits for a failed event hangs, succeeds or returns the event's
          status. OpenCL API, Reading, Writing and Copying Buffer Objects: it gives
          CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST.
      - case: execution/failed-event/ends-its-dependant
        symptoms: expect/held.cl_event_command_execution_status-0
        reason: >-
          A command that waited for a failed event reports CL_COMPLETE. OpenCL API, Event Objects:
          it is terminated, with a negative status.
      - case:
          - execution/work-items/shapes/1d-offset-past-32-bits
          - execution/work-items/shapes/1d-across-32-bits
        symptoms: values
        reason: >-
          Global IDs past 2^31 or 2^32 are cut to 32 bits. OpenCL API, Executing Kernels: offset
          plus size may reach the limit of size_t.
