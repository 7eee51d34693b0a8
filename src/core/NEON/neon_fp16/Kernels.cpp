#include "src/core/NEON/HalfKernels.h"
#include "src/core/kernels/ActivationLoops.h"
#include "src/core/kernels/ArithmeticLoops.h"
#include "src/core/kernels/PoolingLoops.h"

namespace arm_compute::kernels::neon_fp16 {

void list_kernels(KernelList &list)
{
    offer_half_kernels(list);
    offer_half_activations(list);
    offer_half_arithmetic(list);
    offer_half_pooling(list);
}

} // namespace arm_compute::kernels::neon_fp16
