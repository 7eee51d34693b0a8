#include "src/core/kernels/FloatDepthwise.h"

namespace arm_compute::kernels::ARMATURE_ISA {

void list_depthwise_kernels(KernelList &list)
{
    offer_float_depthwise<float>(list, DataType::F32, ARMATURE_DEPTHWISE_NAMES("f32"));
}

} // namespace arm_compute::kernels::ARMATURE_ISA
