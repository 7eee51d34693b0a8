#include "src/core/ops/Product.h"

namespace arm_compute::ops {
namespace {

Status require_quantized_weights(Operand weights, size_t outputs)
{
    ARM_COMPUTE_RETURN_ON_ERROR(
        require_type(weights.name, *weights.info,
                     {DataType::QASYMM8, DataType::QASYMM8_SIGNED, DataType::QSYMM8, DataType::QSYMM8_PER_CHANNEL}));
    const size_t scales = weights.info->quantization_info().scale().size();
    ARMATURE_REQUIRE(weights.info->data_type() != DataType::QSYMM8_PER_CHANNEL || scales == outputs, weights.name,
                     " has ", scales, " scales, but needs one for each of the ", outputs, " outputs");
    return {};
}

} // namespace

Status require_product_types(Operand src, Operand weights, Operand bias, size_t outputs, WeightFormat format)
{
    ARMATURE_REQUIRE(format != WeightFormat::ANY,
                     "the weight format is ANY, which is only a query: pass the format that has_opt_impl gives");
    ARM_COMPUTE_RETURN_ON_ERROR(
        require_type(src.name, *src.info,
                     {DataType::F32, DataType::F16, DataType::BFLOAT16, DataType::QASYMM8, DataType::QASYMM8_SIGNED}));

    const DataType type = src.info->data_type();
    if (type == DataType::QASYMM8 || type == DataType::QASYMM8_SIGNED) {
        ARM_COMPUTE_RETURN_ON_ERROR(require_quantized_weights(weights, outputs));
        return bias.info ? require_type(bias.name, *bias.info, {DataType::S32}) : Status{};
    }
    const bool narrowed = type == DataType::F32 && is_fixed_format_fast_math(format);
    ARM_COMPUTE_RETURN_ON_ERROR(require_type(weights.name, *weights.info, {narrowed ? DataType::BFLOAT16 : type}));
    if (!bias.info) return {};
    return type == DataType::BFLOAT16 ? require_type(bias.name, *bias.info, {type, DataType::F32})
                                      : require_type(bias.name, *bias.info, {type});
}

Status require_layer_operands(const ITensorInfo &src, const ITensorInfo &weights, const ITensorInfo *bias,
                              size_t outputs, WeightFormat format)
{
    if (bias) {
        ARM_COMPUTE_RETURN_ON_ERROR(require_tensor("bias", bias));
        ARM_COMPUTE_RETURN_ON_ERROR(require_shape("bias", *bias, TensorShape(outputs)));
    }
    return require_product_types({"src", &src}, {"weights", &weights}, {"bias", bias}, outputs, format);
}

Status require_images_and_filters(const ITensorInfo *src, const ITensorInfo *weights)
{
    ARM_COMPUTE_RETURN_ON_ERROR(require_tensor("src", src, 4));
    ARM_COMPUTE_RETURN_ON_ERROR(require_tensor("weights", weights, 4));
    ARM_COMPUTE_RETURN_ON_ERROR(require_image_layout("src", src->data_layout()));
    // Weights in a fixed format have no layout of their own.
    ARMATURE_REQUIRE(weights->data_layout() == src->data_layout() || weights->data_layout() == DataLayout::UNKNOWN,
                     "weights has the layout ", weights->data_layout(), ", but must have that of src, ",
                     src->data_layout());
    return {};
}

Status require_groups(size_t groups, const ImageShape &image, const ImageShape &filters)
{
    ARMATURE_REQUIRE(groups != 0 && image.channels % groups == 0 && filters.batches % groups == 0,
                     "the number of groups is ", groups, ", but must divide both the ", image.channels,
                     " channels of src and the ", filters.batches, " filters of weights");
    ARMATURE_REQUIRE(filters.channels == image.channels / groups, "weights has ", filters.channels,
                     " channels in each filter, but src has ", image.channels / groups,
                     groups == 1 ? "" : " in each group");
    return {};
}

} // namespace arm_compute::ops
