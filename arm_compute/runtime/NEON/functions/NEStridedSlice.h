#pragma once

#include "arm_compute/core/types/Extents.h"
#include "arm_compute/runtime/IComposedFunction.h"

namespace arm_compute {

/// Evenly spaced elements from `starts` up to but without `ends`, where negative positions count from the end. Bit d of
/// `begin_mask` or `end_mask` takes dimension d as far as it goes. Bit d of `shrink_axis_mask` takes only its start,
/// and drops the dimension.
class NEStridedSlice : public IComposedFunction {
public:
    void configure(const ITensor *input, ITensor *output, const Coordinates &starts, const Coordinates &ends,
                   const BiStrides &strides, int32_t begin_mask = 0, int32_t end_mask = 0,
                   int32_t shrink_axis_mask = 0);
    static Status validate(const ITensorInfo *input, const ITensorInfo *output, const Coordinates &starts,
                           const Coordinates &ends, const BiStrides &strides, int32_t begin_mask = 0,
                           int32_t end_mask = 0, int32_t shrink_axis_mask = 0);
};

} // namespace arm_compute
