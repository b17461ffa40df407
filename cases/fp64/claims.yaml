cases:
  - name: fp64/claims
    description: the extension, the feature, the configuration, the widths and the compiler agree on whether there are doubles
    spec: OpenCL API 3.0, Querying Devices; Required OpenCL Extensions; OpenCL C 3.0, Features
    file: fp64/macros.cl
    probe: calls
    with:
      shared:
        seen: |
          out = buffer(uints(0, 0))
          launch(queue, kernel(build(source, newest_std), "report", out), 1)
          read(queue, out)
      let:
        doubles: has(extensions, "cl_khr_fp64")
      checks:
        configuration: expect !!device.CL_DEVICE_DOUBLE_FP_CONFIG == doubles
        minimum-capabilities: |
          require doubles
          least = CL_FP_FMA | CL_FP_ROUND_TO_NEAREST | CL_FP_INF_NAN | CL_FP_DENORM
          if (version < 200) least = least | CL_FP_ROUND_TO_ZERO | CL_FP_ROUND_TO_INF
          expect device.CL_DEVICE_DOUBLE_FP_CONFIG & least == least
        preferred-width: expect !!device.CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE == doubles
        native-width: expect !!device.CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE == doubles
        feature: require version >= 300; expect has(features, "__opencl_c_fp64") == doubles
        extension-macro: expect seen[0] == doubles
        feature-macro: require version >= 300; expect seen[1] == doubles
        # From OpenCL C 1.2 on, doubles need no pragma.
        type: |
          require doubles && version >= 120
          out = buffer(uints(0))
          launch(queue, kernel(build("kernel void k(global uint *x) { double d = 0x1p40 + *x + 1; *x = sizeof d * 10 + (d - 0x1p40); }", ""), "k", out), 1)
          expect read(queue, out) == uints(81)
