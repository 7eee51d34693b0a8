#include "src/cpu/Reduced.h"

#include "src/common/LeftOut.h"

namespace arm_compute::cpu {
namespace {

/// The value of data_type_support that provides a type.
const char *option_for(DataType type)
{
    switch (type) {
    case DataType::F32:
    case DataType::BFLOAT16: return "fp32";
    case DataType::F16: return "fp16";
    case DataType::QASYMM8: return "qasymm8";
    case DataType::QASYMM8_SIGNED: return "qasymm8_signed";
    case DataType::QSYMM16:
    case DataType::QASYMM16: return "qsymm16";
    case DataType::QSYMM8:
    case DataType::QSYMM8_PER_CHANNEL:
    case DataType::QSYMM4_PER_BLOCK: return left_out::includes("qasymm8") ? "qasymm8_signed" : "qasymm8";
    default: return "integer";
    }
}

Status require_built_type(DataType type)
{
    ARMATURE_REQUIRE(!left_out::includes(option_for(type)), "a tensor has type ", type,
                     ", which was left out of this build; add ", option_for(type), " to data_type_support");
    return {};
}

Status require_built_types(const ops::Inputs &inputs, const ITensorInfo &output)
{
    ops::Inputs tensors = inputs;
    tensors.push_back(&output);
    // Beside other types, 32-bit integers are only biases, sums or indices.
    bool only_words = true;
    for (const ITensorInfo *tensor : tensors) {
        if (!tensor || tensor->data_type() == DataType::S32 || tensor->data_type() == DataType::U32) continue;
        only_words = false;
        ARM_COMPUTE_RETURN_ON_ERROR(require_built_type(tensor->data_type()));
    }
    return only_words ? require_built_type(output.data_type()) : Status();
}

template <typename Op>
auto has_fixed_format(const Op &op, int) -> decltype(is_fixed_format(op.weight_format))
{
    return is_fixed_format(op.weight_format);
}

template <typename Op>
bool has_fixed_format(const Op & /*op*/, long)
{
    return false;
}

} // namespace

Status refuse_left_out(const char *op)
{
    return ops::refuse({op, " was left out of this build; add it to the operators of build_config"});
}

Status require_fixed_formats()
{
    ARMATURE_REQUIRE(!left_out::includes("fixed_format_kernels"),
                     "fixed weight formats were left out of this build; build with fixed_format_kernels=1");
    return {};
}

Status require_built(const ops::Description &op, const ops::Inputs &inputs, const ITensorInfo &output)
{
    if (std::visit([](const auto &chosen) { return has_fixed_format(chosen, 0); }, op))
        ARM_COMPUTE_RETURN_ON_ERROR(require_fixed_formats());
    // A network needs these at its ends, to reach the types that were kept.
    const bool converts = std::holds_alternative<ops::Quantize>(op) || std::holds_alternative<ops::Dequantize>(op) ||
                          std::holds_alternative<ops::Cast>(op);
    return converts ? Status() : require_built_types(inputs, output);
}

} // namespace arm_compute::cpu
