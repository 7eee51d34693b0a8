#pragma once

#include "arm_compute/core/Dimensions.h"

namespace arm_compute {

/// The distance in bytes between neighbours along each dimension.
class Strides : public Dimensions<size_t> {
public:
    template <typename... Ts, typename = detail::IfNumbers<Ts...>>
    constexpr Strides(Ts... strides) : Dimensions(strides...)
    {
    }

    /// A stride past MAX_DIMS is dropped: either its extent is 1, or the shape is invalid and will be refused.
    void set(size_t dimension, size_t value, bool increase_dim_unit = true)
    {
        if (dimension < MAX_DIMS) Dimensions::set(dimension, value, increase_dim_unit);
    }
};

} // namespace arm_compute
