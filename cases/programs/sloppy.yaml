# Source that the specification does not allow or does not mention, but that applications ship because
# compilers took it. A refusal fails nothing, and blocks where the old driver took the program.
cases:
  - name: programs/sloppy
    description: sloppy source that the old driver built with default options still builds
    probe: builds
    with:
      optional: true
      programs:
        pointer/vector-for-scalar: void @g(float *p) {} void @f(float2 *p) { @g(p); }
        pointer/scalar-for-vector: void @f(global float *p) { global float4 *q = p; *q = 0; }
        pointer/other-width: void @g(global float4 *p) {} void @f(global float2 *p) { @g(p); }
        pointer/other-element: void @f(local float *p) { local int *q = p; *q = 0; }
        pointer/other-sign: void @g(uint *p) {} void @f(int *p) { @g(p); }
        pointer/char-sign: void @f(global uchar *p) { global char *q = p; *q = 0; }
        pointer/other-size: void @g(ulong *p) {} void @f(uint *p) { @g(p); }
        pointer/other-struct: "struct @a { int x; }; struct @b { int x; }; void @f(struct @a *p) { struct @b *q = p; }"
        pointer/struct-for-words: "typedef struct { uint w[4]; } @t; void @g(uint *p) {} void @f(@t *p) { @g(p); }"
        pointer/address-of-array: "void @g(int *p) {} void @f(void) { int a[4]; @g(&a); }"
        pointer/rows-for-elements: "void @g(float *p) {} void @f(void) { float a[4][4]; @g(a); }"
        pointer/rows-of-other-length: "void @g(int a[][8]) {} void @f(void) { int a[4][4]; @g(a); }"
        pointer/other-depth: void @f(int **p) { int *q = p; }
        pointer/returned: global int *@f(global float *p) { return p; }
        pointer/compared-with-other: int @f(global int *p, global float *q) { return p == q; }
        pointer/either-of-two: "global void *@f(global int *p, global float *q, int c) { return c ? p : q; }"
        pointer/from-integer: void @f(ulong x) { global int *p = x; *p = 0; }
        pointer/to-integer: ulong @f(global int *p) { return p; }
        pointer/to-narrow-integer: uint @f(global int *p) { return (uint)p; }
        pointer/from-narrow-integer: global int *@f(uint x) { return (global int *)x; }
        pointer/passed-as-integer: void @g(size_t x) {} void @f(local int *p) { @g(p); }
        pointer/compared-with-integer: int @f(global int *p, int x) { return p == x || p > 0; }
        pointer/false-as-null: "global int *@f(int c) { return c ? false : '\\0'; }"
        pointer/null-macro: int @f(global int *p) { return p == NULL; }
        pointer/void-arithmetic: global void *@f(global void *p) { return p + 4 * sizeof(void); }
        pointer/to-vector-element: "float @f(float4 v, int i) { return ((float *)&v)[i]; }"
        pointer/punned: uint @f(float x) { return *(uint *)&x; }
        pointer/to-a-local-returned: int *@f(void) { int x = 0; return &x; }
        pointer/builtin-of-other-sign: float @f(float x) { uint e; return frexp(x, &e); }
        pointer/atomic-on-float: void @f(global float *p) { atomic_cmpxchg((global uint *)p, 0, 1); }

        qualifier/const-dropped: void @g(global int *p) {} void @f(global const int *p) { @g(p); }
        qualifier/volatile-dropped: void @f(local volatile int *p) { local int *q = p; }
        qualifier/const-gained-deep: void @g(const int **p) {} void @f(int **p) { @g(p); }
        qualifier/twice: void @f(const const int x, global global int *p) {}
        qualifier/const-and-constant: "__constant const int @a[] = {1}; const constant static int @b = 2;"
        qualifier/space-after-type: void @f(float global *p, int const __local *q) {}
        qualifier/private-parameter: kernel void @k(global int *x, private const int n, __private float f) { *x = n + f; }
        qualifier/on-result: const int @f(void) { return 1; }
        qualifier/restrict-spellings: void @f(global int *__restrict p, global int *__restrict__ q, global int *restrict r) {}
        qualifier/no-space-at-program-scope: "const int @a[] = {1, 2};"
        qualifier/static-const-at-program-scope: static const float @a = 1.0f;
        qualifier/global-for-unqualified: void @g(float *p) {} void @f(global float *p) { @g(p); }
        qualifier/cast-to-unqualified: "float @f(global float4 *p) { return ((float *)p)[1]; }"
        qualifier/constant-for-global: void @g(global const int *p) {} void @f(constant int *p) { @g(p); }
        qualifier/space-through-integer: global int *@f(constant int *p) { return (global int *)(size_t)p; }
        qualifier/string-as-char-pointer: void @f(void) { const char *s = "a"; }
        qualifier/string-as-array: 'char @f(int i) { char s[] = "abc"; return s[i]; }'
        qualifier/static-in-function: "int @f(int i) { static constant int t[] = {1, 2}; return t[i]; }"
        qualifier/constant-in-function: "int @f(int i) { constant int t[] = {1, 2}; return t[i]; }"
        qualifier/local-in-block: "kernel void @k(global int *x) { if (*x) { local int t[4]; t[0] = 1; *x = t[0]; } }"
        qualifier/access-on-buffer: void @f(__read_only global float *p, write_only global float *q) {}
        qualifier/register: int @f(register int x) { register int y = x; return y; }
        qualifier/sampler-without-constant: const sampler_t @s = CLK_ADDRESS_CLAMP | CLK_FILTER_NEAREST;
        qualifier/kernel-after-void: void kernel @k(global int *x) { *x = 1; }
        qualifier/extern-kernel: extern kernel void @k(global int *x) { *x = 1; }

        declaration/implicit-function: int @f(int x) { return @g(x); } int @g(int x) { return x; }
        declaration/implicit-int-result: "@f(int x) { return x; }"
        declaration/implicit-int-variable: int @f(void) { const x = 1; return x; }
        declaration/empty-parentheses: int @g(); int @g() { return 1; } int @f() { return @g(); }
        declaration/old-style: int @f(a, b) int a; int b; { return a + b; }
        declaration/unnamed-parameter: int @f(int x, float) { return x; }
        declaration/never-defined: void @g(int x); extern constant int @a;
        declaration/typedef-twice: typedef int @t; typedef int @t;
        declaration/typedef-of-builtin: typedef unsigned int uint; typedef unsigned char uchar;
        declaration/nothing: "int; typedef struct @s { int x; };"
        declaration/stray-semicolons: ";void @f(void) {};; struct @s { int x;; };"
        declaration/no-last-semicolon: "struct @s { int x; int y };"
        declaration/empty-struct: "struct @s {};"
        declaration/anonymous-members: "struct @s { union { int i; float f; }; struct { int j; }; }; int @f(struct @s s) { return s.i + s.j; }"
        declaration/zero-length-array: "struct @s { int n; int rest[0]; };"
        declaration/flexible-array: "struct @s { int n; int rest[]; };"
        declaration/bit-field: "struct @s { uint a : 3; };"
        declaration/size-from-const: "int @f(int i) { const int n = 4; int a[n * 2]; a[i] = 1; return a[0]; }"
        declaration/size-from-constant: "constant int @n = 4; int @f(int i) { int a[@n]; a[i] = 1; return a[0]; }"
        declaration/size-from-float: "int @f(int i) { int a[(int)(2.5f * 2)]; a[i] = 1; return a[0]; }"
        declaration/constant-from-constant: constant float @a = 2.0f; constant float @b = @a * 2;
        declaration/case-from-const: "int @f(int x) { const int one = 1; switch (x) { case one: return 2; } return 0; }"
        declaration/enum-beyond-int: "enum { @a = 0xFFFFFFFF, @b = 0x100000000, };"
        declaration/enum-ahead: "enum @e; enum @e { @a };"
        declaration/struct-in-parameters: void @f(struct @s *p) {}
        declaration/after-label: "int @f(int x) { switch (x) { case 1: int y = 2; return y; } return 0; }"
        declaration/label-at-end: "void @f(int x) { switch (x) { case 1: break; default: } }"
        declaration/names-of-cpp: int @f(int class, int new, int this, int template, int operator) { return class + new + this + template + operator; }
        declaration/names-of-opencl-2: int @f(int pipe) { return pipe; }
        declaration/name-generic: int @f(int generic) { return generic; }
        declaration/names-of-c23: int @f(int nullptr, int constexpr, int alignas, int static_assert) { return nullptr + constexpr + alignas + static_assert; }
        declaration/names-of-reserved-types: int @f(int quad, int complex, int imaginary) { return quad + complex + imaginary; }
        declaration/names-of-builtins: float @f(float min, float step, float length, float dot) { return min + step + length + dot; }
        declaration/own-function-of-later-name: int ctz(int x) { return x; } int work_group_all(int x) { return x; }
        declaration/own-function-of-c-name: void memcpy(uchar *to, const uchar *from, int n) { *to = *from; } int strlen(int x) { return x; }
        declaration/dollar-in-name: int @f(int a$b) { return a$b; }
        declaration/size-as-kernel-parameter: kernel void @k(global int *x, size_t n) { *x = n; }
        declaration/bool-as-kernel-parameter: kernel void @k(global int *x, bool b) { *x = b; }
        declaration/bool-in-kernel-struct: "typedef struct { bool b; int i; } @t; kernel void @k(global @t *x) { x->i = x->b; }"
        declaration/array-as-kernel-parameter: "kernel void @k(global int x[], constant int y[4]) { x[0] = y[1]; }"

        inline/without-static: inline int @g(int x) { return x + 1; } kernel void @k(global int *x) { *x = @g(*x); }
        inline/spellings: static __inline int @f(void) { return 1; } static __inline__ int @g(void) { return 1; } extern inline int @h(void) { return 1; }
        inline/kernel-calls-kernel: kernel void @j(global int *x) { *x = 1; } kernel void @k(global int *x) { @j(x); }

        initialiser/too-many: "constant int @a[2] = {1, 2, 3};"
        initialiser/no-inner-braces: "constant int @a[2][2] = {1, 2, 3, 4};"
        initialiser/empty: "int @f(int i) { int a[4] = {}; return a[i]; }"
        initialiser/braced-scalar: "int @f(void) { int a = {{1}}; return a; }"
        initialiser/braced-vector: "float4 @f(float x) { float4 v = {x, 1, 2, 3}; return v + (float4){0, 1, 2, x}; }"
        initialiser/short-braced-vector: "float4 @f(void) { float4 v = {0}; return v; }"
        initialiser/string-too-long: 'constant char @a[2] = "abcd";'
        initialiser/range: "constant int @a[8] = {[0 ... 7] = 1, [3] = 2};"
        initialiser/old-designator: "struct @s { int x; }; constant struct @s @a = {x: 1};"
        initialiser/absent-for-constant: "constant int @a[4];"
        initialiser/by-a-builtin: constant float @a = sqrt(2.0f);

        conversion/double-literals: float @f(float x) { return x * 0.5 + 1e-3; }
        conversion/double-literal-with-vector: float4 @f(float4 x) { return x * 0.5; }
        conversion/double-literal-to-builtin: float @f(float x) { return pow(x, 2.0) + fmax(x, 0.0); }
        conversion/double-literal-to-clamp: float @f(float x) { return clamp(x, 0.0, 1.0) + mix(x, 1.0, 0.5); }
        conversion/integer-to-builtin: float @f(float x) { return pow(x, 2) + max(x, 0.0f) + fmin(x, 1); }
        conversion/integer-to-sqrt: float @f(int x) { return sqrt(x); }
        conversion/mixed-signs-to-min: uint @f(uint x) { return min(x, 4); }
        conversion/size-to-min: int @f(int n) { return min(get_global_id(0), n); }
        conversion/size-to-mad24: int @f(int n) { return mad24(get_global_id(0), n, n); }
        conversion/float-to-abs: float @f(float x) { return abs(x); }
        conversion/integer-with-vector: float4 @f(float4 x, int n) { return x * n + 1; }
        conversion/int-with-narrow-vector: uchar4 @f(uchar4 x) { return x + 1; }
        conversion/vector-of-other-sign: uint4 @f(int4 x) { return x; }
        conversion/vector-cast: int4 @f(float4 x) { return (int4)x; }
        conversion/vector-without-type: float4 @f(void) { float4 v = (1.0f, 2.0f, 3.0f, 4.0f); return v; }
        conversion/constant-overflows: char @f(void) { int big = 2147483647 + 1; uchar c = 300; return 200 + big + c; }
        conversion/huge-literals: float @f(void) { return 1e39f + 1e-50f + 18446744073709551615; }
        conversion/float-to-integer: int @f(void) { int x = 1.5f; uint y = -1; return x + y + (int)1e20f; }
        conversion/other-enum: "enum @a { @x }; enum @b { @y }; enum @a @f(enum @b b) { return b == @x ? b : 7; }"

        statement/no-return: int @f(int x) { if (x) return 1; }
        statement/return-without-value: int @f(int x) { if (x) return; return 1; }
        statement/return-with-value: void @f(int x) { return x; }
        statement/return-of-void: void @g(void) {} void @f(void) { return @g(); }
        statement/uninitialised: int @f(void) { int x, y = y; return x + y; }
        statement/no-effect: void @f(int x) { x; x == 1; x = x; if (x); }
        statement/doubtful-conditions: int @f(int a, int b) { if (a = b) return !a & b == 1; return a && 2 || b << 1 + a; }
        statement/chained-comparison: int @f(int a, int b) { return 0 < a < b; }
        statement/unsequenced: "int @f(int *a, int i) { a[i] = i++; return i++ + i++; }"
        statement/constant-past-the-end: "int @f(void) { int a[4] = {0}; return a[4] + a[-1]; }"
        statement/division-by-zero: float @f(int x) { return x / 0 + 1.0f / 0.0f; }
        statement/shift-too-far: int @f(int x) { return (x << 32) + (x >> -1) + (-1 << 2); }
        statement/float-condition: "float @f(float x) { return x ? 1.0f : 2.0f; }"
        statement/goto-into-loop: "int @f(int x) { if (x) goto in; while (x < 9) { x++; in: x *= 2; } return x; }"
        statement/unused-recursion: "int @f(int x) { return x ? @f(x - 1) : 0; }"

        vector/subscript: "float @f(float4 v, int i) { v[1] = 0; return v[i]; }"
        vector/colour-names: float @f(float4 v) { return v.r + v.a + v.rgb.g; }
        vector/capital-index: float @f(float16 v) { return v.S0 + v.SA + v.sf; }
        vector/fourth-of-three: float @f(float3 v) { return v.hi.y + v.odd.x; }
        vector/address-of-element: void @f(float4 v) { float *p = &v.x; }
        vector/increment-of-float: float4 @f(float4 v, float x) { x++; v.x--; return v + x; }
        vector/swizzle-of-literal: float2 @f(float x) { return (float4)(x, 1, 2, 3).xy; }
        vector/scalar-condition: "float4 @f(float4 a, float4 b, int c) { return c ? a : b; }"

        gnu/statement-expression: "int @f(int x) { return ({ int y = x; y * y; }); }"
        gnu/typeof: int @f(int x) { __typeof__(x) y = x; return y; }
        gnu/case-range: "int @f(int x) { switch (x) { case 1 ... 5: return 1; } return 0; }"
        gnu/omitted-operand: "int @f(int x) { return x ?: 1; }"
        gnu/binary-literal: constant int @a = 0b101;
        gnu/builtins: int @f(int x) { return __builtin_expect(x, 0) + __builtin_clz(x) + __builtin_popcount(x) + __alignof__(x); }
        gnu/offsetof: "struct @s { int a, b; }; size_t @f(void) { return __builtin_offsetof(struct @s, b) + (size_t)&((struct @s *)0)->b; }"
        gnu/static-assert: _Static_assert(sizeof(int) == 4, "int");
        gnu/function-name: "int @f(void) { return sizeof(__func__) + sizeof(__FUNCTION__) + __COUNTER__; }"
        gnu/overloadable: int __attribute__((overloadable)) @f(int x) { return x; } float __attribute__((overloadable)) @f(float x) { return x; }
        gnu/inlining-attributes: __attribute__((always_inline)) int @f(void) { return 1; } __attribute__((noinline, unused, const)) int @g(void) { return 1; }
        gnu/unknown-attribute: __attribute__((num_simd_work_items(4), max_work_group_size(64))) kernel void @k(global int *x) { *x = 1; }
        gnu/misplaced-attribute: "__attribute__((packed)) struct @s { char c; int i; }; typedef int @t __attribute__((packed));"
        gnu/kernel-attribute-on-function: __attribute__((reqd_work_group_size(1, 1, 1))) void @f(void) {}
        gnu/unroll-hint-before-2: "void @f(int *x) { __attribute__((opencl_unroll_hint(2))) for (int i = 0; i < 4; i++) x[i] = 0; }"

        pragma/unknown: "#pragma ivdep\n#pragma warning(disable: 4996)\n#pragma region a\n#pragma endregion\n#pragma"
        pragma/openmp: "void @f(int *x) {\n#pragma omp parallel for\nfor (int i = 0; i < 4; i++) x[i] = 0; }"
        pragma/once: "#pragma once"
        pragma/unknown-extension: "#pragma OPENCL EXTENSION cl_amd_printf : enable\n#pragma OPENCL EXTENSION cl_none_such : enable"
        pragma/core-extension: "#pragma OPENCL EXTENSION cl_khr_byte_addressable_store : enable\n#pragma OPENCL EXTENSION cl_khr_global_int32_base_atomics : enable"
        pragma/malformed-extension: "#pragma OPENCL EXTENSION cl_khr_icd enable\n#pragma OPENCL EXTENSION cl_khr_icd : require\n#pragma OPENCL EXTENSION cl_khr_icd : enable;"
        pragma/contract: "#pragma OPENCL FP_CONTRACT on\n#pragma STDC FP_CONTRACT ON"
        pragma/contract-within-function: "float @f(float x) { x += 1;\n#pragma OPENCL FP_CONTRACT OFF\nreturn x * x + 1; }"
        pragma/unroll: "void @f(int *x, int n) {\n#pragma unroll\nfor (int i = 0; i < n; i++)\n#pragma unroll (2 * 2)\nwhile (x[i]--)\n#pragma nounroll\ndo n++; while (0); }"
        pragma/unroll-zero: "void @f(int *x) {\n#pragma unroll 0\nfor (int i = 0; i < 4; i++) x[i] = 0; }"
        pragma/unroll-by-macro: "#define @N 4\n#define @UNROLL _Pragma(\"unroll\")\nvoid @f(int *x) {\n#pragma unroll @N\nfor (int i = 0; i < 4; i++) @UNROLL for (int j = 0; j < 2; j++) x[i] = j; }"
        pragma/unroll-with-semicolon: "void @f(int *x) {\n#pragma unroll 2;\nfor (int i = 0; i < 4; i++) x[i] = 0; }"
        pragma/unroll-without-loop: "void @f(int *x) {\n#pragma unroll\nx[0] = 0; }"
        pragma/unroll-impossible: "kernel void @k(global int *x) {\n#pragma unroll\nfor (int i = 0; x[i]; i++) x[i + 1] += x[i]; }"
        pragma/pack: "#pragma pack(push, 1)\nstruct @s { char c; int i; };\n#pragma pack(pop)"
        pragma/message: "#pragma message(\"hello\")\n#warning it's only a warning"

        macro/redefined: "#define @A 1\n#define @A 2"
        macro/builtin-redefined: "#define M_PI_F 3.14159f\n#define FLT_MAX 3.4e38f\n#define NULL 0\n#undef M_SQRT2_F"
        macro/variadic: "#define @A(...) __VA_ARGS__\n#define @B(first, rest...) first, ##rest\n#define @C(a, ...) a\nconstant int @a[] = {@A(1, 2), @B(3), @C(4)};"
        macro/words-after-endif: "#ifdef @A and more\n#else @A\n#endif @A"
        macro/no-space-after-name: "#define @A-1\nconstant int @a = @A;"
        macro/defined-by-expansion: "#define @A defined(@B)\n#if @A || @C > 1\n#endif"
        macro/keyword: "#define inline static\ninline int @f(void) { return 1; }\n#undef inline"
        macro/pasting-no-token: "#define @A(v, m) v.##m\nfloat @f(float2 v) { return @A(v, x); }"
        macro/directive-in-arguments: "#define @A(x) x\nconstant int @a = @A(\n#if 1\n1\n#endif\n);"
        macro/prose-in-skipped-block: "#if 0\nit's \"not code\n#nonsense\n#endif"
        macro/line-markers: "#\n#ident \"v1\"\n#line 0"

        text/comment-in-comment: "/* a /* b */ // c \\\nstill a comment"
        text/space-after-backslash: "#define @A 1 \\  \n + 1\nconstant int @a = @A;"
        text/windows-line-ends: "#define @A 1 \\\r\n + 1\r\n// a\r\nconstant int @a = @A;\r\n"
        text/mac-line-ends: "// a\rconstant int @a = 1;\r#define @A 1\rconstant int @b = @a + @A;\r"
        text/form-feed: "\f\vconstant int @a = 1;"
        text/utf-8-comment: "// © Müller, 東京\n/* → */"
        text/latin-1-comment: "// @(xA9) M@(xFC)ller\n/* @(x93)a@(x94) */"
        text/latin-1-string: 'constant char @a[] = "caf@(xE9)";'
        text/no-break-space: "constant@(xC2)@(xA0)int @a = 1;"
        text/utf-8-name: constant float @π = 3.14f;
        text/odd-literals: "constant int @a = 'ab'; constant char @b[] = \"\\q\\e??!\";"
        text/float-suffix-on-integer: constant float @a = 1f;
        text/long-line: "constant int @a[] = {@(4000*#, )};"
        text/deep-nesting: "int @f(int x) { @(100*{) x++; @(100*}) return x; }"

  - name: programs/sloppy-files
    description: odd files, and source that bears on a whole program, still build if they did
    tier: nightly
    probe: builds
    with:
      optional: true
      programs:
        byte-order-mark: {alone: true, source: "@(xEF)@(xBB)@(xBF)kernel void k(global int *x) { *x = 1; }\n"}
        nul-within-length: {alone: true, source: "kernel void k(global int *x) { *x = 1; }\n@(x00)"}
        end-of-file-mark: {alone: true, source: "kernel void k(global int *x) { *x = 1; }\r\n@(x1A)"}
        last-line-open: {alone: true, source: "#if 1\nkernel void k(global int *x) { *x = 1; }\n#endif // a \\"}
        no-kernel: {alone: true, source: "int f(int x) { return x; }\n"}
        only-a-comment: {alone: true, source: "// nothing\n"}
        long-long: {alone: true, source: "kernel void k(global long *x) { unsigned long long y = *x; *x = y * y + 1LL; }\n"}
        double-without-pragma: kernel void @k(global double *x) { *x = sqrt(*x); }
        half-without-pragma: "kernel void @k(global half *x) { half h = x[1]; *x = h; }"
        old-atomics-without-pragma: kernel void @k(global int *x, global long *y) { atom_add(x, 1); atom_inc(y); }
        printf-formats: 'kernel void @k(global float4 *x) { printf("%d %lu %f\n", get_global_id(0), 1, x->x, 2); }'
        image-without-access: kernel void @k(image2d_t image, global float4 *x) { sampler_t s = CLK_FILTER_NEAREST; *x = read_imagef(image, s, (int2)(0)); }
        odd-fences: kernel void @k(global int *x) { *x = 1; barrier(0); mem_fence(3); barrier(CLK_LOCAL_MEM_FENCE || CLK_GLOBAL_MEM_FENCE); }
        own-builtin: "float mix(float a, float b, float t) { return a; } kernel void @k(global float *x) { *x = mix(x[0], x[1], x[2]); }"
        own-overload-of-builtin: "typedef struct { float x; } @t; float __attribute__((overloadable)) length(@t v) { return v.x; } kernel void @k(global @t *v) { v->x = length(*v); }"
        kernel-named-as-builtin: kernel void normalize(global int *x) { *x = 1; } kernel void dot(global int *x) { *x = 2; }
        kernel-named-as-in-c: kernel void memset(global int *x) { *x = 1; } kernel void free(global int *x) { *x = 2; }
        # These bear on all that follows them.
        standard-headers: "#include <stdint.h>\nkernel void @k(global uint32_t *x) { *x = 1; }"
        macro-over-builtin: "#define min(a, b) ((a) < (b) ? (a) : (b))\n#define fabs(a) max(a, -a)\n#define bool int\nkernel void @k(global float *x) { bool b = min(*x, 1); *x = fabs(*x) + b; }"
        all-extensions: "#pragma OPENCL EXTENSION all : enable"
