#include "src/core/kernels/Int4Gemm.h"
#include "src/core/x86/PairKernels.h"

namespace arm_compute::kernels::avx512 {

void list_own_kernels(KernelList &list)
{
    offer_pair_kernels<6, 4>(list);
    list_int4_kernels(list);
}

} // namespace arm_compute::kernels::avx512
