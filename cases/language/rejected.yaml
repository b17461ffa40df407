# Programs that break a rule of the language. Each row is the one wrong line of a program that
# builds without it, as language/reject/control shows.
cases:
  - &statements
    name: language/reject/${wrong.name}
    description: a kernel with an illegal statement does not build
    spec: OpenCL C 3.0, ${wrong.section}
    tier: nightly
    matrix:
      wrong:
        - {name: vector-cast, section: Explicit Casts, line: "f4 = (float4)i4;"}
        - {name: vector-conversion, section: Implicit Conversions, line: "f4 = i4;"}
        - {name: short-literal, section: Vector Literals, line: "f4 = (float4)(1.0f, 2.0f);"}
        - {name: lane-out-of-range, section: Vector Components, line: "f2.z = 1.0f;"}
        - {name: lane-stored-twice, section: Vector Components, line: "f4.xx = f2;"}
        - {name: mixed-lane-names, section: Vector Components, line: "f4 = f4.x12w;"}
        - {name: address-of-lane, section: Vector Components, line: "float *p = &f4.x;"}
        - name: reinterpret-other-size
          section: Reinterpreting Types Using as_type() and as_typen()
          line: f4 = as_float4(f2);
        - name: scalar-of-higher-rank
          section: Usual Arithmetic Conversions
          line: i4 = i4 + 1.5f;
        - {name: store-to-constant, section: Address Space Qualifiers, line: "*table = 1;"}
        - name: global-to-local-pointer
          section: Address Space Conversions
          line: local int *p = out;
        - {name: initialised-local, section: Initialization, line: "local int x = 1;"}
        - name: local-in-inner-block
          section: Usage for Declaration Scopes and Variable Types
          line: "if (*out) { local int x; }"
        - {name: variable-length-array, section: Restrictions, line: "int a[*table + *out];"}
        - {name: undeclared-function, section: Restrictions, line: "*out = undeclared(1);"}
    source: |
      kernel void k(global int *out, constant int *table, float2 f2, float4 f4, int4 i4) {
        ${wrong.line}
      }
    expect_build: failure

  - <<: *statements
    description: a program with an illegal declaration does not build
    matrix:
      wrong:
        - {name: bit-field, section: Restrictions, line: "struct s { int a : 3; };"}
        - {name: function-pointer, section: Restrictions, line: "void f(int (*g)(int)) {}"}
        - {name: variadic-function, section: Restrictions, line: "void f(int n, ...) {}"}
        - {name: kernel-returns-value, section: Restrictions, line: "kernel int f() { return 1; }"}
        - {name: bool-argument, section: Restrictions, line: "kernel void f(bool b) {}"}
        - {name: size-t-argument, section: Restrictions, line: "kernel void f(size_t n) {}"}
        - {name: event-argument, section: Restrictions, line: "kernel void f(event_t e) {}"}
        - name: private-pointer-argument
          section: Usage for Declaration Scopes and Variable Types
          line: kernel void f(int *p) {}
        - {name: uninitialised-constant, section: Initialization, line: "constant int c;"}
    source: |
      ${wrong.line}
      kernel void k(global int *out, constant int *table, float2 f2, float4 f4, int4 i4) {}

  - name: language/reject/control
    description: the program that the other cases spoil builds as it is
    spec: OpenCL C 3.0, Function Qualifiers
    tier: nightly
    source: |
      kernel void k(global int *out, constant int *table, float2 f2, float4 f4, int4 i4) {}
    expect_build: success

  - name: language/reject/error-directive
    description: "#error stops the build, and its text reaches the build log"
    spec: C99 6.10.5, Error directive
    source: |
      #error stopped_on_purpose
      kernel void k(global int *out) { *out = 1; }
    expect_build: failure
    expect_log: stopped_on_purpose

  - name: language/reject/global-variable-in-1.2
    description: OpenCL C 1.2 allows only constant variables at program scope
    spec: OpenCL C 3.0, Usage for Declaration Scopes and Variable Types
    tier: nightly
    requires: {opencl_c: "1.2"}
    source: |
      global int counter = 1;
      kernel void k(global int *out) { *out = counter; }
    options: -cl-std=CL1.2
    expect_build: failure
