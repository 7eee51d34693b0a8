#include "src/core/NEON/DotKernels.h"
#include "src/core/NEON/HalfKernels.h"

namespace arm_compute::kernels::sve {

void list_own_kernels(KernelList &list)
{
    offer_dot_kernels(list);
    offer_half_kernels(list);
}

} // namespace arm_compute::kernels::sve
