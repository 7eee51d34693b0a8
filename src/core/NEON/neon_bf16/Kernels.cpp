#include "src/core/NEON/MatrixKernels.h"

namespace arm_compute::kernels::neon_bf16 {

void list_kernels(KernelList &list)
{
    GemmTile<BfloatMatrixMultiply, 6, 4, 2, PairProduct>::offer_to(list, ARMATURE_KERNEL_NAME("gemm_bf16"), 2);
}

} // namespace arm_compute::kernels::neon_bf16
