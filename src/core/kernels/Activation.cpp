#include "src/core/kernels/ActivationLoops.h"

namespace arm_compute::kernels::ARMATURE_ISA {
namespace {

template <typename T>
ARMATURE_INLINE void offer_all_but_clamp(KernelList &list, const char *name, DataType type)
{
    offer_curves<T, Curve::Logistic, Curve::Tanh, Curve::LeakyRelu, Curve::SoftRelu, Curve::Elu, Curve::Abs,
                 Curve::Square, Curve::Sqrt, Curve::Linear, Curve::HardSwish, Curve::Swish, Curve::Gelu>(list, name,
                                                                                                         type);
}

} // namespace

void list_activation_kernels(KernelList &list)
{
    offer_curves<float, Curve::Clamp>(list, ARMATURE_KERNEL_NAME("activation_f32"), DataType::F32);
    offer_all_but_clamp<float>(list, ARMATURE_KERNEL_NAME("activation_f32"), DataType::F32);
    offer_half_activations(list);
    offer_all_but_clamp<Float16>(list, ARMATURE_KERNEL_NAME("activation_f16"), DataType::F16);
}

} // namespace arm_compute::kernels::ARMATURE_ISA
