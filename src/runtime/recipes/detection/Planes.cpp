#include "src/runtime/recipes/detection/Planes.h"

#include "arm_compute/core/utils/DataTypeUtils.h"

namespace arm_compute::recipes {
namespace {

constexpr float box_step = 0.125f;

Value real_values(Recipe &recipe, Value tensor)
{
    if (tensor->data_type() != DataType::QASYMM16) return recipe.widened(tensor);
    return recipe.apply(ops::DequantizeBy{}, {tensor, recipe.scalar(box_step)});
}

} // namespace

Status require_scores(const char *name, Value tensor, size_t max_rank)
{
    return require_operand(name, tensor, {DataType::F32, DataType::F16, DataType::QASYMM8, DataType::QASYMM8_SIGNED},
                           max_rank);
}

DataType box_type_for(DataType type)
{
    return is_data_type_quantized(type) ? DataType::QASYMM16 : type;
}

Status require_boxes(const char *name, Value boxes, DataType type)
{
    ARM_COMPUTE_RETURN_ON_ERROR(require_operand(name, boxes, {type}, 2));
    const UniformQuantizationInfo levels = boxes->quantization_info().uniform();
    ARMATURE_REQUIRE(type != DataType::QASYMM16 || (levels.scale == box_step && levels.offset == 0), name,
                     " has the scale ", levels.scale, " and the offset ", levels.offset, ", but must have 0.125 and 0");
    return {};
}

TensorInfo box_encoding(DataType type)
{
    return {TensorShape(1U), 1, type, type == DataType::QASYMM16 ? QuantizationInfo(box_step, 0) : QuantizationInfo()};
}

float score_above(float threshold)
{
    return std::nextafter(threshold, HUGE_VALF);
}

size_t given_length(Value output, size_t dimension, size_t otherwise)
{
    return output && output->tensor_shape().total_size() > 0 ? output->dimension(dimension) : otherwise;
}

Value Planes::from_records(Value tensor, const TensorShape &shape) const
{
    return transposed(reshaped(real_values(recipe_, tensor), shape));
}

Value Planes::from_class_records(Value tensor, size_t classes, size_t boxes, size_t images) const
{
    return reshaped(from_records(tensor, {4 * classes, boxes, images}), {boxes, 4U, classes, images});
}

Value Planes::transposed(Value value) const
{
    return recipe_.apply(ops::Permute{PermutationVector(1U, 0U)}, {value});
}

Value Planes::reshaped(Value value, const TensorShape &shape) const
{
    return ops::same_shape(value->tensor_shape(), shape) ? value : recipe_.apply(ops::Reshape{shape}, {value});
}

Value Planes::slice(Value value, size_t dimension, size_t first, size_t count) const
{
    if (first == 0 && count == value->dimension(dimension)) return value;
    ops::Slice op;
    for (size_t d = 0; d < dimension; ++d) op.ranges.push_back({0, value->dimension(d)});
    op.ranges.push_back({first, count});
    return recipe_.apply(op, {value});
}

Value Planes::lengthened(Value list, size_t length, float value) const
{
    if (length <= list->dimension(0)) return list;
    const PaddingList padding{{0, uint32_t(length - list->dimension(0))}};
    return recipe_.apply(ops::Pad{padding, PaddingMode::CONSTANT, PixelValue(value)}, {list});
}

Value Planes::constants(const std::vector<float> &values) const
{
    return recipe_.constant(TensorInfo(TensorShape(1U, values.size()), 1, DataType::F32), values.data());
}

Value Planes::scaled(Value value, float factor, float term) const
{
    return factor == 1 && term == 0 ? value : recipe_.apply(linear(factor, term), {value});
}

Value Planes::moved_boxes(Value centres, Value sizes, Value shifts, Value growths) const
{
    Value moved = combine(Kind::Add, combine(Kind::Mul, shifts, sizes), centres);
    Value factors = recipe_.apply(ops::Unary{ops::UnaryKind::Exp}, {growths});
    Value halves = recipe_.apply(ops::Arithmetic{Kind::Mul, 0.5f, {}}, {factors, sizes});
    return joined({combine(Kind::Sub, moved, halves), combine(Kind::Add, moved, halves)});
}

Value Planes::suppress(const ops::Suppression &op, Value boxes, Value scores, Value splits) const
{
    Value corners = reshaped(boxes, {scores->dimension(0), op.box_planes(), scores->dimension(2)});
    ops::Inputs inputs{joined({corners, scores})};
    if (splits) inputs.push_back(splits);
    return recipe_.apply(op, inputs);
}

void Planes::give(Value value, Value output, const TensorShape &shape, const ITensorInfo &encoding) const
{
    recipe_.write_narrowed(ops::Reshape{shape}, {value}, recipe_.output(output, ops::tensor_like(encoding, shape)));
}

void Planes::give_counts(Value counts, Value output, const TensorShape &shape, size_t most) const
{
    // The GPU reaches U32 only from a narrower unsigned type.
    if (most <= UINT16_MAX) counts = recipe_.apply(ops::Cast{DataType::U16}, {counts});
    recipe_.finish(ops::Cast{DataType::U32}, {reshaped(counts, shape)}, output);
}

} // namespace arm_compute::recipes
