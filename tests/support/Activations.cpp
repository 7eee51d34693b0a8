#include "tests/support/Activations.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace arm_compute::test {

using Function = ActivationLayerInfo::ActivationFunction;

const std::vector<ActivationLayerInfo> &all_activations()
{
    static const std::vector<ActivationLayerInfo> all = {
        {Function::LOGISTIC},
        {Function::TANH, 1.5f, 0.75f},
        {Function::RELU},
        {Function::BOUNDED_RELU, 0.75f},
        {Function::LU_BOUNDED_RELU, 0.75f, -0.5f},
        {Function::LEAKY_RELU, 0.125f},
        {Function::SOFT_RELU},
        {Function::ELU, 0.75f},
        {Function::ABS},
        {Function::SQUARE},
        {Function::SQRT},
        {Function::LINEAR, -1.5f, 0.25f},
        {Function::IDENTITY},
        {Function::HARD_SWISH},
        {Function::SWISH, 1.25f},
        {Function::GELU},
    };
    return all;
}

double activate(const ActivationLayerInfo &activation, double x)
{
    if (!activation.enabled()) return x;
    const double a = activation.a(), b = activation.b();
    switch (activation.activation()) {
    case Function::LOGISTIC: return 1 / (1 + std::exp(-x));
    case Function::TANH: return a * std::tanh(b * x);
    case Function::RELU: return std::max(x, 0.);
    case Function::BOUNDED_RELU: return std::min(std::max(x, 0.), a);
    case Function::LU_BOUNDED_RELU: return std::min(std::max(x, b), a);
    case Function::LEAKY_RELU: return x > 0 ? x : a * x;
    case Function::SOFT_RELU: return std::max(x, 0.) + std::log1p(std::exp(-std::fabs(x)));
    case Function::ELU: return x >= 0 ? x : a * std::expm1(x);
    case Function::ABS: return std::fabs(x);
    case Function::SQUARE: return x * x;
    case Function::SQRT: return std::sqrt(x);
    case Function::LINEAR: return a * x + b;
    case Function::IDENTITY: return x;
    case Function::HARD_SWISH: return x * std::clamp(x + 3, 0., 6.) / 6;
    case Function::SWISH: return x / (1 + std::exp(-a * x));
    case Function::GELU: return x * std::erfc(-x / std::sqrt(2.)) / 2;
    }
    throw std::invalid_argument("unknown activation function");
}

Approximate activate(const ActivationLayerInfo &activation, const Approximate &x, double epsilon)
{
    if (!activation.enabled()) return x;
    const double value = activate(activation, x.value);
    const double carried = std::max(std::fabs(activate(activation, x.value - x.tolerance) - value),
                                    std::fabs(activate(activation, x.value + x.tolerance) - value));
    return {value, carried + 4 * epsilon * std::max(std::fabs(value), 1.)};
}

} // namespace arm_compute::test
