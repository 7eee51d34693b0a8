#pragma once

#include "arm_compute/core/Dimensions.h"

namespace arm_compute {

/// The position of an element, innermost index first.
class Coordinates : public Dimensions<int> {
public:
    template <typename... Ts, typename = detail::IfNumbers<Ts...>>
    constexpr Coordinates(Ts... indices) : Dimensions(indices...)
    {
    }
};

} // namespace arm_compute
