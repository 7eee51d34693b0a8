// 4-bit products on x86's multiply of unsigned by signed bytes. A 16-bit lane gets 16 products from a group, each at
// most 15 x 127, so it cannot saturate.
#pragma once

#include "src/core/kernels/Int4Tile.h"

namespace arm_compute::kernels::ARMATURE_ISA {

struct NibbleByteMultiply : Int4Multiply {
    static constexpr bool sums_whole_blocks = false, unsigned_weights = true;

    template <size_t Part>
    static ARMATURE_INLINE Ints unpack(Ints packed)
    {
        return (Part == 0 ? packed : packed >> 4) & 0x0f0f0f0f;
    }

    template <size_t Operand>
    static ARMATURE_INLINE Ints step(Ints sum, Ints w, const char *group)
    {
        const Bytes products = ARMATURE_X86(maddubs_epi16)(Bytes(w), Bytes(splat_bytes(group + Operand * 4)));
        sum = Ints(ARMATURE_X86(add_epi16)(Bytes(sum), products));
        // As a chain the sums stay in registers; the compiler would make them a tree.
        asm("" : "+v"(sum));
        return sum;
    }

    static ARMATURE_INLINE Floats finish(Ints sum, const char *group)
    {
        return to_floats(dot_pairs(splat_bytes(group + int4_group), sum, splat(0x00010001)));
    }
};

template <size_t Rows>
void offer_int4_kernels(KernelList &list)
{
    Int4Tile<NibbleByteMultiply, Rows, 2>::offer_to(list, ARMATURE_KERNEL_NAME("gemm_s4"), 14);
    Int4Tile<NibbleByteMultiply, 1, 4>::offer_to(list, ARMATURE_KERNEL_NAME("gemv_s4"), 10);
}

} // namespace arm_compute::kernels::ARMATURE_ISA
