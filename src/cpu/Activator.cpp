#include "src/cpu/Activator.h"

#include "src/cpu/Kernels.h"

#include <limits>

namespace arm_compute::cpu {

using kernels::Curve;

constexpr float unbounded = std::numeric_limits<float>::infinity();

Formula Formula::of(const ActivationLayerInfo &activation)
{
    const float a = activation.a(), b = activation.b();
    switch (activation.enabled() ? activation.activation() : ActivationFunction::IDENTITY) {
    case ActivationFunction::IDENTITY: break;
    case ActivationFunction::RELU: return {Curve::Clamp, unbounded, 0.f};
    case ActivationFunction::BOUNDED_RELU: return {Curve::Clamp, a, 0.f};
    case ActivationFunction::LU_BOUNDED_RELU: return {Curve::Clamp, a, b};
    case ActivationFunction::LOGISTIC: return {Curve::Logistic, a, b};
    case ActivationFunction::TANH: return {Curve::Tanh, a, b};
    case ActivationFunction::LEAKY_RELU: return {Curve::LeakyRelu, a, b};
    case ActivationFunction::SOFT_RELU: return {Curve::SoftRelu, a, b};
    case ActivationFunction::ELU: return {Curve::Elu, a, b};
    case ActivationFunction::ABS: return {Curve::Abs, a, b};
    case ActivationFunction::SQUARE: return {Curve::Square, a, b};
    case ActivationFunction::SQRT: return {Curve::Sqrt, a, b};
    case ActivationFunction::LINEAR: return {Curve::Linear, a, b};
    case ActivationFunction::HARD_SWISH: return {Curve::HardSwish, a, b};
    case ActivationFunction::SWISH: return {Curve::Swish, a, b};
    case ActivationFunction::GELU: return {Curve::Gelu, a, b};
    }
    return {Curve::Clamp, unbounded, -unbounded};
}

const kernels::ActivationKernel *Formula::kernel(DataType type) const
{
    return find_kernel<kernels::ActivationKernel>(
        [&](const auto &kernel) { return kernel.type == type && kernel.curve == curve; });
}

double Formula::cycles_per_element() const
{
    switch (curve) {
    case Curve::Logistic:
    case Curve::Tanh:
    case Curve::SoftRelu:
    case Curve::Elu:
    case Curve::Swish:
    case Curve::Gelu: return 4;
    default: return 0.5;
    }
}

Activator::Activator(const ActivationLayerInfo &activation, DataType type)
    : formula_(Formula::of(activation)), min_(formula_.b), max_(formula_.a)
{
    if (formula_.curve == Curve::Clamp) return;
    kernel_ = formula_.kernel(type);
    min_ = -unbounded;
    max_ = unbounded;
}

void Activator::finish(void *block, size_t rows, size_t columns, ptrdiff_t row_stride) const
{
    if (kernel_) kernel_->run({block, block, row_stride, row_stride, rows, columns, formula_.a, formula_.b});
}

} // namespace arm_compute::cpu
