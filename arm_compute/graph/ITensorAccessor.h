#pragma once

#include "arm_compute/core/ITensor.h"

#include <memory>

namespace arm_compute {
namespace graph {

/// Fills an input or a constant, or reads an output.
class ITensorAccessor {
public:
    virtual ~ITensorAccessor() = default;

    /// For an input or an output, false ends `Stream::run`. For a constant the result is ignored: throw to fail.
    /// A constant's tensor exists only during the call.
    virtual bool access_tensor(ITensor &tensor) = 0;

    /// False promises that `access_tensor` leaves the elements alone, so that a device need not map them.
    virtual bool access_tensor_data() { return true; }
};

using ITensorAccessorUPtr = std::unique_ptr<ITensorAccessor>;

} // namespace graph
} // namespace arm_compute
