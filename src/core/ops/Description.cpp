#include "src/core/ops/Description.h"

namespace arm_compute::ops {

const char *name_of(const Description &op)
{
    return std::visit([](const auto &chosen) { return chosen.name; }, op);
}

Status infer_output(const Description &op, const Inputs &inputs, TensorInfo &output)
{
    ARM_COMPUTE_RETURN_ON_ERROR(std::visit([&](const auto &chosen) { return infer(chosen, inputs, output); }, op));
    return require_tensor("the output", &output);
}

Status resolve_output(const Description &op, const Inputs &inputs, const ITensorInfo *given, TensorInfo &resolved)
{
    TensorInfo inferred;
    ARM_COMPUTE_RETURN_ON_ERROR(infer_output(op, inputs, inferred));
    ARMATURE_REQUIRE(given, "the output is null, but a tensor is needed");
    if (given->tensor_shape().is_valid() && given->tensor_shape().total_size() == 0) {
        resolved = inferred;
        if (given->data_type() != DataType::UNKNOWN) resolved.set_data_type(given->data_type());
    } else {
        resolved = TensorInfo(*given);
        if (resolved.data_type() == DataType::UNKNOWN) resolved.set_data_type(inferred.data_type());
    }
    resolved.set_quantization_info(given->quantization_info().empty() ? inferred.quantization_info()
                                                                      : given->quantization_info());
    ARM_COMPUTE_RETURN_ON_ERROR(require_tensor("the output", &resolved));
    ARM_COMPUTE_RETURN_ON_ERROR(require_type("the output", resolved, {inferred.data_type()}));
    return require_shape("the output", resolved, inferred.tensor_shape());
}

} // namespace arm_compute::ops
