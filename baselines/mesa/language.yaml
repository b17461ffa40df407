layers:
  - match: {family: rusticl, type: cpu, driver: ">=22.3"}
    known_failures:
      - case: [language/printf/printf-vectors, language/printf/integer-vectors]
        symptoms: printf
        reason: >-
          printf prints other values than a short vector's elements. The vector specifier prints
          each element in turn (OpenCL C, printf Format String).
      - case: language/address-space/constant-pointer
        status: crash
        symptoms: crash/build
        reason: >-
          Making a kernel panics when a constant starts as the address of another. An address constant
          is a valid initialiser (OpenCL C, Initialization; C99 6.6).
  - match: {family: rusticl, type: cpu, driver: ">=22.3 <25"}
    known_failures:
      - case: language/conversion/convert-uint-sat-nan
        symptoms: values
        reason: >-
          convert_uint_sat(NaN) returns 0xffffffff. NaN converts to 0 (OpenCL C, Out-of-Range
          Behavior and Saturated Conversions).
      - case: language/printf/text
        symptoms: printf
        reason: printf prints %% as it stands. It prints one % (OpenCL C, printf Format String).
      - case: [language/struct/by-value, language/struct/across-address-spaces]
        symptoms: values
        reason: >-
          A function that changes its struct parameter changes the caller's struct. A parameter is a
          copy of the argument (C99 6.5.2.2).
      - case: language/struct/kernel-argument
        status: crash
        symptoms: crash/launch
        reason: >-
          The launch segfaults when a kernel takes a struct by value. Structs are valid arguments
          (OpenCL API, Setting Kernel Arguments).
      - case: language/attribute/aligned-variables
        symptoms: values
        reason: >-
          A local array with aligned(64) starts 3 bytes past such an address. The attribute sets a
          minimum alignment (OpenCL C, Specifying Attributes of Variables).
  - match: {family: rusticl, type: cpu, driver: ">=25"}
    known_failures:
      - case: language/sub-group/arithmetic/*
        symptoms: values
        reason: >-
          A sub-group that is not full counts its idle lanes. OpenCL C, Sub-Group Functions: they
          work on the work-items of the sub-group, and get_sub_group_size gives their number.
      - case: language/initialisers/private
        symptoms: values
        reason: >-
          A private struct's vector that is initialised from one scalar holds zeros. Each lane takes
          the scalar (OpenCL C, Vector Literals).
