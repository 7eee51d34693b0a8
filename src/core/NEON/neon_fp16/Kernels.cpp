#include "src/core/NEON/HalfKernels.h"

namespace arm_compute::kernels::neon_fp16 {

void list_kernels(KernelList &list)
{
    offer_half_kernels(list);
}

} // namespace arm_compute::kernels::neon_fp16
