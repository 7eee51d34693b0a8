#include "src/core/NEON/Int4Multiply.h"

namespace arm_compute::kernels::neon_i8mm {
namespace {

/// A vector of sums is two rows by two columns.
struct NibbleMatrixMultiply : HighNibbleMultiply {
    static constexpr size_t rows_per_vector = 2;

    template <size_t Operand>
    static ARMATURE_INLINE Ints step(Ints sum, Ints w, const char *group)
    {
        return vmmlaq_s32(sum, vld1q_s8(at_bytes<int8_t>(group, Operand * 16)), vreinterpretq_s8_s32(w));
    }
    static ARMATURE_INLINE Floats scales(const float *at)
    {
        uint64_t pair;
        __builtin_memcpy(&pair, at, sizeof pair);
        return vreinterpretq_f32_u64(vdupq_n_u64(pair));
    }
};

} // namespace

void list_int4_kernels(KernelList &list)
{
    // One row would leave half of each instruction idle, so it is left to the dot product.
    Int4Tile<NibbleMatrixMultiply, 4, 2>::offer_to(list, ARMATURE_KERNEL_NAME("gemm_s4"), 36);
}

} // namespace arm_compute::kernels::neon_i8mm
