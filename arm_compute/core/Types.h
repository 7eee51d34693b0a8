#pragma once

#include "arm_compute/core/Coordinates.h"
#include "arm_compute/core/CoreTypes.h"
#include "arm_compute/core/QuantizationInfo.h"
#include "arm_compute/core/Size2D.h"
#include "arm_compute/core/TensorShape.h"
#include "arm_compute/core/types/Coordinates2D.h"
#include "arm_compute/core/types/DeconvolutionMethod.h"
#include "arm_compute/core/types/DetectionInfo.h"
#include "arm_compute/core/types/Extents.h"
#include "arm_compute/core/types/IOFormatInfo.h"
#include "arm_compute/core/types/NormalizationLayerInfo.h"
#include "arm_compute/core/types/Operations.h"
#include "arm_compute/core/types/PadStrideInfo.h"
#include "arm_compute/core/types/Padding.h"
#include "arm_compute/core/types/Pooling3dLayerInfo.h"
#include "arm_compute/core/types/PoolingLayerInfo.h"
#include "arm_compute/core/types/Sampling.h"
#include "arm_compute/core/types/StridedSliceLayerInfo.h"
#include "arm_compute/core/types/WeightFormat.h"
#include "arm_compute/core/types/WeightsInfo.h"
#include "arm_compute/function_info/ActivationLayerInfo.h"
#include "arm_compute/function_info/ConvolutionInfo.h"
#include "arm_compute/function_info/FullyConnectedLayerInfo.h"
#include "arm_compute/function_info/GEMMInfo.h"
#include "arm_compute/function_info/MatMulInfo.h"
#include "support/Bfloat16.h"

// Programs written for ACL count on getting these from here.
#include <cmath>
#include <functional>
#include <map>
#include <memory>
#include <numeric>

namespace arm_compute {

enum class ConvolutionMethod { GEMM, GEMM_CONV2D, DIRECT, INDIRECT, WINOGRAD, FFT };

enum class ArithmeticOperation { ADD, SUB, DIV, MIN, MAX, SQUARED_DIFF, POWER, PRELU };

/// What an integer result does when it leaves its type's range.
enum class ConvertPolicy { WRAP, SATURATE };

enum class FuseBatchNormalizationType { CONVOLUTION, DEPTHWISECONVOLUTION };

/// The box of a tensor that holds meaningful values.
struct ValidRegion {
    ValidRegion() = default;
    ValidRegion(const Coordinates &first, const TensorShape &extents) : anchor(first), shape(extents)
    {
        if (anchor.num_dimensions() < shape.num_dimensions()) anchor.set_num_dimensions(shape.num_dimensions());
    }

    int start(unsigned int dimension) const { return anchor[dimension]; }
    int end(unsigned int dimension) const { return start(dimension) + static_cast<int>(shape[dimension]); }

    Coordinates anchor;
    TensorShape shape;
};

} // namespace arm_compute
