// 4-bit products for CPUs that have no multiply of bytes.
#include "src/core/kernels/Int4Tile.h"

namespace arm_compute::kernels::portable {
namespace {

/// A weight is used in the highest bits of 16, so a sum is 4096 times too large, and has room for one group.
struct NibblePairMultiply : Int4Multiply {
    using Level = int16_t;
    static constexpr size_t parts = 4;
    static constexpr bool sums_whole_blocks = false;

    template <size_t Part>
    static ARMATURE_INLINE Ints unpack(Ints packed)
    {
        return shift_left<12 - 4 * Part>(packed) & int32_t(0xf000f000);
    }
    template <size_t Operand>
    static ARMATURE_INLINE Ints step(Ints sum, Ints w, const char *group)
    {
        sum = dot_pairs(sum, w, splat_bytes(group + Operand * 4));
        // As a chain the sums stay in registers; the compiler would make them a tree.
        asm("" : "+x"(sum));
        return sum;
    }
    static ARMATURE_INLINE Floats finish(Ints sum, const char * /*group*/) { return to_floats(shift_right<12>(sum)); }
};

} // namespace

void list_int4_kernels(KernelList &list)
{
    Int4Tile<NibblePairMultiply, 3, 2>::offer_to(list, ARMATURE_KERNEL_NAME("gemm_s4"), 6);
    Int4Tile<NibblePairMultiply, 1, 4>::offer_to(list, ARMATURE_KERNEL_NAME("gemv_s4"), 4);
}

} // namespace arm_compute::kernels::portable
