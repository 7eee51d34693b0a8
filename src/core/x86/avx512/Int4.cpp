#include "src/core/x86/Int4Kernels.h"

namespace arm_compute::kernels::avx512 {

void list_int4_kernels(KernelList &list)
{
    offer_int4_kernels<5>(list);
}

} // namespace arm_compute::kernels::avx512
