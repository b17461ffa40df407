# Programs of the suite that a GPU compiler refuses, although the case is right: on which targets, of
# which cases, a part of the log, and why.
refused:
  - targets: [skl, dg2-g10, pvc]
    cases: [programs/link]
    says: "InvalidArraySize: Array size must be at least 1"
    reason: >-
      The SPIR-V writer cannot translate `extern constant uint table[];`. An array of unknown size may
      be declared (C99, 6.7.5.2), and OpenCL C does not forbid it.
  - targets: [skl, pvc]
    cases: [language/barrier/live-values/double2]
    says: "exit -6"
    reason: >-
      The compiler aborts on fma of a double2 around a barrier. It builds the same source for double,
      and for double2 with -cl-opt-disable.
  - targets: [skl, dg2-g10, pvc]
    cases: [programs/options/language-1.1]
    says: "error: unknown type name 'intel_sub_group_avc"
    reason: >-
      The compiler's own header does not compile as OpenCL C 1.1, which every OpenCL 3.0 device must
      offer (OpenCL API, CL_DEVICE_OPENCL_C_ALL_VERSIONS).
  - targets: [gfx1100, gfx90a, gfx942]
    cases: [execution/device-enqueue]
    says: "undefined symbol: __get_kernel_sub_group_count_for_ndrange_impl"
    reason: >-
      The device libraries lack the sub-group queries of blocks, which cl_khr_subgroups adds to OpenCL
      C 2.0.
  - targets: &all [skl, dg2-g10, pvc, gfx1100, gfx90a, gfx942]
    cases: [programs/build]
    says: "use of undeclared identifier 'undeclared'"
    reason: The case wants this build to fail.
  - targets: *all
    cases: [programs/build]
    says: "error: stop"
    reason: The case wants this build to fail.
