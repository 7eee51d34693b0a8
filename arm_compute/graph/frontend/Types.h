#pragma once

#include "arm_compute/graph/TensorDescriptor.h"
#include "arm_compute/graph/Types.h"

namespace arm_compute {
namespace graph {
namespace frontend {

using graph::ActivationLayerInfo;
using graph::ConvolutionMethod;
using graph::DataLayout;
using graph::DataLayoutDimension;
using graph::DataType;
using graph::DepthwiseConvolutionMethod;
using graph::DimensionRoundingType;
using graph::EltwiseOperation;
using graph::FastMathHint;
using graph::FullyConnectedLayerInfo;
using graph::GraphConfig;
using graph::InterpolationPolicy;
using graph::NormalizationLayerInfo;
using graph::NormType;
using graph::PadStrideInfo;
using graph::PermutationVector;
using graph::PoolingLayerInfo;
using graph::PoolingType;
using graph::Size2D;
using graph::Target;
using graph::TensorDescriptor;
using graph::TensorShape;

/// Settings for the layers that a stream receives from now on.
struct StreamHints {
    Target target_hint = Target::UNSPECIFIED; ///< Only remembered: the target given to `finalize` decides.
    ConvolutionMethod convolution_method_hint = ConvolutionMethod::Default;
    DepthwiseConvolutionMethod depthwise_convolution_method_hint = DepthwiseConvolutionMethod::Default;
    FastMathHint fast_math_hint = FastMathHint::Disabled;
};

} // namespace frontend
} // namespace graph
} // namespace arm_compute
