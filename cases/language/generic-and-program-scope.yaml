cases:
  - name: language/address-space/generic-uses/$use
    description: a generic pointer keeps its space through calls, memory, comparisons and builtins
    spec: OpenCL C 3.0, The Generic Address Space
    tier: nightly
    matrix: {use: [conversions, comparisons, stored, widths, structs, aliases, builtins, atomics]}
    requires: {features: [__opencl_c_generic_address_space]}
    file: language/address-space/generic-uses.cl
    options: -DUSE_$use
    global: [48]
    local: [24]
    args:
      - {name: wrong, buffer: uint, count: 48, expect: {fill: 0}}
      - {name: globals, buffer: int8, count: 48}
      - {name: turn, scalar: uint, value: 2}

  - name: language/address-space/program-scope-uses
    description: variables of every sort start as initialised, and each program has one copy of them
    spec: OpenCL C 3.0, Usage for Declaration Scopes and Variable Types; OpenCL API 3.0, Program Object Queries
    tier: nightly
    requires: {features: [__opencl_c_program_scope_global_variables]}
    file: language/address-space/program-scope-uses.cl
    probe: calls
    with:
      let:
        fresh: build(source, options)
        wrong: buffer(uints(1))
        three: buffer(uints(0, 0, 0))
      checks:
        initial-values: launch(queue, kernel(fresh, "initial", wrong), 1); expect read(queue, wrong) == uints(0)
        initial-pointers: launch(queue, kernel(fresh, "pointers", wrong), 1); expect read(queue, wrong) == uints(0)
        alignments: launch(queue, kernel(fresh, "alignments", wrong), 1); expect read(queue, wrong) == uints(0)
        shared-by-kernels-and-queues: |
          other = clCreateCommandQueue(context, device, 0); copied = buffer(49152)
          launch(queue, kernel(fresh, "fill", 2), 12288); clFinish(queue)
          launch(other, kernel(fresh, "fill", 3), 12288); clFinish(other)
          launch(queue, kernel(fresh, "copy", copied), 12288)
          expect read(queue, copied) == range(12288, 24576, 5)
        outlast-kernels: |
          for (i, 3) { serials = kernel(fresh, "serials", three); launch(queue, serials, 1); clFinish(queue); clReleaseKernel(serials) }
          expect read(queue, three) == uints(15, 2, 502)
        apart-between-programs: |
          launch(queue, kernel(fresh, "spoil", 1), 1); clFinish(queue)
          launch(queue, kernel(build(source, options), "initial", wrong), 1)
          expect read(queue, wrong) == uints(0)
          launch(queue, kernel(fresh, "initial", wrong), 1)
          expect read(queue, wrong) == uints(31)
        total-size: expect fresh.CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE >= 49152
        from-a-binary: |
          used = build("global uint n = 7; kernel void k(global uint *x) { *x = n++; }", options)
          launch(queue, kernel(used, "k", wrong), 1); clFinish(queue)
          saved = binary(used)
          loaded = build(clCreateProgramWithBinary(context, 1, [device], [size(saved)], [saved], NULL), options)
          launch(queue, kernel(loaded, "k", wrong), 1)
          expect read(queue, wrong) == uints(7)
        linked: |
          user = compile("extern global uint n; static global uint own = 100; void add(void); kernel void k(global uint *x) { add(); *x = n + own++; }", options)
          owner = compile("global uint n = 7; static global uint own = 1; void add(void) { n += own++; }", options)
          k = kernel(clLinkProgram(context, 0, NULL, "", 2, [user, owner], NULL, NULL), "k", wrong)
          for (i, 2) launch(queue, k, 1)
          expect read(queue, wrong) == uints(111)
