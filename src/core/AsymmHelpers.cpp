#include "arm_compute/core/utils/quantization/AsymmHelpers.h"

#include "src/core/FixedPoint.h"

#include <cmath>

namespace arm_compute::quantization {
namespace {

Status split_scale(double scale, int32_t &multiplier, int32_t &shift)
{
    ARM_COMPUTE_RETURN_ERROR_ON_MSG_VAR(!std::isfinite(scale) || scale < 0,
                                        "the multiplier is %g; it must be finite and not negative", scale);
    const FixedPoint fixed = FixedPoint::of(scale);
    multiplier = fixed.multiplier;
    shift = multiplier == 0 ? 0 : -fixed.exponent - fixed.left;
    return {};
}

} // namespace

Status calculate_quantized_multiplier(float multiplier, int32_t *quant_multiplier, int32_t *shift,
                                      bool /*ignore_epsilon*/)
{
    ARM_COMPUTE_RETURN_ERROR_ON_MSG(!quant_multiplier || !shift, "quant_multiplier and shift must not be null");
    return split_scale(multiplier, *quant_multiplier, *shift);
}

Status calculate_quantized_multipliers(const QuantizationInfo &iq_info, const QuantizationInfo &wq_info,
                                       const QuantizationInfo &oq_info, GEMMLowpOutputStageInfo &stage_info)
{
    ARM_COMPUTE_RETURN_ERROR_ON_MSG(iq_info.scale().empty() || wq_info.scale().empty() || oq_info.scale().empty(),
                                    "the input, the weights and the output each need a scale");
    const size_t count = wq_info.scale().size();
    std::vector<int32_t> multipliers(count), shifts(count);
    for (size_t i = 0; i < count; ++i)
        ARM_COMPUTE_RETURN_ON_ERROR(split_scale(double(iq_info.scale()[0]) * wq_info.scale()[i] / oq_info.scale()[0],
                                                multipliers[i], shifts[i]));
    stage_info.gemmlowp_multiplier = multipliers[0];
    stage_info.gemmlowp_shift = shifts[0];
    stage_info.gemmlowp_multipliers = std::move(multipliers);
    stage_info.gemmlowp_shifts = std::move(shifts);
    return {};
}

} // namespace arm_compute::quantization
