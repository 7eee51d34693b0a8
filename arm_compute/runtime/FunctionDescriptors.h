#pragma once

#include "arm_compute/core/Types.h"

namespace arm_compute {

/// Forward sums x[n] exp(-2 pi i k n / N). Inverse has the opposite sign, and divides by N.
enum class FFTDirection { Forward, Inverse };

struct FFT1DInfo {
    unsigned int axis = 0;
    FFTDirection direction = FFTDirection::Forward;
};

struct FFT2DInfo {
    unsigned int axis0 = 0;
    unsigned int axis1 = 1;
    FFTDirection direction = FFTDirection::Forward;
};

/// The options of a convolution.
struct Conv2dInfo {
    Conv2dInfo() = default;
    Conv2dInfo(const PadStrideInfo &pad_stride, const Size2D &tap_spacing, const ActivationLayerInfo &activation,
               bool fast_math, unsigned int groups, const WeightsInfo &weights = WeightsInfo(), bool fp32_acc = false)
        : conv_info(pad_stride), dilation(tap_spacing), act_info(activation), enable_fast_math(fast_math),
          num_groups(groups), weights_info(weights), use_fp32_acc(fp32_acc)
    {
    }

    PadStrideInfo conv_info;
    Size2D dilation{1, 1};
    ActivationLayerInfo act_info;
    bool enable_fast_math = false;
    unsigned int num_groups = 1;
    WeightsInfo weights_info;
    bool use_fp32_acc = false;
};

} // namespace arm_compute
