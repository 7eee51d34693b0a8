// What PyTorch sets up a QUANTIZE_DOWN_FIXEDPOINT stage with.
#include "arm_compute/core/Utils.h"
#include "arm_compute/core/utils/quantization/AsymmHelpers.h"

namespace arm_compute {

std::pair<int32_t, int32_t> get_quantized_activation_min_max(const ActivationLayerInfo &act_info, DataType data_type,
                                                             UniformQuantizationInfo oq_info)
{
    const bool is_signed = data_type == DataType::QASYMM8_SIGNED;
    const auto level = [&](float value) {
        return is_signed ? int32_t(quantize_qasymm8_signed(value, oq_info)) : int32_t(quantize_qasymm8(value, oq_info));
    };
    const int32_t lowest = is_signed ? INT8_MIN : 0, highest = lowest + UINT8_MAX;
    switch (act_info.enabled() ? act_info.activation() : ActivationFunction::IDENTITY) {
    case ActivationFunction::RELU: return {level(0), highest};
    case ActivationFunction::BOUNDED_RELU: return {level(0), level(act_info.a())};
    case ActivationFunction::LU_BOUNDED_RELU: return {level(act_info.b()), level(act_info.a())};
    default: return {lowest, highest};
    }
}

Status quantization::calculate_quantized_multiplier_less_than_one(float multiplier, int32_t *quant_multiplier,
                                                                  int32_t *right_shift, bool /*ignore_epsilon*/)
{
    ARM_COMPUTE_RETURN_ON_ERROR(calculate_quantized_multiplier(multiplier, quant_multiplier, right_shift));
    ARM_COMPUTE_RETURN_ERROR_ON_MSG_VAR(multiplier > 1, "the multiplier is %g; it must be at most 1",
                                        double(multiplier));
    // 1 itself would need a shift to the left.
    if (*right_shift < 0) *quant_multiplier = INT32_MAX, *right_shift = 0;
    return {};
}

} // namespace arm_compute
