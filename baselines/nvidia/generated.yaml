layers:
  - match: {family: nvidia, type: gpu, driver: ">=580"}
    known_failures:
      - case:
          - generated/found/short-last-slice/*
          - generated/sequences/buffers/seed-3
          - generated/sequences/buffers/seed-6
          - generated/sequences/buffers/seed-8
          - generated/sequences/buffers/seed-12
          - generated/sequences/buffers/seed-13
          - generated/sequences/buffers/seed-15
          - generated/sequences/buffers/seed-16
          - generated/sequences/buffers/seed-18
          - generated/sequences/buffers/seed-20
          - generated/sequences/buffers/seed-27
          - generated/sequences/buffers/seed-28
          - generated/sequences/buffers/seed-29
          - generated/sequences/buffers/seed-30
          - generated/sequences/buffers/seed-31
          - generated/sequences/buffers/seed-35
          - generated/sequences/buffers/seed-37
          - generated/sequences/buffers/seed-45
          - generated/sequences/buffers/seed-47
          - generated/sequences/buffers/seed-48
          - generated/sequences/buffers/seed-51
          - generated/sequences/buffers/seed-53
          - generated/sequences/buffers/seed-54
          - generated/sequences/buffers/seed-61
          - generated/sequences/buffers/seed-67
          - generated/sequences/buffers/seed-68
          - generated/sequences/buffers/seed-70
          - generated/sequences/buffers/seed-71
          - generated/sequences/buffers/seed-72
          - generated/sequences/buffers/seed-79
          - generated/sequences/buffers/seed-83
          - generated/sequences/buffers/seed-89
          - generated/sequences/buffers/seed-91
          - generated/sequences/buffers/seed-94
          - generated/sequences/sub-buffer-moves/seed-1
          - generated/sequences/sub-buffer-moves/seed-3
          - generated/sequences/megabytes/seed-5
          - generated/sequences/leaks/seed-5
          - generated/sequences/leaks/seed-6
        symptoms: clEnqueue*BufferRect/CL_INVALID_VALUE
        reason: >-
          A box is refused if its last slice ends past the buffer, though all of its bytes lie
          within. OpenCL API, Reading, Writing and Copying Buffer Objects: only a region out of
          bounds is invalid.
      - case:
          - generated/found/buffer-after-svm-argument
          - generated/sequences/svm/seed-1
          - generated/sequences/svm/seed-2
          - generated/sequences/svm/seed-4
          - generated/sequences/svm/seed-5
          - generated/sequences/svm/seed-7
          - generated/sequences/svm/seed-9
          - generated/sequences/svm/seed-11
          - generated/sequences/svm/seed-12
          - generated/sequences/svm/seed-13
          - generated/sequences/svm/seed-14
          - generated/sequences/svm/seed-15
          - generated/sequences/svm/seed-16
          - generated/sequences/svm/seed-17
          - generated/sequences/svm/seed-18
          - generated/sequences/svm/seed-20
          - generated/sequences/svm/seed-21
          - generated/sequences/svm/seed-22
          - generated/sequences/svm/seed-25
          - generated/sequences/svm/seed-26
          - generated/sequences/svm/seed-27
          - generated/sequences/svm/seed-30
          - generated/sequences/svm/seed-31
          - generated/sequences/svm/seed-33
          - generated/sequences/svm/seed-37
          - generated/sequences/svm/seed-44
          - generated/sequences/svm/seed-46
          - generated/sequences/svm/seed-47
          - generated/sequences/svm/seed-48
          - generated/sequences/svm/seed-49
          - generated/sequences/svm/seed-52
          - generated/sequences/svm/seed-53
          - generated/sequences/svm/seed-54
          - generated/sequences/svm/seed-56
          - generated/sequences/svm/seed-57
          - generated/sequences/svm/seed-58
          - generated/sequences/svm/seed-60
          - generated/sequences/svm/seed-19
          - generated/sequences/svm/seed-51
        symptoms:
          - "*/CL_INVALID_KERNEL_ARGS"
          - clWaitForEvents/CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST
          - clEnqueueSVMMap/CL_OUT_OF_RESOURCES
          - expect/event*
          - expect/svm*-null
          - values
        reason: >-
          A launch fails, and a later call reports it, if an argument that was a pointer into shared
          memory is set to a buffer. OpenCL API, Setting Kernel Arguments: the latest value counts.
      - case:
          - generated/found/image-fill-behind-user-event
          - generated/sequences/images/seed-30
          - generated/sequences/images/seed-31
          - generated/sequences/images/seed-38
        status: timeout
        symptoms: timeout/launch
        reason: >-
          clEnqueueFillImage waits for the events in its list, and so for ever behind a user event.
          OpenCL API, Filling Image Objects: it enqueues a command, and has no blocking form.
      - case:
          - generated/sequences/sub-buffer-moves/seed-2
          - generated/sequences/sub-buffer-moves/seed-5
          - generated/sequences/sub-buffer-moves/seed-8
          - generated/sequences/sub-buffer-moves/seed-10
          - generated/sequences/sub-buffer-moves/seed-11
        symptoms: [crash/launch, clEnqueueMigrateMemObjects/CL_INVALID_VALUE]
        reason: >-
          Migrating a sub-buffer crashes, or gives CL_INVALID_VALUE. OpenCL API, Migrating Memory
          Objects: any memory object can be migrated.
      - case: [generated/found/migration-behind-an-unmap, generated/sequences/buffers/seed-24]
        symptoms: values
        reason: >-
          A migration to the host that waits behind an unmap loses what was written through the
          mapping. OpenCL API, Migrating Memory Objects: the contents stay unless they are undefined.
      - case:
          - generated/found/constant-struct-after-int3
          - generated/found/table-of-three-vectors
          - generated/large/mixed/seed-1
        symptoms: values
        reason: >-
          In a constant struct or an initialised array, what follows a vector of three is read one
          element off. It has the size of four (OpenCL C, Alignment of Types).
      - case: generated/found/high-half-less-saturated
        symptoms: values
        reason: >-
          sub_sat gives 0 for a result of mul_hi that is 2^31 or more. It returns x - y, saturated
          (OpenCL C, Integer Functions).
      - case: generated/found/sum-beside-a-swizzle
        symptoms: values
        reason: >-
          A sum over nested loops comes out too small. Each statement of a loop runs in each of its
          rounds (C99 6.8.5).
      - case: generated/found/magnitude-as-float
        symptoms: values
        reason: >-
          abs of the least int is negative once it is converted. It returns the magnitude, in an
          unsigned type (OpenCL C, Integer Functions).
      - case: generated/found/saturated-twice
        symptoms: values
        reason: >-
          Two saturated conversions in a row act as one, and let a negative value through. Each
          clamps to its own type (OpenCL C, Out-of-Range Behavior and Saturated Conversions).
      - case: generated/found/doubled-vector-less-its-zeros
        symptoms: crash/build
        reason: >-
          The compiler crashes on valid operators of uint16. OpenCL API, Building Program
          Executables: valid source builds.
      - case: generated/found/calls-after-an-exchange-loop
        symptoms: [clEnqueueReadBuffer/CL_OUT_OF_RESOURCES, clFinish/CL_INVALID_COMMAND_QUEUE]
        reason: >-
          A kernel that calls functions after a loop of atomic_cmpxchg faults the device. All of its
          accesses are within its buffers (OpenCL C, Atomic Functions).
      - case: generated/large/pressure/seed-3
        symptoms: values
        reason: >-
          The product in mad_sat of long wraps. It returns a * b + c, saturated (OpenCL C, Integer
          Functions).
      - &early-finish
        case:
          - generated/found/finish-beside-another-queue
          - generated/sequences/buffers/seed-9
          - generated/sequences/threads/seed-27
        symptoms: [values, expect/event*, expect/status*]
        reason: >-
          With several queues, clFinish and blocking reads sometimes return before their command has
          ended. OpenCL API, Flush and Finish: it returns when every command has completed.
    known_flakes:
      - {<<: *early-finish, case: [generated/found/finish-beside-another-queue, generated/sequences/*]}
