#pragma once

#include "arm_compute/core/CoreTypes.h"
#include "arm_compute/core/QuantizationInfo.h"

#include <tuple>

/// ACL's header of this name brings it in from <arm_neon.h>, and oneDNN relies on that.
using float32_t = float;

namespace arm_compute {

enum class ActivationFunction {
    LOGISTIC,        ///< 1 / (1 + exp(-x))
    TANH,            ///< a * tanh(b * x)
    RELU,            ///< max(0, x)
    BOUNDED_RELU,    ///< min(a, max(0, x))
    LU_BOUNDED_RELU, ///< min(a, max(b, x))
    LEAKY_RELU,      ///< x > 0 ? x : a * x
    SOFT_RELU,       ///< log(1 + exp(x))
    ELU,             ///< x >= 0 ? x : a * (exp(x) - 1)
    ABS,             ///< |x|
    SQUARE,          ///< x * x
    SQRT,            ///< sqrt(x)
    LINEAR,          ///< a * x + b
    IDENTITY,        ///< x
    HARD_SWISH,      ///< x * min(6, max(0, x + 3)) / 6
    SWISH,           ///< x / (1 + exp(-a * x))
    GELU,            ///< x * (1 + erf(x / sqrt(2))) / 2
};

/// An activation function and its parameters. The default is none.
class ActivationLayerInfo {
public:
    using ActivationFunction = arm_compute::ActivationFunction;

    ActivationLayerInfo() = default;
    ActivationLayerInfo(ActivationFunction f, float a = 0, float b = 0) : function_(f), a_(a), b_(b), enabled_(true) {}

    ActivationFunction activation() const { return function_; }
    float a() const { return a_; }
    float b() const { return b_; }
    bool enabled() const { return enabled_; }

    bool operator==(const ActivationLayerInfo &other) const { return key() == other.key(); }
    bool operator<(const ActivationLayerInfo &other) const { return key() < other.key(); }

private:
    std::tuple<ActivationFunction, float, float, bool> key() const
    {
        return std::make_tuple(function_, a_, b_, enabled_);
    }

    ActivationFunction function_ = ActivationFunction::IDENTITY;
    float a_ = 0;
    float b_ = 0;
    bool enabled_ = false;
};

} // namespace arm_compute
