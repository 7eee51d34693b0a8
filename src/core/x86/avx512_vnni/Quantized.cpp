#include "src/core/kernels/GemmTile.h"

namespace arm_compute::kernels::avx512_vnni {
namespace {

struct ByteDot : IntegerMultiply<DataType::QASYMM8, DataType::QASYMM8_SIGNED, 4> {
    static ARMATURE_INLINE Ints step(Ints sum, Ints w, Ints x, size_t /*v*/)
    {
        return Ints(_mm512_dpbusd_epi32(Bytes(sum), Bytes(x), Bytes(w)));
    }
};

} // namespace

void list_kernels(KernelList &list)
{
    GemmTile<ByteDot, 6, 4, 4>::offer_to(list, ARMATURE_KERNEL_NAME("gemm_u8s8"), 2);
    GemmTile<ByteDot, 1, 4, 4>::offer_to(list, ARMATURE_KERNEL_NAME("gemv_u8s8"), 2);
}

} // namespace arm_compute::kernels::avx512_vnni
