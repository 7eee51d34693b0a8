#include "src/core/NEON/MatrixKernels.h"
#include "src/core/kernels/Int4Gemm.h"

namespace arm_compute::kernels::neon_i8mm {

void list_kernels(KernelList &list)
{
    GemmTile<ByteMatrixMultiply, 6, 4, 4, PairProduct>::offer_to(list, ARMATURE_KERNEL_NAME("gemm_s8"), 2);
    list_int4_kernels(list);
}

} // namespace arm_compute::kernels::neon_i8mm
