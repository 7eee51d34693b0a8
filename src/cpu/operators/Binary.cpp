#include "src/core/kernels/Binary.h"
#include "src/cpu/Levels.h"
#include "src/cpu/operators/Mapping.h"
#include "src/cpu/operators/PlainArithmetic.h"

namespace arm_compute::cpu {
namespace {

Mapper binary_mapper(const kernels::BinaryKernel &kernel, const ITensorInfo &left, const ITensorInfo &right)
{
    return {kernel.name, kernel.run, {Converter::reading(left, kernel.type), Converter::reading(right, kernel.type)}};
}

} // namespace

Status make(const ops::Binary &op, const ops::Inputs &inputs, const ITensorInfo &output, OperatorPtr &result)
{
    using Kind = ops::Binary::Kind;
    const Kind kind = op.kind == Kind::Greater ? Kind::Less : op.kind == Kind::GreaterEqual ? Kind::LessEqual : op.kind;
    const size_t first = kind == op.kind ? ops::Binary::Left : ops::Binary::Right, second = 1 - first;
    const kernels::BinaryKernel *kernel = nullptr;
    ARM_COMPUTE_RETURN_ON_ERROR(require_working_kernel(
        *inputs[first], kernel, [&](const auto &candidate) { return candidate.code == kernels::binary_code(kind); }));
    ARM_COMPUTE_RETURN_ON_ERROR(require_fixed_levels({"input1", "input2"}, inputs, output));

    Mapper mapper = binary_mapper(*kernel, *inputs[first], *inputs[second]);
    if (!op.gives_booleans()) mapper.result = Converter::writing(kernel->type, output);
    if (op.gives_masks && kind >= Kind::Equal) mapper.a = 1;
    if (kind <= Kind::Atan2) mapper.cycles_per_element = 4;
    result = mapping(mapper, {first, second});
    return {};
}

Status make_plain_arithmetic(const ops::Arithmetic &op, kernels::Operation operation, const ops::Inputs &inputs,
                             OperatorPtr &result)
{
    const ITensorInfo &left = *inputs[ops::Arithmetic::Left];
    const DataType type = left.data_type();
    ARM_COMPUTE_RETURN_ON_ERROR(require_number(left));

    // A result that saturates is first worked out exactly.
    const bool saturates = op.policy == ConvertPolicy::SATURATE && is_plain_integer(type);
    ARMATURE_REQUIRE(!saturates || (operation <= kernels::Operation::Mul && working_type(type) == DataType::S32),
                     "the policy is SATURATE, but must be WRAP, except to add, subtract or multiply S32 or narrower");
    const DataType working =
        saturates && (type == DataType::S32 || type == DataType::U16) ? DataType::S64 : working_type(type);
    const auto *kernel = typed_kernel<kernels::BinaryKernel>(
        working, [&](const auto &candidate) { return candidate.code == kernels::binary_code(operation); });
    ARM_COMPUTE_RETURN_ON_ERROR(require_in_build(kernel, left));

    Mapper mapper = binary_mapper(*kernel, left, *inputs[ops::Arithmetic::Right]);
    mapper.result = Converter(working, type, !saturates);
    result = mapping(mapper, {ops::Arithmetic::Left, ops::Arithmetic::Right});
    return {};
}

} // namespace arm_compute::cpu
