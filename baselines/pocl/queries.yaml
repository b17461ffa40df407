layers:
  - match: {family: pocl, type: cpu, driver: ">=3.1"}
    known_failures:
      - case:
          - queries/claims/device-enqueue
          - queries/sizes/device/device-device-enqueue-capabilities
        symptoms: values
        reason: >-
          CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES has 4 bytes. OpenCL API, Querying Devices: it is a
          bit field of 8.
      - case: queries/macros/extensions/cl-khr-depth-images
        symptoms: values
        reason: >-
          The compiler defines the macro of an extension that the device does not list. OpenCL C,
          Extensions: a macro is defined only for a supported extension.
      - case: queries/macros/device/default-language
        symptoms: expect/seen-1-120
        reason: >-
          With no -cl-std, the language is OpenCL C 3.0. OpenCL API, Options Controlling the OpenCL
          C Version: it is the highest 1.x version.
      - case: queries/program/binary-size-before-build
        symptoms: clGetProgramInfo/CL_INVALID_PROGRAM
        reason: >-
          The binary sizes of an unbuilt program give CL_INVALID_PROGRAM. OpenCL API, Program Object
          Queries: a binary that is not available has size 0.
      - case: queries/kernel/attributes
        symptoms: expect/matches-attributed.cl_kernel_attributes
        reason: >-
          CL_KERNEL_ATTRIBUTES is rewritten, with __attribute__ and added spaces. OpenCL API, Kernel
          Object Queries: attributes are returned as they were declared inside the parentheses.
      - case: queries/event/task
        symptoms: expect/e.cl_event_command_type-cl_command_task
        reason: >-
          An event has another command's type. OpenCL API, Event Objects: each enqueue function has
          its own.

  - match: {family: pocl, type: cpu, driver: ">=3.1 <5"}
    known_failures:
      - case: queries/claims/atomic-scopes
        symptoms: expect/atomics-cl_device_atomic_scope_all_devices-has-f
        reason: >-
          The atomic capabilities have the all-devices scope, but the features do not. OpenCL API,
          OpenCL 3.0 Backwards Compatibility: the two must agree.
      - case: queries/program/before-build
        symptoms: clGetProgramBuildInfo/CL_INVALID_PROGRAM
        reason: >-
          The build log of an unbuilt program gives CL_INVALID_PROGRAM. OpenCL API, Program Object
          Queries: it is an empty string.

  - match: {family: pocl, type: cpu, driver: ">=5"}
    known_failures:
      - case: queries/claims/global-variables
        symptoms: expect/most-64-10
        reason: >-
          CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE is 64000. OpenCL API, Querying Devices: the minimum is
          64 KB.

  - match: {family: pocl, type: cpu, driver: ">=5 <7"}
    known_failures:
      - case: queries/kernel/local-memory
        symptoms: expect/with_local.cl_kernel_local_mem_size-1024
        reason: >-
          CL_KERNEL_LOCAL_MEM_SIZE leaves out the kernel's own local arrays. OpenCL API, Kernel
          Object Queries: it includes them.

  - match: {family: pocl, type: cpu, driver: ">=5 <6"}
    known_failures:
      - case: queries/claims/intermediate-languages-required
        symptoms: expect/has-listed
        reason: >-
          The device lists cl_khr_il_program, but not SPIR-V 1.0. OpenCL API, Querying Devices:
          SPIR-V is required where the extension is.
