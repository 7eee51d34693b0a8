// The kernels that every ISA with a vector layer gets.
#include "src/core/kernels/KernelList.h"

namespace arm_compute::kernels::ARMATURE_ISA {

void list_kernels(KernelList &list)
{
    (void)list;
}

} // namespace arm_compute::kernels::ARMATURE_ISA
