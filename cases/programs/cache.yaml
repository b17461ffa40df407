# Each step changes one thing, and keeps every file's size and time.
cases:
  - name: programs/cache/edited-header
    description: the same source and options give a new kernel once a header has been edited
    spec: OpenCL API 3.0, Building Program Executables; Preprocessor Options
    probe: compile-cache
    with:
      steps:
        first: &first
          source: |
            #include "outer.h"
            kernel void k(global uint *out) { *out = OUTER + INNER + OPTION + 1000; }
          options: -I @(folder)/early -I @(folder)/late -D OPTION=100
          files:
            early/other.h: ""
            late/outer.h: "#include \"deep/inner.h\"\n#define OUTER 10\n"
            late/deep/inner.h: "#define INNER 1\n"
          writes: 1111
        nested-header: &nested
          files: {late/deep/inner.h: "#define INNER 2\n"}
          writes: 1112

  - name: programs/cache/one-header/${where.in}
    description: with a single folder and header, as most applications have, an edit counts too
    spec: OpenCL API 3.0, Building Program Executables; Preprocessor Options
    matrix: {where: [{in: process, tier: smoke}, {in: processes, tier: nightly}]}
    tier: ${where.tier}
    probe: compile-cache
    with:
      in: ${where.in}
      steps:
        first:
          source: |
            #include "n.h"
            kernel void k(global uint *out) { *out = N; }
          options: -I @(folder)
          files: {n.h: "#define N 1\n"}
          writes: 1
        edited: {files: {n.h: "#define N 2\n"}, writes: 2}

  - name: programs/cache/across-processes
    description: a cache that outlasts a process heeds a change of header, option or source
    spec: OpenCL API 3.0, Building Program Executables; Preprocessor Options
    tier: nightly
    probe: compile-cache
    with:
      in: processes
      steps:
        first: *first
        nested-header: *nested
        option:
          options: -I @(folder)/early -I @(folder)/late -D OPTION=200
          writes: 1212
        source:
          source: |
            #include "outer.h"
            kernel void k(global uint *out) { *out = OUTER + INNER + OPTION + 2000; }
          writes: 2212

  - name: programs/cache/in-one-process
    description: a cache heeds which header is found, the order of options, and the ends of long texts
    spec: OpenCL API 3.0, Building Program Executables; Compiler Options
    tier: nightly
    probe: compile-cache
    with:
      steps:
        first:
          source: |
            #define HEADER <value.h>
            #include HEADER
            #ifdef __FAST_RELAXED_MATH__
            #define FAST 10000
            #else
            #define FAST 0
            #endif
            enum { @(2000*filler_#, ) };
            kernel void k(global uint *out) { *out = VALUE + OPTION + FAST + 1000; }
          options: -I @(folder)/early -I @(folder)/late @(100*-D FILLER_#=# )-D OPTION=100
          files: {early/other.h: "", late/value.h: "@(1000*// filler #\n)#define VALUE 1\n"}
          writes: 1101
        end-of-header:
          files: {late/value.h: "@(1000*// filler #\n)#define VALUE 2\n"}
          writes: 1102
        new-header-in-front:
          files: {early/value.h: "#define VALUE 3\n"}
          writes: 1103
        order-of-folders:
          options: -I @(folder)/late -I @(folder)/early @(100*-D FILLER_#=# )-D OPTION=100
          writes: 1102
        end-of-options:
          options: -I @(folder)/late -I @(folder)/early @(100*-D FILLER_#=# )-D OPTION=200
          writes: 1202
        flag:
          options: -I @(folder)/late -I @(folder)/early @(100*-D FILLER_#=# )-D OPTION=200 -cl-fast-relaxed-math
          writes: 11202
        end-of-source:
          source: |
            #define HEADER <value.h>
            #include HEADER
            #ifdef __FAST_RELAXED_MATH__
            #define FAST 10000
            #else
            #define FAST 0
            #endif
            enum { @(2000*filler_#, ) };
            kernel void k(global uint *out) { *out = VALUE + OPTION + FAST + 2000; }
          writes: 12202

  - name: programs/cache/stages
    description: a cache heeds an embedded header, the objects of a link, and a source's later pieces
    spec: OpenCL API 3.0, Separate Compilation and Linking of Programs; Creating Program Objects
    tier: nightly
    requires: {opencl: 1.2}
    probe: calls
    with:
      let:
        x: buffer(uints(0))
      checks:
        embedded-header: |
          for (i, 2) {
            main = unbuilt("#include \"value.h\"\nkernel void k(global uint *x) { *x = 10 * *x + VALUE; }")
            clCompileProgram(main, 0, NULL, "", 1, [unbuilt(pick(i, "#define VALUE 2\n", "#define VALUE 1\n"))], ["value.h"], NULL, NULL)
            launch(queue, kernel(clLinkProgram(context, 0, NULL, "", 1, [main], NULL, NULL), "k", x), 1)
          }
          expect read(queue, x) == uints(12)
        linked-object: |
          main = compile("uint value(void); kernel void k(global uint *x) { *x = 10 * *x + value(); }", "")
          for (i, 2) {
            callee = compile(pick(i, "uint value(void) { return 2; }", "uint value(void) { return 1; }"), "")
            launch(queue, kernel(clLinkProgram(context, 0, NULL, "", 2, [main, callee], NULL, NULL), "k", x), 1)
          }
          expect read(queue, x) == uints(12)
        second-piece: |
          for (i, 2) {
            pieces = clCreateProgramWithSource(context, 2, ["kernel void k(global uint *x) { *x = 10 * *x + ", pick(i, "2; }", "1; }")], NULL)
            launch(queue, kernel(build(pieces, ""), "k", x), 1)
          }
          expect read(queue, x) == uints(12)
