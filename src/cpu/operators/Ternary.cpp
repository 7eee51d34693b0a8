// The element-wise operators of three inputs.
#include "src/cpu/operators/Ternary.h"
#include "src/cpu/operators/Mapping.h"

namespace arm_compute::cpu {
namespace {

Mapper ternary_mapper(kernels::Ternary function, size_t element_size)
{
    const auto *kernel = ternary_kernel(function, element_size);
    return {kernel->name, kernel->run};
}

/// The kernel takes its first operand as `from`, and gives `to`.
OperatorPtr scaling(kernels::Ternary function, DataType from, DataType to, const ops::Inputs &inputs,
                    const ITensorInfo &output)
{
    using Op = ops::QuantizeBy;
    const ITensorInfo *zero_point = ops::optional(inputs, Op::ZeroPoint);
    Mapper mapper = ternary_mapper(function, sizeof(float));
    mapper.operands = {Converter(inputs[Op::Src]->data_type(), from),
                       Converter(inputs[Op::Scale]->data_type(), DataType::F32),
                       zero_point ? Converter(zero_point->data_type(), DataType::S32) : Converter()};
    mapper.result = Converter(to, output.data_type(), false);
    mapper.cycles_per_element = 1;
    return mapping(mapper, {Op::Src, Op::Scale, zero_point ? size_t(Op::ZeroPoint) : absent_input});
}

} // namespace

const kernels::TernaryKernel *ternary_kernel(kernels::Ternary function, size_t element_size)
{
    return find_kernel<kernels::TernaryKernel>(
        [&](const auto &kernel) { return kernel.function == function && kernel.element_size == element_size; });
}

Status make(const ops::Select &, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result)
{
    using Op = ops::Select;
    ARM_COMPUTE_RETURN_ON_ERROR(require_same_encoding({inputs[Op::WhenTrue], inputs[Op::WhenFalse]}, output));
    result = mapping(ternary_mapper(kernels::Ternary::Select, output.element_size()),
                     {Op::Condition, Op::WhenTrue, Op::WhenFalse});
    return {};
}

Status make(const ops::QuantizeBy &, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result)
{
    result = scaling(kernels::Ternary::Quantize, DataType::F32, DataType::S32, inputs, output);
    return {};
}

Status make(const ops::DequantizeBy &, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result)
{
    result = scaling(kernels::Ternary::Dequantize, DataType::S32, DataType::F32, inputs, output);
    return {};
}

} // namespace arm_compute::cpu
