#pragma once

#include "arm_compute/core/Error.h"

namespace arm_compute {

/// What an update does to the element that it goes to.
enum class ScatterFunction { Update, Add, Sub, Max, Min };

struct ScatterInfo {
    ScatterInfo(ScatterFunction f, bool zero) : func(f), zero_initialization(zero) {}

    ScatterFunction func;
    bool zero_initialization; ///< The output starts as zeros, not as the source.
};

} // namespace arm_compute
