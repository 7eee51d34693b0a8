#include "src/core/NEON/Int4Multiply.h"

namespace arm_compute::kernels::neon_dot {
namespace {

struct NibbleDot : HighNibbleMultiply {
    template <size_t Operand>
    static ARMATURE_INLINE Ints step(Ints sum, Ints w, const char *group)
    {
        return vdotq_laneq_s32(sum, vreinterpretq_s8_s32(w), vld1q_s8(at_bytes<int8_t>(group, Operand / 4 * 16)),
                               Operand % 4);
    }
};

} // namespace

void list_int4_kernels(KernelList &list)
{
    Int4Tile<NibbleDot, 4, 2>::offer_to(list, ARMATURE_KERNEL_NAME("gemm_s4"), 20);
    Int4Tile<NibbleDot, 1, 4>::offer_to(list, ARMATURE_KERNEL_NAME("gemv_s4"), 14);
}

} // namespace arm_compute::kernels::neon_dot
