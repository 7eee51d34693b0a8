#pragma once

#include "arm_compute/core/Types.h"
#include "arm_compute/function_info/ActivationLayerInfo.h"
#include "src/core/kernels/Activation.h"

namespace arm_compute::cpu {

/// An activation as the kernels know it. One that is not enabled is the identity.
struct Formula {
    kernels::Curve curve;
    float a, b;

    static Formula of(const ActivationLayerInfo &activation);
    /// Null if there is none for `type`.
    const kernels::ActivationKernel *kernel(DataType type) const;
    double cycles_per_element() const;
};

/// An activation fused into another operator. Kernels clamp to `min()` and `max()` in registers, which is all that
/// the ReLUs need; `finish` applies any other function to a block while it is still in cache.
class Activator {
public:
    /// `type` is that of the values, and must have activation kernels.
    Activator(const ActivationLayerInfo &activation, DataType type);

    /// Infinite where there is no bound.
    float min() const { return min_; }
    float max() const { return max_; }

    /// Works in place, and does nothing if clamping was enough.
    void finish(void *block, size_t rows, size_t columns, ptrdiff_t row_stride) const;

    /// Roughly what `finish` costs.
    double cycles_per_element() const { return kernel_ ? formula_.cycles_per_element() : 0; }

private:
    Formula formula_;
    const kernels::ActivationKernel *kernel_ = nullptr;
    float min_, max_;
};

} // namespace arm_compute::cpu
