#include "src/cpu/Parameters.h"

#include "arm_compute/core/utils/DataTypeUtils.h"
#include "src/cpu/Levels.h"

#include <cfloat>
#include <cmath>
#include <limits>

namespace arm_compute::cpu {

PoolingAxis PoolingAxis::width(const ops::Pooling &op, const ITensorInfo &src)
{
    const size_t image = ops::ImageShape::of(src.tensor_shape(), op.layout(src)).width;
    return {image, op.window(src).width, op.along_width(), op.info.exclude_padding};
}

PoolingAxis PoolingAxis::height(const ops::Pooling &op, const ITensorInfo &src)
{
    const size_t image = ops::ImageShape::of(src.tensor_shape(), op.layout(src)).height;
    return {image, op.window(src).height, op.along_height(), op.info.exclude_padding};
}

PoolingAxis PoolingAxis::depth(const ops::Pooling &op, const ITensorInfo &src)
{
    if (!op.depth) return {1, 1, {}, false};
    return {src.dimension(3), op.depth->taps, op.depth->window, op.info.exclude_padding};
}

float start_of_maximum(const PoolingLayerInfo &info, DataType type)
{
    if (info.use_inf_as_limit) return -std::numeric_limits<float>::infinity();
    return type == DataType::F16 ? -65504.f : std::numeric_limits<float>::lowest();
}

FixedPoint mean_scale(double level_ratio, size_t divisor)
{
    return level_ratio > 0 && divisor ? FixedPoint::of(level_ratio / double(divisor)) : FixedPoint();
}

SoftmaxParameters::SoftmaxParameters(const ops::Softmax &op, const ITensorInfo &src)
    : beta(std::clamp(op.beta * levels_of(src).scale, -FLT_MAX, FLT_MAX))
{
    if (!is_data_type_quantized(src.data_type())) return;
    for (int distance = 0; distance < 256; ++distance)
        exponentials.push_back(int32_t(std::lround(0x1p30 * std::exp(-std::abs(double(beta)) * distance))));
}

StageParameters::StageParameters(const ops::OutputStage &op, size_t columns)
    : fixed_point(op.info.type == GEMMLowpOutputStageType::QUANTIZE_DOWN_FIXEDPOINT), offset(op.info.gemmlowp_offset)
{
    const GEMMLowpOutputStageInfo &info = op.info;
    const int32_t lowest = info.output_data_type == DataType::QASYMM8 ? 0 : INT8_MIN, highest = lowest + 255;
    // As in ACL, QUANTIZE_DOWN takes equal bounds for none.
    const bool bounded = fixed_point || info.gemmlowp_min_bound != info.gemmlowp_max_bound;
    min = bounded ? std::clamp(info.gemmlowp_min_bound, lowest, highest) : lowest;
    max = bounded ? std::clamp(info.gemmlowp_max_bound, lowest, highest) : highest;

    for (size_t column = 0; column < columns; ++column) {
        FixedPoint scale{op.multiplier(column), -op.shift(column), 0};
        // By way of its exact value, so that a small multiplier is normalised.
        if (fixed_point) scale = FixedPoint::of(std::ldexp(scale.multiplier, scale.exponent - 31));
        multipliers.push_back(scale.multiplier);
        exponents.push_back(scale.exponent);
        lefts.push_back(scale.left);
    }
}

} // namespace arm_compute::cpu
