#pragma once

namespace arm_compute {

/// An operator bound to its tensors.
class IFunction {
public:
    virtual ~IFunction() = default;

    virtual void run() = 0;
    /// Does the one-off work, such as packing weights, that the first run() would otherwise do.
    virtual void prepare() {}
};

} // namespace arm_compute
