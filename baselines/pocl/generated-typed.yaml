layers:
  - match: {family: pocl, type: cpu, driver: ">=5 <7"}
    known_failures:
      - case: [generated/found/lone-work-item-sub-group, "generated/sharing/sub-groups/seed-?"]
        status: crash
        symptoms: crash/launch
        reason: >-
          With one work-item in the group, a sub-group function leaves __pocl_work_group_alloca
          undefined, and the launch aborts. A group may have one work-item (OpenCL API, Executing
          Kernels).

  - match: {family: pocl, type: cpu, driver: ">=7.1"}
    known_failures:
      - case:
          - generated/found/unrolled-loop/items-1
          - generated/unrolling/scalars/seed-1
          - generated/unrolling/scalars/seed-3
          - generated/unrolling/scalars/seed-6
          - generated/unrolling/scalars/seed-7
          - generated/unrolling/vectors/seed-5
          - generated/unrolling/vectors/seed-8
          - generated/unrolling/vectors/seed-9
          - generated/large/mixed/seed-1
        symptoms: values
        reason: >-
          With one work-item in the group, statements in or around an unrolled loop run too often.
          A pragma does not change what a loop does (C99 6.8.5, Iteration statements).
      - case: [generated/found/unrolled-loop/local-array, generated/unrolling/attributes/seed-2]
        symptoms: [values, overrun]
        reason: >-
          The first work-item's store before an unrolled loop over a local array is lost, or goes
          outside the buffer. A pragma does not change what a kernel does (C99 6.8.5, Iteration
          statements).
      - case: generated/found/saturated-constant-vector
        symptoms: nothing-written
        reason: >-
          The store of a saturated negative vector that the compiler can see is dropped. It gives
          zeros (OpenCL C, Out-of-Range Behavior and Saturated Conversions).
      - case: generated/found/struct-copied-from-local
        symptoms: values
        reason: >-
          A struct that is copied from local memory does not have the members that were just stored
          there (C99 6.5.16.1, Simple assignment).

  - match: {family: pocl, type: cpu, driver: ">=3.1"}
    known_failures:
      - case:
          - generated/found/magnitude-of-the-least-int
          - generated/found/magnitude-as-float
          - generated/found/distance-of-constants
        symptoms: [values, nothing-written]
        reason: >-
          The optimiser takes abs and abs_diff to overflow like signed arithmetic. They return the
          magnitude, in an unsigned type (OpenCL C, Integer Functions).
