#include "src/core/NEON/DotKernels.h"
#include "src/core/kernels/Int4Gemm.h"

namespace arm_compute::kernels::neon_dot {

void list_kernels(KernelList &list)
{
    offer_dot_kernels(list);
    list_int4_kernels(list);
}

} // namespace arm_compute::kernels::neon_dot
