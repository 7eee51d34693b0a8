// 8-bit kernels on the dot product of unsigned by signed bytes. The input is the unsigned operand.
#include "src/core/x86/PairKernels.h"

namespace arm_compute::kernels::avx512_vnni {
namespace {

ARMATURE_INLINE Ints dot_bytes(Ints sum, Ints w, Ints x)
{
    return Ints(_mm512_dpbusd_epi32(Bytes(sum), Bytes(x), Bytes(w)));
}

struct ByteDot : IntegerMultiply<DataType::QASYMM8, DataType::QASYMM8_SIGNED, 4> {
    static ARMATURE_INLINE Ints step(Ints sum, Ints w, Ints x, size_t /*v*/) { return dot_bytes(sum, w, x); }
};

/// Each lane holds one channel of three lines, and a fourth byte that meets a weight of zero.
struct LineDot : DepthwiseMultiply<DataType::QASYMM8_SIGNED, 3, 4> {
    static constexpr DataType input_type = DataType::QASYMM8;

    static ARMATURE_INLINE Ints input(const int8_t *const *lines, ptrdiff_t offset, size_t v)
    {
        const auto line = [&](size_t i) ARMATURE_LAMBDA {
            return _mm512_broadcast_i32x4(_mm_loadu_si128(at_bytes<__m128i_u>(lines[i], offset + v * 16)));
        };
        const Bytes own_channel = Bytes(Ints{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15} * 0x01010101);
        constexpr uint64_t first_bytes = 0x1111111111111111;
        const Bytes two =
            _mm512_mask_shuffle_epi8(_mm512_shuffle_epi8(line(0), own_channel), first_bytes << 1, line(1), own_channel);
        return Ints(_mm512_mask_shuffle_epi8(two, first_bytes << 2, line(2), own_channel));
    }
    static ARMATURE_INLINE Ints step(Ints sum, Ints w, Ints x, size_t /*v*/) { return dot_bytes(sum, w, x); }
};

struct WordDot : PairDepthwise {
    static ARMATURE_INLINE Ints step(Ints sum, Ints w, Ints x, size_t /*v*/)
    {
        return Ints(_mm512_dpwssd_epi32(Bytes(sum), Bytes(x), Bytes(w)));
    }
};

} // namespace

void list_kernels(KernelList &list)
{
    GemmTile<ByteDot, 6, 4, 4>::offer_to(list, ARMATURE_KERNEL_NAME("gemm_s8"), 2);
    GemmTile<ByteDot, 1, 4, 4>::offer_to(list, ARMATURE_KERNEL_NAME("gemv_s8"), 2);
    offer_quantized_depthwise<LineDot>(list, ARMATURE_DEPTHWISE_NAMES("s8"));
    offer_quantized_depthwise<WordDot>(list, ARMATURE_DEPTHWISE_NAMES("s8_widening"));
}

} // namespace arm_compute::kernels::avx512_vnni
