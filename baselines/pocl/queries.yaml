layers:
  - match: {family: pocl, driver: ">=3.1"}
    known_failures:
      - case:
          - queries/claims/device-enqueue
          - queries/sizes/device/device-device-enqueue-capabilities
        reason: >-
          CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES has 4 bytes. It is a bit field of 8 (OpenCL API,
          Querying Devices).
      - case: queries/claims/atomic-scopes
        reason: >-
          The atomic capabilities have the all-devices scope, but the features do not. The two must
          agree (OpenCL API, OpenCL 3.0 Backwards Compatibility).
      - case: queries/macros/extensions/cl-khr-depth-images
        reason: >-
          The compiler defines the macro of an image extension that the device does not list. A
          macro is defined only for a supported extension (OpenCL C, Extensions).
      - case: queries/macros/device/default-language
        reason: >-
          With no -cl-std, the language is OpenCL C 3.0. It is the highest 1.x version (OpenCL API,
          Options Controlling the OpenCL C Version).
      - case: queries/program/before-build
        reason: >-
          The build log of an unbuilt program gives CL_INVALID_PROGRAM. It is an empty string
          (OpenCL API, Program Object Queries).
      - case: queries/program/binary-size-before-build
        reason: >-
          The binary sizes of an unbuilt program give CL_INVALID_PROGRAM. A binary that is not
          available has size 0 (OpenCL API, Program Object Queries).
      - case: queries/kernel/attributes
        reason: >-
          CL_KERNEL_ATTRIBUTES is rewritten, with __attribute__ and added spaces. Attributes are
          returned as they were declared inside the parentheses (OpenCL API, Kernel Object Queries).
      - case: queries/event/task
        reason: >-
          An event has another command's type. Each enqueue function has its own (OpenCL API, Event
          Objects).
