// What PyTorch sets up a QUANTIZE_DOWN_FIXEDPOINT stage with.
#pragma once

#include "arm_compute/core/Error.h"
#include "arm_compute/core/Types.h"

#include <utility>

namespace arm_compute {

/// The levels of QASYMM8 or QASYMM8_SIGNED that a ReLU, bounded or not, clamps to. For any other activation, all.
std::pair<int32_t, int32_t> get_quantized_activation_min_max(const ActivationLayerInfo &act_info, DataType data_type,
                                                             UniformQuantizationInfo oq_info);

namespace quantization {

/// As calculate_quantized_multiplier, but a multiplier above 1 is an error. Its results are written all the same.
Status calculate_quantized_multiplier_less_than_one(float multiplier, int32_t *quant_multiplier, int32_t *right_shift,
                                                    bool ignore_epsilon = false);

} // namespace quantization
} // namespace arm_compute
