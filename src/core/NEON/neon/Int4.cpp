// 4-bit products for cores without a dot product. The products are small enough to be summed in 16 bits.
#include "src/core/kernels/Int4Tile.h"

namespace arm_compute::kernels::neon {
namespace {

struct NibbleWideningMultiply : Int4Multiply {
    /// Two columns each, in four lanes a column.
    struct Sum {
        int16x8_t low, high;
    };
    static constexpr bool sums_whole_blocks = false;

    template <size_t Part>
    static ARMATURE_INLINE Ints unpack(Ints packed)
    {
        const int8x16_t bytes = vreinterpretq_s8_s32(packed);
        return vreinterpretq_s32_s8(vshrq_n_s8(Part == 0 ? vshlq_n_s8(bytes, 4) : bytes, 4));
    }

    template <size_t Operand>
    static ARMATURE_INLINE Sum step(Sum sum, Ints weights, const char *group)
    {
        const int8x16_t w = vreinterpretq_s8_s32(weights);
        const int8x16_t x = vreinterpretq_s8_s32(vld1q_dup_s32(at_bytes<int32_t>(group, 0) + Operand));
#ifdef __aarch64__
        if (Operand == 0) return {vmull_s8(vget_low_s8(w), vget_low_s8(x)), vmull_high_s8(w, x)};
        return {vmlal_s8(sum.low, vget_low_s8(w), vget_low_s8(x)), vmlal_high_s8(sum.high, w, x)};
#else
        return {vmlal_s8(sum.low, vget_low_s8(w), vget_low_s8(x)), vmlal_s8(sum.high, vget_high_s8(w), vget_low_s8(x))};
#endif
    }

    static ARMATURE_INLINE Floats finish(Sum sum, const char * /*group*/)
    {
#ifdef __aarch64__
        const int16x8_t pairs = vpaddq_s16(sum.low, sum.high);
#else
        const int16x8_t pairs = vcombine_s16(vpadd_s16(vget_low_s16(sum.low), vget_high_s16(sum.low)),
                                             vpadd_s16(vget_low_s16(sum.high), vget_high_s16(sum.high)));
#endif
        return vcvtq_f32_s32(vpaddlq_s16(pairs));
    }
};

} // namespace

void list_int4_kernels(KernelList &list)
{
    constexpr size_t vectors = register_count / 16;
    Int4Tile<NibbleWideningMultiply, 3, vectors>::offer_to(list, ARMATURE_KERNEL_NAME("gemm_s4"), 6);
    Int4Tile<NibbleWideningMultiply, 1, 2 * vectors>::offer_to(list, ARMATURE_KERNEL_NAME("gemv_s4"), 5);
}

} // namespace arm_compute::kernels::neon
