#include "checks/probes/api/spirv_names.h"

#include <string.h>

/* Names whose numbers follow each other. A list of these ends with NULL names. */
struct spirv_name_run {
    uint32_t first;
    const char *names;
};

static const struct spirv_name_run plain_opcodes[] = {
    {0, "Nop"},
    {3, "Source SourceExtension Name MemberName String Line"},
    {10, "Extension ExtInstImport"},
    {14, "MemoryModel EntryPoint ExecutionMode Capability"},
    {19, "TypeVoid TypeBool TypeInt TypeFloat TypeVector"},
    {28, "TypeArray"},
    {30, "TypeStruct TypeOpaque TypePointer TypeFunction"},
    {56, "FunctionEnd"},
    {62, "Store CopyMemory CopyMemorySized"},
    {71, "Decorate MemberDecorate DecorationGroup GroupDecorate"},
    {224, "ControlBarrier MemoryBarrier"},
    {228, "AtomicStore"},
    {246, "LoopMerge SelectionMerge Label Branch BranchConditional Switch"},
    {253, "Return ReturnValue Unreachable LifetimeStart LifetimeStop"},
    {0},
};

static const struct spirv_name_run typed_opcodes[] = {
    {1, "Undef"},
    {12, "ExtInst"},
    {41, "ConstantTrue ConstantFalse Constant ConstantComposite"},
    {46, "ConstantNull"},
    {48, "SpecConstantTrue SpecConstantFalse SpecConstant SpecConstantComposite SpecConstantOp"},
    {54, "Function FunctionParameter"},
    {57, "FunctionCall"},
    {59, "Variable"},
    {61, "Load"},
    {65, "AccessChain InBoundsAccessChain PtrAccessChain"},
    {70, "InBoundsPtrAccessChain"},
    {77, "VectorExtractDynamic VectorInsertDynamic VectorShuffle CompositeConstruct "
         "CompositeExtract CompositeInsert CopyObject"},
    {109, "ConvertFToU ConvertFToS ConvertSToF ConvertUToF UConvert SConvert FConvert"},
    {117, "ConvertPtrToU SatConvertSToU SatConvertUToS ConvertUToPtr PtrCastToGeneric "
          "GenericCastToPtr GenericCastToPtrExplicit Bitcast"},
    {126, "SNegate FNegate IAdd FAdd ISub FSub IMul FMul UDiv SDiv FDiv UMod SRem SMod FRem FMod "
          "VectorTimesScalar"},
    {148, "Dot IAddCarry ISubBorrow UMulExtended SMulExtended"},
    {154, "Any All IsNan IsInf IsFinite IsNormal SignBitSet LessOrGreater Ordered Unordered "
          "LogicalEqual LogicalNotEqual LogicalOr LogicalAnd LogicalNot Select IEqual INotEqual "
          "UGreaterThan SGreaterThan UGreaterThanEqual SGreaterThanEqual ULessThan SLessThan "
          "ULessThanEqual SLessThanEqual FOrdEqual FUnordEqual FOrdNotEqual FUnordNotEqual "
          "FOrdLessThan FUnordLessThan FOrdGreaterThan FUnordGreaterThan FOrdLessThanEqual "
          "FUnordLessThanEqual FOrdGreaterThanEqual FUnordGreaterThanEqual"},
    {194, "ShiftRightLogical ShiftRightArithmetic ShiftLeftLogical BitwiseOr BitwiseXor "
          "BitwiseAnd Not"},
    {205, "BitCount"},
    {227, "AtomicLoad"},
    {229, "AtomicExchange AtomicCompareExchange AtomicCompareExchangeWeak AtomicIIncrement "
          "AtomicIDecrement AtomicIAdd AtomicISub AtomicSMin AtomicUMin AtomicSMax AtomicUMax "
          "AtomicAnd AtomicOr AtomicXor"},
    {245, "Phi"},
    {400, "CopyLogical PtrEqual PtrNotEqual PtrDiff"},
    {0},
};

static const struct spirv_name_run enumerants[] = {
    /* Capabilities; Kernel is the execution model too. */
    {4, "Addresses Linkage Kernel Vector16 Float16Buffer Float16 Float64 Int64 Int64Atomics"},
    {22, "Int16"},
    {38, "GenericPointer Int8"},
    /* The addressing and memory models. */
    {2, "Physical64"},
    {2, "OpenCL"},
    /* Storage classes. */
    {0, "UniformConstant Input"},
    {4, "Workgroup CrossWorkgroup"},
    {7, "Function Generic"},
    /* Decorations, and their operands. */
    {1, "SpecId"},
    {10, "CPacked BuiltIn"},
    {19, "Restrict Aliased"},
    {22, "Constant"},
    {28, "SaturatedConversion"},
    {38, "FuncParamAttr FPRoundingMode FPFastMathMode LinkageAttributes"},
    {44, "Alignment"},
    {4469, "NoSignedWrap NoUnsignedWrap"},
    {27, "LocalInvocationId GlobalInvocationId"},
    {0, "Zext Sext ByVal Sret NoAlias NoCapture NoWrite"},
    {0, "RTE RTZ RTP RTN"},
    {0, "Export Import"},
    /* Bits of the masks for functions, selections, loops and memory accesses. */
    {0, "None Inline DontInline"},
    {4, "Pure"},
    {8, "Const"},
    {1, "Flatten DontFlatten"},
    {1, "Unroll DontUnroll"},
    {32, "MaxIterations"},
    {128, "PeelCount"},
    {256, "PartialCount"},
    {1, "Volatile Aligned"},
    {4, "Nontemporal"},
    {0},
};

static const struct spirv_name_run extended_instructions[] = {
    {0, "acos acosh acospi asin asinh asinpi atan atan2 atanh atanpi atan2pi cbrt ceil copysign "
        "cos cosh cospi erfc erf exp exp2 exp10 expm1 fabs fdim floor fma fmax fmin fmod fract "
        "frexp hypot ilogb ldexp lgamma lgamma_r log log2 log10 log1p logb mad maxmag minmag modf "
        "nan nextafter pow pown powr remainder remquo rint rootn round rsqrt sin sincos sinh "
        "sinpi sqrt tan tanh tanpi tgamma trunc"},
    {95, "fclamp degrees fmax_common fmin_common mix radians step smoothstep sign cross distance "
         "length normalize fast_distance fast_length fast_normalize"},
    {141,
     "s_abs s_abs_diff s_add_sat u_add_sat s_hadd u_hadd s_rhadd u_rhadd s_clamp u_clamp clz "
     "ctz s_mad_hi u_mad_sat s_mad_sat s_max u_max s_min u_min s_mul_hi rotate s_sub_sat "
     "u_sub_sat u_upsample s_upsample popcount s_mad24 u_mad24 s_mul24 u_mul24 vloadn vstoren"},
    {182, "shuffle shuffle2 printf prefetch bitselect select"},
    {201, "u_abs u_abs_diff u_mul_hi u_mad_hi"},
    {0},
};

static bool find_in_runs(const struct spirv_name_run *run, const char *name, uint32_t *value) {
    size_t wanted = strlen(name);
    for (; run->names; run++) {
        *value = run->first;
        for (const char *at = run->names; *at; ++*value) {
            size_t length = strcspn(at, " ");
            if (length == wanted && strncmp(at, name, length) == 0)
                return true;
            at += length + (at[length] == ' ');
        }
    }
    return false;
}

bool spirv_find_opcode(const char *name, uint32_t *code, bool *typed) {
    *typed = find_in_runs(typed_opcodes, name, code);
    return *typed || find_in_runs(plain_opcodes, name, code);
}

bool spirv_find_operand(const char *name, uint32_t *value) {
    return find_in_runs(enumerants, name, value) ||
           find_in_runs(extended_instructions, name, value) ||
           find_in_runs(typed_opcodes, name, value);
}
