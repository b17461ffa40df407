# Options as applications spell them. A program whose options have not had their effect does not build.
cases:
  - name: programs/spelling/${by.name}
    description: "${by.call} takes -D and -I in every spelling that the specification allows"
    spec: OpenCL API 3.0, Preprocessor Options
    tier: ${by.tier}
    matrix:
      by:
        - {name: build, call: clBuildProgram, opencl: 1.0, tier: smoke}
        - {name: compile, call: clCompileProgram, opencl: 1.2, tier: nightly}
    requires: {opencl: "${by.opencl}"}
    source: &sure |
      #define SURE(name, claim) typedef char name[(claim) ? 1 : -1];
      #define TEXT_OF(...) #__VA_ARGS__
      #define LENGTH(...) (sizeof(TEXT_OF(__VA_ARGS__)) - 1)
    probe: builds
    with:
      by: ${by.name}
      files: &files
        plain/plain.h: "#define PLAIN 1\n"
        plain/sub/below.h: "#include \"beside.h\"\n"
        plain/sub/beside.h: "#define BESIDE 2\n"
        angled/angled.h: "#define ANGLED 3\n"
        slashed/slashed.h: "#define SLASHED 4\n"
        one/twice.h: "#define TWICE 1\n"
        two/twice.h: "#define TWICE 2\n"
        quoted/quoted.h: "#define QUOTED 5\n"
        Program Files (x86)/my app/spaced.h: "#define SPACED 6\n"
        a-g-w-D-I-cl-opt-disable=1+2,3/dashed.h: "#define DASHED 7\n"
        données/accented.h: "#define ACCENTED 8\n"
        dotted/dotted.h: "#define DOTTED 9\n"
        last/last.h: "#define LAST 10\n"
        joined/joined.h: "#define JOINED 11\n"
        named/named.h: "#define NAMED 12\n"
      programs:
        define: {options: -D @A, source: "SURE(@a, @A == 1)"}
        define-empty: {options: -D @A= -D @B=2, source: "SURE(@a, @A @B @A == 2)"}
        define-numbers:
          options: -D @A=-7 -D @B=0xFFu -D @C=1.5e-3f -D @D=+017 -D @E=0x1p-2f -D @F=0
          source: "SURE(@a, @A == -7 && @B == 255 && sizeof(@C) == 4 && @D == 15 && sizeof(@E) == 4 && !@F)"
        define-operators:
          options: -D @A=(1<<4)|(9>>1)&~0^1%2 -D @B=(6/2*3) -D @C=(1?2:3) -D @D=!0&&1||0
          source: "SURE(@a, (@A) == 21 && @B == 9 && @C == 2 && (@D))"
        define-equals-signs: {options: -D @A=2==2 -D @B==, source: "SURE(@a, @A) enum { @e @B 1 };"}
        define-commas:
          options: -D @A=(float2)(1,2) -D @B={1,2,3}
          source: "constant int @b[] = @B; SURE(@a, sizeof(@A) == 8 && sizeof @b == 12)"
        define-statements: {options: "-D @A=x[0]++;x[1]--;", source: "void @f(int *x) { @A }"}
        define-types:
          options: -D @T=ushort4 -D @SPACE=__global -D @CONVERT=convert_ushort4_sat_rte
          source: "void @f(@SPACE @T *out, float4 x) { *out = @CONVERT(x); } SURE(@a, sizeof(@T) == 8)"
        define-by-another: {options: -D @A=@B+1 -D @B=4, source: "SURE(@a, @A == 5)"}
        define-like-an-option:
          options: -D @A=-w -D @B=-g -D @C=-I -D @D=-Werror -D @E=-cl-opt-disable
          source: "SURE(@a, LENGTH(@A) + LENGTH(@B) + LENGTH(@C) == 6 && LENGTH(@D) == 7 && LENGTH(@E) == 15)"
        define-like-a-format: {options: -D @A=7%s%n%d, source: "SURE(@a, LENGTH(@A) == 7)"}
        define-twice: {options: -D @A=1 -D @A=2, source: "SURE(@a, @A == 2)"}
        define-long-name: {options: -D @A@(60*_)=3, source: "SURE(@a, @A@(60*_) == 3)"}
        define-long-value:
          options: -D @A={@(1000*#,)}
          source: "constant int @b[] = @A; SURE(@a, sizeof @b == 4000)"
        define-many:
          options: "@(600*-D @M#=# )-D @Z"
          source: "SURE(@a, @(600*@M# + )@Z == 179701)"
        extra-spaces: {options: "   -D   @A=3    -D @B=4   ", source: "SURE(@a, @A * @B == 12)"}
        include: {options: -I @(folder)/plain, source: "#include \"plain.h\"\nSURE(@a, PLAIN == 1)"}
        include-below: {options: -I @(folder)/plain, source: "#include \"sub/below.h\"\nSURE(@a, BESIDE == 2)"}
        include-angled: {options: -I @(folder)/angled, source: "#include <angled.h>\nSURE(@a, ANGLED == 3)"}
        include-last-slash: {options: -I @(folder)/slashed/, source: "#include \"slashed.h\"\nSURE(@a, SLASHED == 4)"}
        include-in-order:
          options: -I @(folder)/two -I @(folder)/one
          source: "#include \"twice.h\"\nSURE(@a, TWICE == 2)"
        include-like-options:
          options: -I @(folder)/a-g-w-D-I-cl-opt-disable=1+2,3
          source: "#include \"dashed.h\"\nSURE(@a, DASHED == 7)"
        include-accented: {options: -I @(folder)/données, source: "#include \"accented.h\"\nSURE(@a, ACCENTED == 8)"}
        include-dots:
          options: -I . -I @(folder)/one/..//@(150*./)dotted
          source: "#include \"dotted.h\"\nSURE(@a, DOTTED == 9)"
        include-after-absent-ones:
          options: "@(40*-I /absent/# )-I @(folder)/last"
          source: "#include \"last.h\"\nSURE(@a, LAST == 10)"
        include-quoted:
          options: -I "@(folder)/quoted"
          source: "#include \"quoted.h\"\nSURE(@a, QUOTED == 5)"
        include-quoted-spaces:
          options: -I "@(folder)/Program Files (x86)/my app" -D @A=6
          source: "#include \"spaced.h\"\nSURE(@a, SPACED == @A)"

  - name: programs/spelling/customary
    description: the spellings that the old driver took beyond the specification are still taken
    tier: nightly
    source: *sure
    probe: builds
    with:
      optional: true
      files: *files
      # Those that most drivers take come first, so that they can share a build.
      programs:
        define-joined: {options: -D@A -D@B=2, source: "SURE(@a, @A + @B == 3)"}
        define-function: {options: "-D @F(a,b)=((a)*(b))", source: "SURE(@a, @F(2, 3) == 6)"}
        define-pasting: {options: "-D@F(a)=a##4", source: "SURE(@a, sizeof(@F(int)) == 16)"}
        define-very-many: {options: "@(5000*-D@M#=# )-D@Z", source: "SURE(@a, @M4999 + @Z == 5000)"}
        include-joined: {options: -I@(folder)/joined, source: "#include \"joined.h\"\nSURE(@a, JOINED == 11)"}
        include-by-define:
          options: -I @(folder)/named -D @HEADER=<named.h>
          source: "#include @HEADER\nSURE(@a, NAMED == 12)"
        flag-twice: {options: -cl-mad-enable -cl-mad-enable -w -w}
        strict-aliasing: {options: -cl-strict-aliasing}
        tabs: {options: "-D @A=3\t-D\t@B=4", source: "SURE(@a, @A * @B == 12)"}
        line-ends: {options: "-D @A=3\n-D @B=4\r\n", source: "SURE(@a, @A * @B == 12)"}
        define-character: {options: "-D @A='a'", source: "SURE(@a, @A == 97)"}
        define-string: {options: -D @A="abc", source: "SURE(@a, sizeof(@A) == 4)"}
        define-escaped-string: {options: -D @A=\"abc\", source: "SURE(@a, sizeof(@A) == 4)"}
        define-quoted-spaces: {options: -D @T="unsigned short", source: "SURE(@a, (@T)-1 == 65535)"}
        define-quoted-whole: {options: -D "@T=unsigned short", source: "SURE(@a, (@T)-1 == 65535)"}
        define-single-quoted-spaces: {options: "-D @T='unsigned short'", source: "SURE(@a, (@T)-1 == 65535)"}
        include-joined-quoted:
          options: -I"@(folder)/Program Files (x86)/my app"
          source: "#include \"spaced.h\"\nSURE(@a, SPACED == 6)"
        include-escaped-spaces:
          options: -I @(folder)/Program\ Files\ (x86)/my\ app
          source: "#include \"spaced.h\"\nSURE(@a, SPACED == 6)"
        undefine: {options: -D @A -U @A, source: "#ifdef @A\n#error it is still defined\n#endif"}
        optimise: {options: -O3}
        named-warnings: {options: -Wall -Wno-unused-variable}

  - name: programs/flags/${by.name}
    description: "${by.call} takes each standard flag, which has its effect and leaves exact sums exact"
    spec: OpenCL API 3.0, Compiler Options
    tier: nightly
    matrix:
      by:
        - {name: build, call: clBuildProgram, opencl: 1.0}
        - {name: compile, call: clCompileProgram, opencl: 1.2}
    requires: {opencl: "${by.opencl}"}
    source: &sum |
      #define SURE(name, claim) typedef char name[(claim) ? 1 : -1];
      /* The output starts as the complement of 60. */
      #define SIXTY(name) kernel void name(global uint *out) { \
        float sum = 0; \
        for (uint i = 0; i < (~*out & 255); i++) sum += 0.25f * 4.0f; \
        *out = (uint)sum; \
      }
    probe: builds
    with:
      by: ${by.name}
      programs:
        single-precision-constant: {options: -cl-single-precision-constant, source: "SURE(@a, sizeof(1.5) == 4)"}
        denorms-are-zero: {options: -cl-denorms-are-zero}
        mad-enable: {options: -cl-mad-enable}
        no-signed-zeros: {options: -cl-no-signed-zeros}
        finite-math-only: {options: -cl-finite-math-only}
        unsafe-math-optimizations: {options: -cl-unsafe-math-optimizations}
        no-warnings: {options: -w}
        language-1.1: {options: -cl-std=CL1.1, source: "SURE(@a, CL_VERSION_1_1 == 110)"}
        fast-relaxed-math:
          options: -cl-fast-relaxed-math
          source: "SURE(@a, __FAST_RELAXED_MATH__ == 1) SIXTY(@k)"
          writes: 60
        # A driver's own headers must raise no warning.
        opt-disable-and-strict:
          options: -cl-opt-disable -Werror
          source: "#ifdef __FAST_RELAXED_MATH__\n#error it was not asked for\n#endif\nSIXTY(@k)\n"
          alone: true
          writes: 60

  - name: programs/flags/link
    description: clLinkProgram takes each standard flag, and leaves exact sums exact
    spec: OpenCL API 3.0, Program Linking Options
    tier: nightly
    requires: {opencl: 1.2}
    source: "kernel void k(global uint *x) { *x = (uint)((float)*x * 4.0f + 1.0f); }"
    probe: calls
    with:
      shared:
        object: compile(source, "")
      let:
        x: buffer(uints(5))
      checks:
        denorms-are-zero: clLinkProgram(context, 0, NULL, "-cl-denorms-are-zero", 1, [object], NULL, NULL)
        finite-math-only: clLinkProgram(context, 0, NULL, "-cl-finite-math-only", 1, [object], NULL, NULL)
        unsafe-math-optimizations: clLinkProgram(context, 0, NULL, "-cl-unsafe-math-optimizations", 1, [object], NULL, NULL)
        fast-relaxed-math: |
          launch(queue, kernel(clLinkProgram(context, 0, NULL, "-cl-fast-relaxed-math", 1, [object], NULL, NULL), "k", x), 1)
          expect read(queue, x) == uints(21)
        no-subgroup-ifp: require version >= 210; clLinkProgram(context, 0, NULL, "-cl-no-subgroup-ifp", 1, [object], NULL, NULL)
        library-options-reversed: clLinkProgram(context, 0, NULL, "-enable-link-options -create-library", 1, [object], NULL, NULL)
        extra-spaces: |
          library = clLinkProgram(context, 0, NULL, "  -create-library   -enable-link-options ", 1, [object], NULL, NULL)
          expect library.CL_PROGRAM_BINARY_TYPE == CL_PROGRAM_BINARY_TYPE_LIBRARY
          launch(queue, kernel(clLinkProgram(context, 0, NULL, " ", 1, [library], NULL, NULL), "k", x), 1)
          expect read(queue, x) == uints(21)

  - name: programs/flags/effects-in-${by.name}
    description: "flags of ${by.call} change its warnings, the kernel's information and its launches"
    spec: OpenCL API 3.0, Compiler Options
    tier: nightly
    matrix:
      by:
        - {name: build, call: clBuildProgram, headers: "", refusal: CL_BUILD_PROGRAM_FAILURE, link: 0}
        - {name: compile, call: clCompileProgram, headers: "0, NULL, NULL, ", refusal: CL_COMPILE_PROGRAM_FAILURE, link: 1}
    requires: {opencl: 1.2}
    source: "kernel void k(global uint *named) { named[get_global_id(0)] += 1; }"
    probe: calls
    with:
      let:
        warned: join("#warning beware\n", source)
        x: buffer(range(16, 0, 1))
      checks:
        warnings: |
          require matches(${by.name}(warned, "").CL_PROGRAM_BUILD_LOG, "*beware*")
          expect !matches(${by.name}(warned, "-w").CL_PROGRAM_BUILD_LOG, "*beware*")
          ${by.call}(unbuilt(warned), 0, NULL, "-Werror", ${by.headers}NULL, NULL) -> ${by.refusal}
        kernel-arg-info: |
          made = ${by.name}(source, "-cl-kernel-arg-info")
          if (${by.link}) made = clLinkProgram(context, 0, NULL, "", 1, [made], NULL, NULL)
          expect kernel(made, "k").CL_KERNEL_ARG_NAME(0) == "named"
        uniform-work-group-size: |
          require version >= 200
          made = ${by.name}(source, join(newest_std, " -cl-uniform-work-group-size"))
          if (${by.link}) made = clLinkProgram(context, 0, NULL, "", 1, [made], NULL, NULL)
          clEnqueueNDRangeKernel(queue, kernel(made, "k", x), 1, NULL, [3], [2], 0, NULL, NULL) -> CL_INVALID_WORK_GROUP_SIZE

  - name: programs/flags/later-in-compile
    description: clCompileProgram takes the flags and languages of the device's own version
    spec: OpenCL API 3.0, Compiler Options
    tier: nightly
    requires: {opencl: 1.2}
    source: "kernel void k(global float *x) { *x = sqrt(1 / *x); }"
    probe: calls
    with:
      checks:
        debug: require version >= 200; compile(source, "-g")
        no-subgroup-ifp: require version >= 210; compile(source, "-cl-no-subgroup-ifp")
        correctly-rounded: |
          require device.CL_DEVICE_SINGLE_FP_CONFIG & CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT
          compile(source, "-cl-fp32-correctly-rounded-divide-sqrt")
        newest-language: |
          require newest_std != ""
          compile(join("#if __OPENCL_C_VERSION__ < 200\n#error the language is an older one\n#endif\n", source), newest_std)
