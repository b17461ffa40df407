layers:
  - match: {family: rusticl, type: cpu, driver: ">=22.3"}
    known_failures:
      - case:
          - generated/found/adding-zero
          - generated/large/pressure/seed-4
          - generated/large/mixed/seed-1
        symptoms: [values, nothing-written]
        reason: >-
          Adding a zero that the compiler can see leaves -0 as it is. The sum of -0 and +0 is +0
          unless -cl-no-signed-zeros is given (OpenCL C, Edge Case Behavior).
      - case: generated/large/pressure/seed-3
        symptoms: values
        reason: >-
          mad_sat of long saturates results that fit. It returns a * b + c, saturated (OpenCL C,
          Integer Functions).
      - case: [generated/found/packed-struct-in-local, generated/pointers/named-spaces/seed-8]
        symptoms: values
        reason: >-
          The vectors of a packed struct in local memory overwrite each other. Members do not
          overlap (OpenCL C, Specifying Attributes of Types).

  - match: {family: rusticl, type: cpu, driver: ">=22.3 <25"}
    known_failures:
      - case: generated/found/struct-by-value
        symptoms: values
        reason: >-
          A struct that is passed by value is not copied, so it shows stores to the original. A
          parameter takes the argument's value (C99 6.5.2.2, Function calls).
      - case:
          - generated/found/eight-byte-initialiser
          - generated/found/helpers-and-volatile-vector
          - generated/pointers/named-spaces/seed-10
          - generated/unrolling/vectors/seed-6
          - generated/unrolling/attributes/seed-3
          - generated/unrolling/attributes/seed-5
        status: crash
        symptoms: crash/build
        reason: >-
          Making the kernel segfaults on some initialised private arrays, such as one of eight
          chars. They are valid (C99 6.7.8, Initialization).

  - match: {family: rusticl, type: cpu, driver: ">=25"}
    known_failures:
      - case:
          - generated/found/saturated-constant
          - generated/found/saturated-constant-vector
          - generated/types/floats/seed-10
        symptoms: values
        reason: >-
          convert_uchar_sat of a negative float that the compiler can see wraps: -11.25f gives 245.
          It gives 0 (OpenCL C, Out-of-Range Behavior and Saturated Conversions).
      - case:
          - generated/found/lone-work-item-sub-group
          - generated/sharing/sub-groups/seed-3
          - generated/sharing/sub-groups/seed-4
        symptoms: values
        reason: >-
          get_sub_group_size gives 8 in a sub-group that is not full. It gives the number of its
          work-items (OpenCL C, Work-Item Functions).
