#pragma once

#include "arm_compute/graph/Types.h"

#include <utility>

namespace arm_compute {
namespace graph {
namespace descriptors {

struct ConcatLayerDescriptor {
    ConcatLayerDescriptor(DataLayoutDimension dimension = DataLayoutDimension::CHANNEL,
                          QuantizationInfo quantization = QuantizationInfo())
        : axis(dimension), output_qinfo(std::move(quantization))
    {
    }

    DataLayoutDimension axis;
    QuantizationInfo output_qinfo; ///< If empty, that of the first input.
};

} // namespace descriptors
} // namespace graph
} // namespace arm_compute
