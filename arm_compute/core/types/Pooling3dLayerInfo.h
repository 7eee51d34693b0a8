#pragma once

#include "arm_compute/core/Size3D.h"
#include "arm_compute/core/types/Extents.h"
#include "arm_compute/core/types/PoolingLayerInfo.h"

namespace arm_compute {

struct Pooling3dLayerInfo {
    Pooling3dLayerInfo() noexcept = default;
    explicit Pooling3dLayerInfo(PoolingType type, Size3D size, Size3D steps = Size3D(1, 1, 1),
                                Padding3D pad = Padding3D(), bool exclude_pad = false, bool mixed_precision = false,
                                DimensionRoundingType round = DimensionRoundingType::FLOOR)
        : pool_type(type), pool_size(size), stride(steps), padding(pad), exclude_padding(exclude_pad),
          fp_mixed_precision(mixed_precision), round_type(round)
    {
    }
    /// A cubic window.
    explicit Pooling3dLayerInfo(PoolingType type, unsigned int size, Size3D steps = Size3D(1, 1, 1),
                                Padding3D pad = Padding3D(), bool exclude_pad = false, bool mixed_precision = false,
                                DimensionRoundingType round = DimensionRoundingType::FLOOR)
        : Pooling3dLayerInfo(type, Size3D(size, size, size), steps, pad, exclude_pad, mixed_precision, round)
    {
    }
    /// A window as large as the input.
    explicit Pooling3dLayerInfo(PoolingType type) : pool_type(type), stride(1, 1, 1), is_global_pooling(true) {}

    PoolingType pool_type = PoolingType::MAX;
    Size3D pool_size;
    Size3D stride;
    Padding3D padding;
    bool exclude_padding = false; ///< An average counts only the elements inside the input.
    bool is_global_pooling = false;
    bool fp_mixed_precision = false;
    DimensionRoundingType round_type = DimensionRoundingType::FLOOR;
};

} // namespace arm_compute
