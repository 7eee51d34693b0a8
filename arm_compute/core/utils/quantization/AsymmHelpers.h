#pragma once

#include "arm_compute/core/Error.h"
#include "arm_compute/core/ITensor.h"
#include "arm_compute/core/Types.h"

namespace arm_compute {
namespace quantization {

/// Writes `multiplier`, which is finite and not negative, as quant_multiplier / 2^(31 + shift).
Status calculate_quantized_multiplier(float multiplier, int32_t *quant_multiplier, int32_t *shift,
                                      bool ignore_epsilon = false);
/// The same, but a multiplier above 1 is an error. Its results are written all the same.
Status calculate_quantized_multiplier_less_than_one(float multiplier, int32_t *quant_multiplier, int32_t *right_shift,
                                                    bool ignore_epsilon = false);
/// Gives a QUANTIZE_DOWN_FIXEDPOINT stage the multipliers and shifts for input scale * weight scale / output scale:
/// one for each of the weights' scales.
Status calculate_quantized_multipliers(const QuantizationInfo &iq_info, const QuantizationInfo &wq_info,
                                       const QuantizationInfo &oq_info, GEMMLowpOutputStageInfo &stage_info);

} // namespace quantization
} // namespace arm_compute
