// The dot-product kernels again, now with SVE2's requantization, and a depthwise kernel on its widening multiplies.
#include "src/core/NEON/DotKernels.h"

namespace arm_compute::kernels::sve2 {
namespace {

/// For weights that need more than 8 bits once their zero point is taken off. The first vector of a pixel sums its
/// even channels, and the second its odd ones.
struct WideningDepthwise : DepthwiseMultiply<DataType::QSYMM16, 1, 1> {
    static ARMATURE_INLINE Ints input(const int8_t *const *lines, ptrdiff_t offset, size_t /*v*/)
    {
        return svreinterpret_s32(svld1sb_s16(all(), address(lines[0] + offset)));
    }

    static ARMATURE_INLINE Ints step(Ints sum, Ints w, Ints x, size_t v)
    {
        return v == 0 ? svmlalb(sum, svreinterpret_s16(w), svreinterpret_s16(x))
                      : svmlalt(sum, svreinterpret_s16(w), svreinterpret_s16(x));
    }

    static ARMATURE_INLINE void to_own_order(Ints &a, Ints &b)
    {
        const Ints even = svuzp1(a, b);
        b = svuzp2(a, b), a = even;
    }

    static ARMATURE_INLINE void to_channel_order(Ints &a, Ints &b)
    {
        const Ints first = svzip1(a, b);
        b = svzip2(a, b), a = first;
    }
};

} // namespace

void list_kernels(KernelList &list)
{
    offer_dot_kernels(list);
    offer_quantized_depthwise<WideningDepthwise>(list, ARMATURE_DEPTHWISE_NAMES("s8_widening"));
}

} // namespace arm_compute::kernels::sve2
