// The kernels that every ISA with a vector layer gets.
#include "src/core/kernels/KernelList.h"

#include "src/core/kernels/Activation.h"
#include "src/core/kernels/Arithmetic.h"
#include "src/core/kernels/BatchNormalization.h"
#include "src/core/kernels/Pooling.h"
#include "src/core/kernels/Softmax.h"
#include "src/core/kernels/Transpose.h"

namespace arm_compute::kernels::ARMATURE_ISA {

void list_kernels(KernelList &list)
{
    list_activation_kernels(list);
    list_arithmetic_kernels(list);
    list_batch_normalization_kernels(list);
    list_pooling_kernels(list);
    list_softmax_kernels(list);
    list_transpose_kernels(list);
}

} // namespace arm_compute::kernels::ARMATURE_ISA
