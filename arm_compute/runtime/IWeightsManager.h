#pragma once

namespace arm_compute {

/// Functions accept one but need none: each owns its packed weights.
class IWeightsManager {
public:
    virtual ~IWeightsManager() = default;
};

} // namespace arm_compute
