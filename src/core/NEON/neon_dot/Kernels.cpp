#include "src/core/NEON/DotKernels.h"

namespace arm_compute::kernels::neon_dot {

void list_kernels(KernelList &list)
{
    offer_dot_kernels(list);
}

} // namespace arm_compute::kernels::neon_dot
