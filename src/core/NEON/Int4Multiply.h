#pragma once

#include "src/core/kernels/Int4Tile.h"

namespace arm_compute::kernels::ARMATURE_ISA {

/// For instructions that sum bytes into 32 bits. A weight is used in the high half of its byte, which takes one
/// instruction, and converting the sum divides it by 16 for free.
struct HighNibbleMultiply : Int4Multiply {
    template <size_t Part>
    static ARMATURE_INLINE Ints unpack(Ints packed)
    {
        const int8x16_t bytes = vreinterpretq_s8_s32(packed);
        return vreinterpretq_s32_s8(Part == 0 ? vshlq_n_s8(bytes, 4) : vandq_s8(bytes, vdupq_n_s8(-16)));
    }
    static ARMATURE_INLINE Floats finish(Ints sum, const char * /*group*/) { return vcvtq_n_f32_s32(sum, 4); }
};

} // namespace arm_compute::kernels::ARMATURE_ISA
