#include "src/core/x86/PairKernels.h"

namespace arm_compute::kernels::avx512 {

void list_own_kernels(KernelList &list)
{
    offer_pair_kernels<6, 4>(list);
}

} // namespace arm_compute::kernels::avx512
