layers:
  - match: {family: intel-cpu, type: cpu, driver: ">=2022"}
    known_failures:
      - case:
          - generated/types/integer-ranges/seed-1
          - generated/types/integer-ranges/seed-3
          - generated/types/integer-ranges/seed-4
          - generated/types/vector-ranges/seed-5
          - generated/types/floats/seed-9
          - generated/idioms/words/seed-5
          - generated/large/pressure/seed-3
        symptoms: values
        reason: &mad-sat >-
          Once the kernel is vectorised, mad_sat saturates results that fit and wraps ones that do
          not. It returns a * b + c, saturated (OpenCL C, Integer Functions).
      - case: generated/found/vector-of-3-by-pointer
        symptoms: values
        reason: >-
          Once the kernel is vectorised, a function that is not inlined reads the wrong place
          through a pointer to a private int3 (C99 6.5.3.2, Address and indirection operators).

  - match: {family: intel-cpu, type: cpu, driver: ">=2026"}
    known_failures:
      - {case: generated/pointers/generic/seed-6, symptoms: values, reason: *mad-sat}
      - case: generated/found/sum-in-order
        symptoms: values
        reason: >-
          The additions of a loop are regrouped, which changes how they round. Only
          -cl-unsafe-math-optimizations allows that (OpenCL API, Optimization Options).

  - match: {family: intel-cpu, type: cpu, driver: ">=2025 <2026"}
    known_failures:
      - case: [generated/found/helpers-and-volatile-vector, generated/pointers/named-spaces/seed-10]
        status: crash
        symptoms: crash/build
        reason: >-
          The compiler segfaults on nested helpers that work on a volatile vector, beside stores to
          a local array of structs. The kernel is valid OpenCL C 1.2.
