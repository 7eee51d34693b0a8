#include "src/cpu/Isas.h"

#include "src/common/cpuinfo/CpuInfo.h"

// The build defines ARMATURE_HAS_<NAME> as 1 for each ISA that it compiles; an undefined name quotes as itself.
#define ARMATURE_QUOTE(text) #text
#define ARMATURE_IS_ONE(macro) (ARMATURE_QUOTE(macro)[0] == '1')
#define ARMATURE_DECLARE_ISA(name, NAME)                                                                               \
    namespace name {                                                                                                   \
    void list_kernels(KernelList &list);                                                                               \
    constexpr auto entry = ARMATURE_IS_ONE(ARMATURE_HAS_##NAME) ? list_kernels : nullptr;                              \
    }
#define ARMATURE_ISA_IF(name, ...) make_isa(#name, kernels::name::entry, __VA_ARGS__)

namespace arm_compute::kernels {
#if defined(__aarch64__) || defined(__arm__)
ARMATURE_DECLARE_ISA(neon, NEON)
ARMATURE_DECLARE_ISA(neon_fp16, NEON_FP16)
ARMATURE_DECLARE_ISA(neon_dot, NEON_DOT)
ARMATURE_DECLARE_ISA(neon_bf16, NEON_BF16)
ARMATURE_DECLARE_ISA(neon_i8mm, NEON_I8MM)
ARMATURE_DECLARE_ISA(sve, SVE)
ARMATURE_DECLARE_ISA(sve_bf16, SVE_BF16)
ARMATURE_DECLARE_ISA(sve_i8mm, SVE_I8MM)
ARMATURE_DECLARE_ISA(sve2, SVE2)
namespace sve {
size_t vector_bytes();
}
#else
ARMATURE_DECLARE_ISA(portable, PORTABLE)
ARMATURE_DECLARE_ISA(avx2, AVX2)
ARMATURE_DECLARE_ISA(avx512, AVX512)
ARMATURE_DECLARE_ISA(avx512_vnni, AVX512_VNNI)
#endif
} // namespace arm_compute::kernels

namespace arm_compute::cpu {
namespace {

Isa make_isa(const char *name, decltype(Isa::list_kernels) entry, bool cpu_has_it, bool last_resort = false)
{
    return {name, entry, cpu_has_it && entry, last_resort};
}

} // namespace

std::vector<Isa> known_isas()
{
    const cpuinfo::CpuIsaInfo &has = cpuinfo::host().isa;
#if defined(__aarch64__) || defined(__arm__)
    // At 128 bits SVE is no wider than NEON, and has fewer ways to address memory.
    bool narrow_sve = true;
#ifdef ARMATURE_HAS_SVE
    narrow_sve = has.sve && kernels::sve::vector_bytes() == 16;
#endif
    return {ARMATURE_ISA_IF(neon, has.neon),
            ARMATURE_ISA_IF(neon_fp16, has.fp16),
            ARMATURE_ISA_IF(neon_dot, has.dot),
            ARMATURE_ISA_IF(neon_bf16, has.bf16),
            ARMATURE_ISA_IF(neon_i8mm, has.i8mm),
            ARMATURE_ISA_IF(sve, has.sve, narrow_sve),
            ARMATURE_ISA_IF(sve_bf16, has.svebf16, narrow_sve),
            ARMATURE_ISA_IF(sve_i8mm, has.svei8mm, narrow_sve),
            ARMATURE_ISA_IF(sve2, has.sve2, narrow_sve)};
#else
    return {ARMATURE_ISA_IF(portable, true), ARMATURE_ISA_IF(avx2, has.avx2), ARMATURE_ISA_IF(avx512, has.avx512),
            ARMATURE_ISA_IF(avx512_vnni, has.avx512_vnni)};
#endif
}

} // namespace arm_compute::cpu
