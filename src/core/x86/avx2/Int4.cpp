#include "src/core/x86/Int4Kernels.h"

namespace arm_compute::kernels::avx2 {

void list_int4_kernels(KernelList &list)
{
    offer_int4_kernels<4>(list);
}

} // namespace arm_compute::kernels::avx2
