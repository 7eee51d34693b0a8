// 8-bit kernels on x86's multiply of 16-bit pairs, which cannot saturate on widened bytes.
#pragma once

#include "src/core/kernels/GemmTile.h"
#include "src/core/kernels/QuantizedDepthwise.h"

namespace arm_compute::kernels::ARMATURE_ISA {

struct PairMultiply : IntegerMultiply<DataType::QSYMM16, DataType::QSYMM16, 2> {
    static ARMATURE_INLINE Ints step(Ints sum, Ints w, Ints x, size_t /*v*/) { return dot_pairs(sum, w, x); }
};

/// One row waits for memory, so its weights stay bytes until they are loaded.
struct NarrowPairMultiply : PairMultiply {
    static constexpr DataType b_type = DataType::QASYMM8_SIGNED;
    static constexpr size_t b_bytes = 2;

    static ARMATURE_INLINE Ints weights(const char *at, size_t v)
    {
        return load_widened_pairs(at_bytes<int8_t>(at, 0) + v * lanes<int16_t>());
    }
};

/// The second weight of each pair is zero, and meets the sign bits of the widened input.
struct PairDepthwise : DepthwiseMultiply<DataType::QSYMM16, 1, 2> {
    static ARMATURE_INLINE Ints input(const int8_t *const *lines, ptrdiff_t offset, size_t v)
    {
        return load_widened(lines[0] + offset + v * lanes<int32_t>());
    }
    static ARMATURE_INLINE Ints step(Ints sum, Ints w, Ints x, size_t /*v*/) { return dot_pairs(sum, w, x); }
};

template <size_t Rows, size_t Vectors>
void offer_pair_kernels(KernelList &list)
{
    GemmTile<PairMultiply, Rows, Vectors, Vectors>::offer_to(list, ARMATURE_KERNEL_NAME("gemm_s8"), 1);
    GemmTile<NarrowPairMultiply, 1, 4, 4>::offer_to(list, ARMATURE_KERNEL_NAME("gemv_s8"), 1);
    offer_quantized_depthwise<PairDepthwise>(list, ARMATURE_DEPTHWISE_NAMES("s8"));
}

} // namespace arm_compute::kernels::ARMATURE_ISA
