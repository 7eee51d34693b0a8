#include "src/core/kernels/Int4Gemm.h"
#include "src/core/x86/PairKernels.h"

namespace arm_compute::kernels::portable {

void list_own_kernels(KernelList &list)
{
    offer_pair_kernels<4, 2>(list);
    list_int4_kernels(list);
}

} // namespace arm_compute::kernels::portable
