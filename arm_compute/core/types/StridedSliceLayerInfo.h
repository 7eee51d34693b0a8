#pragma once

#include <cstdint>

namespace arm_compute {

/// Bit d of a mask stands for dimension d: its start is ignored, its end is ignored, or only its start is taken and the
/// dimension is dropped.
class StridedSliceLayerInfo {
public:
    StridedSliceLayerInfo(int32_t begin_mask = 0, int32_t end_mask = 0, int32_t shrink_axis_mask = 0)
        : begin_(begin_mask), end_(end_mask), shrink_(shrink_axis_mask)
    {
    }

    int32_t begin_mask() const { return begin_; }
    int32_t end_mask() const { return end_; }
    int32_t shrink_axis_mask() const { return shrink_; }

private:
    int32_t begin_, end_, shrink_;
};

} // namespace arm_compute
