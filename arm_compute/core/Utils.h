#pragma once

#include "arm_compute/core/PixelValue.h"
#include "arm_compute/core/Types.h"
#include "arm_compute/core/utils/ActivationFunctionUtils.h"
#include "arm_compute/core/utils/DataLayoutUtils.h"
#include "arm_compute/core/utils/DataTypeUtils.h"

namespace arm_compute {

const std::string &string_from_pooling_type(PoolingType type);

/// The width and height of a deconvolution's output. Padding is read as signed. Throws if it leaves no output.
std::pair<unsigned int, unsigned int> deconvolution_output_dimensions(unsigned int in_width, unsigned int in_height,
                                                                      unsigned int kernel_width,
                                                                      unsigned int kernel_height,
                                                                      const PadStrideInfo &pad_stride_info);

/// The levels of QASYMM8 or QASYMM8_SIGNED that a ReLU, bounded or not, clamps to. For any other activation, all.
std::pair<int32_t, int32_t> get_quantized_activation_min_max(const ActivationLayerInfo &act_info, DataType data_type,
                                                             UniformQuantizationInfo oq_info);

} // namespace arm_compute
