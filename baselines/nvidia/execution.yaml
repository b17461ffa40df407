layers:
  - match: {family: nvidia, driver: ">=580"}
    known_failures:
      - case: execution/failed-event/callback-gets-it
        reason: >-
          The callback of a failed event is not called, or is told CL_COMPLETE. It is called with
          the error (OpenCL API, Event Objects).
      - case: execution/failed-event/wait-reports-it
        reason: >-
          clWaitForEvents succeeds on a failed event. It gives
          CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST (OpenCL API, Event Objects).
      - case: execution/work-items/shapes/*-32-bits
        reason: >-
          Global IDs past 2^31 or 2^32 are cut to 32 bits. Offset plus size may reach the limit of
          size_t (OpenCL API, Executing Kernels).
